// RUN: mlir-opt %s -transform-interpreter -verify-diagnostics

func.func @step_overflows() {
  %from = arith.constant 0 : i8
  %to = arith.constant 127 : i8
  %step = arith.constant 64 : i8
  scf.for %i = %from to %to step %step : i8 {
    arith.addi %i, %i : i8
  } {jam}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loops = transform.structured.match attributes {jam} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to unroll and jam}}
    transform.loop.unroll_and_jam %loops {factor = 2} : !transform.any_op
    transform.yield
  }
}
