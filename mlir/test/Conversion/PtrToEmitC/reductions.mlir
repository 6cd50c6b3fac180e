// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK-LABEL: void may_alias({{.*}}) {
//       CHECK:   mlir_is_apart(v1,
//       CHECK:   [[SUM:v[0-9]+]] = v1[0];
//  CHECK-NEXT:   for (
//   CHECK-NOT:     v1[0]
//       CHECK:   v1[0] = [[SUM]];
//  CHECK-NEXT: } else {
func.func @may_alias(%sum: ptr, %p: ptr, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %index = arith.muli %i, %n : index
    %at = ptr.element_ptr %p, %index x i32 : ptr, index
    %x = ptr.load %at : ptr -> i32
    %old = ptr.load %sum : ptr -> i32
    %new = arith.addi %old, %x : i32
    ptr.store %new, %sum : i32, ptr
  }
  return
}

// CHECK-LABEL: void no_alias({{.*}}) {
//   CHECK-NOT:   mlir_is_apart
func.func @no_alias(%sum: ptr {llvm.noalias}, %p: ptr, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %index = arith.muli %i, %n : index
    %at = ptr.element_ptr %p, %index x i32 : ptr, index
    %x = ptr.load %at : ptr -> i32
    %old = ptr.load %sum : ptr -> i32
    %new = arith.addi %old, %x : i32
    ptr.store %new, %sum : i32, ptr
  }
  return
}

// CHECK-LABEL: void not_linear({{.*}}) {
//   CHECK-NOT:   mlir_is_apart
func.func @not_linear(%sum: ptr, %p: ptr, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %index = arith.muli %i, %i : index
    %at = ptr.element_ptr %p, %index x i32 : ptr, index
    %x = ptr.load %at : ptr -> i32
    %old = ptr.load %sum : ptr -> i32
    %new = arith.addi %old, %x : i32
    ptr.store %new, %sum : i32, ptr
  }
  return
}

// CHECK-LABEL: void filter({{.*}}) {
//       CHECK:   v5 == 1
//       CHECK:   mlir_side(
//       CHECK:   mlir_independent
//  CHECK-NEXT:   for (
//       CHECK:     mlir_unroll
//  CHECK-NEXT:     for (
//   CHECK-NOT:       v5
//       CHECK: } else {
func.func @filter(%out: ptr, %in: ptr, %weights: ptr, %n: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %taps = arith.constant 9 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %k = %c0 to %taps step %c1 {
      %column = arith.addi %i, %k : index
      %index = arith.muli %column, %stride : index
      %from = ptr.element_ptr %in, %index x f32 : ptr, index
      %tap = ptr.element_ptr %weights, %k x f32 : ptr, index
      %to = ptr.element_ptr %out, %i x f32 : ptr, index
      %x = ptr.load %from : ptr -> f32
      %w = ptr.load %tap : ptr -> f32
      %old = ptr.load %to : ptr -> f32
      %product = arith.mulf %x, %w : f32
      %new = arith.addf %old, %product : f32
      ptr.store %new, %to : f32, ptr
    }
  }
  return
}

// CHECK-LABEL: void few_taps({{.*}}) {
//   CHECK-NOT:   mlir_side
func.func @few_taps(%out: ptr, %in: ptr, %weights: ptr, %n: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %taps = arith.constant 3 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %k = %c0 to %taps step %c1 {
      %column = arith.addi %i, %k : index
      %index = arith.muli %column, %stride : index
      %from = ptr.element_ptr %in, %index x f32 : ptr, index
      %tap = ptr.element_ptr %weights, %k x f32 : ptr, index
      %to = ptr.element_ptr %out, %i x f32 : ptr, index
      %x = ptr.load %from : ptr -> f32
      %w = ptr.load %tap : ptr -> f32
      %old = ptr.load %to : ptr -> f32
      %product = arith.mulf %x, %w : f32
      %new = arith.addf %old, %product : f32
      ptr.store %new, %to : f32, ptr
    }
  }
  return
}

// CHECK-LABEL: void static_stride({{.*}}) {
//   CHECK-NOT:   mlir_side
func.func @static_stride(%out: ptr, %in: ptr, %weights: ptr, %n: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %taps = arith.constant 9 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %k = %c0 to %taps step %c1 {
      %column = arith.addi %i, %k : index
      %index = arith.muli %column, %c1 : index
      %from = ptr.element_ptr %in, %index x f32 : ptr, index
      %tap = ptr.element_ptr %weights, %k x f32 : ptr, index
      %to = ptr.element_ptr %out, %i x f32 : ptr, index
      %x = ptr.load %from : ptr -> f32
      %w = ptr.load %tap : ptr -> f32
      %old = ptr.load %to : ptr -> f32
      %product = arith.mulf %x, %w : f32
      %new = arith.addf %old, %product : f32
      ptr.store %new, %to : f32, ptr
    }
  }
  return
}
