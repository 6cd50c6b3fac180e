// RUN: mlir-opt %s -convert-gpu-to-nvvm | FileCheck %s --implicit-check-not=memcpy
// RUN: mlir-opt %s -convert-gpu-to-rocdl=chipset=gfx908 | FileCheck %s --implicit-check-not=memcpy

!tile = memref<8x8xf32, strided<[?, 1], offset: ?>>
!shared = memref<8x8xf32, #gpu.address_space<workgroup>>

// CHECK: gpu.module @kernels
gpu.module @kernels {
  // CHECK: llvm.func internal @{{.*}}(%{{.*}}: !llvm.ptr, %{{.*}}: !llvm.ptr<3>, {{.*}}always_inline

  // CHECK: llvm.func @in_place
  //  CHECK-NOT: llvm.call
  //      CHECK: %[[X:.*]] = llvm.load %{{.*}} : !llvm.ptr -> f32
  // CHECK-NEXT: llvm.store %[[X]], %{{.*}} : f32, !llvm.ptr<3>
  gpu.func @in_place(%tile: !tile) workgroup(%shared: !shared) kernel {
    memref.copy %tile, %shared : !tile to !shared
    gpu.return
  }

  // CHECK: llvm.func @one_block
  // CHECK: scf.if
  // CHECK: llvm.call @__strided_copy_f32
  gpu.func @one_block(%tile: !tile, %c: i1) workgroup(%shared: !shared) kernel {
    scf.if %c {
      memref.copy %shared, %tile : !shared to !tile
    }
    gpu.return
  }
}
