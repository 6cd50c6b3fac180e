// REQUIRES: host-supports-amdgpu
// RUN: mlir-opt %s -convert-gpu-to-rocdl -reconcile-unrealized-casts \
// RUN:     -rocdl-attach-target -gpu-module-to-binary=format=isa \
// RUN: | FileCheck %s

// The null of workgroup memory is what the target makes of the generic null. It
// is not 0, which is a valid address there.

!optional = memref<f32, #gpu.address_space<workgroup>>

// CHECK-LABEL: gpu.binary @kernels
//   CHECK-DAG: s_cmp_eq_u32 s{{[0-9]+}}, -1
//   CHECK-DAG: v_mov_b32_e32 v{{[0-9]+}}, -1
gpu.module @kernels {
  gpu.func @kernel(%optional: !optional, %is_null: memref<i1>, %address: memref<index>) kernel {
    %0 = memref.is_null %optional : !optional
    memref.store %0, %is_null[] : memref<i1>
    %null = memref.null : !optional
    %1 = memref.extract_aligned_pointer_as_index %null : !optional -> index
    memref.store %1, %address[] : memref<index>
    gpu.return
  }
}
