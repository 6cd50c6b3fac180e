// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s

// Each store depends on all earlier ones, so 2^40 paths start at the first
// loop. None leads to the second.

// CHECK-LABEL: func @many_paths
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @many_paths(%in: memref<4xf32>, %y: f32) {
  %m = memref.alloc() : memref<4xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %in[%i] : memref<4xf32>
    affine.store %x, %m[%i] : memref<4xf32>
  }
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.store %y, %m[0] : memref<4xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %in[%i] : memref<4xf32>
  }
  return
}
