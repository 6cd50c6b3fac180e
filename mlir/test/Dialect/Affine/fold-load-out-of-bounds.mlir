// RUN: mlir-opt %s -canonicalize | FileCheck %s

memref.global "private" constant @empty : memref<0xi32> = dense<>
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>

// CHECK-LABEL: func @empty_table
//       CHECK:   affine.load
func.func @empty_table() -> i32 {
  %table = memref.get_global @empty : memref<0xi32>
  %x = affine.load %table[0] : memref<0xi32>
  return %x : i32
}

// CHECK-LABEL: func @out_of_bounds
// CHECK-COUNT-2: affine.load
func.func @out_of_bounds() -> (i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %x = affine.load %table[2, 0] : memref<2x2xi32>
  %y = affine.load %table[0, -1] : memref<2x2xi32>
  return %x, %y : i32, i32
}

// CHECK-LABEL: func @last_element
//  CHECK-NEXT:   arith.constant 4
func.func @last_element() -> i32 {
  %table = memref.get_global @table : memref<2x2xi32>
  %x = affine.load %table[1, 1] : memref<2x2xi32>
  return %x : i32
}
