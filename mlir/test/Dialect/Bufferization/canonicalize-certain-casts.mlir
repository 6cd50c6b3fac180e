// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @clone_to_static_layout
//  CHECK-NEXT:   bufferization.clone
func.func @clone_to_static_layout(%m: memref<2xi32, strided<[?], offset: ?>>) -> memref<2xi32> {
  %c = bufferization.clone %m : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32>
  memref.dealloc %m : memref<2xi32, strided<[?], offset: ?>>
  return %c : memref<2xi32>
}

// CHECK-LABEL: func @clone_to_dynamic_layout
//  CHECK-NEXT:   memref.cast
//  CHECK-NEXT:   return
func.func @clone_to_dynamic_layout(%m: memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>> {
  %c = bufferization.clone %m : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  memref.dealloc %m : memref<2xi32>
  return %c : memref<2xi32, strided<[?], offset: ?>>
}

// CHECK-LABEL: func @to_memref_with_padded_rows
//   CHECK-NOT:   memref.cast
//       CHECK:   return
func.func @to_memref_with_padded_rows(%t: tensor<?x?xi32>) -> memref<4x4xi32, strided<[8, 1]>> {
  %c = tensor.cast %t : tensor<?x?xi32> to tensor<4x4xi32>
  %m = bufferization.to_memref %c : memref<4x4xi32, strided<[8, 1]>>
  return %m : memref<4x4xi32, strided<[8, 1]>>
}

// CHECK-LABEL: func @to_memref_at_offset
//   CHECK-NOT:   memref.cast
//       CHECK:   return
func.func @to_memref_at_offset(%t: tensor<4xi32>) -> memref<?xi32, strided<[1], offset: 3>> {
  %c = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %m = bufferization.to_memref %c : memref<?xi32, strided<[1], offset: 3>>
  return %m : memref<?xi32, strided<[1], offset: 3>>
}
