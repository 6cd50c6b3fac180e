// RUN: mlir-opt %s -test-vector-gather-lowering \
// RUN: | mlir-opt -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" @matrix : memref<4x3xi32> =
    dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]>

!column = memref<3xi32, strided<[3], offset: 5>>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %mask = arith.constant dense<true> : vector<2xi1>
  %zero = arith.constant dense<0> : vector<2xi32>
  %matrix = memref.get_global @matrix : memref<4x3xi32>
  %column = memref.subview %matrix[1, 2] [3, 1] [1, 1]
      : memref<4x3xi32> to !column

  // CHECK: ( 6, 12 )
  %wide = arith.constant dense<[0, 2]> : vector<2xindex>
  %a = vector.gather %column[%c0] [%wide], %mask, %zero
      : !column, vector<2xindex>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.print %a : vector<2xi32>

  // CHECK-NEXT: ( 12, 9 )
  %narrow = arith.constant dense<[1, 0]> : vector<2xi8>
  %b = vector.gather %column[%c1] [%narrow], %mask, %zero
      : !column, vector<2xi8>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.print %b : vector<2xi32>
  return
}
