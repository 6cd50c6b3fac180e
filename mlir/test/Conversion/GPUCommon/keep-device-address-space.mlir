// RUN: mlir-opt %s -gpu-to-llvm -verify-diagnostics | FileCheck %s

// The host's mapping of address spaces is wrong for device code.

// expected-error@unknown {{conversion of memref memory space #gpu.address_space<workgroup> to integer address space failed}}
gpu.module @kernels {
  // CHECK-LABEL: gpu.func @kernel
  // CHECK: memref.store
  gpu.func @kernel(%x: f32) workgroup(%tile: memref<f32, #gpu.address_space<workgroup>>) kernel {
    memref.store %x, %tile[] : memref<f32, #gpu.address_space<workgroup>>
    gpu.return
  }
}
