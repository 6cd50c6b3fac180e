// RUN: mlir-opt %s -convert-memref-to-ptr | FileCheck %s
// RUN: mlir-opt %s -convert-memref-to-ptr -convert-memref-to-ptr | FileCheck %s
// RUN: mlir-opt %s -pass-pipeline='builtin.module(gpu.module(gpu.func(convert-memref-to-ptr)))' \
// RUN: | FileCheck %s --check-prefix=NESTED
// RUN: mlir-opt %s -convert-memref-to-ptr -gpu-kernel-outlining \
// RUN: | FileCheck %s --check-prefix=OUTLINED

#wg = #gpu.address_space<workgroup>
#private = #gpu.address_space<private>

// CHECK: ptr.global "private" @__wg_launch_0 [4 x f32] : ptr<#gpu.address_space<workgroup>>

// CHECK-LABEL: gpu.module @static
gpu.module @static {
  // CHECK: ptr.global "private" @__wg_kernel_1 [8 x i8] : ptr<3>
  // CHECK: ptr.global "private" @[[TILE:__wg_kernel_0_.*]] [32 x f32] alignment = 16 : ptr<#gpu.address_space<workgroup>>
  func.func private @__wg_kernel_0()

  //      CHECK: gpu.func @kernel(%{{[^:]*}}: index) kernel {
  //      CHECK:   ptr.address_of @[[TILE]]
  //      CHECK:   ptr.alloca %{{.*}} x f32 alignment = 32 : ptr<#gpu.address_space<private>>
  //  CHECK-NOT:   memref
  //      CHECK:   gpu.return

  // A pass on one function cannot add a global.
  //      NESTED: gpu.func @kernel({{.*}}) workgroup({{.*}} {llvm.align = 16 : i32}, {{.*}}) kernel
  //      NESTED:   ptr.alloca
  gpu.func @kernel(%i: index)
      workgroup(%tile : memref<4x8xf32, #wg> {llvm.align = 16 : i32},
                %padded : memref<2x2xi8, strided<[4, 1], offset: 2>, 3>)
      private(%own : memref<2xf32, #private> {llvm.align = 32}) kernel {
    %v = memref.load %tile[%i, %i] : memref<4x8xf32, #wg>
    memref.store %v, %own[%i] : memref<2xf32, #private>
    %zero = arith.constant 0 : i8
    memref.store %zero, %padded[%i, %i] : memref<2x2xi8, strided<[4, 1], offset: 2>, 3>
    gpu.return
  }
}

// The buffers are in their own memory, whatever their types say.
// CHECK-LABEL: gpu.module @default_space
//       CHECK:   %[[TILE:.*]] = ptr.address_of {{.*}} : ptr<#gpu.address_space<workgroup>>
//       CHECK:   ptr.cast %[[TILE]] : {{.*}} to ptr
//       CHECK:   %[[OWN:.*]] = ptr.alloca {{.*}} : ptr<#gpu.address_space<private>>
//       CHECK:   ptr.cast %[[OWN]] : {{.*}} to ptr
gpu.module @default_space {
  gpu.func @kernel() workgroup(%tile : memref<f32>) private(%own : memref<f32>) kernel {
    %v = memref.load %tile[] : memref<f32>
    memref.store %v, %own[] : memref<f32>
    gpu.return
  }
}

// CHECK-LABEL: gpu.module @unknown_size
//       CHECK:   gpu.func @kernel() workgroup(%{{[^:]*}} : memref<?xf32, 3> {llvm.align = 8 : i64})
//  CHECK-SAME:       private(%{{[^:]*}} : memref<2xf32, strided<[?]>, 5>) kernel
gpu.module @unknown_size {
  gpu.func @kernel()
      workgroup(%a : memref<2xf32, 3> {llvm.align = 4}, %b : memref<?xf32, 3> {llvm.align = 8})
      private(%c : memref<2xf32, strided<[?]>, 5>, %d : memref<2xf32, 5>) kernel {
    gpu.return
  }
}

// CHECK-LABEL: gpu.module @dynamic
//  CHECK-NEXT:   ptr.global "private" external @__dynamic_shmem [0 x i8] alignment = 16
//  CHECK-NEXT:   gpu.func
// CHECK-COUNT-2:   ptr.address_of @__dynamic_shmem :
//   CHECK-NOT:     memref
gpu.module @dynamic {
  gpu.func @kernel(%i: index) kernel {
    %a = gpu.dynamic_shared_memory : memref<?xi8, #wg>
    %b = gpu.dynamic_shared_memory : memref<?xi8, #wg>
    %v = memref.load %a[%i] : memref<?xi8, #wg>
    memref.store %v, %b[%i] : memref<?xi8, #wg>
    gpu.return
  }
}

// CHECK-LABEL: func.func @launch
//   CHECK-NOT:   memref
//       CHECK:   ptr.address_of @__wg_launch_0
//       CHECK:   ptr.alloca
//   CHECK-NOT:   memref

// OUTLINED: gpu.module @launch_kernel
// OUTLINED:   gpu.func @launch_kernel() kernel
// OUTLINED:   ptr.address_of @__wg_launch_0
// OUTLINED:   %[[ONE:.*]] = arith.constant 1 : index
// OUTLINED:   ptr.alloca %[[ONE]] x f32
// OUTLINED:   ptr.global "private" @__wg_launch_0
func.func @launch(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
             workgroup(%tile : memref<4xf32, #wg>) private(%own : memref<f32, #private>) {
    %v = memref.load %tile[%tx] : memref<4xf32, #wg>
    memref.store %v, %own[] : memref<f32, #private>
    gpu.terminator
  }
  return
}
