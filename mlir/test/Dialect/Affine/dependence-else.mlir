// RUN: mlir-opt %s -split-input-file -test-memref-dependence-check -verify-diagnostics

func.func @then_region(%m: memref<f32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
      // expected-remark @below {{dependence from 0 to 0 at depth 1 = false}}
      // expected-remark @below {{dependence from 0 to 0 at depth 2 = false}}
      affine.store %x, %m[] : memref<f32>
    }
  }
  return
}

// -----

func.func @else_region(%m: memref<f32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
    } else {
      // expected-remark @below {{dependence from 0 to 0 at depth 1 = [1, 3]}}
      // expected-remark @below {{dependence from 0 to 0 at depth 2 = false}}
      affine.store %x, %m[] : memref<f32>
    }
  }
  return
}

// -----

func.func @semi_affine_condition(%m: memref<f32>, %x: f32, %n: index) {
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d0)[s0] : (d0 mod s0 == 0)>(%i)[%n] {
      // expected-remark @below {{dependence from 0 to 0 at depth 1 = [1, 3]}}
      // expected-remark @below {{dependence from 0 to 0 at depth 2 = false}}
      affine.store %x, %m[] : memref<f32>
    }
  }
  return
}
