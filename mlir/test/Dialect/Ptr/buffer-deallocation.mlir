// RUN: mlir-opt %s -ownership-based-buffer-deallocation -split-input-file \
// RUN:     -verify-diagnostics \
// RUN: | FileCheck %s

// CHECK-LABEL: @used_in_its_block
// CHECK: ptr.load
// CHECK: bufferization.dealloc
func.func @used_in_its_block(%c: i1, %other: ptr) -> f32 {
  %m = memref.alloc() : memref<f32>
  %p = scf.if %c -> ptr {
    %q = ptr.from_memref %m : memref<f32> -> ptr
    scf.yield %q : ptr
  } else {
    scf.yield %other : ptr
  }
  %x = ptr.load %p : ptr -> f32
  return %x : f32
}

// CHECK-LABEL: @not_owned
func.func @not_owned(%m: memref<f32>) -> ptr {
  %p = ptr.from_memref %m : memref<f32> -> ptr
  return %p : ptr
}

// -----

func.func @used_in_a_later_block() -> f32 {
  %m = memref.alloc() : memref<f32>
  // expected-error @below {{this pointer may outlive its buffer, which may be freed at the end of the block that defines it}}
  %p = ptr.from_memref %m : memref<f32> -> ptr
  %again = ptr.to_memref %p : ptr -> memref<1xf32>
  cf.br ^later
^later:
  // expected-note @below {{pass the memref here instead}}
  %x = affine.load %again[0] : memref<1xf32>
  return %x : f32
}

// -----

func.func @stored(%slot: ptr) {
  %m = memref.alloc() : memref<f32>
  // expected-error @below {{this pointer may outlive its buffer}}
  %p = ptr.from_memref %m : memref<f32> -> ptr
  // expected-note @below {{pass the memref here instead}}
  ptr.store %p, %slot : ptr, ptr
  return
}
