//===- MemorySpaceInterface.cpp - Rules of a memory space -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/MemorySpaceInterface.h"

using namespace mlir;
using namespace mlir::ptr;

#include "mlir/Dialect/Ptr/IR/MemorySpaceInterface.cpp.inc"

LogicalResult ptr::verifyLegalInMemorySpaces(Operation *op) {
  auto forbids = [&](Type type) {
    auto pointer = dyn_cast<PtrType>(type);
    auto space = dyn_cast_if_present<MemorySpaceAttrInterface>(
        pointer ? pointer.getMemorySpace() : nullptr);
    return space && failed(space.verifyOperation(op));
  };
  return failure(llvm::any_of(op->getOperandTypes(), forbids) ||
                 llvm::any_of(op->getResultTypes(), forbids));
}
