// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s

// CHECK-DAG: #[[$LINEAR:.*]] = affine_map<(d0)[s0] -> (d0 * s0 + 1)>

// CHECK-LABEL: @expand
// CHECK-SAME: (%[[M:.*]]: memref<?xi32>, %[[N:.*]]: index,
// CHECK: affine.for %[[I:.*]] =
// CHECK: %[[INDEX:.*]] = affine.apply #[[$LINEAR]](%[[I]])[%[[N]]]
// CHECK: affine.store %{{.*}}, %[[M]][%[[INDEX]]]
func.func @expand(%m: memref<?xi32>, %n: index, %x: i32) {
  %e = memref.expand_shape %m [[0, 1]] output_shape [3, %n] : memref<?xi32> into memref<3x?xi32>
  affine.for %i = 0 to 3 {
    affine.store %x, %e[%i, 1] : memref<3x?xi32>
  }
  return
}

// CHECK-LABEL: @step_is_not_a_symbol
// CHECK: memref.subview
func.func @step_is_not_a_symbol(%m: memref<8xi32>, %x: i32) {
  affine.for %step = 1 to 3 {
    %s = memref.subview %m[0] [2] [%step] : memref<8xi32> to memref<2xi32, strided<[?]>>
    affine.for %i = 0 to 2 {
      affine.store %x, %s[%i] : memref<2xi32, strided<[?]>>
    }
  }
  return
}

// CHECK-LABEL: @second_group_is_dynamic
// CHECK-NEXT: memref.collapse_shape
// CHECK-NEXT: memref.load
func.func @second_group_is_dynamic(%m: memref<2x2x2x?xi32>, %i: index) -> i32 {
  %c = memref.collapse_shape %m [[0, 1], [2, 3]] : memref<2x2x2x?xi32> into memref<4x?xi32>
  %x = memref.load %c[%i, %i] : memref<4x?xi32>
  return %x : i32
}
