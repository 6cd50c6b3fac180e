// RUN: mlir-opt %s -convert-gpu-to-spirv | FileCheck %s

gpu.module @kernels attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel], []>, #spirv.resource_limits<>>} {
  // CHECK: spirv.func @plain() {{.*}}spirv.entry_point_abi = #spirv.entry_point_abi<>
  gpu.func @plain() kernel {
    gpu.return
  }

  // CHECK: spirv.func @sized() {{.*}}#spirv.entry_point_abi<workgroup_size = [8, 1, 1]>
  gpu.func @sized() kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    gpu.return
  }
}
