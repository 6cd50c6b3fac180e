// RUN: mlir-opt %s -split-input-file -verify-diagnostics -verify-roundtrip | FileCheck %s

// CHECK-LABEL: func @null
func.func @null(%n: index, %offset: index, %stride: index) {
  // CHECK-NEXT: %null = memref.null : memref<4x4xf32>
  %0 = memref.null : memref<4x4xf32>
  // CHECK-NEXT: memref.null {tag} : memref<f32, 3>
  %1 = memref.null() {tag} : memref<f32, 3>
  // CHECK-NEXT: memref.null(%arg0) : memref<?x0xi8, "device">
  %2 = memref.null(%n) : memref<?x0xi8, "device">
  // CHECK-NEXT: memref.null(%arg0)[%arg1, %arg2] : memref<?xf32, strided<[?], offset: ?>>
  %3 = memref.null(%n)[%offset, %stride] : memref<?xf32, strided<[?], offset: ?>>
  // CHECK-NEXT: memref.null()[%arg1] : memref<f32, strided<[], offset: ?>>
  %4 = memref.null()[%offset] : memref<f32, strided<[], offset: ?>>
  return
}

// CHECK-LABEL: func @is_null
func.func @is_null(%ranked: memref<?xf32, 1>, %unranked: memref<*xf32>) -> (i1, i1) {
  // CHECK-NEXT: %is_null = memref.is_null %arg0 : memref<?xf32, 1>
  %0 = memref.is_null %ranked : memref<?xf32, 1>
  // CHECK-NEXT: memref.is_null %arg1 : memref<*xf32>
  %1 = memref.is_null %unranked : memref<*xf32>
  return %0, %1 : i1, i1
}

// -----

// expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
%0 = memref.null : memref<?xf32>

// -----

// expected-error @below {{symbol operand count does not equal memref symbol count: expected 1, got 0}}
%0 = memref.null : memref<4xf32, strided<[1], offset: ?>>

// -----

// expected-error @below {{invalid kind of type specified}}
%0 = memref.null : memref<*xf32>

// -----

func.func @is_null_of_tensor(%t: tensor<4xf32>) {
  // expected-error @below {{must be ranked or unranked memref}}
  %0 = "memref.is_null"(%t) : (tensor<4xf32>) -> i1
  return
}
