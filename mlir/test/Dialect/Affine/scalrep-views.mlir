// RUN: mlir-opt %s -affine-scalrep | FileCheck %s

// CHECK-LABEL: func @chain
//  CHECK-SAME: %[[V:[^:]*]]: f32
//  CHECK-NEXT:   return %[[V]]
func.func @chain(%v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<12xf32>
  %e = memref.expand_shape %a [[0, 1]] output_shape [3, 4]
      : memref<12xf32> into memref<3x4xf32>
  %t = memref.transpose %e (i, j) -> (j, i)
      : memref<3x4xf32> to memref<4x3xf32, strided<[1, 4]>>
  %s = memref.subview %t[1, 0] [1, 3] [1, 1]
      : memref<4x3xf32, strided<[1, 4]>> to memref<3xf32, strided<[4], offset: 1>>
  affine.store %v, %a[9] : memref<12xf32>
  affine.store %w, %a[2] : memref<12xf32>
  %x = affine.load %s[2] : memref<3xf32, strided<[4], offset: 1>>
  memref.dealloc %a : memref<12xf32>
  return %x : f32
}

// CHECK-LABEL: func @in_loop
//  CHECK-SAME: %[[V:[^:]*]]: f32
//   CHECK-NOT:   memref.alloc
//       CHECK:   affine.for
//  CHECK-NEXT:     affine.store %[[V]]
//  CHECK-NEXT:   }
func.func @in_loop(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4x2xf32>
  %c = memref.collapse_shape %a [[0, 1]] : memref<4x2xf32> into memref<8xf32>
  affine.for %i = 0 to 4 {
    affine.store %v, %a[%i, 1] : memref<4x2xf32>
    %x = affine.load %c[%i * 2 + 1] : memref<8xf32>
    affine.store %x, %out[%i] : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @merged_load
//       CHECK:   %[[X:.*]] = affine.load
//  CHECK-NEXT:   return %[[X]], %[[X]]
func.func @merged_load(%a: memref<8xf32>) -> (f32, f32) {
  %r = memref.reinterpret_cast %a to offset: [0], sizes: [2, 4], strides: [4, 1]
      : memref<8xf32> to memref<2x4xf32>
  %x = affine.load %a[5] : memref<8xf32>
  %y = affine.load %r[1, 1] : memref<2x4xf32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @dead_store
//  CHECK-NEXT:   %[[CAST:.*]] = memref.cast
//  CHECK-NEXT:   affine.store %{{.*}}, %[[CAST]][3]
//  CHECK-NEXT:   return
func.func @dead_store(%a: memref<8xf32>, %v: f32, %w: f32) {
  %c = memref.cast %a : memref<8xf32> to memref<?xf32>
  affine.store %v, %a[3] : memref<8xf32>
  affine.store %w, %c[3] : memref<?xf32>
  return
}

// CHECK-LABEL: func @unknown_offset
//       CHECK:   affine.load
func.func @unknown_offset(%i: index, %v: f32, %w: f32) -> f32 {
  %a = memref.alloc() : memref<8xf32>
  %s = memref.subview %a[%i] [2] [1]
      : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
  affine.store %v, %a[3] : memref<8xf32>
  affine.store %w, %s[0] : memref<2xf32, strided<[1], offset: ?>>
  %x = affine.load %a[3] : memref<8xf32>
  return %x : f32
}

// Only affine accesses are removed.
// CHECK-LABEL: func @memref_load
//       CHECK:   affine.store
//  CHECK-NEXT:   memref.load
func.func @memref_load(%v: f32) -> f32 {
  %a = memref.alloc() : memref<1xf32>
  %c = memref.collapse_shape %a [] : memref<1xf32> into memref<f32>
  affine.store %v, %a[0] : memref<1xf32>
  %x = memref.load %c[] : memref<f32>
  return %x : f32
}

// The arguments have other uses, so only their views are known to be distinct.
// CHECK-LABEL: func @distinct_objects
//       CHECK:   affine.store %arg3, %arg1[]
//  CHECK-NEXT:   %[[Y:.*]] = affine.load
//  CHECK-NEXT:   return %arg2, %[[Y]]
func.func @distinct_objects(%a: memref<f32>, %b: memref<f32>, %v: f32, %w: f32)
    -> (f32, f32) {
  %c, %d = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  affine.store %v, %c[] : memref<f32>
  affine.store %v, %d[] : memref<f32>
  %x = affine.load %c[] : memref<f32>
  affine.store %w, %b[] : memref<f32>
  %y = affine.load %a[] : memref<f32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @wide_vector
//  CHECK-SAME:   %[[V:[a-z0-9]+]]: vector<256xf32>)
//       CHECK:   return %[[V]]
func.func @wide_vector(%m: memref<1024xf32>, %v: vector<256xf32>) -> vector<256xf32> {
  affine.vector_store %v, %m[0] : memref<1024xf32>, vector<256xf32>
  %x = affine.vector_load %m[0] : memref<1024xf32>, vector<256xf32>
  return %x : vector<256xf32>
}
