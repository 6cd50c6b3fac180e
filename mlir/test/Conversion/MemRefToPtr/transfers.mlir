// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: func @plain
//  CHECK-NEXT:   %[[P:.*]] = ptr.element_ptr inbounds %arg0, nneg %arg2 x f32
//  CHECK-NEXT:   %[[V:.*]] = ptr.load %[[P]] alignment = 4 : ptr -> vector<4xf32>
//  CHECK-NEXT:   %[[Q:.*]] = ptr.element_ptr inbounds %arg0, nneg %arg3 x f32
//  CHECK-NEXT:   ptr.store %[[V]], %[[Q]] alignment = 4
//  CHECK-NEXT:   return
func.func @plain(%m: memref<?xf32>, %i: index, %j: index, %pad: f32) {
  %v = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%j] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: func @out_of_bounds
//       CHECK:   %[[LEFT:.*]] = arith.subi %arg1, %arg2
//       CHECK:   %[[MASK:.*]] = vector.create_mask %[[LEFT]] : vector<[4]xi1>
//       CHECK:   %[[P:.*]] = ptr.element_ptr %arg0, %arg2 x f32
//       CHECK:   ptr.masked_load %[[P]], %[[MASK]]
func.func @out_of_bounds(%m: memref<?xf32>, %i: index, %pad: f32) -> vector<[4]xf32> {
  %v = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<[4]xf32>
  return %v : vector<[4]xf32>
}

// CHECK-LABEL: func @dynamic_stride
//       CHECK:   arith.cmpi eq
//       CHECK:   scf.if
//       CHECK:     ptr.store {{.*}} : vector<2xf32>, ptr
//       CHECK:   else
//       CHECK:     ptr.scatter
func.func @dynamic_stride(%m: memref<?xf32, strided<[?]>>, %i: index, %v: vector<2xf32>) {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<2xf32>, memref<?xf32, strided<[?]>>
  return
}

// CHECK-LABEL: func @column
//   CHECK-NOT:   scf.if
// CHECK-COUNT-2: ptr.store {{.*}} : f32, ptr
func.func @column(%m: memref<?x?xf32>, %i: index, %v: vector<2xf32>) {
  vector.transfer_write %v, %m[%i, %i]
      {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>}
      : vector<2xf32>, memref<?x?xf32>
  return
}

// CHECK-LABEL: func @rows_follow_the_memref
// CHECK-COUNT-2: ptr.load {{.*}} -> vector<8xf32>
// CHECK-COUNT-8: vector.from_elements {{.*}} : vector<2xf32>
func.func @rows_follow_the_memref(%m: memref<?x?xf32>, %i: index, %pad: f32) -> vector<8x2xf32> {
  %v = vector.transfer_read %m[%i, %i], %pad
      {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, i)>}
      : memref<?x?xf32>, vector<8x2xf32>
  return %v : vector<8x2xf32>
}

// CHECK-LABEL: func @full_mask
//   CHECK-NOT:   mask
//       CHECK:   ptr.store
func.func @full_mask(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  vector.mask %all {
    vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
  } : vector<4xi1>
  return
}

// CHECK-LABEL: func @not_lowered
// CHECK-COUNT-2: vector.transfer_read
func.func @not_lowered(%m: memref<?xf32>, %t: tensor<?xf32>, %i: index, %pad: f32)
    -> (vector<8xi8>, vector<4xf32>) {
  %bytes = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<8xi8>
  %v = vector.transfer_read %t[%i], %pad : tensor<?xf32>, vector<4xf32>
  return %bytes, %v : vector<8xi8>, vector<4xf32>
}
