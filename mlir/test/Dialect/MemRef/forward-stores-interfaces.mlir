// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

// The ops of the test dialect have only ViewEffectOpInterface or
// IndexedAccessOpInterface.

!rows = memref<?xi32, strided<[2], offset: ?>>

// CHECK-LABEL: func @through_view(
//  CHECK-SAME:     %[[V:[^:]+]]: i32, %{{[^:]+}}: i32)
//       CHECK:   return %[[V]]
func.func @through_view(%m: memref<8xi32>, %v: i32, %w: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %odd = test.row_view %m[%c1] step 2 : memref<8xi32> to !rows
  test.indexed_store %v, %m[%c3] : memref<8xi32>
  test.indexed_store %w, %odd[%c2] : !rows
  %0 = test.indexed_load %odd[%c1] : !rows
  return %0 : i32
}

// CHECK-LABEL: func @overwritten(
//  CHECK-SAME:     %{{[^:]+}}: i32, %[[W:[^:]+]]: i32)
//   CHECK-NOT:   memref.store
//       CHECK:   test.indexed_store %[[W]]
//       CHECK:   return %[[W]]
func.func @overwritten(%m: memref<8xi32>, %v: i32, %w: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %odd = test.row_view %m[%c1] step 2 {moves_pointer} : memref<8xi32> to memref<?xi32, strided<[2]>>
  memref.store %v, %m[%c3] : memref<8xi32>
  test.indexed_store %w, %odd[%c1] : memref<?xi32, strided<[2]>>
  %0 = memref.load %m[%c3] : memref<8xi32>
  return %0 : i32
}

// CHECK-LABEL: func @view_states_nothing(
//       CHECK:   %[[LOADED:.+]] = memref.load
//       CHECK:   return %[[LOADED]]
func.func @view_states_nothing(%v: i32, %w: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.alloca() : memref<8xi32>
  %odd = test.row_view %m[%c1] step 2 {opaque} : memref<8xi32> to !rows
  memref.store %v, %m[%c2] : memref<8xi32>
  test.indexed_store %w, %odd[%c1] : !rows
  %0 = memref.load %m[%c2] : memref<8xi32>
  return %0 : i32
}

// CHECK-LABEL: func @not_plain(
//       CHECK:   %[[LOADED:.+]] = test.indexed_load
//       CHECK:   return %[[LOADED]]
func.func @not_plain(%m: memref<8xi32>, %i: index, %v: i32) -> i32 {
  memref.store %v, %m[%i] : memref<8xi32>
  %0 = test.indexed_load %m[%i] {special} : memref<8xi32>
  return %0 : i32
}
