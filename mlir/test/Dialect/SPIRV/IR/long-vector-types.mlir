// RUN: mlir-opt %s -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: @f(!spirv.ptr<vector<8xf32>, CrossWorkgroup>, !spirv.array<2 x vector<16xi8>>)
func.func private @f(!spirv.ptr<vector<8xf32>, CrossWorkgroup>, !spirv.array<2 x vector<16xi8>>)

// -----

// expected-error @below {{vector length has to be at most 4, or 8 or 16, but found 5}}
func.func private @f(!spirv.array<2 x vector<5xf32>>)
