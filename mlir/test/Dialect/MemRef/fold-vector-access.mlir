// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s

// CHECK-LABEL: @row
// CHECK-NOT: memref.subview
// CHECK: vector.load {{.*}} {alignment = 2 : i64, nontemporal = true} : memref<4x4xf32>
func.func @row(%m: memref<4x4xf32>, %i: index) -> vector<2xf32> {
  %s = memref.subview %m[1, 0] [1, 4] [1, 1] : memref<4x4xf32> to memref<4xf32, strided<[1], offset: 4>>
  %v = vector.load %s[%i] {alignment = 2 : i64, nontemporal = true} : memref<4xf32, strided<[1], offset: 4>>, vector<2xf32>
  return %v : vector<2xf32>
}

// CHECK-LABEL: @every_other_row
// CHECK-NEXT: memref.subview
func.func @every_other_row(%m: memref<4x4xf32>, %i: index, %v: vector<2x2xf32>) {
  %s = memref.subview %m[0, 0] [2, 4] [2, 1] : memref<4x4xf32> to memref<2x4xf32, strided<[8, 1]>>
  vector.store %v, %s[%i, %i] : memref<2x4xf32, strided<[8, 1]>>, vector<2x2xf32>
  return
}

// CHECK-LABEL: @rows_of_an_expanded_dimension
// CHECK-NEXT: memref.expand_shape
func.func @rows_of_an_expanded_dimension(%m: memref<4x16xf32>, %i: index) -> vector<2x2xf32> {
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 4, 4] : memref<4x16xf32> into memref<4x4x4xf32>
  %v = vector.load %e[%i, %i, %i] : memref<4x4x4xf32>, vector<2x2xf32>
  return %v : vector<2x2xf32>
}

// CHECK-LABEL: @collapsed_unit_dimension
// CHECK-NEXT: memref.collapse_shape
func.func @collapsed_unit_dimension(%m: memref<4x1xf32, strided<[1, 4]>>, %i: index) -> vector<2xf32> {
  %c = memref.collapse_shape %m [[0, 1]] : memref<4x1xf32, strided<[1, 4]>> into memref<4xf32, strided<[1]>>
  %v = vector.load %c[%i] : memref<4xf32, strided<[1]>>, vector<2xf32>
  return %v : vector<2xf32>
}

// CHECK-LABEL: @masked
// CHECK-NEXT: memref.subview
func.func @masked(%m: memref<8xf32>, %i: index, %v: vector<2xf32>, %mask: vector<2xi1>) {
  %s = memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
  vector.mask %mask {
    vector.transfer_write %v, %s[%i] {in_bounds = [true]} : vector<2xf32>, memref<4xf32, strided<[1], offset: 2>>
  } : vector<2xi1>
  return
}

// CHECK-LABEL: @scalar_alignment
// CHECK-NOT: memref.collapse_shape
// CHECK: memref.load {{.*}} {alignment = 1 : i64} : memref<4x4xf32>
// CHECK: memref.store {{.*}} {alignment = 2 : i64} : memref<4x4xf32>
func.func @scalar_alignment(%m: memref<4x4xf32>, %i: index, %j: index) {
  %c = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<16xf32>
  %x = memref.load %c[%i] {alignment = 1 : i64} : memref<16xf32>
  memref.store %x, %c[%j] {alignment = 2 : i64} : memref<16xf32>
  return
}

// CHECK-LABEL: @transfer_of_expanded_rows
// CHECK-NEXT: memref.expand_shape
func.func @transfer_of_expanded_rows(%m: memref<4x16xf32>, %i: index, %pad: f32) -> vector<2x2xf32> {
  %e = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 4, 4] : memref<4x16xf32> into memref<4x4x4xf32>
  %v = vector.transfer_read %e[%i, %i, %i], %pad {in_bounds = [true, true]} : memref<4x4x4xf32>, vector<2x2xf32>
  return %v : vector<2x2xf32>
}

// CHECK-LABEL: @transfer_past_an_expanded_row
// CHECK-NEXT: memref.expand_shape
func.func @transfer_past_an_expanded_row(%m: memref<16xf32>, %i: index, %pad: f32) -> vector<8xf32> {
  %e = memref.expand_shape %m [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %v = vector.transfer_read %e[%i, %i], %pad : memref<4x4xf32>, vector<8xf32>
  return %v : vector<8xf32>
}
