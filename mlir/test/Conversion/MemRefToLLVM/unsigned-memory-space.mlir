// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s
// REQUIRES: asserts

// CHECK-LABEL: @load
// CHECK: llvm.load %{{.*}} : !llvm.ptr<5> -> f32
func.func @load(%m: memref<f32, 5 : ui64>) -> f32 {
  %0 = memref.load %m[] : memref<f32, 5 : ui64>
  return %0 : f32
}
