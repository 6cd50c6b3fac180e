// RUN: mlir-opt %s -affine-parallelize | FileCheck %s

// CHECK-LABEL: @shift_through_a_view
// CHECK: affine.for
func.func @shift_through_a_view(%m: memref<5xf32>) {
  %view = memref.cast %m : memref<5xf32> to memref<?xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : memref<5xf32>
    affine.store %x, %view[%i + 1] : memref<?xf32>
  }
  return
}
