// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// CHECK-LABEL: func @tensor
// CHECK-NEXT:    vector.transfer_read
// CHECK-NEXT:    return
func.func @tensor(%m: tensor<?xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  %v = vector.transfer_read %m[%i], %pad : tensor<?xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL: func @scalable
// CHECK-NEXT:    vector.transfer_read
// CHECK-NEXT:    return
func.func @scalable(%m: memref<?xf32>, %i: index, %pad: f32) -> vector<[4]xf32> {
  %v = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<[4]xf32>
  return %v : vector<[4]xf32>
}

// CHECK-LABEL: func @lower_rank
// CHECK-NEXT:    vector.transfer_read
// CHECK-NEXT:    return
func.func @lower_rank(%m: memref<?x?xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  %v = vector.transfer_read %m[%i, %i], %pad : memref<?x?xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL: func @not_strided
// CHECK-NEXT:    vector.transfer_read
// CHECK-NEXT:    return
func.func @not_strided(%m: memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>, %i: index, %pad: f32) -> vector<4xf32> {
  %v = vector.transfer_read %m[%i], %pad : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>, vector<4xf32>
  return %v : vector<4xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.vector.split_transfer_full_partial
          split_transfer_strategy = "linalg-copy"
    } : !transform.any_op
    transform.yield
  }
}
