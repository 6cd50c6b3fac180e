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
