//===- PtrAssumeOps.cpp - Assumptions about pointers ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace mlir::ptr;

//===----------------------------------------------------------------------===//
// AssumeAlignmentOp
//===----------------------------------------------------------------------===//

LogicalResult AssumeAlignmentOp::verify() {
  if (!llvm::isPowerOf2_64(getAlignment()) || getAlignment() > (1ull << 32))
    return emitOpError("expected a power of two up to 2^32 as the alignment");
  return success();
}

void AssumeAlignmentOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
}

OpFoldResult AssumeAlignmentOp::fold(FoldAdaptor) {
  // In a graph region or in dead code, a value may depend on itself.
  auto inner = getPtr().getDefiningOp<AssumeAlignmentOp>();
  if (inner == *this || getAlignment() > (inner ? inner.getAlignment() : 1))
    return {};
  return getPtr();
}

//===----------------------------------------------------------------------===//
// AssumeDistinctOp
//===----------------------------------------------------------------------===//

LogicalResult AssumeDistinctOp::verify() {
  if (getPointers().empty())
    return emitOpError("expected at least one operand");
  return success();
}

LogicalResult AssumeDistinctOp::inferReturnTypes(
    MLIRContext *context, std::optional<Location> location, ValueRange operands,
    DictionaryAttr attributes, OpaqueProperties properties, RegionRange regions,
    SmallVectorImpl<Type> &inferredReturnTypes) {
  llvm::append_range(inferredReturnTypes, operands.getTypes());
  return success();
}

SmallVector<std::pair<unsigned, unsigned>>
AssumeDistinctOp::getSeparatePairs() {
  SmallVector<Value> roots;
  SmallVector<std::pair<unsigned, unsigned>> pairs;
  for (Value pointer : getPointers()) {
    Value root = skipViews(pointer);
    for (auto [position, other] : llvm::enumerate(roots))
      if (other != root)
        pairs.emplace_back(position, roots.size());
    roots.push_back(root);
  }
  return pairs;
}
