// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=addrspacecast

// No backend can cast to all of its address spaces.

// CHECK-LABEL: func @unknown_target
func.func @unknown_target(%a: memref<f32, 1>, %b: memref<f32, 2>, %c: memref<*xf32, 7>) {
  // CHECK: llvm.mlir.zero : !llvm.ptr<1>
  %0 = memref.is_null %a : memref<f32, 1>
  // CHECK: llvm.mlir.zero : !llvm.ptr<2>
  %1 = memref.is_null %b : memref<f32, 2>
  // CHECK: llvm.mlir.zero : !llvm.ptr<7>
  %2 = memref.is_null %c : memref<*xf32, 7>
  // CHECK: llvm.mlir.zero : !llvm.ptr<8>
  %3 = memref.null : memref<f32, 8>
  // CHECK: llvm.addrspacecast %{{.*}} to !llvm.ptr<5>
  %4 = memref.null : memref<f32, 5>
  return
}

// -----

module attributes {llvm.target_triple = "wasm32"} {
  // CHECK-LABEL: func @no_gpu
  func.func @no_gpu() {
    // CHECK: llvm.mlir.zero : !llvm.ptr<3>
    %0 = memref.null : memref<f32, 3>
    return
  }
}

// -----

module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
  // CHECK-LABEL: func @amdgpu_by_triple
  func.func @amdgpu_by_triple() {
    // CHECK: %[[ONES:.*]] = llvm.mlir.constant(-1 : i64)
    // CHECK: llvm.inttoptr %[[ONES]] : i64 to !llvm.ptr<2>
    %0 = memref.null : memref<f32, 2>
    // CHECK: llvm.addrspacecast %{{.*}} to !llvm.ptr<3>
    %1 = memref.null : memref<f32, 3>
    return
  }
}

// -----

gpu.module @by_layout attributes {llvm.data_layout = "e-A5-ni:7:8:9"} {
  // CHECK-LABEL: func @amdgpu_by_layout
  func.func @amdgpu_by_layout() {
    // CHECK: llvm.mlir.zero : !llvm.ptr<7>
    %0 = memref.null : memref<f32, 7>
    return
  }
}

gpu.module @by_target [#rocdl.target] {
  // CHECK-LABEL: func @amdgpu_by_target
  func.func @amdgpu_by_target() {
    // CHECK: llvm.mlir.zero : !llvm.ptr<7>
    %0 = memref.null : memref<f32, 7>
    return
  }
}

gpu.module @other {
  // CHECK-LABEL: func @nvptx
  func.func @nvptx() {
    // CHECK: llvm.mlir.zero : !llvm.ptr<2>
    %0 = memref.null : memref<f32, 2>
    // CHECK: llvm.inttoptr %{{.*}} to !llvm.ptr<6>
    %1 = memref.null : memref<f32, 6>
    // CHECK: llvm.addrspacecast %{{.*}} to !llvm.ptr<7>
    %2 = memref.null : memref<f32, 7>
    return
  }
}
