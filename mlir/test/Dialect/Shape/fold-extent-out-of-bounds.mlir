// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @negative_dimension
//       CHECK:   shape.get_extent
func.func @negative_dimension() -> index {
  %dim = arith.constant -1 : index
  %shape = shape.const_shape [1, 2] : tensor<2xindex>
  %extent = shape.get_extent %shape, %dim : tensor<2xindex>, index -> index
  return %extent : index
}
