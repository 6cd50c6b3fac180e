// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  // CHECK: 3
  // CHECK-NEXT: 4
  scf.for %i = %c0 to %c2 step %c1 {
    %r = scf.for %j = %c0 to %c3 step %c1 iter_args(%x = %i) -> index {
      %y = arith.addi %x, %j : index
      scf.yield %y : index
    }
    vector.print %r : index
  } {jam}

  // CHECK-NEXT: 5
  scf.for %i = %c0 to %c2 step %c1 {
    %odd = arith.index_cast %i : index to i1
    scf.if %odd {
      %r = scf.for %j = %c0 to %c3 step %c1 iter_args(%x = %c2) -> index {
        %y = arith.addi %x, %i : index
        scf.yield %y : index
      }
      vector.print %r : index
    }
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
