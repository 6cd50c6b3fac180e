// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @to_ptr_of_to_memref
// CHECK-NEXT: return %arg0
func.func @to_ptr_of_to_memref(%p: ptr) -> ptr {
  %m = ptr.to_memref %p : ptr -> memref<4xf32>
  %a = memref.assume_alignment %m, 16 : memref<4xf32>
  %q = ptr.to_ptr %a : memref<4xf32> -> ptr
  return %q : ptr
}

// CHECK-LABEL: @from_memref_of_from_ptr
// CHECK-NEXT: return %arg0
func.func @from_memref_of_from_ptr(%p: ptr) -> ptr {
  %m = ptr.from_ptr %p : ptr -> memref<4xf32>
  %q = ptr.from_memref %m : memref<4xf32> -> ptr
  return %q : ptr
}

// CHECK-LABEL: @from_ptr_of_from_memref
// CHECK-NEXT: return %arg0
func.func @from_ptr_of_from_memref(%m: memref<?xf32>) -> memref<?xf32> {
  %p = ptr.from_memref %m : memref<?xf32> -> ptr
  %metadata = ptr.get_metadata %m : memref<?xf32>
  %0 = ptr.from_ptr %p metadata %metadata : ptr -> memref<?xf32>
  return %0 : memref<?xf32>
}

// CHECK-LABEL: @to_memref_of_to_ptr
// CHECK-NEXT: return %arg0
func.func @to_memref_of_to_ptr(%m: memref<4xf32>) -> memref<4xf32> {
  %p = ptr.to_ptr %m : memref<4xf32> -> ptr
  %0 = ptr.to_memref %p : ptr -> memref<4xf32>
  return %0 : memref<4xf32>
}

// CHECK-LABEL: @to_ptr_of_shifted_view
// CHECK: %[[VIEW:.*]] = memref.view
// CHECK: ptr.to_ptr %[[VIEW]]
func.func @to_ptr_of_shifted_view(%pool: memref<64xi8>, %n: index) -> ptr {
  %view = memref.view %pool[%n][] : memref<64xi8> to memref<4xf32>
  %p = ptr.to_ptr %view : memref<4xf32> -> ptr
  return %p : ptr
}
