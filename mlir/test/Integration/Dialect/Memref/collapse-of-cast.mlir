// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A dimension of size 1 collapses whatever its stride.

// CHECK: 11

memref.global "private" @data : memref<2x4xi32> = dense<[[10, 11, 12, 13], [14, 15, 16, 17]]>
func.func @main() {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<2x4xi32>
  %s = memref.subview %g[0, 0] [1, 2] [1, 1] : memref<2x4xi32> to memref<1x2xi32, strided<[4, 1]>>
  %d = memref.cast %s : memref<1x2xi32, strided<[4, 1]>> to memref<1x2xi32, strided<[?, 1]>>
  %f = memref.collapse_shape %d [[0, 1]] : memref<1x2xi32, strided<[?, 1]>> into memref<2xi32, strided<[1]>>
  %x = memref.load %f[%c1] : memref<2xi32, strided<[1]>>
  vector.print %x : i32
  return
}
