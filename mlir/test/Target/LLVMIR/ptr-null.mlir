// RUN: mlir-opt %s -convert-to-llvm | mlir-translate -mlir-to-llvmir | FileCheck %s

// Null is the same whether an op is converted or translated as it is.

module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
  // CHECK-LABEL: @region
  // CHECK-COUNT-2: inttoptr (i64 -1 to ptr addrspace(2))
  func.func @region() -> (ptr<2>, ptr<#llvm.address_space<2>>) {
    %0 = ptr.constant #ptr.null : ptr<2>
    %1 = ptr.constant #ptr.null : ptr<#llvm.address_space<2>>
    return %0, %1 : ptr<2>, ptr<#llvm.address_space<2>>
  }

  // CHECK-LABEL: @workgroup
  // CHECK-COUNT-2: addrspacecast (ptr null to ptr addrspace(3))
  func.func @workgroup() -> (ptr<3>, ptr<#llvm.address_space<3>>) {
    %0 = ptr.constant #ptr.null : ptr<3>
    %1 = ptr.constant #ptr.null : ptr<#llvm.address_space<3>>
    return %0, %1 : ptr<3>, ptr<#llvm.address_space<3>>
  }

  // CHECK-LABEL: @buffer
  // CHECK-NEXT: ret {{.*}} zeroinitializer
  func.func @buffer() -> (ptr<7>, ptr<#llvm.address_space<7>>) {
    %0 = ptr.constant #ptr.null : ptr<7>
    %1 = ptr.constant #ptr.null : ptr<#llvm.address_space<7>>
    return %0, %1 : ptr<7>, ptr<#llvm.address_space<7>>
  }
}
