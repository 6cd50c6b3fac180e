// RUN: mlir-opt %s -split-input-file -convert-arith-to-emitc -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @narrow
//  CHECK-SAME:     %[[A:[^:]*]]: i1, %[[B:[^:]*]]: i1
//       CHECK:   emitc.mul {{.*}} : (ui32, ui32) -> ui32
//       CHECK:   emitc.cmp lt, %[[B]], %[[A]]
func.func @narrow(%x: i16, %a: i1, %b: i1) -> (i16, i1) {
  %square = arith.muli %x, %x : i16
  %less = arith.cmpi slt, %a, %b : i1
  return %square, %less : i16, i1
}

// -----

func.func @signed_bit(%a: i1) -> f32 {
  // expected-error @below {{failed to legalize operation 'arith.sitofp'}}
  %f = arith.sitofp %a : i1 to f32
  return %f : f32
}
