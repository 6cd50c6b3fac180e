// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | FileCheck %s

// CHECK-LABEL: func @row_of_bits
//   CHECK-NOT:   vector
func.func @row_of_bits(%a: memref<8x8xi1>, %x: i1) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[0, %i] : memref<8x8xi1>
  }
  return
}

// CHECK-LABEL: func @column_of_bits
//       CHECK:   vector.transfer_write
func.func @column_of_bits(%a: memref<8x8xi1>, %x: i1) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[%i, 0] : memref<8x8xi1>
  }
  return
}

// CHECK-LABEL: func @row_of_bytes
//       CHECK:   vector.transfer_write
func.func @row_of_bytes(%a: memref<8x8xi8>, %x: i8) {
  affine.for %i = 0 to 8 {
    affine.store %x, %a[0, %i] : memref<8x8xi8>
  }
  return
}
