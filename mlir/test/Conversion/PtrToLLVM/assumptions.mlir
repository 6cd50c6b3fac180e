// RUN: mlir-opt %s -convert-to-llvm -reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: @alignment
//       CHECK:   %[[SIXTEEN:.*]] = llvm.mlir.constant(16 : i64)
//  CHECK-NEXT:   llvm.intr.assume %{{.*}} ["align"(%arg0, %[[SIXTEEN]] :
//  CHECK-NEXT:   llvm.return %arg0
func.func @alignment(%p: ptr) -> ptr {
  %0 = ptr.assume_alignment %p, 16 : ptr
  return %0 : ptr
}

// The first two pointers are in one allocation.
// CHECK-LABEL: @distinct
//       CHECK:   %[[TAIL:.*]] = llvm.getelementptr
//   CHECK-NOT:   llvm.intr.assume
//       CHECK:   llvm.intr.assume %{{.*}} ["separate_storage"(%arg0, %arg1 :
//  CHECK-NEXT:   llvm.intr.assume %{{.*}} ["separate_storage"(%[[TAIL]], %arg1 :
//  CHECK-NEXT:   llvm.return %[[TAIL]]
func.func @distinct(%p: ptr, %q: ptr, %n: index) -> ptr {
  %tail = ptr.element_ptr %p, %n x f32 : ptr, index
  %0:3 = ptr.assume_distinct %p, %tail, %q : ptr, ptr, ptr
  return %0#1 : ptr
}
