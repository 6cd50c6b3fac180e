// RUN: mlir-opt %s -convert-gpu-to-nvvm -gpu-to-llvm=use-bare-pointers-for-kernels \
// RUN:     -split-input-file -verify-diagnostics
// RUN: not mlir-opt %s -convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv \
// RUN:     -split-input-file 2>&1 | FileCheck %s
// RUN: not mlir-opt %s -convert-gpu-to-rocdl=use-bare-ptr-memref-call-conv \
// RUN:     -split-input-file 2>&1 | FileCheck %s

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK: bare-pointer-invalid.mlir{{.*}} error: cannot pass 'memref<?x?xf32>' as a bare pointer
    gpu.func @kernel(%m: memref<?x?xf32>) kernel {
      gpu.return
    }
  }
  func.func @dynamic(%m: memref<?x?xf32>, %n: index) {
    // expected-error @below {{cannot pass 'memref<?x?xf32>' as a bare pointer}}
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
        args(%m : memref<?x?xf32>)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%m: memref<4xf32>) kernel {
      gpu.return
    }
  }
  func.func @only_the_host_is_bare(%m: memref<4xf32>, %n: index) {
    // expected-error @below {{would pass 1 arguments to a kernel with 5 parameters: use bare pointers for both or for neither}}
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
        args(%m : memref<4xf32>)
    return
  }
}
