// RUN: mlir-opt %s -affine-super-vectorize="virtual-vector-size=4 test-fastest-varying=0" \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2,4 \
// RUN: | FileCheck %s --check-prefix=TWO

// CHECK-LABEL: func @bound_differs_between_lanes
//   CHECK-NOT:   vector
func.func @bound_differs_between_lanes(%a: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {
      %x = affine.load %a[%i] : memref<8xi32>
      %y = arith.addi %x, %x : i32
      affine.store %y, %a[%i] : memref<8xi32>
    }
  }
  return
}

// CHECK-LABEL: func @bound_from_scalar_loop
//       CHECK:   affine.for %{{.*}} = 0 to 8 step 4
//       CHECK:     affine.for %[[J:.*]] = 0 to 3
//       CHECK:       affine.for %{{.*}} = 0 to #{{.*}}(%[[J]])
func.func @bound_from_scalar_loop(%a: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 3 {
      affine.for %k = 0 to affine_map<(j) -> (j)>(%j) {
        %x = affine.load %a[%i] : memref<8xi32>
        %y = arith.addi %x, %x : i32
        affine.store %y, %a[%i] : memref<8xi32>
      }
    }
  }
  return
}

// CHECK-LABEL: func @index_computed_in_loop
//  CHECK-SAME:     %[[A:.*]]: memref<4x8xindex>, %[[N:.*]]: index
//       CHECK:   affine.for %[[I:.*]] = 0 to 8 step 4
//       CHECK:     %[[ONE:.*]] = arith.constant 1 : index
//       CHECK:     %[[ROW:.*]] = arith.addi %[[N]], %[[ONE]] : index
//       CHECK:     %[[ROWS:.*]] = arith.addi %{{.*}} : vector<4xindex>
//       CHECK:     vector.transfer_write %[[ROWS]], %[[A]][%[[ROW]], %[[I]]]
func.func @index_computed_in_loop(%a: memref<4x8xindex>, %n: index) {
  affine.for %i = 0 to 8 {
    %one = arith.constant 1 : index
    %row = arith.addi %n, %one : index
    affine.store %row, %a[%row, %i] : memref<4x8xindex>
  }
  return
}

// CHECK-LABEL: func @uniform_op_without_vector_form
//       CHECK:   %[[SUM:.*]] = index.add
//       CHECK:   vector.broadcast %[[SUM]] : index to vector<4xindex>
func.func @uniform_op_without_vector_form(%a: memref<8xindex>, %n: index) {
  affine.for %i = 0 to 8 {
    %sum = index.add %n, %n
    affine.store %sum, %a[%i] : memref<8xindex>
  }
  return
}

// CHECK-LABEL: func @varying_op_without_vector_form
//   CHECK-NOT:   vector.
func.func @varying_op_without_vector_form(%a: memref<8xindex>, %n: index) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<8xindex>
    %sum = index.add %x, %n
    affine.store %sum, %a[%i] : memref<8xindex>
  }
  return
}

// CHECK-LABEL: func @carried_induction_variable
//   CHECK-NOT:   vector
func.func @carried_induction_variable(%a: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    %last = affine.for %j = 0 to 3 iter_args(%x = %i) -> index {
      affine.yield %i : index
    }
    affine.store %last, %a[%i] : memref<8xindex>
  }
  return
}

// CHECK-LABEL: func @other_access
//   CHECK-NOT:   vector
func.func @other_access(%a: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    memref.store %x, %a[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @one_of_several_results
//       CHECK:   %{{.*}}, %[[HIGH:.*]] = arith.mulsi_extended
//       CHECK:   vector.broadcast %[[HIGH]]
func.func @one_of_several_results(%a: memref<8xi32>, %x: i32) {
  %low, %high = arith.mulsi_extended %x, %x : i32
  affine.for %i = 0 to 8 {
    affine.store %high, %a[%i] : memref<8xi32>
  }
  return
}

// TWO-LABEL: func @constant_in_two_loops
//       TWO:   affine.for %{{.*}} = 0 to 2 step 2
//  TWO-NEXT:     arith.constant dense<7> : vector<2x4xi32>
func.func @constant_in_two_loops(%a: memref<2x8xi32>) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      affine.store %c7, %a[%i, %j] : memref<2x8xi32>
    }
    affine.for %j = 4 to 8 {
      affine.store %c7, %a[%i, %j] : memref<2x8xi32>
    }
  }
  return
}
