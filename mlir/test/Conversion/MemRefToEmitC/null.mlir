// RUN: mlir-opt %s -convert-memref-to-emitc -split-input-file -verify-diagnostics

func.func @null() {
  // expected-error @below {{failed to legalize operation 'memref.null'}}
  %0 = memref.null : memref<4xf32>
  return
}

// -----

func.func @is_null(%m: memref<4xf32>) -> i1 {
  // expected-error @below {{failed to legalize operation 'memref.is_null'}}
  %0 = memref.is_null %m : memref<4xf32>
  return %0 : i1
}

// -----

// The result of an allocation comes from malloc, but is an array as well.
func.func @is_null_of_alloc() -> i1 {
  %0 = memref.alloc() : memref<4xf32>
  // expected-error @below {{failed to legalize operation 'memref.is_null'}}
  %1 = memref.is_null %0 : memref<4xf32>
  return %1 : i1
}
