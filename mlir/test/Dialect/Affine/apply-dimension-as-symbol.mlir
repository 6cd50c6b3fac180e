// RUN: mlir-opt %s -affine-scalrep -canonicalize | FileCheck %s

// CHECK-DAG: #[[$TWICE:.*]] = affine_map<(d0) -> (d0 * 2)>
// CHECK-DAG: #[[$LINEAR:.*]] = affine_map<(d0, d1) -> (d0 * 23 + d1)>

// CHECK-LABEL: @forwarded
// CHECK: affine.for %[[I:.*]] = 0 to 4
// CHECK-NEXT: affine.apply #[[$TWICE]](%[[I]])
func.func @forwarded(%m: memref<16xindex>) {
  %slot = memref.alloca() : memref<index>
  affine.for %i = 0 to 4 {
    affine.store %i, %slot[] : memref<index>
    %v = affine.load %slot[] : memref<index>
    %j = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%v]
    affine.store %j, %m[%i] : memref<16xindex>
  }
  return
}

// CHECK-LABEL: @written
// CHECK: affine.apply #[[$LINEAR]]
func.func @written(%m: memref<index>) {
  affine.for %i = 0 to 26 {
    affine.for %j = 0 to 23 {
      %0 = affine.apply affine_map<()[s0, s1] -> (s0 * 23 + s1)>()[%i, %j]
      memref.store %0, %m[] : memref<index>
    }
  }
  return
}
