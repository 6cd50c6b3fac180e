// RUN: mlir-opt %s -one-shot-bufferize | FileCheck %s

// CHECK-LABEL: func @masked
//       CHECK:   memref.copy
func.func @masked(%t: tensor<4xi32>, %v: vector<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%c0], %mask : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @one_row
//       CHECK:   memref.copy
func.func @one_row(%t: tensor<4x4xi32>, %v: vector<4xi32>) -> tensor<4x4xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%c0, %c0] : vector<4xi32>, tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}

// CHECK-LABEL: func @whole_tensor_transposed
//   CHECK-NOT:   memref.copy
func.func @whole_tensor_transposed(%t: tensor<4x2xi32>, %v: vector<2x4xi32>) -> tensor<4x2xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%c0, %c0]
      {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<2x4xi32>, tensor<4x2xi32>
  return %r : tensor<4x2xi32>
}
