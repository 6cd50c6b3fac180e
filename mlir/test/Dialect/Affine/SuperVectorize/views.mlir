// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=8 | FileCheck %s

// CHECK-LABEL: func @disjoint_views
//       CHECK:   affine.for %{{.*}} = 0 to 32 step 8
//       CHECK:     vector.transfer_read
//       CHECK:     vector.transfer_write
func.func @disjoint_views(%pool: memref<256xi8>) {
  %c0 = arith.constant 0 : index
  %c128 = arith.constant 128 : index
  %low = memref.view %pool[%c0][] : memref<256xi8> to memref<32xi32>
  %high = memref.view %pool[%c128][] : memref<256xi8> to memref<32xi32>
  affine.for %i = 0 to 32 {
    %x = affine.load %low[%i] : memref<32xi32>
    affine.store %x, %high[%i] : memref<32xi32>
  }
  return
}

// CHECK-LABEL: func @overlapping_views
//   CHECK-NOT:   vector
func.func @overlapping_views(%pool: memref<256xi8>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %low = memref.view %pool[%c0][] : memref<256xi8> to memref<32xi32>
  %high = memref.view %pool[%c4][] : memref<256xi8> to memref<32xi32>
  affine.for %i = 0 to 32 {
    %x = affine.load %low[%i] : memref<32xi32>
    affine.store %x, %high[%i] : memref<32xi32>
  }
  return
}
