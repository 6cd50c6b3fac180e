// RUN: mlir-opt %s -generate-runtime-verification | FileCheck %s

// CHECK: memref.generic_atomic_rmw
// CHECK-NOT: cf.assert
func.func @cast_in_body(%a: memref<i32>, %b: memref<?xi32>) {
  %0 = memref.generic_atomic_rmw %a[] : memref<i32> {
  ^bb0(%old: i32):
    %1 = memref.cast %b : memref<?xi32> to memref<4xi32>
    memref.atomic_yield %old : i32
  }
  return
}
