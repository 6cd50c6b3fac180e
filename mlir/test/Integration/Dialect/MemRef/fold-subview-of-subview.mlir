// RUN: mlir-opt %s -fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Two subviews with constant offsets compose to one with a static offset.

// CHECK: 12

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<4xi32>
  %a = memref.subview %g[%c1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: ?>>
  %b = memref.subview %a[1] [2] [1] : memref<3xi32, strided<[1], offset: ?>> to memref<2xi32, strided<[1], offset: ?>>
  %t = memref.alloca() : memref<2xi32>
  memref.copy %b, %t : memref<2xi32, strided<[1], offset: ?>> to memref<2xi32>
  %x = memref.load %t[%c0] : memref<2xi32>
  vector.print %x : i32
  return
}
