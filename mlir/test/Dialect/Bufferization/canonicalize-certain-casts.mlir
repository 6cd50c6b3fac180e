// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @clone_to_static_layout
//  CHECK-NEXT:   bufferization.clone
func.func @clone_to_static_layout(%m: memref<2xi32, strided<[?], offset: ?>>) -> memref<2xi32> {
  %c = bufferization.clone %m : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32>
  memref.dealloc %m : memref<2xi32, strided<[?], offset: ?>>
  return %c : memref<2xi32>
}

// CHECK-LABEL: func @clone_to_dynamic_layout
//  CHECK-NEXT:   memref.cast
//  CHECK-NEXT:   return
func.func @clone_to_dynamic_layout(%m: memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>> {
  %c = bufferization.clone %m : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  memref.dealloc %m : memref<2xi32>
  return %c : memref<2xi32, strided<[?], offset: ?>>
}
