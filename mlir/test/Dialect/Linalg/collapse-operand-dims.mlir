// RUN: mlir-opt %s -test-linalg-elementwise-fusion-patterns=collapse-dimensions-control=1,2 \
// RUN: | FileCheck %s

// Loops 1 and 2 are dimensions 0 and 1 of the input.
#in = affine_map<(i, j, k) -> (j, k, i)>
#out = affine_map<(i, j, k) -> (i, j, k)>

// CHECK-LABEL: func @apart
//   CHECK-NOT:   memref.collapse_shape
//       CHECK:   iterator_types = ["parallel", "parallel", "parallel"]
func.func @apart(%in: memref<2x3x4xf32, strided<[?, 4, 1]>>, %out: memref<4x2x3xf32>) {
  linalg.generic {indexing_maps = [#in, #out], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%in : memref<2x3x4xf32, strided<[?, 4, 1]>>) outs(%out : memref<4x2x3xf32>) {
  ^bb0(%v: f32, %unused: f32):
    linalg.yield %v : f32
  }
  return
}

// CHECK-LABEL: func @contiguous
//       CHECK:   memref.collapse_shape %arg0 {{\[}}[0, 1], [2]]
//       CHECK:   iterator_types = ["parallel", "parallel"]
func.func @contiguous(%in: memref<2x3x4xf32, strided<[24, 8, 1]>>, %out: memref<4x2x3xf32>) {
  linalg.generic {indexing_maps = [#in, #out], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%in : memref<2x3x4xf32, strided<[24, 8, 1]>>) outs(%out : memref<4x2x3xf32>) {
  ^bb0(%v: f32, %unused: f32):
    linalg.yield %v : f32
  }
  return
}
