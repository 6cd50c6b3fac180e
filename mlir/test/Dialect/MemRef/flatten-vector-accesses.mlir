// RUN: mlir-opt %s -flatten-memref | FileCheck %s --implicit-check-not=reinterpret_cast

// None of these accesses would touch the same elements of a flat memref.

// CHECK-LABEL: func @masked
func.func @masked(%m: memref<4x8xf32>, %i: index, %pad: f32, %mask: vector<2xi1>) -> vector<2xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad, %mask {in_bounds = [true]}
      : memref<4x8xf32>, vector<2xf32>
  return %0 : vector<2xf32>
}

func.func @two_rows(%m: memref<4x8xf32>, %i: index, %pad: f32) -> vector<2x2xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]}
      : memref<4x8xf32>, vector<2x2xf32>
  return %0 : vector<2x2xf32>
}

func.func @gaps(%m: memref<4x8xf32, strided<[16, 2]>>, %i: index, %pad: f32) -> vector<2xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true]}
      : memref<4x8xf32, strided<[16, 2]>>, vector<2xf32>
  return %0 : vector<2xf32>
}

func.func @tensor(%m: tensor<4x8xf32>, %i: index, %pad: f32) -> vector<2xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true]}
      : tensor<4x8xf32>, vector<2xf32>
  return %0 : vector<2xf32>
}

func.func @store_two_rows(%m: memref<4x8xf32>, %i: index, %v: vector<2x2xf32>) {
  vector.store %v, %m[%i, %i] : memref<4x8xf32>, vector<2x2xf32>
  return
}

func.func @in_mask_op(%m: memref<4x8xf32>, %i: index, %pad: f32, %mask: vector<2xi1>) -> vector<2xf32> {
  %0 = vector.mask %mask {
    vector.transfer_read %m[%i, %i], %pad {in_bounds = [true]} : memref<4x8xf32>, vector<2xf32>
  } : vector<2xi1> -> vector<2xf32>
  return %0 : vector<2xf32>
}

func.func @masked_gaps(%m: memref<4x8xf32, strided<[16, 2]>>, %i: index, %mask: vector<2xi1>, %v: vector<2xf32>) {
  vector.maskedstore %m[%i, %i], %mask, %v
      : memref<4x8xf32, strided<[16, 2]>>, vector<2xi1>, vector<2xf32>
  return
}
