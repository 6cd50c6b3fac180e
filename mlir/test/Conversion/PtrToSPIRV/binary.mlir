// RUN: rm -rf %t && mkdir %t
// RUN: mlir-opt %s -spirv-attach-target='caps=Addresses,Kernel,Int8,Int64' \
// RUN:   -ptr-calling-convention -convert-memref-to-ptr -lower-affine \
// RUN:   -convert-gpu-to-spirv=use-64bit-index \
// RUN: | mlir-opt -pass-pipeline='builtin.module(gpu.module(spirv.module(spirv-lower-abi-attrs, spirv-update-vce)), gpu-module-to-binary{opts=--output-dir=%t})' \
// RUN: | FileCheck %s
// RUN: %if spirv-val %{ spirv-val %t/kernels.spv %}

// The steps to a binary that docs/MemRefToPtr.md gives.

module attributes {gpu.container_module} {
  // CHECK: gpu.binary @kernels
  gpu.module @kernels {
    gpu.func @move(%from: memref<?xsi32>, %to: memref<?xsi32>) kernel {
      %thread = gpu.thread_id x
      %value = memref.load %from[%thread] : memref<?xsi32>
      memref.store %value, %to[%thread] : memref<?xsi32>
      gpu.return
    }
  }

  func.func @host(%from: memref<?xsi32>, %to: memref<?xsi32>, %n: index) {
    %c1 = arith.constant 1 : index
    // CHECK: gpu.launch_func @kernels::@move
    gpu.launch_func @kernels::@move blocks in (%c1, %c1, %c1) threads in (%n, %c1, %c1)
        args(%from : memref<?xsi32>, %to : memref<?xsi32>)
    return
  }
}
