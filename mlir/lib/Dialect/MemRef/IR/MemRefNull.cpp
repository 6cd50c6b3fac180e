//===- MemRefNull.cpp - Null memrefs --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file implements what is known statically about a null memref: its
// metadata, and the folds of the ops that meet one.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/Utils/InferIntRangeCommon.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns true if `view` is null whenever its source is.
static bool keepsNull(Value view) {
  if (auto op = view.getDefiningOp<ViewOp>())
    return matchPattern(op.getByteShift(), m_Zero());
  return view.getDefiningOp<MemorySpaceCastOp>() ||
         getSourceWithSamePointer(view);
}

bool memref::isKnownNull(Value memref) {
  return isa_and_present<NullOp>(skipViews(memref, keepsNull).getDefiningOp());
}

//===----------------------------------------------------------------------===//
// NullOp
//===----------------------------------------------------------------------===//

void NullOp::getAsmResultNames(function_ref<void(Value, StringRef)> setNameFn) {
  setNameFn(getResult(), "null");
}

SmallVector<OpFoldResult> NullOp::getMixedSizes() {
  Builder builder(getContext());
  return getMixedValues(getType().getShape(), getDynamicSizes(), builder);
}

FailureOr<AffineMap> NullOp::getStridedMetadataMap() {
  return memref::getStridedMetadataMap(getType());
}

/// Returns the range of `expr`, given the ranges of its symbols.
static ConstantIntRanges inferRange(AffineExpr expr,
                                    ArrayRef<ConstantIntRanges> symbols,
                                    unsigned width) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return ConstantIntRanges::constant(
        APInt(64, constant.getValue(), /*isSigned=*/true).sextOrTrunc(width));
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr)) {
    const ConstantIntRanges &range = symbols[symbol.getPosition()];
    return range.umin().getBitWidth() == width
               ? range
               : ConstantIntRanges::maxRange(width);
  }
  auto binary = cast<AffineBinaryOpExpr>(expr);
  ConstantIntRanges lhs = inferRange(binary.getLHS(), symbols, width);
  ConstantIntRanges rhs = inferRange(binary.getRHS(), symbols, width);
  if (expr.getKind() == AffineExprKind::Add)
    return intrange::inferAdd({lhs, rhs});
  if (expr.getKind() == AffineExprKind::Mul)
    return intrange::inferMul({lhs, rhs});
  return ConstantIntRanges::maxRange(width);
}

void NullOp::inferStridedMetadataRanges(ArrayRef<StridedMetadataRange>,
                                        GetIntRangeFn getIntRange,
                                        SetStridedMetadataRangeFn setMetadata,
                                        int32_t indexBitwidth) {
  SmallVector<ConstantIntRanges> operandRanges;
  for (Value operand : getOperands()) {
    IntegerValueRange range = getIntRange(operand);
    if (range.isUninitialized())
      return;
    operandRanges.push_back(range.getValue());
  }

  int64_t rank = getType().getRank();
  auto metadata = StridedMetadataRange::getMaxRanges(indexBitwidth, rank);
  FailureOr<AffineMap> map = getStridedMetadataMap();
  if (succeeded(map)) {
    auto getRange = [&](int64_t position) {
      return inferRange(map->getResult(position), operandRanges, indexBitwidth);
    };
    metadata.getOffsets()[0] = getRange(0);
    for (int64_t dim = 0; dim < rank; ++dim) {
      metadata.getSizes()[dim] = getRange(1 + dim);
      metadata.getStrides()[dim] = getRange(1 + rank + dim);
    }
  }
  setMetadata(getResult(), metadata);
}

//===----------------------------------------------------------------------===//
// IsNullOp
//===----------------------------------------------------------------------===//

void IsNullOp::getAsmResultNames(
    function_ref<void(Value, StringRef)> setNameFn) {
  setNameFn(getResult(), "is_null");
}

OpFoldResult IsNullOp::fold(FoldAdaptor adaptor) {
  // Test the source of a view that has the same pointer.
  Value memref = skipViewsWithSamePointer(getMemref());
  if (isKnownNull(memref))
    return BoolAttr::get(getContext(), true);
  if (memref == getMemref())
    return {};
  getMemrefMutable().assign(memref);
  return getResult();
}

//===----------------------------------------------------------------------===//
// DeallocOp
//===----------------------------------------------------------------------===//

LogicalResult DeallocOp::canonicalize(DeallocOp op, PatternRewriter &rewriter) {
  if (!isKnownNull(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "not known to be null");
  rewriter.eraseOp(op);
  return success();
}
