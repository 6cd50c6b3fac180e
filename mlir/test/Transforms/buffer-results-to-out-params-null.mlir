// RUN: mlir-opt %s -buffer-results-to-out-params -split-input-file -verify-diagnostics | FileCheck %s

func.func @may_return_null(%m: memref<4xf32>, %cond: i1) -> memref<4xf32> {
  // expected-error @below {{may be returned, but an out parameter cannot be made null}}
  %null = memref.null : memref<4xf32>
  %0 = arith.select %cond, %m, %null : memref<4xf32>
  return %0 : memref<4xf32>
}

// -----

func.func private @callee(memref<4xf32>)

// CHECK-LABEL: func @passes_null(%arg0: memref<4xf32>, %arg1: memref<4xf32>)
func.func @passes_null(%m: memref<4xf32>) -> memref<4xf32> {
  %null = memref.null : memref<4xf32>
  call @callee(%null) : (memref<4xf32>) -> ()
  return %m : memref<4xf32>
}
