// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -mlir-print-local-scope \
// RUN: | FileCheck %s
// RUN: not mlir-opt %s -one-shot-bufferize=unknown-type-conversion=contiguous-layout-map 2>&1 \
// RUN: | FileCheck %s --check-prefix=INVALID

// INVALID: 'contiguous-layout-map' is not a valid value for 'unknown-type-conversion'

// CHECK: func private @flat(memref<?x?xf32, tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>>
func.func private @flat(tensor<?x?xf32> {
    bufferization.access = "read",
    bufferization.buffer_layout = tied<(i, j)[n, m, o] -> (o + i * m + j)>})

// Nothing is known of this argument's strides.
// CHECK-LABEL: func @caller
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   memref.copy %arg0, %[[COPY]]
//       CHECK:   %[[CAST:.*]] = memref.cast %[[COPY]]
//       CHECK:   call @flat(%[[CAST]])
func.func @caller(%t: tensor<?x?xf32>) {
  call @flat(%t) : (tensor<?x?xf32>) -> ()
  return
}
