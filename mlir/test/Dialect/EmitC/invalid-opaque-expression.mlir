// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{value must not be empty}}
%0 = emitc.opaque_expression ""() : () -> i32

// -----

// expected-error @below {{cannot return array type}}
%0 = emitc.opaque_expression "a"() : () -> !emitc.array<2xi32>

// -----

func.func @placeholders(%i: i32) {
  // expected-error @below {{requires one operand for each placeholder}}
  %0 = emitc.opaque_expression "{} + {}"(%i) : (i32) -> i32
  return
}
