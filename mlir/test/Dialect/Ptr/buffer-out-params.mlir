// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-static-allocs \
// RUN:     -split-input-file -verify-diagnostics \
// RUN: | FileCheck %s

// CHECK-LABEL: func private @pointer_escapes
// CHECK: %[[M:.*]] = memref.alloc()
// CHECK: memref.copy %[[M]], %arg1
func.func private @pointer_escapes(%out: ptr) -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  %p = ptr.from_memref allocated %m : memref<4xf32> -> ptr
  ptr.store %p, %out : ptr, ptr
  return %m : memref<4xf32>
}

// CHECK-LABEL: func private @only_allocated_is_null(%arg0: ptr, %arg1: memref<4xf32>)
func.func private @only_allocated_is_null(%p: ptr) -> memref<4xf32> {
  %null = ptr.constant #ptr.null : ptr
  %m = ptr.to_memref %p allocated %null : ptr -> memref<4xf32>
  return %m : memref<4xf32>
}

// -----

func.func private @wrap(%p: ptr) -> memref<4xf32> {
  %m = ptr.to_memref %p : ptr -> memref<4xf32>
  return %m : memref<4xf32>
}

func.func @null_pointer() {
  // expected-error @below {{may be returned from @wrap, but an out parameter cannot be made null}}
  %null = ptr.constant #ptr.null : ptr
  %m = call @wrap(%null) : (ptr) -> memref<4xf32>
  return
}
