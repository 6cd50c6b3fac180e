// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A vector store writes more than its first element.

// CHECK: 7

memref.global "private" @data : memref<2xi32> = dense<[10, 11]>
func.func @main() {
  %i1 = arith.constant 1 : i32
  %g = memref.get_global @data : memref<2xi32>
  %v = arith.constant dense<7> : vector<2xi32>
  affine.store %i1, %g[1] : memref<2xi32>
  affine.vector_store %v, %g[0] : memref<2xi32>, vector<2xi32>
  %x = affine.load %g[1] : memref<2xi32>
  vector.print %x : i32
  return
}
