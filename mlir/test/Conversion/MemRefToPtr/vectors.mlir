// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: func @flags
//       CHECK:   %[[P:.*]] = ptr.element_ptr %arg0, %{{.*}} x f64
//  CHECK-NEXT:   ptr.load %[[P]] alignment = 8 : ptr -> vector<4xf64>
//       CHECK:   ptr.store {{.*}} nontemporal alignment = 32 : vector<4xf64>, ptr
//       CHECK:   ptr.store {{.*}} alignment = 1 : vector<4xf64>, ptr
func.func @flags(%m: memref<?xf64>, %i: index) {
  %v = vector.load %m[%i] : memref<?xf64>, vector<4xf64>
  vector.store %v, %m[%i] {alignment = 32, nontemporal = true} : memref<?xf64>, vector<4xf64>
  vector.store %v, %m[%i] {alignment = 1} : memref<?xf64>, vector<4xf64>
  return
}

// CHECK-LABEL: func @alignment_of_rows
//       CHECK:   ptr.load %{{.*}} alignment = 64
//       CHECK:   ptr.load %{{.*}} alignment = 8
//       CHECK:   ptr.load %{{.*}} alignment = 16
//       CHECK:   ptr.store {{.*}} alignment = 64
//       CHECK:   ptr.store {{.*}} alignment = 4
//       CHECK:   ptr.store {{.*}} alignment = 8
func.func @alignment_of_rows(%m: memref<8x6xf32>, %any: memref<8x?xf32>, %i: index) {
  %v = vector.load %m[%i, %i] {alignment = 64} : memref<8x6xf32>, vector<3x4xf32>
  vector.store %v, %any[%i, %i] {alignment = 64} : memref<8x?xf32>, vector<3x4xf32>
  return
}

// CHECK-LABEL: func @masked
//       CHECK:   ptr.masked_load %{{.*}} alignment = 32 : ptr -> vector<[4]xf32>
//       CHECK:   vector.step : vector<[4]xindex>
//       CHECK:   ptr.scatter %{{.*}} alignment = 4
func.func @masked(%a: memref<?xf32>, %b: memref<?xf32, strided<[3]>>, %i: index,
                  %mask: vector<[4]xi1>, %other: vector<[4]xf32>) {
  %v = vector.maskedload %a[%i], %mask, %other {alignment = 32}
      : memref<?xf32>, vector<[4]xi1>, vector<[4]xf32> into vector<[4]xf32>
  vector.maskedstore %b[%i], %mask, %v {alignment = 32}
      : memref<?xf32, strided<[3]>>, vector<[4]xi1>, vector<[4]xf32>
  return
}

// CHECK-LABEL: func @gather
//       CHECK:   %[[MASK:.*]] = arith.andi
//       CHECK:   %[[PTRS:.*]] = ptr.element_ptr %{{.*}} x f32 : ptr, vector<4xi32>
//  CHECK-NEXT:   ptr.gather %[[PTRS]], %[[MASK]], %{{.*}} alignment = 16
func.func @gather(%m: memref<?xf32>, %i: index, %at: vector<4xi32>, %inner: vector<4xi1>,
                  %outer: vector<4xi1>, %other: vector<4xf32>) -> vector<4xf32> {
  %v = vector.mask %outer {
    vector.gather %m[%i][%at], %inner, %other {alignment = 16}
        : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL: func @type_cast
//  CHECK-NEXT:   ptr.load %arg0 : ptr -> vector<2x4xf32>
func.func @type_cast(%m: memref<2xvector<4xf32>>) -> vector<2x4xf32> {
  %whole = vector.type_cast %m : memref<2xvector<4xf32>> to memref<vector<2x4xf32>>
  %v = memref.load %whole[] : memref<vector<2x4xf32>>
  return %v : vector<2x4xf32>
}

// CHECK-LABEL: func @cannot_be_unrolled
// CHECK-COUNT-2: vector.load
func.func @cannot_be_unrolled(%m: memref<?x?xf32>, %bits: memref<?xi1>, %i: index)
    -> (vector<[2]x4xf32>, vector<[8]xi1>) {
  %a = vector.load %m[%i, %i] : memref<?x?xf32>, vector<[2]x4xf32>
  %b = vector.load %bits[%i] : memref<?xi1>, vector<[8]xi1>
  return %a, %b : vector<[2]x4xf32>, vector<[8]xi1>
}
