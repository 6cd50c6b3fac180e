// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A size can be static in a reinterpret_cast and dynamic in its type.

// CHECK: 2

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %g = memref.get_global @data : memref<4xi32>
  %r = memref.reinterpret_cast %g to offset: [0], sizes: [2], strides: [1] : memref<4xi32> to memref<?xi32>
  %x = memref.dim %r, %c0 : memref<?xi32>
  vector.print %x : index
  return
}
