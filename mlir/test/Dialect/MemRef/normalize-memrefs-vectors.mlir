// RUN: mlir-opt %s -normalize-memrefs | FileCheck %s

!padded = memref<4x8xf32, strided<[16, 1]>>
!swapped = memref<4x8xf32, affine_map<(i, j) -> (j, i)>>
!spread = memref<8xf32, strided<[2]>>
!tiled = memref<16xf32, affine_map<(i) -> (i floordiv 8, i mod 8)>>

// CHECK-LABEL: func @contiguous
//  CHECK-SAME: (%arg0: memref<56xf32>, %arg1: memref<2x8xf32>)
func.func @contiguous(%padded: !padded, %tiled: !tiled) {
  affine.for %i = 0 to 16 step 4 {
    %0 = affine.vector_load %padded[1, 3] : !padded, vector<4xf32>
    affine.vector_store %0, %tiled[%i] : !tiled, vector<4xf32>
  }
  return
}

// CHECK-LABEL: func @parted
//  CHECK-SAME: (%arg0: memref<4x8xf32, #{{.+}}>, %arg1: memref<8xf32, strided<[2]>>,
//  CHECK-SAME: %arg2: memref<16xf32, #{{.+}}>, %arg3: memref<4x8xf32, strided<[16, 1]>>)
func.func @parted(%swapped: !swapped, %spread: !spread, %tiled: !tiled, %padded: !padded) {
  %0 = affine.vector_load %swapped[0, 0] : !swapped, vector<4xf32>
  affine.vector_store %0, %spread[0] : !spread, vector<4xf32>
  affine.for %i = 0 to 12 step 2 {
    affine.vector_store %0, %tiled[%i] : !tiled, vector<4xf32>
  }
  %1 = affine.vector_load %padded[0, 0] : !padded, vector<2x4xf32>
  return
}
