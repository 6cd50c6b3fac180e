// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -canonicalize | %{run}
// RUN: mlir-opt %s -test-loop-unrolling=unroll-factor=2 | %{run}
// RUN: mlir-opt %s -test-loop-unrolling=unroll-factor=-1 | %{run}

// The range, the step or the trip count of these loops needs the sign bit.

// CHECK: 2
func.func @long_range() {
  %lb = arith.constant -100 : i8
  %ub = arith.constant 100 : i8
  %step = arith.constant 100 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

// CHECK-NEXT: 201
func.func @long_range_many_steps() {
  %lb = arith.constant -100 : i8
  %ub = arith.constant 101 : i8
  %step = arith.constant 1 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

// CHECK-NEXT: 200
func.func @unsigned_many_steps() {
  %lb = arith.constant 0 : i8
  %ub = arith.constant 200 : i8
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

// CHECK-NEXT: 1
func.func @unsigned_long_step() {
  %lb = arith.constant 0 : i8
  %ub = arith.constant 10 : i8
  %step = arith.constant 200 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for unsigned %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

// CHECK-NEXT: 0
func.func @empty() {
  %lb = arith.constant 100 : i8
  %ub = arith.constant -100 : i8
  %step = arith.constant 1 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

// CHECK-NEXT: 5
func.func @constant_length(%lb: i8) {
  %length = arith.constant 9 : i8
  %ub = arith.addi %lb, %length overflow<nsw> : i8
  %step = arith.constant 2 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

// CHECK-NEXT: 4
func.func @unsigned_constant_length(%lb: i8) {
  %length = arith.constant 200 : i8
  %ub = arith.addi %lb, %length overflow<nuw> : i8
  %step = arith.constant 50 : i8
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = scf.for unsigned %i = %lb to %ub step %step iter_args(%n = %zero) -> i32 : i8 {
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  vector.print %count : i32
  return
}

func.func @main() {
  %c3 = arith.constant 3 : i8
  call @long_range() : () -> ()
  call @long_range_many_steps() : () -> ()
  call @unsigned_many_steps() : () -> ()
  call @unsigned_long_step() : () -> ()
  call @empty() : () -> ()
  call @constant_length(%c3) : (i8) -> ()
  call @unsigned_constant_length(%c3) : (i8) -> ()
  return
}
