// RUN: mlir-opt %s -convert-gpu-to-nvvm -gpu-to-llvm | FileCheck %s

!global = ptr<#gpu.address_space<global>>
!matrix = memref<f32, #gpu.address_space<global>>

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%p: !global, %m: !matrix) kernel {
      gpu.return
    }
  }

  // CHECK-LABEL: llvm.func @launch(
  // CHECK: gpu.launch_func
  // CHECK-SAME: args(%arg0 : !llvm.ptr, %{{.*}} : !llvm.ptr, %{{.*}} : !llvm.ptr, %{{.*}} : i64)
  func.func @launch(%host: ptr, %m: !matrix, %n: index) {
    %p = ptr.cast %host : ptr to !global
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
        args(%p : !global, %m : !matrix)
    return
  }
}
