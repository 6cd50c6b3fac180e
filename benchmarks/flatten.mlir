// Makes one loop of each linalg.generic, which its operands' types must allow.

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match ops{["linalg.generic"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.structured.flatten_elementwise %ops : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
