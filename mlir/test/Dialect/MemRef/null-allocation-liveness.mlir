// RUN: mlir-opt %s -optimize-allocation-liveness | FileCheck %s

// A buffer lives as long as a memref that is either it or null is used.

// CHECK-LABEL: func @optional_buffer
//       CHECK:   memref.is_null
//  CHECK-NEXT:   memref.dealloc
//  CHECK-NEXT:   arith.xori
func.func @optional_buffer(%cond: i1) -> i1 {
  %buffer = memref.alloc() : memref<4xf32>
  %null = memref.null : memref<4xf32>
  %optional = arith.select %cond, %buffer, %null : memref<4xf32>
  %0 = memref.is_null %optional : memref<4xf32>
  %1 = arith.xori %0, %cond : i1
  memref.dealloc %buffer : memref<4xf32>
  return %1 : i1
}
