// RUN: mlir-opt -spirv-update-vce %s | FileCheck %s

// CHECK: @workgroup Physical64 OpenCL requires #spirv.vce<v1.4,
spirv.module @workgroup Physical64 OpenCL attributes {
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.5, [Addresses, Kernel], []>, #spirv.resource_limits<>>
} {
  spirv.GlobalVariable @variable : !spirv.ptr<f32, Workgroup>
  spirv.func @kernel() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Kernel" @kernel, @variable
}

// CHECK: @input Physical64 OpenCL requires #spirv.vce<v1.0,
spirv.module @input Physical64 OpenCL attributes {
  spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.5, [Addresses, Kernel], []>, #spirv.resource_limits<>>
} {
  spirv.GlobalVariable @variable : !spirv.ptr<f32, Input>
  spirv.func @kernel() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Kernel" @kernel, @variable
}
