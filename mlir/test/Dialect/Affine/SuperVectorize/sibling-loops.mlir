// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | FileCheck %s

// The first inner loop has no vector form, so the outer loop is vectorized, and
// the second inner loop with it.

// CHECK-LABEL: func @outer_loop_replaces_candidate
//       CHECK:   affine.for %{{.*}} = 0 to 8 step 4 {
//       CHECK:     affine.for %{{.*}} = 0 to 8 {
//       CHECK:     affine.for %{{.*}} = 0 to 8 {
//   CHECK-NOT:   affine.for
func.func @outer_loop_replaces_candidate(%a: memref<16x8xindex>, %x: index) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.store %j, %a[%j, %i] : memref<16x8xindex>
    }
    affine.for %j = 0 to 8 {
      affine.store %x, %a[%j + 8, %i] : memref<16x8xindex>
    }
  }
  return
}
