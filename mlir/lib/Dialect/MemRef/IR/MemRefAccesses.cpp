//===- MemRefAccesses.cpp - What the memref accesses touch ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::memref;

std::optional<IndexedAccess> LoadOp::getIndexedAccess() {
  return IndexedAccess{&getMemrefMutable(), getIndices(), getType(),
                       getResult()};
}

std::optional<IndexedAccess> StoreOp::getIndexedAccess() {
  return IndexedAccess{&getMemrefMutable(), getIndices(), getValue().getType(),
                       getValue()};
}

std::optional<IndexedAccess> AtomicRMWOp::getIndexedAccess() {
  return IndexedAccess{&getMemrefMutable(), getIndices(), getType()};
}

std::optional<IndexedAccess> GenericAtomicRMWOp::getIndexedAccess() {
  return IndexedAccess{&getMemrefMutable(), getIndices(), getType()};
}
