// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -convert-scf-to-cf \
// RUN:     -convert-gpu-to-nvvm -reconcile-unrealized-casts \
// RUN: | FileCheck %s --implicit-check-not=vector. --implicit-check-not=unrealized

!any = memref<?x?xf32, strided<[?, ?], offset: ?>, #gpu.address_space<global>>

// No other lowering of vectors is needed.
// CHECK: llvm.intr.masked.load
// CHECK: llvm.intr.masked.gather
// CHECK: llvm.intr.masked.store
// CHECK: llvm.intr.masked.scatter
gpu.module @kernels {
  gpu.func @spread(%m: !any, %j: index, %pad: f32) kernel {
    %i = gpu.thread_id x
    %v = vector.transfer_read %m[%i, %j], %pad
        {permutation_map = affine_map<(i, j) -> (j, 0)>} : !any, vector<2x4xf32>
    vector.transfer_write %v, %m[%j, %i]
        {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, !any
    gpu.return
  }
}
