// RUN: mlir-opt %s -generate-runtime-verification | FileCheck %s

// CHECK-LABEL: func @atomic_rmw(
//       CHECK:   arith.cmpi sge, %arg1,
//       CHECK:   arith.cmpi slt, %arg1,
//       CHECK:   cf.assert {{.*}}out-of-bounds access
//  CHECK-NEXT:   memref.atomic_rmw
func.func @atomic_rmw(%m: memref<?xf32>, %i: index, %value: f32) {
  %0 = memref.atomic_rmw addf %value, %m[%i] : (f32, memref<?xf32>) -> f32
  return
}

// CHECK-LABEL: func @generic_atomic_rmw(
//       CHECK:   arith.cmpi sge, %arg1,
//       CHECK:   arith.cmpi slt, %arg1,
//       CHECK:   cf.assert {{.*}}out-of-bounds access
//  CHECK-NEXT:   memref.generic_atomic_rmw
func.func @generic_atomic_rmw(%m: memref<?xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<?xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  return
}
