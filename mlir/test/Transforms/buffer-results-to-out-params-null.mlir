// RUN: mlir-opt %s -buffer-results-to-out-params -split-input-file -verify-diagnostics | FileCheck %s

func.func private @may_return_null(%m: memref<4xf32>, %cond: i1) -> memref<4xf32> {
  // expected-error @below {{may be returned from @may_return_null, but an out parameter cannot be made null}}
  %null = memref.null : memref<4xf32>
  %0 = arith.select %cond, %m, %null : memref<4xf32>
  return %0 : memref<4xf32>
}

// -----

func.func private @callee(memref<4xf32>)

// CHECK-LABEL: func private @passes_null(%arg0: memref<4xf32>, %arg1: memref<4xf32>)
func.func private @passes_null(%m: memref<4xf32>) -> memref<4xf32> {
  %null = memref.null : memref<4xf32>
  call @callee(%null) : (memref<4xf32>) -> ()
  return %m : memref<4xf32>
}

// -----

func.func private @identity(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

func.func @null_through_callee() {
  // expected-error @below {{may be returned from @identity}}
  %null = memref.null : memref<4xf32>
  %0 = call @identity(%null) : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

// A lowered clone is null only if its input is.

// CHECK-LABEL: func private @clone(%arg0: memref<4xf32>, %arg1: memref<4xf32>)
func.func private @clone(%m: memref<4xf32>) -> memref<4xf32> {
  %is_null = memref.is_null %m : memref<4xf32>
  %0 = scf.if %is_null -> memref<4xf32> {
    %null = memref.null : memref<4xf32>
    scf.yield %null : memref<4xf32>
  } else {
    %copy = memref.alloc() : memref<4xf32>
    memref.copy %m, %copy : memref<4xf32> to memref<4xf32>
    scf.yield %copy : memref<4xf32>
  }
  return %0 : memref<4xf32>
}

// -----

func.func private @clone(%m: memref<4xf32>) -> memref<4xf32> {
  %is_null = memref.is_null %m : memref<4xf32>
  %0 = scf.if %is_null -> memref<4xf32> {
    %null = memref.null : memref<4xf32>
    scf.yield %null : memref<4xf32>
  } else {
    %copy = memref.alloc() : memref<4xf32>
    memref.copy %m, %copy : memref<4xf32> to memref<4xf32>
    scf.yield %copy : memref<4xf32>
  }
  return %0 : memref<4xf32>
}

func.func @null_through_clone() {
  // expected-error @below {{may be returned from @clone}}
  %null = memref.null : memref<4xf32>
  %0 = call @clone(%null) : (memref<4xf32>) -> memref<4xf32>
  return
}

// -----

// A public function keeps its results.

// CHECK-LABEL: func @public_null() -> memref<4xf32>
func.func @public_null() -> memref<4xf32> {
  %null = memref.null : memref<4xf32>
  return %null : memref<4xf32>
}

// -----

func.func @public_null() -> memref<4xf32> {
  // expected-error @below {{may be returned from @caller}}
  %null = memref.null : memref<4xf32>
  return %null : memref<4xf32>
}

func.func private @caller() -> memref<4xf32> {
  %0 = call @public_null() : () -> memref<4xf32>
  return %0 : memref<4xf32>
}

// -----

func.func private @assumed(%m: memref<4xf32>) -> memref<4xf32> {
  // expected-error @below {{may be returned from @assumed}}
  %null = memref.null : memref<4xf32>
  %0 = memref.assume_alignment %null, 16 : memref<4xf32>
  %1:2 = memref.distinct_objects %m, %0 : memref<4xf32>, memref<4xf32>
  return %1#1 : memref<4xf32>
}

// -----

func.func private @get(%slot: memref<memref<f32>>) -> memref<f32> {
  %m = memref.load %slot[] : memref<memref<f32>>
  return %m : memref<f32>
}

func.func private @clear(%slot: memref<memref<f32>>) {
  // expected-error @below {{may be returned from @get}}
  %null = memref.null : memref<f32>
  memref.store %null, %slot[] : memref<memref<f32>>
  return
}

func.func @null_through_memory() {
  %slot = memref.alloca() : memref<memref<f32>>
  call @clear(%slot) : (memref<memref<f32>>) -> ()
  %m = call @get(%slot) : (memref<memref<f32>>) -> memref<f32>
  return
}

// -----

func.func private @put(%m: memref<f32>, %slot: memref<memref<f32>>) {
  memref.store %m, %slot[] : memref<memref<f32>>
  return
}

// CHECK-LABEL: func private @null_in_another_slot(%arg0: memref<f32>, %arg1: memref<f32>)
func.func private @null_in_another_slot(%m: memref<f32>) -> memref<f32> {
  %empty = memref.alloca() : memref<memref<f32>>
  %full = memref.alloca() : memref<memref<f32>>
  %null = memref.null : memref<f32>
  call @put(%null, %empty) : (memref<f32>, memref<memref<f32>>) -> ()
  call @put(%m, %full) : (memref<f32>, memref<memref<f32>>) -> ()
  %again = memref.load %full[] : memref<memref<f32>>
  return %again : memref<f32>
}

// -----

memref.global "private" @slot : memref<memref<f32>> = uninitialized

func.func @clear() {
  %slot = memref.get_global @slot : memref<memref<f32>>
  // expected-error @below {{may be returned from @clone_of_global}}
  %null = memref.null : memref<f32>
  memref.store %null, %slot[] : memref<memref<f32>>
  return
}

func.func private @clone_of_global() -> memref<f32> {
  %slot = memref.get_global @slot : memref<memref<f32>>
  %m = memref.load %slot[] : memref<memref<f32>>
  %clone = bufferization.clone %m : memref<f32> to memref<f32>
  return %clone : memref<f32>
}

// -----

func.func @public_null() -> memref<f32> {
  // expected-error @below {{may be returned from @indirect_caller}}
  %null = memref.null : memref<f32>
  return %null : memref<f32>
}

func.func private @indirect_caller() -> memref<f32> {
  %callee = constant @public_null : () -> memref<f32>
  %m = call_indirect %callee() : () -> memref<f32>
  return %m : memref<f32>
}

// -----

// CHECK-LABEL: func private @clone_with_branches(%arg0: memref<4xf32>, %arg1: memref<4xf32>)
func.func private @clone_with_branches(%m: memref<4xf32>) -> memref<4xf32> {
  %is_null = memref.is_null %m : memref<4xf32>
  cf.cond_br %is_null, ^null, ^copy
^null:
  %null = memref.null : memref<4xf32>
  cf.br ^join(%null : memref<4xf32>)
^copy:
  %copy = memref.alloc() : memref<4xf32>
  memref.copy %m, %copy : memref<4xf32> to memref<4xf32>
  cf.br ^join(%copy : memref<4xf32>)
^join(%clone: memref<4xf32>):
  return %clone : memref<4xf32>
}

// -----

func.func private @null_for_a_real_buffer(%m: memref<4xf32>) -> memref<4xf32> {
  %is_null = memref.is_null %m : memref<4xf32>
  cf.cond_br %is_null, ^join(%m : memref<4xf32>), ^null
^null:
  // expected-error @below {{may be returned from @null_for_a_real_buffer}}
  %null = memref.null : memref<4xf32>
  cf.br ^join(%null : memref<4xf32>)
^join(%result: memref<4xf32>):
  return %result : memref<4xf32>
}

// -----

// The null is overwritten in one slot, and never loaded from the other.
func.func private @null_in_other_slots(%m: memref<4xf32>) -> memref<4xf32> {
  %null = memref.null : memref<4xf32>
  %table = memref.alloca() : memref<2xmemref<4xf32>>
  affine.store %null, %table[0] : memref<2xmemref<4xf32>>
  affine.store %m, %table[0] : memref<2xmemref<4xf32>>
  affine.store %null, %table[1] : memref<2xmemref<4xf32>>
  %row = affine.load %table[0] : memref<2xmemref<4xf32>>
  return %row : memref<4xf32>
}
