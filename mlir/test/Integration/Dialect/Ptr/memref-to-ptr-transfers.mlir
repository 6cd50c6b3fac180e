// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=IR --implicit-check-not=memref
// RUN: mlir-opt %t -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// IR: func @main

!matrix = memref<3x4xi32>
!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func @print_corner(%m: !any) {
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %v = vector.transfer_read %m[%c2, %c2], %pad : !any, vector<2x3xi32>
  vector.print %v : vector<2x3xi32>
  return
}

memref.global "private" @matrix : !matrix =
    dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func @print(%m: !matrix) {
  %c0 = arith.constant 0 : index
  %all = vector.load %m[%c0, %c0] : !matrix, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @matrix : !matrix
  %pad = arith.constant -1 : i32

  // CHECK: ( ( 22, 23, -1 ), ( -1, -1, -1 ) )
  %plain = memref.cast %m : !matrix to !any
  call @print_corner(%plain) : (!any) -> ()
  // CHECK-NEXT: ( ( 22, -1, -1 ), ( 23, -1, -1 ) )
  %transposed = memref.transpose %plain (i, j) -> (j, i) : !any to !any
  call @print_corner(%transposed) : (!any) -> ()

  // The mask is in the order of the memref.
  // CHECK-NEXT: ( ( ( 11, 21 ), ( 11, 21 ) ), ( ( -1, 22 ), ( -1, 22 ) ), ( ( 13, -1 ), ( 13, -1 ) ) )
  %mask = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
  %0 = vector.transfer_read %m[%c1, %c1], %pad, %mask
      {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : !matrix, vector<3x2x2xi32>
  vector.print %0 : vector<3x2x2xi32>

  // CHECK-NEXT: ( 2, 12, 22 )
  %column = vector.transfer_read %m[%c0, %c2], %pad
      {permutation_map = affine_map<(i, j) -> (i)>} : !matrix, vector<3xi32>
  vector.print %column : vector<3xi32>
  // CHECK-NEXT: ( 12, 12 )
  %same = vector.transfer_read %m[%c1, %c2], %pad
      {permutation_map = affine_map<(i, j) -> (0)>} : !matrix, vector<2xi32>
  vector.print %same : vector<2xi32>
  // CHECK-NEXT: ( 21 )
  %single = vector.transfer_read %m[%c2, %c1], %pad : !matrix, vector<i32>
  vector.print %single : vector<i32>

  // CHECK-NEXT: ( ( 2, 12 ), ( 7, 13 ), ( -1, 7 ) )
  %sevens = arith.constant dense<7> : vector<3x2xi32>
  %picked = vector.mask %mask, %sevens {
    vector.transfer_read %m[%c0, %c2], %pad
        {permutation_map = affine_map<(i, j) -> (j, i)>} : !matrix, vector<3x2xi32>
  } : vector<2x3xi1> -> vector<3x2xi32>
  vector.print %picked : vector<3x2xi32>

  // CHECK-NEXT: ( ( 21, 1, 2, 3 ), ( 2, 11, -1, 13 ), ( 12, 21, -2, -4 ) )
  %new = arith.constant dense<[[-1, -2], [-3, -4], [-5, -6]]> : vector<3x2xi32>
  vector.mask %mask {
    vector.transfer_write %new, %m[%c1, %c2]
        {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<3x2xi32>, !matrix
  } : vector<2x3xi1>
  vector.transfer_write %column, %m[%c1, %c0]
      {permutation_map = affine_map<(i, j) -> (i)>} : vector<3xi32>, !matrix
  vector.transfer_write %single, %m[%c0, %c0] : vector<i32>, !matrix
  call @print(%m) : (!matrix) -> ()

  // CHECK-NEXT: ( ( -3, -4 ), ( 12, 12 ) )
  %pairs = memref.alloca() : memref<2xvector<2xi32>>
  vector.transfer_write %new, %pairs[%c0] : vector<3x2xi32>, memref<2xvector<2xi32>>
  %1 = vector.transfer_read %pairs[%c1], %same : memref<2xvector<2xi32>>, vector<2x2xi32>
  vector.print %1 : vector<2x2xi32>
  return
}
