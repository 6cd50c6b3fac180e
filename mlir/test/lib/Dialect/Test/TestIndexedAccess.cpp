//===- TestIndexedAccess.cpp - Accesses of the test dialect ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TestOps.h"

using namespace mlir;
using namespace test;

template <typename OpTy>
static LogicalResult verifyIndices(OpTy op) {
  int64_t rank = cast<MemRefType>(op.getMemref().getType()).getRank();
  if (static_cast<int64_t>(op.getIndices().size()) != rank)
    return op.emitOpError("needs one index for each dimension");
  return success();
}

template <typename OpTy>
static IndexedAccess getAccess(OpTy op) {
  Value value = op.getValue();
  return {&op.getMemrefMutable(), op.getIndices(), value.getType(),
          op.getSpecial() ? Value() : value};
}

LogicalResult TestIndexedLoadOp::verify() { return verifyIndices(*this); }

LogicalResult TestIndexedStoreOp::verify() { return verifyIndices(*this); }

std::optional<IndexedAccess> TestIndexedLoadOp::getIndexedAccess() {
  return getAccess(*this);
}

std::optional<IndexedAccess> TestIndexedStoreOp::getIndexedAccess() {
  return getAccess(*this);
}
