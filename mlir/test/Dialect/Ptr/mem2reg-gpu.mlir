// RUN: mlir-opt %s -mem2reg -convert-gpu-to-nvvm | FileCheck %s
// RUN: mlir-opt %s -mem2reg -convert-gpu-to-rocdl | FileCheck %s

gpu.module @kernels {
  // CHECK: %[[UNSET:.*]] = llvm.mlir.poison : !llvm.ptr
  // CHECK: llvm.return %[[UNSET]]
  func.func @unset() -> ptr {
    %slot = memref.alloca() : memref<ptr>
    %p = memref.load %slot[] : memref<ptr>
    return %p : ptr
  }
}
