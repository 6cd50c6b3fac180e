// RUN: mlir-opt %s -cse | FileCheck %s

// CHECK-LABEL: func @read(
//       CHECK:   %[[ALL:.*]] = vector.transfer_read
//       CHECK:   %[[SOME:.*]] = vector.mask %{{.*}} { vector.transfer_read
//       CHECK:   return %[[ALL]], %[[SOME]]
func.func @read(%t: tensor<?xf32>, %m: vector<4xi1>, %i: index, %pad: f32)
    -> (vector<4xf32>, vector<4xf32>) {
  %all = vector.transfer_read %t[%i], %pad : tensor<?xf32>, vector<4xf32>
  %some = vector.mask %m {
    vector.transfer_read %t[%i], %pad : tensor<?xf32>, vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  return %all, %some : vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: func @write(
//       CHECK:   vector.transfer_write
//       CHECK:   vector.mask %{{.*}} { vector.transfer_write
func.func @write(%t: tensor<?xf32>, %m: vector<4xi1>, %i: index, %v: vector<4xf32>)
    -> (tensor<?xf32>, tensor<?xf32>) {
  %all = vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<?xf32>
  %some = vector.mask %m {
    vector.transfer_write %v, %t[%i] : vector<4xf32>, tensor<?xf32>
  } : vector<4xi1> -> tensor<?xf32>
  return %all, %some : tensor<?xf32>, tensor<?xf32>
}

// Two equal masks are still merged.
// CHECK-LABEL: func @sums(
//  CHECK-NEXT:   %[[ALL:.*]] = vector.reduction
//  CHECK-NEXT:   %[[SOME:.*]] = vector.mask %{{.*}} { vector.reduction
//  CHECK-NEXT:   return %[[ALL]], %[[SOME]], %[[SOME]]
func.func @sums(%v: vector<4xf32>, %m: vector<4xi1>) -> (f32, f32, f32) {
  %all = vector.reduction <add>, %v : vector<4xf32> into f32
  %some = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %again = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %all, %some, %again : f32, f32, f32
}
