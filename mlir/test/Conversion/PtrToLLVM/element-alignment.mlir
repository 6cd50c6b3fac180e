// RUN: mlir-opt %s -split-input-file -convert-ptr-to-llvm | FileCheck %s

// An access to an i128 assumes 16 bytes on x86-64, which may be chosen later.

// CHECK: @wide({{.*}}alignment = 16
ptr.global @wide [2 x i128] alignment = 8 : ptr
// CHECK: @vectors({{.*}}alignment = 32
ptr.global @vectors [2 x vector<3x8xf32>] alignment = 4 : ptr
// CHECK: @enough({{.*}}alignment = 4
ptr.global @enough [2 x complex<f32>] alignment = 4 : ptr

// CHECK-LABEL: func @stack
func.func @stack(%n: index) {
  // CHECK-COUNT-2: x i128 {alignment = 16
  %0 = ptr.alloca %n x i128 alignment = 8 : ptr
  %1 = ptr.alloca %n x i128 : ptr
  // CHECK: x i64 {alignment = 8
  %2 = ptr.alloca %n x i64 alignment = 4 : ptr
  // CHECK: x i128 {alignment = 64
  %3 = ptr.alloca %n x i128 alignment = 64 : ptr
  return
}

// CHECK-LABEL: func @heap
func.func @heap(%n: index) {
  // CHECK: %[[ALIGNMENT:.*]] = llvm.mlir.constant(16 : i64)
  // CHECK: llvm.call @aligned_alloc(%[[ALIGNMENT]],
  %0 = ptr.alloc %n x i128 : ptr
  // CHECK: llvm.call @malloc
  %1 = ptr.alloc %n x i64 : ptr
  return
}

// -----

module attributes {llvm.data_layout = "p7:160:256:256:32"} {
  // CHECK: @by_layout({{.*}}alignment = 32
  ptr.global @by_layout [2 x ptr<7>] alignment = 8 : ptr
}
