// RUN: mlir-opt %s -generate-runtime-verification | FileCheck %s

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

// CHECK-LABEL: @cast_without_strides
// CHECK: cf.assert {{.*}}size mismatch of dim 0
// CHECK-NOT: cf.assert
func.func @cast_without_strides(%m: memref<?xf32, #tiled>) -> memref<8xf32, #tiled> {
  %0 = memref.cast %m : memref<?xf32, #tiled> to memref<8xf32, #tiled>
  return %0 : memref<8xf32, #tiled>
}
