// RUN: mlir-opt %s -canonicalize | FileCheck %s
// A conversion folds each op for as long as that succeeds.
// RUN: mlir-opt %s -convert-arith-to-llvm -canonicalize | FileCheck %s

// CHECK-LABEL: func @all_true_without_results
//  CHECK-NEXT:   vector.transfer_write
//  CHECK-NEXT:   return
func.func @all_true_without_results(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  %all = vector.constant_mask [4] : vector<4xi1>
  vector.mask %all { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}

// CHECK-LABEL: func @not_all_true
//       CHECK:   vector.mask {{.*}} vector.transfer_write
func.func @not_all_true(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  %some = vector.constant_mask [3] : vector<4xi1>
  vector.mask %some { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  return
}

// CHECK-LABEL: func @empty_without_results
//  CHECK-NEXT:   return
func.func @empty_without_results(%mask: vector<4xi1>) {
  vector.mask %mask { vector.yield } : vector<4xi1>
  return
}

// CHECK-LABEL: func @all_true_and_empty_with_passthru
//   CHECK-NOT:   vector.mask
//       CHECK:   return
func.func @all_true_and_empty_with_passthru(%v: vector<4xf32>, %rest: vector<4xf32>) -> vector<4xf32> {
  %all = vector.constant_mask [4] : vector<4xi1>
  %r = vector.mask %all, %rest { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}
