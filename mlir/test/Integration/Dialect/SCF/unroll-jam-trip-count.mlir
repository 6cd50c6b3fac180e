// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: not mlir-opt %s 2>&1 \
// RUN:   -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=0}))" \
// RUN: | FileCheck %s --check-prefix=ZERO

// ZERO: error: the unroll-and-jam factor must be positive

func.func @main() {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  scf.for %i = %c4 to %c0 step %c1 : i32 {
    vector.print %i : i32
  } {jam}
  // CHECK: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  scf.for %i = %c0 to %c4 step %c1 : i32 {
    vector.print %i : i32
  } {jam}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loops = transform.structured.match attributes {jam} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %loops {factor = 2} : !transform.any_op
    transform.yield
  }
}
