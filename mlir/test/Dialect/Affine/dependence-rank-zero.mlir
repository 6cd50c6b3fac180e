// RUN: mlir-opt %s -test-memref-dependence-check -verify-diagnostics
// REQUIRES: asserts

func.func @outside_of_loops(%m: memref<i32>, %v: i32) {
  // expected-remark @below {{dependence from 0 to 0 at depth 1 = false}}
  // expected-remark @below {{dependence from 0 to 1 at depth 1 = true}}
  affine.store %v, %m[] : memref<i32>
  // expected-remark @below {{dependence from 1 to 0 at depth 1 = false}}
  // expected-remark @below {{dependence from 1 to 1 at depth 1 = false}}
  affine.load %m[] : memref<i32>
  return
}
