// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-dynamic-allocs \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

!rows = memref<4x8xf32, strided<[8, 1], offset: ?>>

func.func private @make(%m: !rows) -> !rows {
  return %m : !rows
}

// CHECK-LABEL: func @caller
//       CHECK:   %[[BUFFER:.*]] = memref.alloc() : memref<4x8xf32>
//       CHECK:   %[[CAST:.*]] = memref.cast %[[BUFFER]]
//       CHECK:   call @make(%arg0, %[[CAST]])
func.func @caller(%m: !rows) {
  %r = call @make(%m) : (!rows) -> !rows
  return
}

// -----

!rows = memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + i * m + j)>>

func.func private @make(%n: index, %m: index, %start: index) -> !rows {
  %r = memref.alloc(%n, %m)[%start] : !rows
  return %r : !rows
}

// CHECK-LABEL: func @tied
//       CHECK:   %[[BUFFER:.*]] = memref.alloc(%arg0, %arg1) : memref<?x?xf32>
//       CHECK:   %[[CAST:.*]] = memref.cast %[[BUFFER]]
//       CHECK:   call @make(%arg0, %arg1, %arg2, %[[CAST]])
func.func @tied(%n: index, %m: index, %start: index) {
  %r = call @make(%n, %m, %start) : (index, index, index) -> !rows
  return
}

// -----

!padded = memref<4x8xf32, strided<[16, 1], offset: ?>>

// expected-error @below {{cannot create out param for result with unsupported layout}}
func.func private @padded(%m: !padded) -> !padded {
  return %m : !padded
}
