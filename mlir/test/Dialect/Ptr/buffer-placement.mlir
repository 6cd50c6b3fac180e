// RUN: mlir-opt %s -promote-buffers-to-stack -buffer-loop-hoisting | FileCheck %s
// RUN: mlir-opt %s -buffer-deallocation -split-input-file -verify-diagnostics

// CHECK-LABEL: @returned
// CHECK-NEXT: memref.alloc()
func.func @returned() -> ptr {
  %m = memref.alloc() : memref<f32>
  // expected-error @below {{cannot find the last use of a buffer whose pointer is taken: use the ownership-based deallocation}}
  %p = ptr.from_memref %m : memref<f32> -> ptr
  return %p : ptr
}

// -----

// CHECK-LABEL: @one_buffer_for_each_iteration
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.alloc()
func.func @one_buffer_for_each_iteration(%n: index, %first: ptr) -> ptr {
  %last = scf.for %i = %n to %n step %n iter_args(%previous = %first) -> ptr {
    %m = memref.alloc() : memref<ptr>
    memref.store %previous, %m[] : memref<ptr>
    // expected-error @below {{cannot find the last use}}
    %p = ptr.from_memref %m : memref<ptr> -> ptr
    scf.yield %p : ptr
  }
  return %last : ptr
}

// -----

// CHECK-LABEL: @stored
// CHECK-NEXT: memref.alloc()
func.func @stored(%p: ptr) {
  %m = memref.alloc() : memref<f32>
  ptr.store %m, %p : memref<f32>, ptr
  return
}
