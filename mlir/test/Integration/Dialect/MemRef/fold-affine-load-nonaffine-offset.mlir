// RUN: mlir-opt %s -affine-fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An affine access does not fold into a subview whose offset is not affine.

// CHECK: 10
// CHECK-NEXT: 11

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %g = memref.get_global @data : memref<4xi32>
  scf.for %i = %c0 to %c2 step %c1 {
    %s = memref.subview %g[%i] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
    %x = affine.load %s[0] : memref<2xi32, strided<[1], offset: ?>>
    vector.print %x : i32
  }
  return
}
