// RUN: mlir-opt %s -promote-buffers-to-stack -buffer-loop-hoisting | FileCheck %s

// CHECK-LABEL: @returned
// CHECK-NEXT: memref.alloc()
func.func @returned() -> ptr {
  %m = memref.alloc() : memref<f32>
  %p = ptr.from_memref %m : memref<f32> -> ptr
  return %p : ptr
}

// CHECK-LABEL: @one_buffer_for_each_iteration
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.alloc()
func.func @one_buffer_for_each_iteration(%n: index, %first: ptr) -> ptr {
  %last = scf.for %i = %n to %n step %n iter_args(%previous = %first) -> ptr {
    %m = memref.alloc() : memref<ptr>
    memref.store %previous, %m[] : memref<ptr>
    %p = ptr.from_memref %m : memref<ptr> -> ptr
    scf.yield %p : ptr
  }
  return %last : ptr
}

// CHECK-LABEL: @stored
// CHECK-NEXT: memref.alloc()
func.func @stored(%p: ptr) {
  %m = memref.alloc() : memref<f32>
  ptr.store %m, %p : memref<f32>, ptr
  return
}

// CHECK-LABEL: @stored_volatile
// CHECK-NEXT: memref.alloc()
func.func @stored_volatile(%p: ptr) {
  %m = memref.alloc() : memref<f32>
  ptr.store volatile %m, %p : memref<f32>, ptr
  return
}

// CHECK-LABEL: @to_ptr
// CHECK-NEXT: memref.alloc()
func.func @to_ptr() -> ptr {
  %m = memref.alloc() : memref<f32>
  %p = ptr.to_ptr %m : memref<f32> -> ptr
  return %p : ptr
}

// CHECK-LABEL: @metadata
// CHECK-NEXT: memref.alloc()
func.func @metadata() -> !ptr.ptr_metadata<memref<f32>> {
  %m = memref.alloc() : memref<f32>
  %metadata = ptr.get_metadata %m : memref<f32>
  return %metadata : !ptr.ptr_metadata<memref<f32>>
}
