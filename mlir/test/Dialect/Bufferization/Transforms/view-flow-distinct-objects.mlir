// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s --check-prefix=STACK
// RUN: mlir-opt %s -optimize-allocation-liveness | FileCheck %s --check-prefix=LIVE

// STACK-LABEL: func @only_one_is_returned
//  STACK-NEXT:   memref.alloc() : memref<f32>
//  STACK-NEXT:   memref.alloca() : memref<i32>
func.func @only_one_is_returned() -> memref<f32> {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<i32>
  %x, %y = memref.distinct_objects %a, %b : memref<f32>, memref<i32>
  return %x : memref<f32>
}

// LIVE-LABEL: func @freed_after_last_access
//       LIVE:   memref.distinct_objects
//  LIVE-NEXT:   memref.store {{.*}} : memref<f32>
//  LIVE-NEXT:   memref.dealloc {{.*}} : memref<f32>
//  LIVE-NEXT:   memref.store {{.*}} : memref<i32>
//  LIVE-NEXT:   memref.dealloc {{.*}} : memref<i32>
func.func @freed_after_last_access(%f: f32, %i: i32) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<i32>
  %x, %y = memref.distinct_objects %a, %b : memref<f32>, memref<i32>
  memref.store %f, %x[] : memref<f32>
  memref.store %i, %y[] : memref<i32>
  memref.dealloc %a : memref<f32>
  memref.dealloc %b : memref<i32>
  return
}
