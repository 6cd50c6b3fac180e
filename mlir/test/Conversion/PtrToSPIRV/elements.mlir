// RUN: mlir-opt %s -convert-gpu-to-spirv=use-64bit-index -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: %if spirv-val %{ \
// RUN:   sed -n '/^    spirv.module/,/^    }/p' %t.mlir \
// RUN:   | mlir-opt -no-implicit-module -spirv-lower-abi-attrs -spirv-update-vce \
// RUN:   | mlir-translate -no-implicit-module -serialize-spirv | spirv-val - %}

#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64, GenericPointer],
               []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // CHECK: spirv.GlobalVariable @aligned {alignment = 64 : i32}
  ptr.global "private" @aligned [16 x f32] alignment = 64 : ptr<3>
  // CHECK: spirv.GlobalVariable @natural :
  ptr.global "private" @natural [16 x f32] alignment = 4 : ptr<3>

  // CHECK-LABEL: spirv.func @steps(
  //  CHECK-SAME:     %[[P:.*]]: !spirv.ptr<i8, CrossWorkgroup>, %[[I:.*]]: i32)
  //       CHECK:   %[[FLOATS:.*]] = spirv.Bitcast %[[P]] : {{.*}} to !spirv.ptr<f32, CrossWorkgroup>
  //       CHECK:   %[[A:.*]] = spirv.InBoundsPtrAccessChain %[[FLOATS]][%[[I]]]
  //       CHECK:   spirv.Load "CrossWorkgroup" %[[A]] : f32
  //       CHECK:   %[[B:.*]] = spirv.PtrAccessChain %[[A]][%[[I]]]
  //       CHECK:   spirv.Load "CrossWorkgroup" %{{.*}} ["Aligned", 4] : vector<4xf32>
  gpu.func @steps(%p: ptr, %i: i32) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %a = ptr.element_ptr inbounds %p, %i x f32 : ptr, i32
    %x = ptr.load %a : ptr -> f32
    %b = ptr.element_ptr %a, %i x f32 : ptr, i32
    %v = ptr.load %b alignment = 4 : ptr -> vector<4xf32>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @stored_types(
  //       CHECK:   spirv.Load "CrossWorkgroup" %{{.*}} : i8
  //       CHECK:   spirv.INotEqual
  //       CHECK:   spirv.Select
  //       CHECK:   spirv.Store "CrossWorkgroup" %{{.*}} : i8
  //       CHECK:   spirv.Load "CrossWorkgroup" %{{.*}} ["Aligned", 4] : vector<2xf32>
  //       CHECK:   spirv.Load "CrossWorkgroup" %{{.*}} : vector<2xi64>
  gpu.func @stored_types(%p: ptr) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %flag = ptr.load %p : ptr -> i1
    ptr.store %flag, %p : i1, ptr
    %complex = ptr.load %p : ptr -> complex<f32>
    %indices = ptr.load %p : ptr -> vector<2xindex>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @copy(
  //       CHECK:   spirv.Variable {alignment = 32 : i32}
  //       CHECK:   spirv.PtrAccessChain {{.*}} {alignment = 16 : i32}
  //       CHECK:   spirv.mlir.loop
  //       CHECK:     spirv.SLessThan
  //       CHECK:     %[[ELEMENT:.*]] = spirv.Load "CrossWorkgroup" %{{.*}} : f32
  //       CHECK:     spirv.Store "Function" %{{.*}}, %[[ELEMENT]] : f32
  gpu.func @copy(%p: ptr, %q: ptr, %n: index) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %c8 = arith.constant 8 : index
    %stack = ptr.alloca %c8 x f32 alignment = 32 : ptr<6>
    %a, %b = ptr.assume_distinct %p, %q : ptr, ptr
    %aligned = ptr.assume_alignment %a, 16 : ptr
    ptr.memcpy %stack, %aligned, %n x f32 : ptr<6>, ptr
    gpu.return
  }

  // CHECK-LABEL: spirv.func @nulls(
  //  CHECK-NEXT:   spirv.Constant 0 : i64
  //  CHECK-NEXT:   spirv.ConvertUToPtr {{.*}} CrossWorkgroup>
  //  CHECK-NEXT:   spirv.Constant 0 : i64
  //  CHECK-NEXT:   spirv.ConvertUToPtr {{.*}} Generic>
  //  CHECK-NEXT:   spirv.Constant -1 : i64
  //  CHECK-NEXT:   spirv.ConvertUToPtr {{.*}} Workgroup>
  //  CHECK-NEXT:   spirv.Constant -1 : i64
  //  CHECK-NEXT:   spirv.ConvertUToPtr {{.*}} Function>
  gpu.func @nulls() kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %global = ptr.constant #ptr.null : ptr
    %generic = ptr.constant #ptr.null : ptr<1>
    %workgroup = ptr.constant #ptr.null : ptr<3>
    %private = ptr.constant #ptr.null : ptr<6>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @casts(
  //  CHECK-NEXT:   spirv.PtrCastToGeneric
  //  CHECK-NEXT:   %[[CAST:.*]] = spirv.PtrCastToGeneric
  //       CHECK:   %[[IS_NULL:.*]] = spirv.IEqual
  //       CHECK:   spirv.Select %[[IS_NULL]], %{{.*}}, %[[CAST]]
  gpu.func @casts(%global: ptr, %workgroup: ptr<3>) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %a = ptr.cast %global : ptr to ptr<1>
    %b = ptr.cast %workgroup : ptr<3> to ptr<1>
    gpu.return
  }
}
