//===- PtrAccesses.cpp - What the ptr accesses touch ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace mlir::ptr;

template <typename OpTy>
static IndexedAccess getAccess(OpTy op) {
  bool isPlain =
      !op.getVolatile_() && op.getOrdering() == AtomicOrdering::not_atomic;
  return {&op.getPtrMutable(), ValueRange(), op.getValue().getType(),
          isPlain ? op.getValue() : Value()};
}

std::optional<IndexedAccess> LoadOp::getIndexedAccess() {
  return getAccess(*this);
}

std::optional<IndexedAccess> StoreOp::getIndexedAccess() {
  return getAccess(*this);
}
