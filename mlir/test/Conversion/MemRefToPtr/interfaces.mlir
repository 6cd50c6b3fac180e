// RUN: mlir-opt %s -convert-memref-to-ptr | FileCheck %s

// The ops of the test dialect have only ViewEffectOpInterface or
// IndexedAccessOpInterface.

// CHECK-LABEL: func @plain_accesses(
//   CHECK-NOT:   test.
//       CHECK:   %[[V:.+]] = ptr.load
//   CHECK-NOT:   test.
//       CHECK:   ptr.store %[[V]]
func.func @plain_accesses(%m: memref<8xi32>, %i: index, %j: index) {
  %v = test.indexed_load %m[%i] : memref<8xi32>
  test.indexed_store %v, %m[%j] : memref<8xi32>
  return
}

// CHECK-LABEL: func @special_access(
//       CHECK:   test.indexed_load
func.func @special_access(%m: memref<8xi32>, %i: index) -> i32 {
  %v = test.indexed_load %m[%i] {special} : memref<8xi32>
  return %v : i32
}

// CHECK-LABEL: func @moved_pointer(
//  CHECK-SAME:     %[[M:.+]]: memref<8xi32>, %[[I:.+]]: index
//   CHECK-DAG:   %[[ALIGNED:.+]] = ptr.from_memref %[[M]]
//   CHECK-DAG:   %[[SIZE:.+]] = ptr.type_offset i32
//   CHECK-DAG:   %[[SHIFT:.+]] = arith.muli %[[I]], %[[SIZE]]
//   CHECK-DAG:   %[[MOVED:.+]] = ptr.ptr_add %[[ALIGNED]], %[[SHIFT]]
//   CHECK-DAG:   %[[ALLOCATED:.+]] = ptr.from_memref allocated %[[M]]
//       CHECK:   ptr.to_memref %[[MOVED]](%{{.+}}) allocated %[[ALLOCATED]]
func.func @moved_pointer(%m: memref<8xi32>, %i: index) -> memref<?xi32> {
  %0 = test.row_view %m[%i] step 1 {moves_pointer} : memref<8xi32> to memref<?xi32>
  return %0 : memref<?xi32>
}

// CHECK-LABEL: func @view_states_nothing(
//       CHECK:   %[[VIEW:.+]] = test.row_view
//       CHECK:   ptr.from_memref %[[VIEW]]
//       CHECK:   ptr.load
func.func @view_states_nothing(%m: memref<8xi32>, %i: index) -> i32 {
  %0 = test.row_view %m[%i] step 1 {opaque} : memref<8xi32> to memref<4xi32>
  %v = memref.load %0[%i] : memref<4xi32>
  return %v : i32
}
