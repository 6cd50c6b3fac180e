// RUN: mlir-opt %s -convert-gpu-to-spirv | FileCheck %s

gpu.module @kernels attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel], []>, #spirv.resource_limits<>>} {
  gpu.func @f(%x: f32, %i: index) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    // CHECK: spirv.CL.exp
    %e = math.exp %x : f32
    // CHECK: spirv.IAdd
    %twice = index.add %i, %i
    // CHECK: spirv.Undef : vector<4xf32>
    %poison = ub.poison : vector<4xf32>
    // CHECK: spirv.FunctionCall @helper
    func.call @helper() : () -> ()
    gpu.return
  }

  // CHECK: spirv.func @helper
  func.func private @helper() {
    return
  }
}
