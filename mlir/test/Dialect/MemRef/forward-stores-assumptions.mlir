// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

// CHECK-LABEL: func @aligned(
// CHECK-NEXT: return %arg0
func.func @aligned(%v: f32) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.assume_alignment %a, 4 : memref<4xf32>
  affine.store %v, %a[1] : memref<4xf32>
  %x = affine.load %b[1] : memref<4xf32>
  return %x : f32
}

// CHECK-LABEL: func @assumption_stays(
// CHECK-NEXT: %[[B:.*]] = memref.assume_alignment
// CHECK-NEXT: affine.store %arg1, %[[B]][1]
func.func @assumption_stays(%a: memref<4xf32>, %v: f32) {
  %b = memref.assume_alignment %a, 16 : memref<4xf32>
  affine.store %v, %b[1] : memref<4xf32>
  return
}

// CHECK-LABEL: func @distinct(
// CHECK-NOT: load
// CHECK: return %arg2
func.func @distinct(%a: memref<f32>, %b: memref<f32>, %v: f32, %w: f32) -> f32 {
  %aligned = memref.assume_alignment %b, 16 : memref<f32>
  %c, %d = memref.distinct_objects %a, %aligned : memref<f32>, memref<f32>
  affine.store %v, %c[] : memref<f32>
  affine.store %w, %d[] : memref<f32>
  %x = affine.load %c[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @third_argument(
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: return %[[X]]
func.func @third_argument(%a: memref<f32>, %b: memref<f32>, %other: memref<f32>,
                          %v: f32, %w: f32) -> f32 {
  %c, %d = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  affine.store %v, %c[] : memref<f32>
  affine.store %w, %other[] : memref<f32>
  affine.store %w, %d[] : memref<f32>
  %x = affine.load %c[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @result_is_its_operand(
// CHECK-NOT: load
// CHECK: return %arg2
func.func @result_is_its_operand(%a: memref<f32>, %v: f32, %w: f32) -> f32 {
  %b = memref.alloca() : memref<f32>
  %c, %d = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  affine.store %v, %b[] : memref<f32>
  affine.store %w, %d[] : memref<f32>
  %x = affine.load %b[] : memref<f32>
  return %x : f32
}
