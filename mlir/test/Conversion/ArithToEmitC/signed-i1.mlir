// RUN: mlir-opt %s -split-input-file -convert-arith-to-emitc -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @less
//  CHECK-SAME:     %[[A:[^:]*]]: i1, %[[B:[^:]*]]: i1
//       CHECK:   emitc.cmp lt, %[[B]], %[[A]]
func.func @less(%a: i1, %b: i1) -> i1 {
  %less = arith.cmpi slt, %a, %b : i1
  return %less : i1
}

// -----

func.func @signed_bit(%a: i1) -> f32 {
  // expected-error @below {{failed to legalize operation 'arith.sitofp'}}
  %f = arith.sitofp %a : i1 to f32
  return %f : f32
}
