// RUN: mlir-opt %s -fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An affine access through an expand_shape with a dynamic size stays affine.

// CHECK: 11
// CHECK-NEXT: 14

memref.global "private" @data : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>
func.func @test(%six: index, %three: index) {
  %b = memref.alloc(%six) : memref<?xi32>
  %g = memref.get_global @data : memref<6xi32>
  memref.copy %g, %b : memref<6xi32> to memref<?xi32>
  %e = memref.expand_shape %b [[0, 1]] output_shape [2, %three] : memref<?xi32> into memref<2x?xi32>
  affine.for %i = 0 to 2 {
    %x = affine.load %e[%i, 1] : memref<2x?xi32>
    vector.print %x : i32
  }
  return
}
func.func @main() {
  %six = arith.constant 6 : index
  %three = arith.constant 3 : index
  call @test(%six, %three) : (index, index) -> ()
  return
}
