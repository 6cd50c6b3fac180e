// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @same_type_with_size_zero
// CHECK-NEXT: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @same_type_with_size_zero(%t: tensor<?x0xf32>, %n: index) -> tensor<?x0xf32> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xf32> into tensor<?x0xf32>
  return %1 : tensor<?x0xf32>
}

// CHECK-LABEL: @lower_rank_with_size_zero
// CHECK-NEXT: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @lower_rank_with_size_zero(%t: tensor<?x0x1xf32>, %n: index) -> tensor<?x0xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<?x0x1xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xf32> into tensor<?x0xf32>
  return %1 : tensor<?x0xf32>
}

// CHECK-LABEL: @one_dynamic_size
// CHECK-NEXT: tensor.collapse_shape %{{.*}} {{\[}}[0], [1, 2]]
// CHECK-NEXT: return
func.func @one_dynamic_size(%t: tensor<?x2x3xf32>, %n: index) -> tensor<?x6xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 6] : tensor<?xf32> into tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}
