// RUN: mlir-opt %s -affine-super-vectorize="virtual-vector-size=4 vectorize-reductions" \
// RUN: | FileCheck %s

// CHECK-LABEL: func @partial_sum_may_overflow
//       CHECK:   arith.addi %{{[^ ]*}}, %{{[^ ]*}} : vector<4xi32>
func.func @partial_sum_may_overflow(%a: memref<8xi32>, %init: i32) -> i32 {
  %result = affine.for %i = 0 to 8 iter_args(%partial = %init) -> i32 {
    %x = affine.load %a[%i] : memref<8xi32>
    %next = arith.addi %partial, %x overflow<nsw> : i32
    affine.yield %next : i32
  }
  return %result : i32
}

// CHECK-LABEL: func @neutral_element_is_infinite
//       CHECK:   arith.maximumf %{{.*}} fastmath<nsz> : vector<4xf32>
func.func @neutral_element_is_infinite(%a: memref<8xf32>, %init: f32) -> f32 {
  %result = affine.for %i = 0 to 8 iter_args(%partial = %init) -> f32 {
    %x = affine.load %a[%i] : memref<8xf32>
    %next = arith.maximumf %partial, %x fastmath<ninf,nsz> : f32
    affine.yield %next : f32
  }
  return %result : f32
}

// CHECK-LABEL: func @sum_of_indices
//       CHECK:   vector.reduction <add>
func.func @sum_of_indices(%a: memref<8xindex>, %init: index) -> index {
  %result = affine.for %i = 0 to 8 iter_args(%partial = %init) -> index {
    %x = affine.load %a[%i] : memref<8xindex>
    %next = arith.addi %partial, %x : index
    affine.yield %next : index
  }
  return %result : index
}

// CHECK-LABEL: func @maximum_of_indices
//   CHECK-NOT:   vector
func.func @maximum_of_indices(%a: memref<8xindex>, %init: index) -> index {
  %result = affine.for %i = 0 to 8 iter_args(%partial = %init) -> index {
    %x = affine.load %a[%i] : memref<8xindex>
    %next = arith.maxsi %partial, %x : index
    affine.yield %next : index
  }
  return %result : index
}
