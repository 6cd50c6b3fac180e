// RUN: mlir-opt %s -test-emulate-narrow-int="memref-load-bitwidth=8" -canonicalize | FileCheck %s

// CHECK-LABEL: func @half_a_byte_left
//       CHECK:   memref.alloc() : memref<2xi8>
func.func @half_a_byte_left() -> memref<?xi4> {
  %c3 = arith.constant 3 : index
  %m = memref.alloc(%c3) : memref<?xi4>
  return %m : memref<?xi4>
}
