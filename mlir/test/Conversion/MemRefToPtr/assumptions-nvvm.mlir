// REQUIRES: host-supports-nvptx
// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr \
// RUN: | mlir-opt -gpu-lower-to-nvvm-pipeline="cubin-format=isa" \
// RUN: | FileCheck %s

// CHECK: ld.global.v4
// CHECK-SAME: st.global.v4
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @copy(%from: memref<64xf32>, %to: memref<64xf32>) kernel {
      %a = memref.assume_alignment %from, 16 : memref<64xf32>
      %b = memref.assume_alignment %to, 16 : memref<64xf32>
      %c4 = arith.constant 4 : index
      %thread = gpu.thread_id x
      %i = arith.muli %thread, %c4 : index
      %v = vector.load %a[%i] : memref<64xf32>, vector<4xf32>
      vector.store %v, %b[%i] : memref<64xf32>, vector<4xf32>
      gpu.return
    }
  }
}
