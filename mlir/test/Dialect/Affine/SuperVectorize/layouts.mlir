// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 -verify-diagnostics \
// RUN: | FileCheck %s

// CHECK-LABEL: func @contiguous_rows
//       CHECK:   vector.transfer_write
func.func @contiguous_rows(%a: memref<2x8xi32, strided<[16, 1], offset: ?>>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[1, %i] : memref<2x8xi32, strided<[16, 1], offset: ?>>
  }
  return
}

// CHECK-LABEL: func @gaps
//   CHECK-NOT:   vector
func.func @gaps(%a: memref<8xi32, strided<[2]>>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[%i] : memref<8xi32, strided<[2]>>
  }
  return
}

// CHECK-LABEL: func @not_strided
//   CHECK-NOT:   vector
func.func @not_strided(%a: memref<8xi32, affine_map<(i) -> (i floordiv 2, i mod 2)>>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[%i] : memref<8xi32, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  }
  return
}
