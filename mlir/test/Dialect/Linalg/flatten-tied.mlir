// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>

// CHECK-LABEL: func @negate
//       CHECK:   %[[IN:.*]] = memref.collapse_shape %arg0 {{.*}} into memref<?xf32, strided<[1], offset: ?>>
//       CHECK:   %[[OUT:.*]] = memref.collapse_shape %arg1
//       CHECK:   linalg.generic {{.*}} iterator_types = ["parallel"]} ins(%[[IN]] : {{.*}}) outs(%[[OUT]]
func.func @negate(%in: !rows, %out: !rows) {
  linalg.negf ins(%in : !rows) outs(%out : !rows)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match interface{LinalgOp} in %root
        : (!transform.any_op) -> !transform.any_op
    %generic = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.structured.flatten_elementwise %generic : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
