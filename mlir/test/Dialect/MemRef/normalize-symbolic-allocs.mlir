// RUN: mlir-opt %s -normalize-memrefs -canonicalize | FileCheck %s

!tiled = memref<?x5xf32, affine_map<(i, j)[s] -> (i floordiv s, j, i mod s)>>

// CHECK-LABEL: func @constants
//       CHECK:   memref.alloc() {alignment = 64 : i64} : memref<3x5x4xf32>
//       CHECK:   affine.load %{{.*}}[2, 1, 1]
//       CHECK:   return %{{.*}}, %c10
func.func @constants() -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  %m = memref.alloc(%c10)[%c4] {alignment = 64} : !tiled
  %v = affine.load %m[9, 1] : !tiled
  %rows = memref.dim %m, %c0 : !tiled
  return %v, %rows : f32, index
}

// The tile size is no affine symbol here.
// CHECK-LABEL: func @in_loop
//       CHECK:   memref.alloca(%{{.*}}) : memref<?x5x?xf32>
//       CHECK:   memref.load
func.func @in_loop(%n: index, %out: memref<f32>) {
  affine.for %tile = 1 to 4 {
    %m = memref.alloca(%n)[%tile] : !tiled
    %v = affine.load %m[9, 1] : !tiled
    affine.store %v, %out[] : memref<f32>
  }
  return
}

// Runtime verification puts this test before each access.
// CHECK-LABEL: func @is_null
//       CHECK:   memref.alloc(%{{.*}}) : memref<?x5x?xf32>
func.func @is_null(%n: index) -> (f32, i1) {
  %m = memref.alloc(%n)[%n] : !tiled
  %null = memref.is_null %m : !tiled
  %v = affine.load %m[9, 1] : !tiled
  return %v, %null : f32, i1
}

// The caller would not know the tile size.
// CHECK-LABEL: func @escapes
//       CHECK:   memref.alloc(%{{.*}})[%{{.*}}] : memref<?x5xf32, #map
func.func @escapes(%n: index) -> !tiled {
  %m = memref.alloc(%n)[%n] : !tiled
  return %m : !tiled
}
