// RUN: mlir-opt %s -transform-interpreter -verify-diagnostics

func.func @max_of_index(%in: tensor<8xindex>, %out: tensor<index>) -> tensor<index> {
  // expected-error @below {{Failed to get an identity value for the reduction operation}}
  %max = linalg.reduce { arith.maxsi } ins(%in : tensor<8xindex>) outs(%out : tensor<index>) dimensions = [0]
  return %max : tensor<index>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%op: !transform.any_op):
      %reduce = transform.structured.match ops{["linalg.reduce"]} in %op : (!transform.any_op) -> !transform.any_op
      %fill, %tiled, %merge, %loop = transform.structured.tile_reduction_using_for %reduce by tile_sizes = [4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    }
    transform.yield
  }
}
