// RUN: mlir-opt %s -convert-linalg-to-loops | FileCheck %s --check-prefix=LOOPS
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefix=PROMOTE
// RUN: mlir-opt %s -test-side-effects -o /dev/null 2>&1 | FileCheck %s --check-prefix=EFFECTS

// The window of a pooling op gives it a shape, and is not read.

// LOOPS-LABEL: func @pool
//       LOOPS:   memref.load %{{.+}} : memref<1x8x1xf32
//   LOOPS-NOT:   memref.load %{{.+}} : memref<2xf32

// PROMOTE-LABEL: func @pool
//   PROMOTE-NOT:   linalg.copy ins(%{{.+}} : memref<2xf32
//       PROMOTE:   linalg.pooling_nwc_sum

//     EFFECTS: 'read' on op operand 0, on resource '<Default>'
// EFFECTS-NOT: 'read' on op operand 1
//     EFFECTS: 'read' on op operand 2, on resource '<Default>'
func.func @pool(%out: memref<1x7x1xf32>) {
  %in = memref.alloc() : memref<1x8x1xf32>
  %whole = memref.alloc() : memref<4xf32>
  %window = memref.subview %whole[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  linalg.pooling_nwc_sum
      ins(%in, %window : memref<1x8x1xf32>, memref<2xf32, strided<[1]>>)
      outs(%out : memref<1x7x1xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.pooling_nwc_sum"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.promote %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
