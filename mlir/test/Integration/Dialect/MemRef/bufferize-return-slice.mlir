// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries \
// RUN:     function-boundary-type-conversion=identity-layout-map" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @left_columns(%t: tensor<2x4xi32>, %n: index) -> tensor<2x?xi32> {
  %r = tensor.extract_slice %t[0, 0] [2, %n] [1, 1]
      : tensor<2x4xi32> to tensor<2x?xi32>
  return %r : tensor<2x?xi32>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %t = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi32>
  %left = call @left_columns(%t, %c2)
      : (tensor<2x4xi32>, index) -> tensor<2x?xi32>
  %flat = tensor.collapse_shape %left [[0, 1]] : tensor<2x?xi32> into tensor<?xi32>
  // CHECK: 5
  %x = tensor.extract %flat[%c2] : tensor<?xi32>
  vector.print %x : i32
  return
}
