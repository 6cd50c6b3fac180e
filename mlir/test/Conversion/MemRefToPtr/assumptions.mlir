// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr \
// RUN: | FileCheck %s --implicit-check-not=memref

// CHECK-LABEL: func @both
//  CHECK-SAME:     (%[[A:.*]]: ptr, %[[B:.*]]: ptr)
//       CHECK:   %[[ALIGNED:.*]] = ptr.assume_alignment %[[A]], 64
//       CHECK:   %[[P:.*]]:2 = ptr.assume_distinct %[[ALIGNED]], %[[B]]
//       CHECK:   %[[X:.*]] = ptr.load %[[P]]#0
//       CHECK:   ptr.store %[[X]], %[[P]]#1
func.func @both(%a: memref<f32>, %b: memref<f32>) {
  %aligned = memref.assume_alignment %a, 64 : memref<f32>
  %from, %to = memref.distinct_objects %aligned, %b : memref<f32>, memref<f32>
  %x = memref.load %from[] : memref<f32>
  memref.store %x, %to[] : memref<f32>
  return
}

// CHECK-LABEL: func @dynamic_offset
//  CHECK-SAME:     (%[[A:.*]]: ptr, %[[OFFSET:.*]]: index)
//  CHECK-NEXT:   %[[FIRST:.*]] = ptr.element_ptr %[[A]], %[[OFFSET]] x f32
//  CHECK-NEXT:   %[[ALIGNED:.*]] = ptr.assume_alignment %[[FIRST]], 16
//  CHECK-NEXT:   ptr.load %[[ALIGNED]]
func.func @dynamic_offset(%a: memref<f32, strided<[], offset: ?>>) -> f32 {
  %aligned = memref.assume_alignment %a, 16 : memref<f32, strided<[], offset: ?>>
  %x = memref.load %aligned[] : memref<f32, strided<[], offset: ?>>
  return %x : f32
}

// CHECK-LABEL: func @static_offset
//       CHECK:   %[[ALIGNED:.*]] = ptr.assume_alignment
//  CHECK-NEXT:   ptr.load %[[ALIGNED]]
func.func @static_offset(%a: memref<f32, strided<[], offset: 3>>) -> f32 {
  %aligned = memref.assume_alignment %a, 16 : memref<f32, strided<[], offset: 3>>
  %x = memref.load %aligned[] : memref<f32, strided<[], offset: 3>>
  return %x : f32
}

// A view counts from the aligned pointer, which is before the first element.
// CHECK-LABEL: func @view
//   CHECK-DAG:   %[[MINUS_THREE:.*]] = arith.constant -3
//   CHECK-DAG:   %[[FIVE:.*]] = arith.constant 5
//       CHECK:   %[[ALIGNED:.*]] = ptr.assume_alignment
//       CHECK:   %[[BASE:.*]] = ptr.element_ptr %[[ALIGNED]], %[[MINUS_THREE]]
//       CHECK:   ptr.element_ptr %[[BASE]], %[[FIVE]]
func.func @view(%a: memref<4xf32, strided<[1], offset: 3>>) -> f32 {
  %aligned = memref.assume_alignment %a, 16 : memref<4xf32, strided<[1], offset: 3>>
  %third = memref.subview %aligned[2] [1] [1]
      : memref<4xf32, strided<[1], offset: 3>> to memref<f32, strided<[], offset: 5>>
  %x = memref.load %third[] : memref<f32, strided<[], offset: 5>>
  return %x : f32
}

// CHECK-LABEL: func @one_object
//  CHECK-NEXT:   ptr.load
func.func @one_object(%a: memref<f32>) -> f32 {
  %same = memref.distinct_objects %a : memref<f32>
  %x = memref.load %same[] : memref<f32>
  return %x : f32
}
