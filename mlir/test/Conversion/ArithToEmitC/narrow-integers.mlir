// RUN: mlir-opt %s -convert-arith-to-emitc | FileCheck %s

// CHECK-LABEL: func @square
//       CHECK:   emitc.mul {{.*}} : (ui32, ui32) -> ui32
func.func @square(%x: i16) -> i16 {
  %square = arith.muli %x, %x : i16
  return %square : i16
}
