// RUN: mlir-translate -mlir-to-llvmir %s | FileCheck %s

!global = ptr<#llvm.address_space<1>>

// CHECK-LABEL: @assumptions
//  CHECK-NEXT:   @llvm.assume(i1 true) [ "align"(ptr addrspace(1) %0, i64 16) ]
//  CHECK-NEXT:   @llvm.assume(i1 true) [ "separate_storage"(ptr addrspace(1) %0, ptr addrspace(1) %1) ]
//  CHECK-NEXT:   ret ptr addrspace(1) %1
llvm.func @assumptions(%p: !global, %q: !global) -> !global {
  %aligned = ptr.assume_alignment %p, 16 : !global
  %a, %b = ptr.assume_distinct %aligned, %q : !global, !global
  llvm.return %b : !global
}
