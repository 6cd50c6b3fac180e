// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @poison
// CHECK: ub.poison
// CHECK: tensor.from_elements
func.func @poison() -> tensor<2xi32> {
  %one = arith.constant 1 : i32
  %poison = ub.poison : i32
  %0 = tensor.from_elements %one, %poison : tensor<2xi32>
  return %0 : tensor<2xi32>
}
