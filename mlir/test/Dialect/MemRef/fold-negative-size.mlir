// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @view
// CHECK: memref.view {{.*}} to memref<?xf32>
func.func @view(%m: memref<8xi8>, %shift: index) -> memref<?xf32> {
  %size = arith.constant -1 : index
  %0 = memref.view %m[%shift][%size] : memref<8xi8> to memref<?xf32>
  return %0 : memref<?xf32>
}

// CHECK-LABEL: @expand_shape
// CHECK: memref.expand_shape {{.*}} into memref<?x2xf32>
func.func @expand_shape(%m: memref<8xf32>) -> memref<?x2xf32> {
  %size = arith.constant -1 : index
  %0 = memref.cast %m : memref<8xf32> to memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%size, 2] : memref<?xf32> into memref<?x2xf32>
  return %1 : memref<?x2xf32>
}

// CHECK-LABEL: @reinterpret_cast
// CHECK: %[[C:.*]] = arith.constant -1
// CHECK: memref.reinterpret_cast {{.*}} offset: [%[[C]]], sizes: [%[[C]]], strides: [-1]
func.func @reinterpret_cast(%m: memref<8xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c = arith.constant -1 : index
  %0 = memref.reinterpret_cast %m to offset: [%c], sizes: [%c], strides: [%c]
      : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %0 : memref<?xf32, strided<[?], offset: ?>>
}
