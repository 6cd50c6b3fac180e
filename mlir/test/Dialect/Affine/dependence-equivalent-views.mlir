// RUN: mlir-opt %s -test-memref-dependence-check -verify-diagnostics

func.func @cast(%m: memref<4xf32>, %x: f32) {
  %view = memref.cast %m : memref<4xf32> to memref<?xf32>
  // expected-remark @below {{dependence from 0 to 0 at depth 1 = false}}
  // expected-remark @below {{dependence from 0 to 1 at depth 1 = true}}
  // expected-remark @below {{dependence from 0 to 2 at depth 1 = false}}
  affine.store %x, %m[0] : memref<4xf32>
  // expected-remark @below {{dependence from 1 to 0 at depth 1 = false}}
  // expected-remark @below {{dependence from 1 to 1 at depth 1 = false}}
  // expected-remark @below {{dependence from 1 to 2 at depth 1 = false}}
  affine.load %view[0] : memref<?xf32>
  // expected-remark @below {{dependence from 2 to 0 at depth 1 = false}}
  // expected-remark @below {{dependence from 2 to 1 at depth 1 = false}}
  // expected-remark @below {{dependence from 2 to 2 at depth 1 = false}}
  affine.load %view[1] : memref<?xf32>
  return
}
