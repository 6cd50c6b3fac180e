// RUN: mlir-opt %s -transform-interpreter -verify-diagnostics

func.func @upper_bound_has_sign_bit(%m: memref<i8>) {
  %c0 = arith.constant 0 : i8
  %c3 = arith.constant 3 : i8
  %c200 = arith.constant 200 : i8
  scf.for unsigned %i = %c0 to %c200 step %c3 : i8 {
    memref.store %i, %m[] : memref<i8>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to peel the last iteration}}
    %1:2 = transform.loop.peel %0 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
