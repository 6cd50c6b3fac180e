// RUN: mlir-opt %s -canonicalize | FileCheck %s

!fits = memref<2x3xi32, strided<[-3, -1], offset: 5>>

// The last element is the first of the buffer.
// CHECK-LABEL: func @fits
//  CHECK-NEXT:   memref.alloc
//  CHECK-NEXT:   memref.copy
func.func @fits(%m: memref<2x3xi32>) -> !fits {
  %t = bufferization.to_tensor %m : memref<2x3xi32> to tensor<2x3xi32>
  %r = bufferization.to_buffer %t : tensor<2x3xi32> to !fits
  return %r : !fits
}

!one_short = memref<2x3xi32, strided<[-3, -1], offset: 4>>

// CHECK-LABEL: func @one_short
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @one_short(%m: memref<2x3xi32>) -> !one_short {
  %t = bufferization.to_tensor %m : memref<2x3xi32> to tensor<2x3xi32>
  %r = bufferization.to_buffer %t : tensor<2x3xi32> to !one_short
  return %r : !one_short
}

!dynamic_size = memref<?xi32, strided<[-1], offset: 3>>

// CHECK-LABEL: func @dynamic_size
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @dynamic_size(%m: memref<?xi32>) -> !dynamic_size {
  %t = bufferization.to_tensor %m : memref<?xi32> to tensor<?xi32>
  %r = bufferization.to_buffer %t : tensor<?xi32> to !dynamic_size
  return %r : !dynamic_size
}

!negative_offset = memref<4xi32, strided<[1], offset: -1>>

// CHECK-LABEL: func @negative_offset
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @negative_offset(%m: memref<4xi32>) -> !negative_offset {
  %t = bufferization.to_tensor %m : memref<4xi32> to tensor<4xi32>
  %r = bufferization.to_buffer %t : tensor<4xi32> to !negative_offset
  return %r : !negative_offset
}
