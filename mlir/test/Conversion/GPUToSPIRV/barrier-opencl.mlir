// RUN: mlir-opt %s -convert-gpu-to-spirv | FileCheck %s

gpu.module @kernels attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel], []>, #spirv.resource_limits<>>} {
  gpu.func @barrier() kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    // CHECK: spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory>
    gpu.barrier
    gpu.return
  }
}
