// RUN: mlir-opt %s -split-input-file -spirv-update-vce -verify-diagnostics | FileCheck %s

// CHECK: requires #spirv.vce<v1.0, [{{[^]]*}}Int64Atomics
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int64Atomics], []>,
    #spirv.resource_limits<>>} {
  spirv.func @f(%p: !spirv.ptr<i64, Workgroup>, %v: i64) "None" {
    %old = spirv.AtomicIAdd <Workgroup> <None> %p, %v : !spirv.ptr<i64, Workgroup>
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.0, [
// CHECK-NOT: Int64Atomics
// CHECK-SAME: attributes
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int64Atomics], []>,
    #spirv.resource_limits<>>} {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>, %v: i32) "None" {
    %old = spirv.AtomicIAdd <Workgroup> <None> %p, %v : !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.0, [{{[^]]*}}AtomicFloat64AddEXT
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Float64, AtomicFloat32AddEXT, AtomicFloat64AddEXT], [SPV_EXT_shader_atomic_float_add]>,
    #spirv.resource_limits<>>} {
  spirv.func @f(%p: !spirv.ptr<f64, Workgroup>, %v: f64) "None" {
    %old = spirv.EXT.AtomicFAdd <Workgroup> <None> %p, %v : !spirv.ptr<f64, Workgroup>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int64], []>,
    #spirv.resource_limits<>>} {
  spirv.func @f(%p: !spirv.ptr<i64, Workgroup>, %v: i64) "None" {
    // expected-error @below {{requires at least one capability in [Int64Atomics]}}
    %old = spirv.AtomicIAdd <Workgroup> <None> %p, %v : !spirv.ptr<i64, Workgroup>
    spirv.Return
  }
}
