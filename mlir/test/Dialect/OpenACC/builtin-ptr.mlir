// RUN: mlir-opt %s -verify-roundtrip | FileCheck %s

// CHECK-LABEL: @data
func.func @data(%p: ptr, %n: i32) {
  // CHECK: %[[DEVICE:.*]] = acc.copyin varPtr(%{{.*}} : ptr) varType(i32) -> ptr
  %0 = acc.copyin varPtr(%p : ptr) varType(i32) -> ptr
  // CHECK: acc.parallel dataOperands(%[[DEVICE]] : ptr)
  acc.parallel dataOperands(%0 : ptr) {
    // CHECK: acc.atomic.write %[[DEVICE]] = %{{.*}} : ptr, i32
    acc.atomic.write %0 = %n : ptr, i32
    acc.yield
  }
  // CHECK: acc.copyout accPtr(%[[DEVICE]] : ptr) to varPtr(%{{.*}} : ptr) varType(i32)
  acc.copyout accPtr(%0 : ptr) to varPtr(%p : ptr) varType(i32)
  return
}
