// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries copy-before-write" \
// RUN: | FileCheck %s
// REQUIRES: asserts

func.func @callee(%t: tensor<4xi32>) -> tensor<4xi32> {
  return %t : tensor<4xi32>
}

// CHECK-LABEL: func @caller
//       CHECK:   memref.copy
//       CHECK:   call @callee
func.func @caller(%t: tensor<4xi32>) -> tensor<4xi32> {
  %r = call @callee(%t) : (tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}
