// RUN: mlir-opt %s -split-input-file -verify-diagnostics

spirv.module Logical GLSL450 {
  // expected-error @below {{constituent @missing is not a spirv.SpecConstant}}
  spirv.SpecConstantComposite @array (@missing) : !spirv.array<1 x f32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @variable : !spirv.ptr<f32, Private>
  // expected-error @below {{constituent @variable is not a spirv.SpecConstant}}
  spirv.SpecConstantComposite @array (@variable) : !spirv.array<1 x f32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @one = 1.0 : f32
  spirv.SpecConstantComposite @array (@one, @one) : !spirv.array<2 x f32>
}
