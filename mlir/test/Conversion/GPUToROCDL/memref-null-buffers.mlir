// REQUIRES: host-supports-amdgpu
// RUN: mlir-opt %s -convert-gpu-to-rocdl -reconcile-unrealized-casts \
// RUN:     -rocdl-attach-target -gpu-module-to-binary=format=isa \
// RUN: | FileCheck %s

// The backend cannot cast the generic null to these address spaces.

// CHECK-LABEL: gpu.binary @kernels
//       CHECK: s_endpgm
gpu.module @kernels {
  gpu.func @kernel(%region: memref<f32, 2>, %buffer: memref<f32, 7>,
                   %resource: memref<f32, 8>, %is_null: memref<i1>) kernel {
    %0 = memref.is_null %region : memref<f32, 2>
    %1 = memref.is_null %buffer : memref<f32, 7>
    %2 = memref.is_null %resource : memref<f32, 8>
    %3 = arith.ori %0, %1 : i1
    %4 = arith.ori %2, %3 : i1
    memref.store %4, %is_null[] : memref<i1>
    gpu.return
  }
}
