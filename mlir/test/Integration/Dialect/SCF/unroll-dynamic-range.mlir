// RUN: mlir-opt %s -test-loop-unrolling=unroll-factor=4 -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @signed(%lb: index, %ub: index) {
  %step = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

func.func @unsigned(%lb: i8, %ub: i8) {
  %step = arith.constant 1 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for unsigned %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

func.func @long_step(%lb: i8, %ub: i8) {
  %step = arith.constant 64 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %c20 = arith.constant 20 : index
  // CHECK: 0
  call @signed(%c7, %c3) : (index, index) -> ()
  // CHECK-NEXT: 9
  call @signed(%c3, %c20) : (index, index) -> ()

  %low = arith.constant 1 : i8
  %high = arith.constant 202 : i8
  // CHECK-NEXT: 0
  call @unsigned(%high, %low) : (i8, i8) -> ()
  // CHECK-NEXT: 201
  call @unsigned(%low, %high) : (i8, i8) -> ()
  // CHECK-NEXT: 1
  call @long_step(%high, %low) : (i8, i8) -> ()
  return
}
