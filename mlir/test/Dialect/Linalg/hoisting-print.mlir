// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// CHECK-LABEL: func @past_print
//       CHECK:   vector.transfer_read
//  CHECK-NEXT:   scf.for
func.func @past_print(%m: memref<4xi32>, %pad: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %v = vector.transfer_read %m[%c0], %pad : memref<4xi32>, vector<4xi32>
    vector.print %v : vector<4xi32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.hoist_redundant_vector_transfers %f : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
