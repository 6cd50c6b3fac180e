// RUN: mlir-opt %s -finalize-memref-to-llvm -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @largest
// CHECK: llvm.load %{{.*}} : !llvm.ptr<16777215> -> f32
func.func @largest(%m: memref<f32, 16777215>) -> f32 {
  %0 = memref.load %m[] : memref<f32, 16777215>
  return %0 : f32
}

// -----

// expected-error@unknown {{conversion of memref memory space 4294967297 : i64 to integer address space failed}}
// CHECK-LABEL: @too_large
// CHECK: memref.load
func.func @too_large(%m: memref<f32, 4294967297>) -> f32 {
  %0 = memref.load %m[] : memref<f32, 4294967297>
  return %0 : f32
}
