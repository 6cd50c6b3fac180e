// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries -split-input-file \
// RUN: | FileCheck %s

// CHECK-LABEL: func @ranked_result(
//  CHECK-SAME:     -> memref<2xi32, strided
func.func @ranked_result(%t: tensor<*xi32>) -> tensor<2xi32> {
  %cast = tensor.cast %t : tensor<*xi32> to tensor<2xi32>
  return %cast : tensor<2xi32>
}

func.func @caller(%t: tensor<*xi32>) -> tensor<2xi32> {
  %r = call @ranked_result(%t) : (tensor<*xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: func @unranked_result(
//  CHECK-SAME:     -> memref<*xi32>
func.func @unranked_result(%t: tensor<2xi32>) -> tensor<*xi32> {
  %cast = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
  return %cast : tensor<*xi32>
}

func.func @caller(%t: tensor<2xi32>) -> tensor<*xi32> {
  %r = call @unranked_result(%t) : (tensor<2xi32>) -> tensor<*xi32>
  return %r : tensor<*xi32>
}

// -----

// CHECK-LABEL: func @static_result(
//  CHECK-SAME:     -> memref<?xi32, strided
//       CHECK:   %[[R:.*]] = call @static_result
//  CHECK-NEXT:   memref.cast %[[R]] : {{.*}} to memref<2xi32, strided
func.func @static_result(%t: tensor<?xi32>) -> tensor<2xi32> {
  %cast = tensor.cast %t : tensor<?xi32> to tensor<2xi32>
  return %cast : tensor<2xi32>
}

func.func @caller(%t: tensor<?xi32>) -> tensor<2xi32> {
  %r = call @static_result(%t) : (tensor<?xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// CHECK-LABEL: func @dynamic_result(
//  CHECK-SAME:     -> memref<2xi32, strided
//       CHECK:   %[[R:.*]] = call @dynamic_result
//  CHECK-NEXT:   memref.cast %[[R]] : {{.*}} to memref<?xi32, strided
func.func @dynamic_result(%t: tensor<2xi32>) -> tensor<?xi32> {
  %cast = tensor.cast %t : tensor<2xi32> to tensor<?xi32>
  return %cast : tensor<?xi32>
}

func.func @caller(%t: tensor<2xi32>) -> tensor<?xi32> {
  %r = call @dynamic_result(%t) : (tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// CHECK-LABEL: func @memref_result(
//  CHECK-SAME:     -> memref<2xi32, strided<[?]>>
func.func @memref_result(%t: memref<2xi32>) -> memref<2xi32, strided<[?]>> {
  %cast = memref.cast %t : memref<2xi32> to memref<2xi32, strided<[?]>>
  return %cast : memref<2xi32, strided<[?]>>
}

func.func @caller(%t: memref<2xi32>) -> memref<2xi32, strided<[?]>> {
  %r = call @memref_result(%t) : (memref<2xi32>) -> memref<2xi32, strided<[?]>>
  return %r : memref<2xi32, strided<[?]>>
}

// -----

// CHECK-LABEL: func @recursive(
//  CHECK-SAME:     -> memref<2xi32, strided
func.func @recursive(%again: i1) -> tensor<2xi32> {
  scf.if %again {
    %r = func.call @recursive(%again) : (i1) -> tensor<2xi32>
  }
  %t = bufferization.alloc_tensor() : tensor<2xi32>
  return %t : tensor<2xi32>
}

// CHECK-LABEL: func @inferred_layout(
//  CHECK-SAME:     -> memref<2xi32> {
func.func @inferred_layout(%again: i1) -> tensor<2xi32> {
  %r = call @recursive(%again) : (i1) -> tensor<2xi32>
  %t = bufferization.alloc_tensor() : tensor<2xi32>
  return %t : tensor<2xi32>
}
