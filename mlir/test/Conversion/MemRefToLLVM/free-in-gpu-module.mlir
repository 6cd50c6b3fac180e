// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

// CHECK: gpu.module
// CHECK: llvm.func @free
gpu.module @device {
  func.func @release(%m: memref<4xf32>) {
    // CHECK: llvm.call @free
    memref.dealloc %m : memref<4xf32>
    return
  }
}
