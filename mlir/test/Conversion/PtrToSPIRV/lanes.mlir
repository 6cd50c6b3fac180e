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
  // CHECK-LABEL: spirv.func @masked(
  // CHECK-COUNT-2: spirv.Load "CrossWorkgroup" %{{.*}} ["Aligned", 4] : f32
  //       CHECK:   spirv.CompositeConstruct
  //       CHECK:   spirv.mlir.selection
  //       CHECK:     spirv.Store "CrossWorkgroup" %{{.*}} ["Aligned", 1] : f32
  //       CHECK:   spirv.mlir.selection
  //       CHECK:     spirv.Store "CrossWorkgroup"
  gpu.func @masked(%p: ptr, %others: vector<2xf32>) kernel {
    %mask = arith.cmpf ogt, %others, %others : vector<2xf32>
    %v = ptr.masked_load %p, %mask, %others alignment = 8 : ptr -> vector<2xf32>
    ptr.masked_store %v, %p, %mask : vector<2xf32>, ptr
    gpu.return
  }

  // CHECK-LABEL: spirv.func @indirect(
  // CHECK-COUNT-2: spirv.PtrAccessChain {{.*}} : !spirv.ptr<i32, Workgroup>, i32
  // CHECK-COUNT-2: spirv.Load "Workgroup"
  // CHECK-COUNT-2: spirv.PtrAccessChain {{.*}} : !spirv.ptr<i8, Workgroup>, i64
  // CHECK-COUNT-2: spirv.Store "Workgroup"
  gpu.func @indirect(%p: ptr<3>, %i: vector<2xi32>, %limit: vector<2xi32>, %bytes: index) kernel {
    %mask = arith.cmpi ult, %i, %limit : vector<2xi32>
    %sources = ptr.element_ptr %p, %i x i32 : ptr<3>, vector<2xi32>
    %v = ptr.gather %sources, %mask, %i : vector<2xptr<3>> -> vector<2xi32>
    %targets = ptr.ptr_add %sources, %bytes : vector<2xptr<3>>, index
    ptr.scatter %v, %targets, %mask : vector<2xi32>, vector<2xptr<3>>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @one_lane(
  //   CHECK-NOT:   spirv.Composite
  //       CHECK:   spirv.Load "CrossWorkgroup"
  //   CHECK-NOT:   spirv.Composite
  gpu.func @one_lane(%p: ptr, %i: vector<1xi32>, %limit: vector<1xi32>) kernel {
    %mask = arith.cmpi ult, %i, %limit : vector<1xi32>
    %sources = ptr.element_ptr %p, %i x i32 : ptr, vector<1xi32>
    %v = ptr.gather %sources, %mask, %i : vector<1xptr> -> vector<1xi32>
    gpu.return
  }
}
