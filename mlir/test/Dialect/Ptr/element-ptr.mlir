// RUN: mlir-opt %s -verify-roundtrip -canonicalize -forward-memref-stores \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @forms
//  CHECK-NEXT:   ptr.element_ptr %arg0, %arg1 x f32 : ptr<3>, index
//  CHECK-NEXT:   ptr.element_ptr inbounds %arg0, nneg %arg1 x vector<4xf32> : ptr<3>, index
//  CHECK-NEXT:   ptr.element_ptr nusw %arg0, %arg2 x i8 : ptr<3>, vector<[4]xi32>
func.func @forms(%p: ptr<3>, %i: index, %many: vector<[4]xi32>)
    -> (ptr<3>, ptr<3>, vector<[4]xptr<3>>) {
  %a = ptr.element_ptr %p, %i x f32 : ptr<3>, index
  %b = ptr.element_ptr inbounds %p, nneg %i x vector<4xf32> : ptr<3>, index
  %c = ptr.element_ptr nusw %p, %many x i8 : ptr<3>, vector<[4]xi32>
  return %a, %b, %c : ptr<3>, ptr<3>, vector<[4]xptr<3>>
}

// CHECK-LABEL: @zero
//       CHECK:   %[[MANY:.*]] = ptr.element_ptr
//  CHECK-NEXT:   return %arg0, %[[MANY]]
func.func @zero(%p: ptr) -> (ptr, vector<2xptr>) {
  %zero = arith.constant 0 : index
  %zeros = arith.constant dense<0> : vector<2xindex>
  %a = ptr.element_ptr %p, %zero x f32 : ptr, index
  %b = ptr.element_ptr %p, %zeros x f32 : ptr, vector<2xindex>
  return %a, %b : ptr, vector<2xptr>
}

// CHECK-LABEL: @two_steps
//   CHECK-DAG:   %[[THREE:.*]] = arith.constant 3
//   CHECK-DAG:   %[[SIX:.*]] = arith.constant 6
//       CHECK:   %[[ONCE:.*]] = ptr.element_ptr inbounds %arg0, %[[THREE]] x f32
//  CHECK-NEXT:   ptr.element_ptr inbounds %arg0, %[[SIX]] x f32
//  CHECK-NEXT:   ptr.element_ptr %arg0, %[[SIX]] x f32
//  CHECK-NEXT:   ptr.element_ptr %[[ONCE]], %[[THREE]] x f64
func.func @two_steps(%p: ptr) -> (ptr, ptr, ptr) {
  %three = arith.constant 3 : index
  %once = ptr.element_ptr inbounds %p, %three x f32 : ptr, index
  %both = ptr.element_ptr inbounds %once, %three x f32 : ptr, index
  %anywhere = ptr.element_ptr %once, nneg %three x f32 : ptr, index
  %wider = ptr.element_ptr %once, %three x f64 : ptr, index
  return %both, %anywhere, %wider : ptr, ptr, ptr
}

// CHECK-LABEL: @sum_overflows
// CHECK-COUNT-2: ptr.element_ptr
func.func @sum_overflows(%p: ptr) -> ptr {
  %step = arith.constant 100 : i8
  %a = ptr.element_ptr %p, %step x f32 : ptr, i8
  %b = ptr.element_ptr %a, %step x f32 : ptr, i8
  return %b : ptr
}

// CHECK-LABEL: @same_element
//       CHECK:   return %arg2
func.func @same_element(%m: memref<?xi32>, %i: index, %x: i32, %y: i32) -> i32 {
  %one = arith.constant 1 : index
  %p = ptr.from_memref %m : memref<?xi32> -> ptr
  %this = ptr.element_ptr %p, %i x i32 : ptr, index
  %next = ptr.element_ptr %this, %one x i32 : ptr, index
  ptr.store %x, %this : i32, ptr
  ptr.store %y, %next : i32, ptr
  %loaded = memref.load %m[%i] : memref<?xi32>
  return %loaded : i32
}

// CHECK-LABEL: @other_size
//       CHECK:   memref.load
func.func @other_size(%m: memref<?xi32>, %i: index, %x: i32) -> i32 {
  %p = ptr.from_memref %m : memref<?xi32> -> ptr
  %other = ptr.element_ptr %p, %i x i64 : ptr, index
  ptr.store %x, %other : i32, ptr
  %loaded = memref.load %m[%i] : memref<?xi32>
  return %loaded : i32
}

// -----

func.func @array_of_tensors(%p: ptr, %i: index) {
  // expected-error @below {{attribute 'elementType' failed to satisfy constraint}}
  %0 = ptr.element_ptr %p, %i x tensor<4xf32> : ptr, index
  return
}
