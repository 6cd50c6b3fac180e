// RUN: mlir-opt %s -spirv-lower-abi-attrs | FileCheck %s

spirv.module Physical32 OpenCL attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @thread built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @block built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>

  spirv.func @inner() "None" {
    %p = spirv.mlir.addressof @thread : !spirv.ptr<vector<3xi32>, Input>
    spirv.Return
  }
  spirv.func @outer() "None" {
    spirv.FunctionCall @inner() : () -> ()
    spirv.Return
  }
  spirv.func @not_called() "None" {
    %p = spirv.mlir.addressof @block : !spirv.ptr<vector<3xi32>, Input>
    spirv.Return
  }

  // CHECK: spirv.EntryPoint "Kernel" @kernel, @thread{{$}}
  spirv.func @kernel() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    spirv.FunctionCall @outer() : () -> ()
    spirv.Return
  }
}
