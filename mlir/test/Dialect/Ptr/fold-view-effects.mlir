// RUN: mlir-opt %s -canonicalize -split-input-file | FileCheck %s

!rows = memref<?xi32, strided<[2], offset: ?>>

// CHECK-LABEL: func @same_pointers(
//  CHECK-SAME:     %[[M:.+]]: memref<?xi32>,
//       CHECK:   %[[VIEW:.+]] = test.row_view
//       CHECK:   ptr.from_memref %[[M]]
//       CHECK:   ptr.from_memref allocated %[[M]]
//       CHECK:   ptr.from_memref first_element %[[VIEW]]
func.func @same_pointers(%m: memref<?xi32>, %i: index) -> (ptr, ptr, ptr) {
  %view = test.row_view %m[%i] step 2 : memref<?xi32> to !rows
  %0 = ptr.from_memref %view : !rows -> ptr
  %1 = ptr.from_memref allocated %view : !rows -> ptr
  %2 = ptr.from_memref first_element %view : !rows -> ptr
  return %0, %1, %2 : ptr, ptr, ptr
}

// CHECK-LABEL: func @moved_pointer(
//  CHECK-SAME:     %[[M:.+]]: memref<?xi32>,
//       CHECK:   %[[VIEW:.+]] = test.row_view
//       CHECK:   ptr.from_memref %[[VIEW]]
//       CHECK:   ptr.from_memref allocated %[[M]]
func.func @moved_pointer(%m: memref<?xi32>, %i: index) -> (ptr, ptr) {
  %view = test.row_view %m[%i] step 1 {moves_pointer} : memref<?xi32> to memref<?xi32>
  %0 = ptr.from_memref %view : memref<?xi32> -> ptr
  %1 = ptr.from_memref allocated %view : memref<?xi32> -> ptr
  return %0, %1 : ptr, ptr
}

// -----

// In a graph region, views may form a cycle.
// CHECK-COUNT-3: ptr.from_memref
%a = memref.transpose %b (i, j) -> (j, i)
    : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32, strided<[?, ?], offset: ?>>
%b = memref.assume_alignment %a, 4 : memref<?x?xi32, strided<[?, ?], offset: ?>>
%0 = ptr.from_memref %a : memref<?x?xi32, strided<[?, ?], offset: ?>> -> ptr
%1 = ptr.from_memref first_element %a : memref<?x?xi32, strided<[?, ?], offset: ?>> -> ptr
%2 = ptr.from_memref %c : memref<4xi32> -> ptr
%c = ptr.to_memref %2 : ptr -> memref<4xi32>
"test.use"(%0, %1, %2) : (ptr, ptr, ptr) -> ()
