// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @realloc
// CHECK-NEXT: memref.dealloc %arg0
func.func @realloc(%old: memref<4xf32>) {
  %new = memref.realloc %old : memref<4xf32> to memref<8xf32>
  memref.dealloc %new : memref<8xf32>
  return
}
