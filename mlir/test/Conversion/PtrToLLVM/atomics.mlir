// RUN: mlir-opt %s -convert-ptr-to-llvm -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: llvm.func internal @__memref_atomic_mulf_f32_p3(%{{.*}}: !llvm.ptr<3>, %{{.*}}: f32)
// CHECK:   llvm.fmul
// CHECK:   llvm.cmpxchg

// CHECK-LABEL: @updates
//       CHECK:   llvm.atomicrmw fmaximum %{{.*}} acq_rel : !llvm.ptr<3>, f32
//       CHECK:   %[[PAIR:.*]] = llvm.cmpxchg %{{.*}} acq_rel monotonic : !llvm.ptr<3>, i32
//       CHECK:   llvm.extractvalue %[[PAIR]][0]
//       CHECK:   llvm.extractvalue %[[PAIR]][1]
//       CHECK:   scf.if
//  CHECK-NEXT:     llvm.call @__memref_atomic_mulf_f32_p3
func.func @updates(%p: ptr<3>, %x: f32, %i: i32) {
  %0 = ptr.atomic_rmw maximumf %x, %p : f32, ptr<3>
  %old, %exchanged = ptr.cmpxchg %p, %i, %i : ptr<3>, i32
  scf.if %exchanged {
    %1 = ptr.atomic_rmw mulf %x, %p : f32, ptr<3>
  }
  return
}

// -----

func.func @float_held_as_integer(%p: ptr, %x: f8E5M2) {
  %0 = ptr.atomic_rmw assign %x, %p : f8E5M2, ptr
  // expected-error @below {{'f8E5M2' has no LLVM equivalent here}}
  %1 = ptr.atomic_rmw addf %x, %p : f8E5M2, ptr
  return
}
