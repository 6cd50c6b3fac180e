// RUN: mlir-opt %s -convert-gpu-to-nvvm -reconcile-unrealized-casts \
// RUN: | FileCheck %s -D'$PRIVATE'='!llvm.ptr' --implicit-check-not=unrealized
// RUN: mlir-opt %s -convert-gpu-to-rocdl -reconcile-unrealized-casts \
// RUN: | FileCheck %s -D'$PRIVATE'='!llvm.ptr<5>' --implicit-check-not=unrealized

!global = ptr<#gpu.address_space<global>>
!shared = ptr<#gpu.address_space<workgroup>>
!private = ptr<#gpu.address_space<private>>

gpu.module @kernels {
  // CHECK-LABEL: llvm.func @through_every_space
  // CHECK-SAME: !llvm.ptr<1>
  gpu.func @through_every_space(%out: !global)
      workgroup(%a: memref<4xf32, #gpu.address_space<workgroup>>)
      private(%b: memref<4xf32, #gpu.address_space<private>>) kernel {
    %shared = ptr.from_memref %a : memref<4xf32, #gpu.address_space<workgroup>> -> !shared
    %private = ptr.from_memref %b : memref<4xf32, #gpu.address_space<private>> -> !private
    // CHECK: llvm.load %{{.*}} : !llvm.ptr<3> -> f32
    %v = ptr.load %shared : !shared -> f32
    // CHECK: llvm.store %{{.*}} : f32, [[$PRIVATE]]{{$}}
    ptr.store %v, %private : f32, !private
    // CHECK: llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
    %generic = ptr.cast %out : !global to ptr
    ptr.store %v, %generic : f32, ptr
    gpu.return
  }
}
