// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-static-allocs | FileCheck %s

// CHECK-LABEL: func private @pointer_escapes
// CHECK: %[[M:.*]] = memref.alloc()
// CHECK: memref.copy %[[M]], %arg1
func.func private @pointer_escapes(%out: ptr) -> memref<4xf32> {
  %m = memref.alloc() : memref<4xf32>
  %p = ptr.from_memref allocated %m : memref<4xf32> -> ptr
  ptr.store %p, %out : ptr, ptr
  return %m : memref<4xf32>
}
