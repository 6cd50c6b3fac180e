// RUN: mlir-opt %s -convert-gpu-to-nvvm | FileCheck %s
// RUN: mlir-opt %s -convert-gpu-to-rocdl | FileCheck %s

gpu.module @kernels {
  // CHECK-LABEL: llvm.func @poison
  // CHECK: %[[POISON:.*]] = llvm.mlir.poison : i32
  // CHECK: llvm.return %[[POISON]]
  func.func @poison() -> i32 {
    %0 = ub.poison : i32
    return %0 : i32
  }
}
