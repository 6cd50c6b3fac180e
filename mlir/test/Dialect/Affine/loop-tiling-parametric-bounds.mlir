// RUN: mlir-opt %s -test-affine-parametric-tile | FileCheck %s

// CHECK-LABEL: @lower_bound_from_argument
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.store
func.func @lower_bound_from_argument(%size: index, %n: index, %m: memref<8xindex>) {
  affine.for %i = %n to 8 {
    affine.store %i, %m[%i] : memref<8xindex>
  }
  return
}
