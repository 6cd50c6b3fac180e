// RUN: mlir-opt %s -convert-gpu-to-spirv | FileCheck %s

// The serializer needs a global before its uses. -gpu-kernel-outlining puts it
// after the kernel.

// CHECK: spirv.GlobalVariable @first
// CHECK: spirv.GlobalVariable @second
// CHECK: spirv.func @kernel
gpu.module @kernels attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  gpu.func @kernel(%value: f32) kernel attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %p = ptr.address_of @second : ptr<3>
    ptr.store %value, %p : f32, ptr<3>
    gpu.return
  }
  ptr.global "private" @first [4 x f32] : ptr<3>
  ptr.global "private" @second [4 x f32] : ptr<3>
}
