// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 \
// RUN:     -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2,4 \
// RUN:     -mlir-print-local-scope | FileCheck %s --check-prefix=TWO

// CHECK-LABEL: func @step
//       CHECK:   affine.for %[[I:.*]] = 0 to 20 step 12
//       CHECK:     %[[LEFT:.*]] = affine.apply affine_map<(d0) -> ((-d0 + 20) ceildiv 3)>(%[[I]])
//       CHECK:     %[[MASK:.*]] = vector.create_mask %[[LEFT]]
//       CHECK:     %[[LANES:.*]] = arith.constant dense<[0, 3, 6, 9]>
//       CHECK:     vector.scatter %{{.*}}[%[[I]]] [%[[LANES]]], %[[MASK]]
func.func @step(%a: memref<64xi32>, %x: i32) {
  affine.for %i = 0 to 20 step 3 {
    affine.store %x, %a[%i] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @reversed
//       CHECK:   arith.constant dense<[0, -1, -2, -3]>
//       CHECK:   vector.gather
func.func @reversed(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[7 - %i] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @step_divided_away
//       CHECK:   vector.transfer_read %{{[^{]*}} : memref<64xi32>, vector<4xi32>
func.func @step_divided_away(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 16 step 2 {
    %x = affine.load %a[%i floordiv 2] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @wraps_between_vectors
//       CHECK:   vector.transfer_read %{{[^{]*}} : memref<64xi32>, vector<4xi32>
func.func @wraps_between_vectors(%a: memref<64xi32>, %n: index) {
  affine.for %i = 4 to 32 {
    %x = affine.load %a[%i mod 8] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @wraps_inside_a_vector
//   CHECK-NOT:   vector
func.func @wraps_inside_a_vector(%a: memref<64xi32>, %n: index) {
  affine.for %i = 2 to 32 {
    %x = affine.load %a[%i mod 8] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @wraps_at_unknown_lane
//   CHECK-NOT:   vector
func.func @wraps_at_unknown_lane(%a: memref<64xi32>, %n: index) {
  affine.for %i = %n to 32 {
    %x = affine.load %a[%i mod 8] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @ends_before_it_wraps
//       CHECK:   vector.transfer_read %{{[^{]*}} : memref<64xi32>, vector<4xi32>
func.func @ends_before_it_wraps(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 3 {
    %x = affine.load %a[%i mod 3] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @unaligned_but_never_wraps
//       CHECK:   vector.transfer_read %{{[^{]*}} : memref<64xi32>, vector<4xi32>
func.func @unaligned_but_never_wraps(%a: memref<64xi32>) {
  affine.for %i = 9 to 16 {
    %x = affine.load %a[%i mod 8] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @one_iteration
//       CHECK:   vector.transfer_read %{{[^{]*}} : memref<64xi32>, vector<4xi32>
func.func @one_iteration(%a: memref<64xi32>, %n: index) {
  affine.for %i = 5 to 6 {
    %x = affine.load %a[%i floordiv 3] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @quotient_is_uniform
//       CHECK:   vector.transfer_read {{.*}} affine_map<(d0) -> (0)>
func.func @quotient_is_uniform(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 32 {
    %x = affine.load %a[%i floordiv 4] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @quotient_varies
//   CHECK-NOT:   vector
func.func @quotient_varies(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 32 {
    %x = affine.load %a[%i ceildiv 4] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @symbolic_stride
//   CHECK-NOT:   vector
func.func @symbolic_stride(%a: memref<64xi32>, %n: index) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i * symbol(%n)] : memref<64xi32>
  }
  return
}

// CHECK-LABEL: func @every_other_row
//   CHECK-NOT:   vector
func.func @every_other_row(%a: memref<8x8xi32>, %x: i32) {
  affine.for %i = 0 to 4 {
    affine.store %x, %a[%i * 2, 0] : memref<8x8xi32>
  }
  return
}

// CHECK-LABEL: func @invariant_store
//   CHECK-NOT:   vector
func.func @invariant_store(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 1 {
    affine.store %x, %a[0] : memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @two_loops_in_one_index
//   TWO-LABEL: func @two_loops_in_one_index
//     TWO-NOT:   vector
func.func @two_loops_in_one_index(%a: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %a[%i + %j] : memref<8xi32>
    }
  }
  return
}

// TWO-LABEL: func @load_between_loops
//       TWO:   vector.transfer_read {{.*}} affine_map<(d0, d1) -> (d0, 0)>
func.func @load_between_loops(%a: memref<4x4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i, 0] : memref<4x4xi32>
    affine.for %j = 0 to 4 {
      affine.store %x, %a[%i, %j] : memref<4x4xi32>
    }
  }
  return
}

// TWO-LABEL: func @store_between_loops
//   TWO-NOT:   vector
func.func @store_between_loops(%a: memref<4x4xi32>, %x: i32) {
  affine.for %i = 0 to 4 {
    affine.store %x, %a[%i, 0] : memref<4x4xi32>
    affine.for %j = 0 to 4 {
      %y = affine.load %a[%i, %j] : memref<4x4xi32>
    }
  }
  return
}
