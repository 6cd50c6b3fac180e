// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 \
// RUN:     -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2,4 \
// RUN:     -mlir-print-local-scope | FileCheck %s --check-prefix=TWO

// CHECK-LABEL: func @ends_before_memref
//       CHECK:   affine.for %[[I:.*]] = 0 to 9 step 4
//       CHECK:     %[[LEFT:.*]] = affine.apply affine_map<(d0) -> (-d0 + 9)>(%[[I]])
//       CHECK:     %[[MASK:.*]] = vector.create_mask %[[LEFT]]
//       CHECK:     vector.transfer_write %{{.*}}[%[[I]]], %[[MASK]]
func.func @ends_before_memref(%a: memref<10xi32>, %x: i32) {
  affine.for %i = 0 to 9 {
    affine.store %x, %a[%i] : memref<10xi32>
  }
  return
}

// CHECK-LABEL: func @ends_with_memref
//   CHECK-NOT:   vector.create_mask
//       CHECK:   vector.transfer_write
func.func @ends_with_memref(%a: memref<10xi32>, %x: i32) {
  affine.for %i = 0 to 9 {
    affine.store %x, %a[%i + 1] : memref<10xi32>
  }
  return
}

// CHECK-LABEL: func @ends_with_dynamic_memref
//   CHECK-NOT:   vector.create_mask
//       CHECK:   vector.transfer_write
func.func @ends_with_dynamic_memref(%a: memref<?xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xi32>
  affine.for %i = 0 to %n {
    affine.store %x, %a[%i] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: func @may_end_before_memref
//       CHECK:   vector.create_mask
func.func @may_end_before_memref(%a: memref<10xi32>, %x: i32, %n: index) {
  affine.for %i = 0 to min affine_map<()[n] -> (10, n)>()[%n] {
    affine.store %x, %a[%i] : memref<10xi32>
  }
  return
}

// CHECK-LABEL: func @whole_vectors
//   CHECK-NOT:   vector.create_mask
//       CHECK:   vector.transfer_write
func.func @whole_vectors(%a: memref<?xi32>, %n: index) {
  affine.for %i = %n to affine_map<()[n] -> (n + 8)>()[%n] {
    %x = affine.load %a[%i] : memref<?xi32>
    %y = arith.divsi %x, %x : i32
    affine.store %y, %a[%i] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: func @division
//       CHECK:   %[[MASK:.*]] = vector.create_mask
//       CHECK:   %[[X:.*]] = vector.transfer_read
//  CHECK-NEXT:   %[[Y:.*]] = arith.divsi %[[X]]
//  CHECK-NEXT:   %[[ONE:.*]] = arith.constant dense<1>
//  CHECK-NEXT:   %[[SAFE:.*]] = arith.select %[[MASK]], %[[X]], %[[ONE]]
//  CHECK-NEXT:   arith.remui %[[Y]], %[[SAFE]]
func.func @division(%a: memref<10xi32>) {
  %c3 = arith.constant 3 : i32
  affine.for %i = 0 to 10 {
    %x = affine.load %a[%i] : memref<10xi32>
    %y = arith.divsi %x, %c3 : i32
    %z = arith.remui %y, %x : i32
    affine.store %z, %a[%i] : memref<10xi32>
  }
  return
}

// TWO-LABEL: func @transposed
//       TWO:   affine.for %[[I:.*]] = 0 to 3 step 2
//   TWO-DAG:     %[[ALL:.*]] = arith.constant 4 : index
//   TWO-DAG:     %[[LEFT:.*]] = affine.apply affine_map<(d0) -> (-d0 + 3)>(%[[I]])
//       TWO:     vector.create_mask %[[ALL]], %[[LEFT]] : vector<4x2xi1>
func.func @transposed(%a: memref<8x8xi32>, %x: i32) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 8 {
      affine.store %x, %a[%j, %i] : memref<8x8xi32>
    }
  }
  return
}
