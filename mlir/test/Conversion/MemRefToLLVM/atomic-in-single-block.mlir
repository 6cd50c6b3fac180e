// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

// The body of scf.if has no room for a retry loop.

// CHECK: llvm.func internal @__memref_atomic_maximumf_f32_p0(
// CHECK:   llvm.intr.maximum
// CHECK:   llvm.cmpxchg
// CHECK: scf.if
// CHECK-COUNT-2: llvm.call @__memref_atomic_maximumf_f32_p0(
func.func @guarded(%m: memref<f32>, %x: f32, %c: i1) {
  scf.if %c {
    %0 = memref.atomic_rmw maximumf %x, %m[] : (f32, memref<f32>) -> f32
    %1 = memref.atomic_rmw maximumf %0, %m[] : (f32, memref<f32>) -> f32
  }
  return
}
