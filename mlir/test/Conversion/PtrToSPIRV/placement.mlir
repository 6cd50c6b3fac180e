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
  // CHECK: spirv.module
  // CHECK: spirv.GlobalVariable @__workgroup_mem {alignment = 16 : i32} : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>
  // CHECK-NOT: spirv.GlobalVariable
  ptr.global "private" external @dynamic [0 x i8] : ptr<3>

  // CHECK-LABEL: spirv.func @stack(
  //       CHECK:   spirv.Variable : !spirv.ptr<!spirv.array<4 x f32>, Function>
  //       CHECK:   spirv.Store "Function"
  gpu.func @stack(%i: index, %v: f32) kernel {
    %c4 = arith.constant 4 : index
    memref.alloca_scope {
      %p = ptr.alloca %c4 x f32 : ptr
      %q = ptr.element_ptr %p, %i x f32 : ptr, index
      ptr.store %v, %q : f32, ptr
    }
    gpu.return
  }

  // CHECK-LABEL: spirv.func @shared(
  //       CHECK:   spirv.mlir.addressof @__workgroup_mem
  //       CHECK:   spirv.Store "Workgroup"
  //  CHECK-NEXT:   spirv.Return
  gpu.func @shared(%v: f32) kernel {
    %c4 = arith.constant 4 : index
    %p = ptr.alloc %c4 x f32 alignment = 16 : ptr<3>
    %anywhere = ptr.cast %p : ptr<3> to ptr
    ptr.store %v, %anywhere : f32, ptr
    ptr.dealloc %p : ptr<3>
    gpu.return
  }

  // CHECK-LABEL: spirv.func @dynamic_twice(
  //  CHECK-SAME:     %{{[^:]*}}: i8, %[[BYTES:[^:]*]]: !spirv.ptr<i8, Workgroup>)
  // CHECK-COUNT-2: spirv.Store "Workgroup" %[[BYTES]]
  gpu.func @dynamic_twice(%v: i8) kernel {
    %p = ptr.address_of @dynamic : ptr<3>
    %q = ptr.address_of @dynamic : ptr<3>
    ptr.store %v, %p : i8, ptr<3>
    ptr.store %v, %q : i8, ptr<3>
    gpu.return
  }
}
