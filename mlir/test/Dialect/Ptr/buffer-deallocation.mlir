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

// CHECK-LABEL: @distinct_arguments
func.func @distinct_arguments(%a: memref<f32>, %b: memref<f32>) -> ptr {
  %x, %y = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  %p = ptr.to_ptr %y : memref<f32> -> ptr
  return %p : ptr
}

// CHECK-LABEL: @not_owned
func.func @not_owned(%m: memref<f32>) -> ptr {
  %p = ptr.from_memref %m : memref<f32> -> ptr
  return %p : ptr
}

// CHECK-LABEL: @used_in_a_later_block
// CHECK: affine.load
// CHECK: bufferization.dealloc
func.func @used_in_a_later_block() -> f32 {
  %m = memref.alloc() : memref<f32>
  %p = ptr.from_memref %m : memref<f32> -> ptr
  %again = ptr.to_memref %p : ptr -> memref<1xf32>
  cf.br ^later
^later:
  %x = affine.load %again[0] : memref<1xf32>
  return %x : f32
}

// -----

func.func private @make() -> i64 {
  %m = memref.alloc() : memref<i64>
  // expected-error @below {{escapes here}}
  %p = ptr.from_memref %m : memref<i64> -> ptr
  %int = ptr.cast_int %p : ptr to i64
  // expected-note @below {{passed on here}}
  return %int : i64
}

func.func @through_an_integer() -> i64 {
  %int = call @make() : () -> i64
  %p = ptr.cast_int %int : i64 to ptr
  %x = ptr.load %p : ptr -> i64
  return %x : i64
}

// -----

func.func @yielded_as_a_memref() -> f32 {
  %outer = scf.execute_region -> memref<1xf32> {
    %m = memref.alloc() : memref<f32>
    // expected-error @below {{escapes here}}
    %p = ptr.from_memref %m : memref<f32> -> ptr
    %again = ptr.to_memref %p : ptr -> memref<1xf32>
    // expected-note @below {{passed on here}}
    scf.yield %again : memref<1xf32>
  }
  %x = affine.load %outer[0] : memref<1xf32>
  return %x : f32
}

// -----

func.func @stored(%slot: ptr) {
  %m = memref.alloc() : memref<f32>
  // expected-error @below {{escapes here}}
  %p = ptr.from_memref %m : memref<f32> -> ptr
  // expected-note @below {{passed on here}}
  ptr.store %p, %slot : ptr, ptr
  return
}

// -----

func.func @returned_in_a_vector(%offsets: vector<2xi64>) -> vector<2xptr> {
  %m = memref.alloc() : memref<2xf32>
  // expected-error @below {{escapes here}}
  %p = ptr.to_ptr %m : memref<2xf32> -> ptr
  %lanes = ptr.ptr_add %p, %offsets : ptr, vector<2xi64>
  // expected-note @below {{passed on here}}
  return %lanes : vector<2xptr>
}

// -----

func.func @returned_metadata() -> !ptr.ptr_metadata<memref<f32>> {
  %m = memref.alloc() : memref<f32>
  // expected-error @below {{escapes here}}
  %metadata = ptr.get_metadata %m : memref<f32>
  // expected-note @below {{passed on here}}
  return %metadata : !ptr.ptr_metadata<memref<f32>>
}
