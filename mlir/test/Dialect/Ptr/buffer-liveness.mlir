// RUN: mlir-opt %s -optimize-allocation-liveness | FileCheck %s

// CHECK-LABEL: @pointer
// CHECK: ptr.load
// CHECK-NEXT: memref.dealloc
func.func @pointer() -> f32 {
  %m = memref.alloc() : memref<f32>
  %p = ptr.to_ptr %m : memref<f32> -> ptr
  %x = ptr.load %p : ptr -> f32
  memref.dealloc %m : memref<f32>
  return %x : f32
}

// CHECK-LABEL: @metadata
// CHECK: ptr.from_ptr
// CHECK-NEXT: memref.dealloc
func.func @metadata(%p: ptr) {
  %m = memref.alloc() : memref<f32>
  %metadata = ptr.get_metadata %m : memref<f32>
  %other = ptr.from_ptr %p metadata %metadata : ptr -> memref<f32>
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: @stored_volatile
// CHECK: memref.load
// CHECK-NEXT: memref.dealloc
func.func @stored_volatile(%slot: ptr) -> f32 {
  %m = memref.alloc() : memref<f32>
  ptr.store volatile %m, %slot : memref<f32>, ptr
  %again = ptr.load %slot : ptr -> memref<f32>
  %x = memref.load %again[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return %x : f32
}
