// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @dynamic_offset
//       CHECK:   %[[COPY:.*]] = memref.alloc() {{.*}}: memref<4xf32>
//       CHECK:   memref.copy %arg0, %[[COPY]]
//       CHECK:   memref.cast %[[COPY]] : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
func.func @dynamic_offset(%m: memref<4xf32, strided<[?]>>)
    -> memref<4xf32, strided<[1], offset: ?>> {
  %t = bufferization.to_tensor %m : memref<4xf32, strided<[?]>> to tensor<4xf32>
  %r = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32, strided<[1], offset: ?>>
  return %r : memref<4xf32, strided<[1], offset: ?>>
}

// A buffer with the identity layout does not have this stride.
// CHECK-LABEL: func @other_stride
//  CHECK-NEXT:   bufferization.to_tensor
//  CHECK-NEXT:   bufferization.to_buffer
func.func @other_stride(%m: memref<?xf32>) -> memref<?xf32, strided<[2], offset: ?>> {
  %t = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %r = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, strided<[2], offset: ?>>
  return %r : memref<?xf32, strided<[2], offset: ?>>
}
