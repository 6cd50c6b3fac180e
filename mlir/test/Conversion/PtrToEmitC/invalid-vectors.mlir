// RUN: mlir-opt %s -convert-ptr-to-emitc -split-input-file -verify-diagnostics

// expected-error @below {{C has no type 'vector<[4]xf32>'}}
func.func @scalable(%v: vector<[4]xf32>) -> f32 {
  %0 = vector.reduction <add>, %v : vector<[4]xf32> into f32
  return %0 : f32
}

// -----

// expected-error @below {{C has no type 'vector<2xi256>'}}
func.func @wide_elements(%v: vector<2xi256>) -> vector<2xi256> {
  %0 = arith.addi %v, %v : vector<2xi256>
  return %0 : vector<2xi256>
}

// -----

func.func @not_decomposed(%v: vector<2x2xf32>, %acc: f32) -> f32 {
  // expected-error @below {{'vector.multi_reduction' op has no equivalent in EmitC}}
  %0 = vector.multi_reduction <add>, %v, %acc [0, 1] : vector<2x2xf32> to f32
  return %0 : f32
}
