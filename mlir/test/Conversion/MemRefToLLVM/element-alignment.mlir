// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm \
// RUN: | FileCheck %s --check-prefixes=CHECK,MALLOC
// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm=use-aligned-alloc \
// RUN: | FileCheck %s --check-prefixes=CHECK,ALIGNED

// CHECK: @wide({{.*}}alignment = 16
memref.global @wide : memref<2xi128> = dense<1> {alignment = 8}
// CHECK: @enough({{.*}}alignment = 4
memref.global @enough : memref<2xcomplex<f32>> = uninitialized {alignment = 4}

// CHECK-LABEL: func @stack
func.func @stack() {
  // CHECK: x vector<8xf32> {alignment = 32
  %0 = memref.alloca() {alignment = 8} : memref<2xvector<8xf32>>
  // CHECK: x !llvm.array<5 x vector<3xf32>> {alignment = 16
  %1 = memref.alloca() {alignment = 4} : memref<vector<5x3xf32>>
  // CHECK: x vector<8xf32> {alignment = 64
  %2 = memref.alloca() {alignment = 64} : memref<2xvector<8xf32>>
  // CHECK: x vector<[8]xf32> {alignment = 16
  %3 = memref.alloca() {alignment = 16} : memref<vector<[8]xf32>>
  return
}

// CHECK-LABEL: func @heap
//       CHECK:   %[[ALIGNMENT:.*]] = llvm.mlir.constant(32 : index)
//      MALLOC:   llvm.add %{{.*}}, %[[ALIGNMENT]]
//     ALIGNED:   llvm.call @aligned_alloc(%[[ALIGNMENT]],
func.func @heap() {
  %0 = memref.alloc() {alignment = 8} : memref<2xvector<8xf32>>
  return
}

// -----

module attributes {llvm.data_layout = "i16:64"} {
  // CHECK: @by_layout({{.*}}alignment = 8
  memref.global @by_layout : memref<i16> = dense<1> {alignment = 2}
}
