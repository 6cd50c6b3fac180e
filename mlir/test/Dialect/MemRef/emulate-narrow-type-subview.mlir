// RUN: mlir-opt %s -test-emulate-narrow-int="memref-load-bitwidth=8" -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @even_row
//       CHECK:   memref.subview {{.*}} to memref<2xi8, strided<[1], offset: ?>>
func.func @even_row(%i: index) -> i4 {
  %c2 = arith.constant 2 : index
  %row = arith.muli %i, %c2 : index
  %m = memref.alloc() : memref<4x3xi4>
  %view = memref.subview %m[%row, 0] [1, 3] [1, 1] : memref<4x3xi4> to memref<3xi4, strided<[1], offset: ?>>
  %value = memref.load %view[%c2] : memref<3xi4, strided<[1], offset: ?>>
  return %value : i4
}

// -----

func.func @any_row(%i: index) -> i4 {
  %m = memref.alloc() : memref<4x3xi4>
  // expected-error @below {{failed to legalize operation 'memref.subview'}}
  %view = memref.subview %m[%i, 0] [1, 2] [1, 1] : memref<4x3xi4> to memref<2xi4, strided<[1], offset: ?>>
  %value = memref.load %view[%i] : memref<2xi4, strided<[1], offset: ?>>
  return %value : i4
}

// -----

func.func @odd_offset(%i: index) -> i4 {
  %m = memref.alloc() : memref<8xi4>
  // expected-error @below {{failed to legalize operation 'memref.subview'}}
  %view = memref.subview %m[3] [2] [1] : memref<8xi4> to memref<2xi4, strided<[1], offset: 3>>
  %value = memref.load %view[%i] : memref<2xi4, strided<[1], offset: 3>>
  return %value : i4
}

// -----

func.func @odd_reinterpret_cast(%m: memref<8xi4>, %i: index) -> i4 {
  // expected-error @below {{failed to legalize operation 'memref.reinterpret_cast'}}
  %view = memref.reinterpret_cast %m to offset: [3], sizes: [2], strides: [1] : memref<8xi4> to memref<2xi4, strided<[1], offset: 3>>
  %value = memref.load %view[%i] : memref<2xi4, strided<[1], offset: 3>>
  return %value : i4
}

// -----

// CHECK-LABEL: func @copy_to_allocation
//  CHECK-NEXT:   memref.alloc
//  CHECK-NEXT:   memref.copy {{.*}} : memref<2xi8> to memref<2xi8>
func.func @copy_to_allocation(%source: memref<3xi4>) {
  %m = memref.alloc() : memref<3xi4>
  memref.copy %source, %m : memref<3xi4> to memref<3xi4>
  return
}
