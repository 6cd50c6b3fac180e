// RUN: mlir-opt %s -convert-gpu-to-spirv=use-64bit-index -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: %if spirv-val %{ \
// RUN:   sed -n '/^    spirv.module/,/^    }/p' %t.mlir \
// RUN:   | mlir-opt -no-implicit-module -spirv-lower-abi-attrs -spirv-update-vce \
// RUN:   | mlir-translate -no-implicit-module -serialize-spirv | spirv-val - %}

#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64],
               []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  //      CHECK: spirv.SpecConstant @table_0_init_0 = 1.000000e+00 : f32
  // CHECK-NEXT: spirv.SpecConstant @table_0_init_1 = 2.000000e+00 : f32
  // CHECK-NEXT: spirv.SpecConstantComposite @table_0_init (@table_0_init_0, @table_0_init_1, @table_0_init_0)
  // CHECK-NEXT: spirv.GlobalVariable @table initializer(@table_0_init) {constant} : {{.*}} UniformConstant>
  ptr.global constant @table [3 x f32] : ptr<4> = dense<[1.0, 2.0, 1.0]> : tensor<3xf32>

  // This name is in the way of the constants above.
  //      CHECK: spirv.SpecConstant @table_init_init_0 = 1 : i8
  //      CHECK: spirv.GlobalVariable @table_init initializer(@table_init_init) : {{.*}} CrossWorkgroup>
  ptr.global @table_init [2 x i1] : ptr = dense<true> : tensor<2xi1>

  // CHECK: spirv.SpecConstantComposite @empty_init (@empty_init_0) : !spirv.array<1 x i64>
  ptr.global @empty [0 x index] : ptr = dense<> : tensor<0xindex>

  gpu.func @kernel() kernel {
    %p = ptr.address_of @table : ptr<4>
    gpu.return
  }
}
