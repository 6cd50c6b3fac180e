//===- MemorySpaceInterface.td - Rules of a memory space ---*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_TD
#define MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_TD

include "mlir/IR/OpBase.td"

def MemorySpaceAttrInterface : AttrInterface<"MemorySpaceAttrInterface"> {
  let cppNamespace = "::mlir::ptr";
  let description = [{
    A memory space whose pointers are not plain addresses implements this to
    give their size, and to forbid the ops that they cannot support. It says
    nothing about any target.
  }];
  let methods = [
    InterfaceMethod<[{
        Returns the size and the alignment of a pointer in this space. An entry
        for this space in the data layout takes precedence.
      }],
      "::mlir::ptr::SpecAttr", "getPointerSpec"
    >,
    InterfaceMethod<[{
        Checks an op of the ptr dialect that has an operand or a result in this
        space. If the space forbids it, emits an error on it and fails. The op
        has passed its own verifier.
      }],
      "::llvm::LogicalResult", "verifyOperation",
      (ins "::mlir::Operation *":$op), [{}], [{ return ::mlir::success(); }]
    >
  ];
}

#endif // MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_TD
