// RUN: mlir-opt %s -canonicalize | FileCheck %s

// The first row is at the start of the buffer, and the others are before it.
!backwards = memref<?x?xi32, tied<(i, j)[n, m] -> (j - i * m)>>

// CHECK-LABEL: func @negative_stride
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @negative_stride(%m: memref<?x?xi32>) -> !backwards {
  %t = bufferization.to_tensor %m : memref<?x?xi32> to tensor<?x?xi32>
  %r = bufferization.to_buffer %t : tensor<?x?xi32> to !backwards
  return %r : !backwards
}

!one_short = memref<?xi32, tied<(i)[n] -> (n - 2 - i)>>

// CHECK-LABEL: func @one_short
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @one_short(%m: memref<?xi32>) -> !one_short {
  %t = bufferization.to_tensor %m : memref<?xi32> to tensor<?xi32>
  %r = bufferization.to_buffer %t : tensor<?xi32> to !one_short
  return %r : !one_short
}

!either_sign = memref<?x?xi32, tied<(i, j)[n, m] -> (i * (m - n) + j)>>

// CHECK-LABEL: func @stride_of_either_sign
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @stride_of_either_sign(%m: memref<?x?xi32>) -> !either_sign {
  %t = bufferization.to_tensor %m : memref<?x?xi32> to tensor<?x?xi32>
  %r = bufferization.to_buffer %t : tensor<?x?xi32> to !either_sign
  return %r : !either_sign
}
