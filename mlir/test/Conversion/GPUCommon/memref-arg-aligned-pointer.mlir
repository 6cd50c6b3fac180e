// RUN: mlir-opt %s -convert-gpu-to-rocdl | FileCheck %s
// RUN: mlir-opt %s -convert-gpu-to-nvvm | FileCheck %s

gpu.module @kernels {
  // CHECK-LABEL: llvm.func @kernel(
  //  CHECK-SAME:   %{{.*}}: !llvm.ptr,
  //  CHECK-SAME:   %{{.*}}: !llvm.ptr {llvm.align = 16 : i64, llvm.noalias},
  //   CHECK-NOT:   llvm.ptrtoint
  gpu.func @kernel(%m: memref<f32> {llvm.align = 16, llvm.noalias}) kernel {
    gpu.return
  }

  // CHECK-LABEL: llvm.func @freed(
  //  CHECK-SAME:   %{{.*}}: !llvm.ptr, %[[ALIGNED:.*]]: !llvm.ptr {llvm.noalias}
  //       CHECK:   llvm.getelementptr %[[ALIGNED]]
  gpu.func @freed(%m: memref<f32> {llvm.noalias}) {
    memref.dealloc %m : memref<f32>
    gpu.return
  }
}
