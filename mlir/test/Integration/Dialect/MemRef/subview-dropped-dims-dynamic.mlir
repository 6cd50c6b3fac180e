// RUN: mlir-opt %s -fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// With dynamic strides, the sizes say which dimension is dropped.

// CHECK: 4

memref.global "private" @iota2x3x2 : memref<2x3x2xi32> = dense<[[[0, 1], [2, 3], [4, 5]], [[6, 7], [8, 9], [10, 11]]]>
!src = memref<2x3x2xi32, strided<[?, ?, ?], offset: ?>>
!dst = memref<1x3xi32, strided<[?, ?], offset: ?>>
func.func @at(%m: !src) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %s = memref.subview %m[0, 0, 0] [1, 3, 1] [1, 1, 1] : !src to !dst
  %x = memref.load %s[%c0, %c2] : !dst
  return %x : i32
}
func.func @main() {
  %g = memref.get_global @iota2x3x2 : memref<2x3x2xi32>
  %m = memref.cast %g : memref<2x3x2xi32> to !src
  %x = call @at(%m) : (!src) -> i32
  vector.print %x : i32
  return
}
