// RUN: mlir-opt %s -affine-loop-fusion=maximal | FileCheck %s

// CHECK-LABEL: func @rank_zero
// CHECK:         affine.for
// CHECK-NEXT:      affine.store
// CHECK-NEXT:      affine.load
// CHECK-NOT:     affine.for
func.func @rank_zero(%x: f32) {
  %t = memref.alloc() : memref<f32>
  affine.for %i = 0 to 1 {
    affine.store %x, %t[] : memref<f32>
  }
  affine.for %i = 0 to 8 {
    %y = affine.load %t[] : memref<f32>
  }
  return
}

// Each run of the outer loop writes all that it reads.

// CHECK-LABEL: func @overwritten_in_each_run
// CHECK:         affine.store %{{.*}}[0] : memref<1xf32>
// CHECK-NEXT:    affine.load %{{.*}}[0] : memref<1xf32>
func.func @overwritten_in_each_run(%x: f32, %from: index, %to: index, %step: index) {
  %t = memref.alloc() : memref<8xf32>
  scf.for %run = %from to %to step %step {
    affine.for %i = 0 to 8 {
      affine.store %x, %t[%i] : memref<8xf32>
    }
    affine.for %i = 0 to 8 {
      %y = affine.load %t[%i] : memref<8xf32>
    }
  }
  return
}

// CHECK-LABEL: func @read_in_the_next_run
// CHECK:         affine.store %{{.*}} : memref<8xf32>
// CHECK-NEXT:    affine.load %{{.*}} : memref<8xf32>
func.func @read_in_the_next_run(%x: f32, %from: index, %to: index, %step: index) {
  %t = memref.alloc() : memref<8xf32>
  scf.for %run = %from to %to step %step {
    %old = affine.load %t[3] : memref<8xf32>
    affine.for %i = 0 to 8 {
      affine.store %x, %t[%i] : memref<8xf32>
    }
    affine.for %i = 0 to 8 {
      %y = affine.load %t[%i] : memref<8xf32>
    }
  }
  return
}
