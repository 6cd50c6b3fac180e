// RUN: mlir-opt %s -inline -cse -canonicalize | FileCheck %s

// CHECK-LABEL: func @is_null_through_views
//  CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
//  CHECK-NEXT:   return %[[TRUE]]
func.func @is_null_through_views(%i: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = memref.null : memref<64xi8, 3>
  %1 = memref.view %0[%c0][] : memref<64xi8, 3> to memref<4x4xf32, 3>
  %2 = memref.memory_space_cast %1 : memref<4x4xf32, 3> to memref<4x4xf32>
  %3 = memref.subview %2[%i, 0] [1, 4] [1, 1] : memref<4x4xf32> to memref<4xf32, strided<[1], offset: ?>>
  %4 = memref.cast %3 : memref<4xf32, strided<[1], offset: ?>> to memref<*xf32>
  %5 = memref.is_null %4 : memref<*xf32>
  return %5 : i1
}

// CHECK-LABEL: func @is_null_of_shifted_view
//       CHECK:   %[[VIEW:.+]] = memref.view
//  CHECK-NEXT:   memref.is_null %[[VIEW]]
func.func @is_null_of_shifted_view(%shift: index) -> i1 {
  %0 = memref.null : memref<64xi8>
  %1 = memref.view %0[%shift][] : memref<64xi8> to memref<f32>
  %2 = memref.is_null %1 : memref<f32>
  return %2 : i1
}

// CHECK-LABEL: func @is_null_of_view_of_argument
//  CHECK-NEXT:   memref.is_null %arg0
func.func @is_null_of_view_of_argument(%m: memref<4x4xf32>) -> i1 {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<16xf32>
  %1 = memref.is_null %0 : memref<16xf32>
  return %1 : i1
}

// CHECK-LABEL: func @is_null_through_assumptions
//  CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
//  CHECK-NEXT:   %[[TEST:.+]] = memref.is_null %arg0
//  CHECK-NEXT:   return %[[TEST]], %[[TRUE]]
func.func @is_null_through_assumptions(%m: memref<4xf32>) -> (i1, i1) {
  %null = memref.null : memref<4xf32>
  %aligned = memref.assume_alignment %null, 16 : memref<4xf32>
  %a, %b = memref.distinct_objects %m, %aligned : memref<4xf32>, memref<4xf32>
  %0 = memref.is_null %a : memref<4xf32>
  %1 = memref.is_null %b : memref<4xf32>
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func @is_null_of_alloc
//  CHECK-NEXT:   memref.alloc
//  CHECK-NEXT:   memref.is_null
func.func @is_null_of_alloc() -> i1 {
  %0 = memref.alloc() : memref<4xf32>
  %1 = memref.is_null %0 : memref<4xf32>
  return %1 : i1
}

// CHECK-LABEL: func @select_is_kept
//       CHECK:   arith.select
func.func @select_is_kept(%m: memref<4xf32>, %cond: i1) -> memref<4xf32> {
  %0 = memref.null : memref<4xf32>
  %1 = arith.select %cond, %m, %0 : memref<4xf32>
  return %1 : memref<4xf32>
}

// CHECK-LABEL: func @dim
//  CHECK-NEXT:   return %arg1
func.func @dim(%m: index, %n: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = memref.null(%m, %n) : memref<?x4x?xf32>
  %1 = memref.dim %0, %c2 : memref<?x4x?xf32>
  return %1 : index
}

// CHECK-LABEL: func @dealloc
//  CHECK-NEXT:   memref.dealloc %arg0
//  CHECK-NEXT:   return
func.func @dealloc(%m: memref<4xf32>) {
  %0 = memref.null : memref<4xf32>
  memref.dealloc %0 : memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  return
}

// CHECK-LABEL: func @cse
//  CHECK-NEXT:   %[[A:.+]] = memref.null(%arg0)
//  CHECK-NEXT:   %[[B:.+]] = memref.null(%arg1)
//  CHECK-NEXT:   return %[[A]], %[[A]], %[[B]]
func.func @cse(%m: index, %n: index) -> (memref<?xf32>, memref<?xf32>, memref<?xf32>) {
  %0 = memref.null(%m) : memref<?xf32>
  %1 = memref.null(%m) : memref<?xf32>
  %2 = memref.null(%n) : memref<?xf32>
  return %0, %1, %2 : memref<?xf32>, memref<?xf32>, memref<?xf32>
}

func.func private @value_or(%m: memref<f32>, %default: f32) -> f32 {
  %missing = memref.is_null %m : memref<f32>
  %0 = scf.if %missing -> f32 {
    scf.yield %default : f32
  } else {
    %1 = memref.load %m[] : memref<f32>
    scf.yield %1 : f32
  }
  return %0 : f32
}

// CHECK-LABEL: func @inlined_guard
//  CHECK-NEXT:   return %arg0
func.func @inlined_guard(%default: f32) -> f32 {
  %0 = memref.null : memref<f32>
  %1 = call @value_or(%0, %default) : (memref<f32>, f32) -> f32
  return %1 : f32
}

// CHECK-LABEL: func @clone
//  CHECK-NEXT:   %[[NULL:.+]] = memref.null
//  CHECK-NEXT:   return %[[NULL]]
func.func @clone() -> memref<4xf32, strided<[2]>> {
  %0 = memref.null : memref<4xf32, strided<[2]>>
  %1 = bufferization.clone %0 : memref<4xf32, strided<[2]>> to memref<4xf32, strided<[2]>>
  return %1 : memref<4xf32, strided<[2]>>
}
