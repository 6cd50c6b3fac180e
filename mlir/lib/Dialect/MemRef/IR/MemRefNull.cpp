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
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns true if `view` is null whenever its source is.
static bool preservesNull(ViewLikeOpInterface view) {
  if (auto shifted = dyn_cast<ViewOp>(view.getOperation()))
    return matchPattern(shifted.getByteShift(), m_Zero());
  return view.preservesAlignedPointer() || isa<MemorySpaceCastOp>(view);
}

bool memref::isKnownNull(Value memref) {
  while (auto view = memref.getDefiningOp<ViewLikeOpInterface>()) {
    if (!preservesNull(view))
      return false;
    memref = view.getViewSource();
  }
  return memref.getDefiningOp<NullOp>();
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

/// Returns the factor of dimension `dim` in the strided layout `expr`.
static AffineExpr getStride(AffineExpr expr, unsigned dim) {
  if (!expr.isFunctionOfDim(dim))
    return getAffineConstantExpr(0, expr.getContext());
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return getAffineConstantExpr(1, expr.getContext());
  AffineExpr lhs = binary.getLHS(), rhs = binary.getRHS();
  if (expr.getKind() == AffineExprKind::Add)
    return getStride(lhs, dim) + getStride(rhs, dim);
  assert(expr.getKind() == AffineExprKind::Mul && "layout is not strided");
  return lhs.isFunctionOfDim(dim) ? getStride(lhs, dim) * rhs
                                  : lhs * getStride(rhs, dim);
}

FailureOr<AffineMap> NullOp::getStridedMetadataMap() {
  MemRefType type = getType();
  if (!isStrided(type))
    return failure();

  Builder builder(getContext());
  unsigned numSizes = 0;
  SmallVector<AffineExpr> sizes;
  for (int64_t size : type.getShape())
    sizes.push_back(ShapedType::isDynamic(size)
                        ? builder.getAffineSymbolExpr(numSizes++)
                        : builder.getAffineConstantExpr(size));

  AffineExpr zero = builder.getAffineConstantExpr(0);
  AffineExpr offset = zero;
  SmallVector<AffineExpr> strides(type.getRank());
  if (type.getLayout().isIdentity()) {
    AffineExpr stride = builder.getAffineConstantExpr(1);
    for (int64_t dim = type.getRank() - 1; dim >= 0; --dim) {
      strides[dim] = stride;
      stride = stride * sizes[dim];
    }
  } else {
    AffineMap layout = type.getLayout().getAffineMap();
    AffineExpr expr =
        simplifyAffineExpr(layout.getResult(0), layout.getNumDims(),
                           layout.getNumSymbols())
            .shiftSymbols(layout.getNumSymbols(), numSizes);
    offset = expr.replaceDims(SmallVector<AffineExpr>(type.getRank(), zero));
    for (auto [dim, stride] : llvm::enumerate(strides))
      stride = getStride(expr, dim);
  }

  SmallVector<AffineExpr> results = {offset};
  llvm::append_range(results, sizes);
  llvm::append_range(results, strides);
  return AffineMap::get(/*dimCount=*/0, getNumOperands(), results,
                        getContext());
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
  Value memref = getMemref();
  while (auto view = memref.getDefiningOp<ViewLikeOpInterface>()) {
    if (!view.preservesAlignedPointer())
      break;
    memref = view.getViewSource();
  }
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
