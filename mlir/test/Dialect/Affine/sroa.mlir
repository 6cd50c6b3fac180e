// RUN: mlir-opt %s -sroa -mem2reg | FileCheck %s

// CHECK-LABEL: @index_is_not_constant
// CHECK-NEXT: memref.alloca() : memref<2xf32>
func.func @index_is_not_constant(%i: index) -> f32 {
  %m = memref.alloca() : memref<2xf32>
  %x = affine.load %m[%i] : memref<2xf32>
  return %x : f32
}

// CHECK-LABEL: @out_of_bounds
// CHECK-NEXT: memref.alloca() : memref<2xf32>
func.func @out_of_bounds() -> f32 {
  %m = memref.alloca() : memref<2xf32>
  %x = affine.load %m[2] : memref<2xf32>
  return %x : f32
}

// CHECK-LABEL: @escapes
// CHECK-NEXT: memref.alloca() : memref<f32>
func.func @escapes(%slot: memref<memref<f32>>) {
  %m = memref.alloca() : memref<f32>
  affine.store %m, %slot[] : memref<memref<f32>>
  return
}
