// RUN: mlir-opt %s -convert-gpu-to-spirv=use-64bit-index -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: %if spirv-val %{ \
// RUN:   sed -n '/^    spirv.module/,/^    }/p' %t.mlir \
// RUN:   | mlir-opt -no-implicit-module -spirv-lower-abi-attrs -spirv-update-vce \
// RUN:   | mlir-translate -no-implicit-module -serialize-spirv | spirv-val - %}

#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64, Int16, Int64Atomics, Float16,
                      Float64, AtomicFloat32AddEXT],
               [SPV_EXT_shader_atomic_float_add]>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // CHECK-LABEL: spirv.func @instructions(
  //   CHECK-NOT:   spirv.mlir.loop
  //       CHECK:   spirv.AtomicIAdd <Device> <AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory>
  //       CHECK:   spirv.AtomicUMax <Workgroup> {{.*}} : !spirv.ptr<i64, Workgroup>
  //       CHECK:   spirv.EXT.AtomicFAdd <Device> {{.*}} : !spirv.ptr<f32, CrossWorkgroup>
  //       CHECK:   spirv.AtomicExchange <Device> {{.*}} : !spirv.ptr<i32, CrossWorkgroup>
  //       CHECK:   %[[OLD:.*]] = spirv.AtomicCompareExchange <Device> <AcquireRelease{{.*}}> <None>
  //       CHECK:   spirv.IEqual %[[OLD]]
  //   CHECK-NOT:   spirv.mlir.loop
  gpu.func @instructions(%p: ptr, %shared: ptr<3>, %i: i32, %l: i64, %f: f32) kernel {
    %a = ptr.atomic_rmw addi %i, %p : i32, ptr
    %b = ptr.atomic_rmw maxu %l, %shared : i64, ptr<3>
    %c = ptr.atomic_rmw addf %f, %p : f32, ptr
    %d = ptr.atomic_rmw assign %f, %p : f32, ptr
    %e, %exchanged = ptr.cmpxchg %p, %i, %a : ptr, i32
    gpu.return
  }

  // The target only adds 32-bit floats.
  // CHECK-LABEL: spirv.func @loop(
  //       CHECK:   spirv.mlir.loop
  //       CHECK:   ^{{.*}}(%[[EXPECTED:.*]]: i64):
  //       CHECK:     spirv.FAdd
  //       CHECK:     %[[SEEN:.*]] = spirv.AtomicCompareExchange {{.*}}, %[[EXPECTED]] :
  //       CHECK:     spirv.INotEqual %[[SEEN]], %[[EXPECTED]]
  //       CHECK:     spirv.Branch ^{{.*}}(%[[SEEN]] : i64)
  gpu.func @loop(%p: ptr, %v: f64) kernel {
    %old = ptr.atomic_rmw addf %v, %p : f64, ptr
    gpu.return
  }

  // CHECK-LABEL: spirv.func @narrow(
  //       CHECK:   spirv.mlir.loop
  //       CHECK:     spirv.FAdd {{.*}} : f16
  //       CHECK:     spirv.AtomicCompareExchange {{.*}} : !spirv.ptr<i32, CrossWorkgroup>
  gpu.func @narrow(%p: ptr, %v: f16) kernel {
    %old = ptr.atomic_rmw addf %v, %p : f16, ptr
    gpu.return
  }

  // CHECK-LABEL: spirv.func @loads_and_stores(
  //       CHECK:   spirv.AtomicOr <Device> <Acquire|
  //       CHECK:   spirv.ConvertUToPtr
  //       CHECK:   spirv.AtomicExchange <Device> <None>
  //       CHECK:   spirv.Load "UniformConstant"
  gpu.func @loads_and_stores(%p: ptr, %constant: ptr<4>) kernel {
    %q = ptr.load %p atomic acquire alignment = 8 : ptr -> ptr
    ptr.store %q, %p atomic monotonic alignment = 8 : ptr, ptr
    %v = ptr.load %constant atomic acquire alignment = 4 : ptr<4> -> i32
    gpu.return
  }

  // CHECK-LABEL: spirv.func @private(
  //   CHECK-NOT:   spirv.Atomic
  //       CHECK:   spirv.IAdd
  //   CHECK-NOT:   spirv.Atomic
  gpu.func @private(%v: i32) kernel {
    %c1 = arith.constant 1 : index
    %p = ptr.alloca %c1 x i32 : ptr<6>
    %old = ptr.atomic_rmw addi %v, %p : i32, ptr<6>
    gpu.return
  }
}
