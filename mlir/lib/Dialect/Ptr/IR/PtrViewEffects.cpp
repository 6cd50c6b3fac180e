//===- PtrViewEffects.cpp - What the ptr ops do to an address -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace mlir::ptr;

void PtrAddOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getOperand(Value(getOffset()));
}

void CastOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
}

void ToPtrOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
}

/// The allocated pointer is at an unknown distance from the aligned one.
void FromMemRefOp::describeView(ViewEffect &effect) {
  if (getKind() == PointerKind::aligned) {
    effect.shift = effect.getConstant(0);
  } else if (getKind() == PointerKind::first_element) {
    AffineExpr offset = effect.getSourceOffset();
    effect.shift = offset * effect.getSourceElementSize();
  }
}

Value FromPtrOp::getMetadataSource() {
  Value metadata = getMetadata();
  if (auto op =
          metadata ? metadata.getDefiningOp<GetMetadataOp>() : GetMetadataOp())
    return op->getOperand(0);
  return getPtr();
}

void FromPtrOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
  effect.keepsMetadata = getMetadataSource() != getPtr();
}

void ToMemRefOp::describeView(ViewEffect &effect) {
  SmallVector<AffineExpr> operands;
  for (Value operand : getMetadataOperands())
    operands.push_back(effect.getOperand(operand));
  MemRefType type = getType();
  AffineMap map = *memref::getStridedMetadataMap(type);
  auto getField = [&](unsigned index) {
    return map.getResult(index).replaceSymbols(operands);
  };
  effect.shift = effect.getConstant(0);
  effect.offset = getField(0);
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    effect.sizes.push_back(getField(1 + dim));
    effect.strides.push_back(getField(1 + type.getRank() + dim));
  }
}
