//===- VectorAccesses.cpp - What the vector accesses touch ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::vector;

std::optional<IndexedAccess> LoadOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType(),
                       getResult()};
}

std::optional<IndexedAccess> StoreOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType(),
                       getValueToStore()};
}

std::optional<IndexedAccess> MaskedLoadOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType()};
}

std::optional<IndexedAccess> MaskedStoreOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType()};
}

std::optional<IndexedAccess> ExpandLoadOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType()};
}

std::optional<IndexedAccess> CompressStoreOp::getIndexedAccess() {
  return IndexedAccess{&getBaseMutable(), getIndices(), getVectorType()};
}

template <typename TransferOp>
static std::optional<IndexedAccess> getTransferAccess(TransferOp op) {
  auto memref = dyn_cast<MemRefType>(op.getShapedType());
  if (!memref)
    return std::nullopt;
  IndexedAccess access{&op.getBaseMutable(), op.getIndices(), Type()};
  Type element = memref.getElementType();
  if (element == op.getVectorType().getElementType() &&
      !op.getVectorType().isScalable())
    access.type = VectorType::get(op.getTransferChunkAccessed(), element);
  return access;
}

std::optional<IndexedAccess> TransferReadOp::getIndexedAccess() {
  return getTransferAccess(*this);
}

std::optional<IndexedAccess> TransferWriteOp::getIndexedAccess() {
  return getTransferAccess(*this);
}
