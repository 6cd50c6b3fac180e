// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @two_dynamic_sizes
// CHECK-NEXT: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @two_dynamic_sizes(%t: tensor<?x?x1xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<?x?x1xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%m, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @last_size_need_not_be_one
// CHECK-NEXT: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @last_size_need_not_be_one(%t: tensor<?x2x?xf32>, %n: index) -> tensor<?x2xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<?x2x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}

// CHECK-LABEL: @one_dynamic_size
// CHECK-NEXT: tensor.collapse_shape %{{.*}} {{\[}}[0], [1, 2]]
// CHECK-NEXT: return
func.func @one_dynamic_size(%t: tensor<?x2x3xf32>, %n: index) -> tensor<?x6xf32> {
  %0 = tensor.collapse_shape %t [[0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 6] : tensor<?xf32> into tensor<?x6xf32>
  return %1 : tensor<?x6xf32>
}

// CHECK-LABEL: @only_the_output_shape_has_the_sizes
// CHECK-NEXT: tensor.expand_shape
// CHECK-NEXT: tensor.collapse_shape
func.func @only_the_output_shape_has_the_sizes(%t: tensor<?xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.expand_shape %t [[0, 1, 2]] output_shape [%m, %n, 2] : tensor<?xf32> into tensor<?x?x2xf32>
  %1 = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<?x?x2xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}
