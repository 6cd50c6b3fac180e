// RUN: mlir-opt %s -canonicalize | FileCheck %s
// REQUIRES: asserts

memref.global "private" constant @table : memref<4xi32> = uninitialized

// CHECK-LABEL: func @load_stays
//       CHECK:   affine.load
func.func @load_stays() -> i32 {
  %table = memref.get_global @table : memref<4xi32>
  %value = affine.load %table[1] : memref<4xi32>
  return %value : i32
}
