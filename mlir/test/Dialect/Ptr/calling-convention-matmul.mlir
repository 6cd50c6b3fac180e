// REQUIRES: host-supports-nvptx, host-supports-amdgpu

// RUN: mlir-opt %s -ptr-calling-convention -convert-scf-to-cf -o %t
// RUN: mlir-opt %t -convert-gpu-to-nvvm -gpu-to-llvm -reconcile-unrealized-casts \
// RUN:     -nvvm-attach-target -gpu-module-to-binary=format=isa | FileCheck %s
// RUN: mlir-opt %t -convert-gpu-to-rocdl -gpu-to-llvm -reconcile-unrealized-casts \
// RUN:     -rocdl-attach-target -gpu-module-to-binary=format=isa | FileCheck %s --check-prefix=AMD

// Without the names, each matrix has its own two sizes.
// RUN: sed 's/{ptr.dims[^}]*}//g' %s \
// RUN: | mlir-opt -ptr-calling-convention -convert-scf-to-cf -convert-gpu-to-nvvm \
// RUN:     -gpu-to-llvm -reconcile-unrealized-casts -nvvm-attach-target \
// RUN:     -gpu-module-to-binary=format=isa | FileCheck %s --check-prefix=UNNAMED

// CHECK: .param .u64 {{[^,]*}}matmul_param_5\0A)
// CHECK: args({{[^,]*(,[^,]*){5}$}}
// AMD: .kernarg_segment_size: 48
// UNNAMED: .param .u64 {{[^,]*}}matmul_param_8\0A)
// UNNAMED: args({{[^,]*(,[^,]*){8}$}}

!m = memref<?x?xf32, #gpu.address_space<global>>
module attributes {gpu.container_module} {
  gpu.module @k {
    gpu.func @matmul(%a: !m, %b: !m, %c: !m) kernel {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %z = arith.constant 0.0 : f32
      %i = gpu.block_id x
      %j = gpu.thread_id x
      %n = memref.dim %a, %c1 : !m
      %r = scf.for %p = %c0 to %n step %c1 iter_args(%s = %z) -> f32 {
        %x = memref.load %a[%i, %p] : !m
        %y = memref.load %b[%p, %j] : !m
        %t = arith.mulf %x, %y : f32
        %u = arith.addf %s, %t : f32
        scf.yield %u : f32
      }
      memref.store %r, %c[%i, %j] : !m
      gpu.return
    }
  }
  func.func @host(%a: !m {ptr.dims = ["m", "k"]}, %b: !m {ptr.dims = ["k", "n"]},
                  %c: !m {ptr.dims = ["m", "n"]}, %g: index, %t: index) {
    %c1 = arith.constant 1 : index
    gpu.launch_func @k::@matmul blocks in (%g, %c1, %c1) threads in (%t, %c1, %c1) args(%a : !m, %b : !m, %c : !m)
    return
  }
}
