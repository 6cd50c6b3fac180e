// RUN: mlir-opt %s -convert-spirv-to-llvm=client-api=OpenCL | FileCheck %s

// CHECK-LABEL: llvm.func @pointers
//  CHECK-SAME:     (%[[P:.*]]: !llvm.ptr<1>, %[[N:.*]]: i64)
//       CHECK:   %[[Q:.*]] = llvm.getelementptr %[[P]][%[[N]]] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, f32
//       CHECK:   %[[G:.*]] = llvm.addrspacecast %[[Q]] : !llvm.ptr<1> to !llvm.ptr<4>
//       CHECK:   %[[B:.*]] = llvm.addrspacecast %[[G]] : !llvm.ptr<4> to !llvm.ptr<1>
//       CHECK:   %[[I:.*]] = llvm.ptrtoint %[[B]] : !llvm.ptr<1> to i64
//       CHECK:   llvm.inttoptr %[[I]] : i64 to !llvm.ptr<1>
spirv.func @pointers(%p: !spirv.ptr<f32, CrossWorkgroup>, %n: i64) "None" {
  %q = spirv.PtrAccessChain %p[%n] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
  %g = spirv.PtrCastToGeneric %q : !spirv.ptr<f32, CrossWorkgroup> to !spirv.ptr<f32, Generic>
  %b = spirv.GenericCastToPtr %g : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, CrossWorkgroup>
  %i = spirv.ConvertPtrToU %b : !spirv.ptr<f32, CrossWorkgroup> to i64
  %r = spirv.ConvertUToPtr %i : i64 to !spirv.ptr<f32, CrossWorkgroup>
  spirv.Return
}

// CHECK: llvm.mlir.global private @tile() {addr_space = 3 : i32} : f32
// CHECK: llvm.mlir.global external @imported() {addr_space = 1 : i32} : f32
spirv.module Physical64 OpenCL {
  spirv.GlobalVariable @tile : !spirv.ptr<f32, Workgroup>
  spirv.GlobalVariable @imported {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "imported", linkage_type = <Import>>
  } : !spirv.ptr<f32, CrossWorkgroup>
}
