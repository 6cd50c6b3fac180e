// RUN: mlir-opt %S/Inputs/ops.mlir -convert-gpu-to-spirv=use-64bit-index | FileCheck %s
// RUN: %if spirv-val %{ \
// RUN:   mlir-opt %S/Inputs/ops.mlir -convert-gpu-to-spirv=use-64bit-index \
// RUN:   | sed -n '/^    spirv.module/,/^    }/p' \
// RUN:   | mlir-opt -no-implicit-module -spirv-lower-abi-attrs -spirv-update-vce \
// RUN:   | mlir-translate -no-implicit-module -serialize-spirv | spirv-val - %}
// RUN: mlir-opt %s -convert-ptr-to-spirv -convert-func-to-spirv -reconcile-unrealized-casts \
// RUN: | FileCheck %s --check-prefix=ALONE

// CHECK: spirv.module @{{.*}} Physical64 OpenCL
// CHECK: spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<16 x f32>, Workgroup>
// CHECK: spirv.func @kernel(%[[P:.*]]: !spirv.ptr<i8, CrossWorkgroup>, %{{.*}}: i64)
// CHECK:   %[[SIZE:.*]] = spirv.Constant 16 : i64
// CHECK:   %[[Q:.*]] = spirv.PtrAccessChain %[[P]][%[[SIZE]]]
// CHECK:   %[[TYPED:.*]] = spirv.Bitcast %[[Q]] : {{.*}} to !spirv.ptr<f32, CrossWorkgroup>
// CHECK:   spirv.Load "CrossWorkgroup" %[[TYPED]] ["Volatile|Aligned", 4]
// CHECK:   spirv.PtrCastToGeneric
// CHECK:   spirv.GenericCastToPtr
// CHECK:   spirv.Store "Workgroup" {{.*}} ["Nontemporal"]
// CHECK:   spirv.Variable : !spirv.ptr<!spirv.array<2 x !spirv.ptr<i8, CrossWorkgroup>>, Function>
// CHECK:   spirv.ULessThan
// CHECK:   spirv.ISub

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // ALONE: spirv.func @byte(%[[P:.*]]: !spirv.ptr<i8, Workgroup>, %[[N:.*]]: i32) -> i8
  // ALONE-NEXT: %[[Q:.*]] = spirv.PtrAccessChain %[[P]][%[[N]]]
  // ALONE-NEXT: spirv.Load "Workgroup" %[[Q]]
  func.func @byte(%p: ptr<3>, %n: index) -> i8 {
    %q = ptr.ptr_add %p, %n : ptr<3>, index
    %v = ptr.load %q : ptr<3> -> i8
    return %v : i8
  }

  // ALONE: spirv.func @address() -> !spirv.ptr<i8, CrossWorkgroup>
  // ALONE-NEXT: %[[NUMBER:.*]] = spirv.Constant 255 : i32
  // ALONE-NEXT: spirv.ConvertUToPtr %[[NUMBER]]
  func.func @address() -> ptr<#ptr.generic_space> {
    %p = ptr.constant #ptr.address<0x1000000FF> : ptr<#ptr.generic_space>
    return %p : ptr<#ptr.generic_space>
  }
}
