// RUN: mlir-opt %s -test-loop-fusion=test-loop-fusion-maximal-slices -verify-diagnostics

func.func @two_windows(%m: memref<8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i] : memref<8xi32>
  }
  // expected-remark @below {{some iterations}}
  affine.for %i = 0 to 2 {
    %a = affine.load %m[%i] : memref<8xi32>
    %b = affine.load %m[%i + 3] : memref<8xi32>
  }
  return
}

func.func @diagonal(%m: memref<8x8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.store %x, %m[%i, %j] : memref<8x8xi32>
    }
  }
  // expected-remark @below {{some iterations}}
  affine.for %i = 0 to 8 {
    %a = affine.load %m[%i, %i] : memref<8x8xi32>
  }
  return
}

func.func @transposed(%m: memref<8x8xi32>, %x: i32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.store %x, %m[%i, %j] : memref<8x8xi32>
    }
  }
  // expected-remark @below {{all iterations}}
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %a = affine.load %m[%j, %i] : memref<8x8xi32>
    }
  }
  return
}
