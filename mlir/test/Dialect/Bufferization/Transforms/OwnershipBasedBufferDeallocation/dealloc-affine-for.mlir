// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s

// CHECK-LABEL: func @iter_args
// CHECK: affine.for %{{.*}} = 0 to %{{.*}} iter_args(%{{.*}} = %{{.*}}, %[[OWNED:.*]] = %false{{.*}}) -> (memref<4xf32>, i1)
// CHECK: bufferization.dealloc ({{.*}}) if ({{.*}}%[[OWNED]]
// CHECK: affine.yield %{{.*}}, %{{.*}} : memref<4xf32>, i1
func.func @iter_args(%first: memref<4xf32>, %n: index) {
  affine.for %i = 0 to %n iter_args(%old = %first) -> memref<4xf32> {
    %new = memref.alloc() : memref<4xf32>
    memref.copy %old, %new : memref<4xf32> to memref<4xf32>
    affine.yield %new : memref<4xf32>
  }
  return
}
