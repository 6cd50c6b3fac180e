// RUN: mlir-opt %s -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" @zeros : memref<2x2x3xi32> = dense<0>

// CHECK: ( 0, 0, 0, 1, 2, 0, 0, 0, 0, 4, 5, 0 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.get_global @zeros : memref<2x2x3xi32>
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %mask = vector.constant_mask [2, 2] : vector<2x3xi1>
  vector.transfer_write %v, %a[%c0, %c1, %c0], %mask
      {permutation_map = affine_map<(i, j, k) -> (i, k)>}
      : vector<2x3xi32>, memref<2x2x3xi32>
  %flat = memref.collapse_shape %a [[0, 1, 2]] : memref<2x2x3xi32> into memref<12xi32>
  %all = vector.load %flat[%c0] : memref<12xi32>, vector<12xi32>
  vector.print %all : vector<12xi32>
  return
}
