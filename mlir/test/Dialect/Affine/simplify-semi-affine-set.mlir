// RUN: mlir-opt %s -affine-simplify-structures | FileCheck %s

// CHECK: affine_set<()[s0, s1] : (s0 ceildiv s1 - 1 >= 0)>
func.func @semi_affine(%m: memref<8xf32>, %n: index, %tile: index, %value: f32) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<()[n, t] : (n ceildiv t - 1 >= 0)>()[%n, %tile] {
      affine.store %value, %m[0] : memref<8xf32>
    }
  }
  return
}
