// RUN: mlir-opt %s -split-input-file -convert-to-llvm \
// RUN: | mlir-translate -split-input-file -mlir-to-llvmir | FileCheck %s

// CHECK: target datalayout = "p0:32:32:32:32"
// CHECK: ret i64 4
module attributes {dlti.dl_spec = #dlti.dl_spec<
    index = 32 : i32, ptr = #ptr.spec<size = 32, abi = 32, preferred = 32>>} {
  func.func @size() -> i64 {
    %0 = ptr.type_offset ptr : i64
    return %0 : i64
  }
}

// -----

// CHECK: target datalayout = "E-p3:32:16:32:16-p4:16:16:16:16"
module attributes {dlti.dl_spec = #dlti.dl_spec<
    "dlti.endianness" = "big",
    ptr<3> = #ptr.spec<size = 32, abi = 16, preferred = 32, index = 16>,
    ptr<#llvm.address_space<4>> = #ptr.spec<size = 16, abi = 16, preferred = 16>,
    ptr<"mapped by a target"> = #ptr.spec<size = 8, abi = 8, preferred = 8>>} {
}

// -----

// CHECK-LABEL: @llvm_entry_wins
// CHECK-NEXT: ret i64 2
module attributes {dlti.dl_spec = #dlti.dl_spec<
    !llvm.ptr = dense<16> : vector<4xi64>,
    ptr = #ptr.spec<size = 32, abi = 32, preferred = 32>>} {
  func.func @llvm_entry_wins() -> i64 {
    %0 = ptr.type_offset ptr : i64
    return %0 : i64
  }
}
