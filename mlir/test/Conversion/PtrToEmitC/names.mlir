// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics | FileCheck %s

// CHECK: extern float mlir_y1[1] mlir_label(\22y1\22);
// CHECK: extern float k1[1];
// CHECK: extern float gammas[1];
ptr.global @y1 [1 x f32] : ptr
ptr.global @k1 [1 x f32] : ptr
ptr.global @gammas [1 x f32] : ptr

// -----

// expected-error @below {{a linker only takes letters, digits, '_', '.' and '$' in a name}}
ptr.global @"layer weight" [4 x f32] : ptr

// -----

// CHECK: emitc.func @mlir_main(
// expected-warning @below {{'main' is named 'mlir_main', as C allows no such signature}}
func.func @main(%x: f32) {
  return
}
