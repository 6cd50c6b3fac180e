// RUN: mlir-opt %s -pass-pipeline="builtin.module(gpu.module(convert-gpu-to-llvm-spv),gpu-to-llvm)" | FileCheck %s

// A workgroup attribution becomes a parameter that the launch does not pass.

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK: llvm.func spir_kernelcc @kernel({{.*}}llvm.workgroup_attribution
    gpu.func @kernel(%m: memref<f32>) workgroup(%tile: memref<4xf32, 3>) kernel {
      gpu.return
    }
  }

  // CHECK: gpu.launch_func
  // CHECK-SAME: args(%{{.*}} : !llvm.ptr, %{{.*}} : !llvm.ptr, %{{.*}} : i64)
  func.func @launch(%m: memref<f32>, %n: index) {
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
        args(%m : memref<f32>)
    return
  }
}
