// REQUIRES: host-supports-nvptx
// RUN: mlir-opt %s -convert-gpu-to-nvvm -reconcile-unrealized-casts \
// RUN:     -nvvm-attach-target -gpu-module-to-binary=format=isa \
// RUN: | FileCheck %s

// The null of workgroup memory is what the target makes of the generic null. It
// is not 0, which is a valid address there.

!optional = memref<f32, #gpu.address_space<workgroup>>

// CHECK-LABEL: .entry kernel
//  CHECK-SAME: mov.b64 \09[[ZERO:%rd[0-9]+]], 0;
//  CHECK-SAME: cvta.to.shared.u64 \09[[NULL:%rd[0-9]+]], [[ZERO]];
//  CHECK-SAME: setp.eq.b64 \09%p{{[0-9]+}}, %rd{{[0-9]+}}, [[NULL]];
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
