// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-dynamic-allocs \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func private @returned_twice
// CHECK-NEXT: %[[M:.*]] = memref.alloc(%arg0)
// CHECK-NEXT: memref.copy %[[M]], %arg1
// CHECK-NEXT: memref.copy %[[M]], %arg2
func.func private @returned_twice(%n: index) -> (memref<?xf32>, memref<?xf32>) {
  %m = memref.alloc(%n) : memref<?xf32>
  return %m, %m : memref<?xf32>, memref<?xf32>
}

// CHECK-LABEL: func @caller
// CHECK-NEXT: %[[A:.*]] = memref.alloc(%arg0)
// CHECK-NEXT: %[[B:.*]] = memref.alloc(%arg0)
// CHECK-NEXT: call @returned_twice(%arg0, %[[A]], %[[B]])
func.func @caller(%n: index) {
  %0:2 = call @returned_twice(%n) : (index) -> (memref<?xf32>, memref<?xf32>)
  return
}

// -----

!strided = memref<?xf32, strided<[?], offset: ?>>

func.func private @with_symbols(%n: index, %s: index) -> !strided {
  %m = memref.alloc(%n)[%s, %s] : !strided
  return %m : !strided
}

// CHECK-LABEL: func @symbols_are_not_sizes
// CHECK-NEXT: memref.alloc(%arg0) : memref<?xf32>
func.func @symbols_are_not_sizes(%n: index, %s: index) {
  %0 = call @with_symbols(%n, %s) : (index, index) -> !strided
  return
}

// -----

func.func private @two_sizes(%first: i1, %m: index, %n: index) -> memref<?xf32> {
  cf.cond_br %first, ^a, ^b
^a:
  %a = memref.alloc(%m) : memref<?xf32>
  return %a : memref<?xf32>
^b:
  %b = memref.alloc(%n) : memref<?xf32>
  return %b : memref<?xf32>
}

func.func @returns_disagree(%first: i1, %m: index, %n: index) {
  // expected-error @below {{cannot create out param for dynamically shaped result}}
  %0 = call @two_sizes(%first, %m, %n) : (i1, index, index) -> memref<?xf32>
  return
}
