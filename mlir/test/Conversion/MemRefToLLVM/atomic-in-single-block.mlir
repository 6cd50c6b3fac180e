// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

// The body of scf.if has no room for a retry loop.

// CHECK: llvm.func internal @__memref_atomic_mulf_f32_p0(
// CHECK:   llvm.fmul
// CHECK:   llvm.cmpxchg
// CHECK: scf.if
// CHECK-COUNT-2: llvm.call @__memref_atomic_mulf_f32_p0(
func.func @guarded(%m: memref<f32>, %x: f32, %c: i1) {
  scf.if %c {
    %0 = memref.atomic_rmw mulf %x, %m[] : (f32, memref<f32>) -> f32
    %1 = memref.atomic_rmw mulf %0, %m[] : (f32, memref<f32>) -> f32
  }
  return
}

// CHECK-LABEL: func @guarded_generic
// CHECK: scf.if
// CHECK:   memref.generic_atomic_rmw
func.func @guarded_generic(%m: memref<i32>, %c: i1) {
  scf.if %c {
    %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
    ^bb0(%old: i32):
      %new = arith.addi %old, %old : i32
      memref.atomic_yield %new : i32
    }
  }
  return
}

// LLVM stores this type as an integer, and cannot add in it.

// CHECK-LABEL: func @small_float
// CHECK: memref.atomic_rmw addf
func.func @small_float(%m: memref<f8E5M2>, %x: f8E5M2) {
  %0 = memref.atomic_rmw addf %x, %m[] : (f8E5M2, memref<f8E5M2>) -> f8E5M2
  return
}
