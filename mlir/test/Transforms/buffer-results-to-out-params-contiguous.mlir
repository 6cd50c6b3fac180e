// RUN: mlir-opt %s -buffer-results-to-out-params -split-input-file -verify-diagnostics \
// RUN: | FileCheck %s

!rows = memref<4x8xf32, strided<[8, 1], offset: ?>>

func.func private @make() -> !rows

// CHECK-LABEL: func @caller
//       CHECK:   %[[BUFFER:.*]] = memref.alloc() : memref<4x8xf32>
//       CHECK:   %[[CAST:.*]] = memref.cast %[[BUFFER]]
//       CHECK:   call @make(%[[CAST]])
func.func @caller() {
  %m = call @make() : () -> !rows
  return
}

// -----

// expected-error @below {{cannot create out param for result with unsupported layout}}
func.func private @padded() -> memref<4x8xf32, strided<[16, 1], offset: ?>>
