// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s

// CHECK-LABEL: func @few_but_far_apart
//  CHECK-NEXT:   memref.alloc()
func.func @few_but_far_apart(%stride: index, %i: index, %x: i32) {
  %m = memref.alloc()[%stride] : memref<4xi32, strided<[?]>>
  memref.store %x, %m[%i] : memref<4xi32, strided<[?]>>
  return
}

// CHECK-LABEL: func @few_and_adjacent
//  CHECK-NEXT:   memref.alloca()
func.func @few_and_adjacent(%i: index, %x: i32) {
  %m = memref.alloc() : memref<4xi32>
  memref.store %x, %m[%i] : memref<4xi32>
  return
}
