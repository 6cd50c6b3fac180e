// RUN: mlir-translate -mlir-to-llvmir -split-input-file -verify-diagnostics %s | FileCheck %s

!global = ptr<#llvm.address_space<1>>

// CHECK-LABEL: @flags
//  CHECK-NEXT:   getelementptr float, ptr addrspace(1) %0, i32 %1
//  CHECK-NEXT:   getelementptr nusw float
//  CHECK-NEXT:   getelementptr inbounds nuw float
llvm.func @flags(%p: !global, %i: i32) {
  %a = ptr.element_ptr %p, %i x f32 : !global, i32
  %b = ptr.element_ptr nusw %p, %i x f32 : !global, i32
  %c = ptr.element_ptr inbounds %p, nneg %i x f32 : !global, i32
  llvm.return
}

// -----

llvm.func @array_of_index(%p: ptr<#llvm.address_space<1>>, %i: i32) {
  // expected-error @below {{'index' is not an LLVM type with a size}}
  // expected-error @below {{LLVM Translation failed}}
  %a = ptr.element_ptr %p, %i x index : ptr<#llvm.address_space<1>>, i32
  llvm.return
}
