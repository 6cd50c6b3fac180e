// RUN: mlir-translate -mlir-to-llvmir %s | FileCheck %s

!global = ptr<#llvm.address_space<1>>

// CHECK-LABEL: @updates
//  CHECK-NEXT:   atomicrmw umax ptr addrspace(1) %0, i32 %1 acq_rel, align 4
//  CHECK-NEXT:   cmpxchg ptr addrspace(1) %0, i32 %1, i32 %{{.*}} acq_rel monotonic, align 4
llvm.func @updates(%p: !global, %i: i32) -> i1 {
  %0 = ptr.atomic_rmw maxu %i, %p : i32, !global
  %old, %exchanged = ptr.cmpxchg %p, %i, %0 : !global, i32
  llvm.return %exchanged : i1
}

// CHECK-LABEL: @multiplication
//       CHECK:   %[[BITS:.*]] = phi i32
//       CHECK:   %[[OLD:.*]] = bitcast i32 %[[BITS]] to float
//       CHECK:   fmul float %[[OLD]], %1
//       CHECK:   cmpxchg ptr addrspace(1) %0, i32 %[[BITS]]
//       CHECK:   br i1 %{{.*}}, label %[[END:.*]], label
//       CHECK:   phi float [ %[[OLD]], %[[END]] ]
llvm.func @multiplication(%p: !global, %x: f32) -> f32 {
  %0 = ptr.atomic_rmw mulf %x, %p : f32, !global
  llvm.br ^next(%0 : f32)
^next(%old: f32):
  llvm.return %old : f32
}
