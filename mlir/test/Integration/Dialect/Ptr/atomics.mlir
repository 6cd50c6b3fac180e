// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %one = arith.constant 1 : index
  %five = arith.constant 5 : i32
  %seven = arith.constant 7 : i32
  %p = ptr.alloca %one x i32 : ptr
  ptr.store %five, %p : i32, ptr

  // CHECK: 5
  %0 = ptr.atomic_rmw muli %seven, %p : i32, ptr
  vector.print %0 : i32
  // CHECK-NEXT: 35
  %1 = ptr.atomic_rmw mins %seven, %p : i32, ptr
  vector.print %1 : i32

  // CHECK-NEXT: 7
  // CHECK-NEXT: 0
  %2, %missed = ptr.cmpxchg %p, %five, %1 : ptr, i32
  vector.print %2 : i32
  vector.print %missed : i1
  // CHECK-NEXT: 1
  // CHECK-NEXT: 35
  %3, %hit = ptr.cmpxchg %p, %seven, %1 : ptr, i32
  %4 = ptr.load %p : ptr -> i32
  vector.print %hit : i1
  vector.print %4 : i32
  return
}
