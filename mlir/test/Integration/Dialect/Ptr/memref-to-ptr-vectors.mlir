// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=IR --implicit-check-not=memref
// RUN: mlir-opt %t -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// IR: func @main

!matrix = memref<3x4xi32>
!back = memref<3xi32, strided<[-4], offset: 9>>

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
  %column = memref.reinterpret_cast %m to offset: [9], sizes: [3], strides: [-4]
      : !matrix to !back
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %other = arith.constant dense<[-1, -2, -3]> : vector<3xi32>

  // CHECK: ( ( 11, 12 ), ( 21, 22 ) )
  %tile = affine.vector_load %m[%c0 + 1, 1] : !matrix, vector<2x2xi32>
  vector.print %tile : vector<2x2xi32>
  // CHECK-NEXT: ( 12 )
  %single = vector.load %m[%c1, %c2] : !matrix, vector<i32>
  vector.print %single : vector<i32>

  // CHECK-NEXT: ( 11, -2, 13 )
  %0 = vector.maskedload %m[%c1, %c1], %mask, %other
      : !matrix, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %0 : vector<3xi32>
  // CHECK-NEXT: ( 21, -2, 1 )
  %1 = vector.maskedload %column[%c0], %mask, %other
      : !back, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %1 : vector<3xi32>
  // CHECK-NEXT: ( 21, -2, 11 )
  %2 = vector.expandload %column[%c0], %mask, %other
      : !back, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %2 : vector<3xi32>
  // CHECK-NEXT: ( 1, -2, 21 )
  %at = arith.constant dense<[1, 100, -1]> : vector<3xi8>
  %3 = vector.gather %column[%c1][%at], %mask, %other
      : !back, vector<3xi8>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %3 : vector<3xi32>

  // CHECK-NEXT: ( ( -1, 1, -3, 3 ), ( 10, -1, -3, 13 ), ( 20, -3, 22, -1 ) )
  vector.maskedstore %m[%c0, %c0], %mask, %other : !matrix, vector<3xi1>, vector<3xi32>
  vector.compressstore %m[%c1, %c1], %mask, %other : !matrix, vector<3xi1>, vector<3xi32>
  vector.scatter %m[%c2, %c2][%at], %mask, %other
      : !matrix, vector<3xi8>, vector<3xi1>, vector<3xi32>
  call @print(%m) : (!matrix) -> ()
  // CHECK-NEXT: ( ( 12, 1, 11, 12 ), ( 10, -1, 21, 22 ), ( 20, -3, 22, -1 ) )
  vector.store %tile, %m[%c0, %c2] : !matrix, vector<2x2xi32>
  vector.store %single, %m[%c0, %c0] : !matrix, vector<i32>
  call @print(%m) : (!matrix) -> ()

  // Each i1 of an array has its own byte.
  // CHECK-NEXT: 1
  // CHECK-NEXT: ( 0, 0, 1 )
  %bits = memref.alloca() : memref<3xi1>
  vector.store %mask, %bits[%c0] : memref<3xi1>, vector<3xi1>
  %bit = memref.load %bits[%c2] : memref<3xi1>
  vector.print %bit : i1
  %last = arith.constant dense<[false, true, true]> : vector<3xi1>
  %none = arith.constant dense<false> : vector<3xi1>
  %4 = vector.maskedload %bits[%c0], %last, %none
      : memref<3xi1>, vector<3xi1>, vector<3xi1> into vector<3xi1>
  vector.print %4 : vector<3xi1>
  return
}
