// RUN: mlir-opt %s -normalize-memrefs | FileCheck %s

!tiled = memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
!shifted = memref<3xi32, strided<[1], offset: 1>>

// The result of the cast keeps its type in every signature that it reaches. Its
// source and the unrelated allocation are normalized.

// CHECK-LABEL: func @make
//  CHECK-SAME: (%[[SOURCE:.+]]: memref<2x4xi32>) -> memref<3xi32, strided<[1], offset: 1>>
//       CHECK:   memref.reinterpret_cast %[[SOURCE]] to offset: [1], sizes: [3], strides: [1]
//  CHECK-SAME:     : memref<2x4xi32> to memref<3xi32, strided<[1], offset: 1>>
func.func @make(%source: !tiled) -> !shifted {
  %0 = memref.reinterpret_cast %source to offset: [1], sizes: [3], strides: [1]
      : !tiled to !shifted
  return %0 : !shifted
}

// CHECK-LABEL: func private @use(memref<3xi32, strided<[1], offset: 1>>, memref<2x4xi32>)
func.func private @use(!shifted, !tiled)

// CHECK-LABEL: func @forward
//       CHECK:   memref.alloc() : memref<2x4xi32>
func.func @forward(%source: !tiled) {
  %0 = call @make(%source) : (!tiled) -> !shifted
  %1 = memref.alloc() : !tiled
  call @use(%0, %1) : (!shifted, !tiled) -> ()
  return
}

// CHECK-LABEL: func private @not_reached(memref<4xi32>)
func.func private @not_reached(!shifted)

!linear = memref<2x3xi32, affine_map<(i, j) -> (i * 4 + j + 1)>>

// An affine map is still removed, also from the signatures that it reaches.

// CHECK-LABEL: func @affine_map_layout
//  CHECK-SAME: (%[[SOURCE:.+]]: memref<2x4xi32>) -> memref<8xi32>
//       CHECK:   memref.reinterpret_cast %[[SOURCE]] to offset: [0], sizes: [8], strides: [1]
func.func @affine_map_layout(%source: !tiled) -> !linear {
  %0 = memref.reinterpret_cast %source to offset: [1], sizes: [2, 3], strides: [4, 1]
      : !tiled to !linear
  return %0 : !linear
}
