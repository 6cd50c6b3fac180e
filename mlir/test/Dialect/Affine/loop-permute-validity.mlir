// RUN: mlir-opt %s -test-loop-permutation="permutation-map=1,0 check-validity=1" | FileCheck %s

// CHECK-LABEL: @upper_left
// CHECK-NEXT: 1 to 8
func.func @upper_left(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 7 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i - 1, %j - 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @upper_right
// CHECK-NEXT: 1 to 7
func.func @upper_right(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 7 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @triangle
// CHECK-NEXT: 1 to 7
func.func @triangle(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 7 {
    affine.for %j = 1 to affine_map<(d0) -> (d0)>(%i) {
      %x = affine.load %m[%i, %j] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}
