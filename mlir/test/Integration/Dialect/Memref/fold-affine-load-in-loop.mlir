// RUN: mlir-opt %s -fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The induction variable is a dimension of the folded index, not a symbol.

// CHECK: 1
// CHECK-NEXT: 5
// CHECK-NEXT: 9

memref.global "private" @iota12 : memref<12xi32> = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]>
func.func @column(%m: memref<?xi32>, %n: index) {
  %e = memref.expand_shape %m [[0, 1]] output_shape [3, %n] : memref<?xi32> into memref<3x?xi32>
  affine.for %i = 0 to 3 {
    %x = affine.load %e[%i, 1] : memref<3x?xi32>
    vector.print %x : i32
  }
  return
}
func.func @main() {
  %c4 = arith.constant 4 : index
  %g = memref.get_global @iota12 : memref<12xi32>
  %m = memref.cast %g : memref<12xi32> to memref<?xi32>
  call @column(%m, %c4) : (memref<?xi32>, index) -> ()
  return
}
