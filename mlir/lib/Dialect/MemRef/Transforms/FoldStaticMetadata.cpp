//===- FoldStaticMetadata.cpp - Fold metadata that a type gives -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file replaces the results of `memref.extract_strided_metadata` by
// constants where the source type gives their value. It is opt-in because the
// constants stay behind when a later transformation changes that type.
//
//===----------------------------------------------------------------------===//

#include "LayoutVerification.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir {
namespace memref {
#define GEN_PASS_DEF_FOLDSTATICMEMREFMETADATAPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace memref
} // namespace mlir

using namespace mlir;

/// Computes the offset and the strides that follow from the sizes. Returns true
/// if one of them was in use.
static bool resolveTiedResults(memref::ExtractStridedMetadataOp op,
                               PatternRewriter &rewriter) {
  SymbolicLayout layout = *SymbolicLayout::get(op.getSource().getType());
  rewriter.setInsertionPointAfter(op);
  bool changed = false;
  auto resolve = [&](Value result, AffineExpr expr) {
    if (result.use_empty() || !layout.isTiedToSizes(expr))
      return;
    rewriter.replaceAllUsesWith(
        result, affine::expandAffineExpr(rewriter, op.getLoc(), expr, {},
                                         op.getSizes()));
    changed = true;
  };
  resolve(op.getOffset(), layout.offset);
  for (auto [result, stride] : llvm::zip_equal(op.getStrides(), layout.strides))
    resolve(result, stride);
  return changed;
}

/// Makes `op`, which checks the type of its source, read the same metadata from
/// before a cast to that type.
static LogicalResult readBeforeCast(memref::ExtractStridedMetadataOp op,
                                    PatternRewriter &rewriter) {
  auto cast = op.getSource().getDefiningOp<memref::CastOp>();
  auto type = cast ? dyn_cast<MemRefType>(cast.getSource().getType()) : nullptr;
  if (!type || !type.isStrided())
    return rewriter.notifyMatchFailure(op, "the type is being checked");
  rewriter.modifyOpInPlace(
      op, [&] { op.getSourceMutable().assign(cast.getSource()); });
  return success();
}

namespace {

struct FoldStaticMetadata final
    : OpRewritePattern<memref::ExtractStridedMetadataOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(memref::ExtractStridedMetadataOp op,
                                PatternRewriter &rewriter) const override {
    if (op->getDiscardableAttr(memref::kAsStoredAttrName))
      return readBeforeCast(op, rewriter);
    SmallVector<OpFoldResult> values = {op.getConstifiedMixedOffset()};
    llvm::append_range(values, op.getConstifiedMixedSizes());
    llvm::append_range(values, op.getConstifiedMixedStrides());

    bool changed = false;
    for (auto [result, value] :
         llvm::zip_equal(op.getResults().drop_front(), values)) {
      auto constant = dyn_cast<Attribute>(value);
      if (!constant || result.use_empty())
        continue;
      rewriter.replaceAllUsesWith(
          result, arith::ConstantOp::create(rewriter, op.getLoc(),
                                            cast<IntegerAttr>(constant)));
      changed = true;
    }
    if (memref::isTied(op.getSource().getType()))
      changed |= resolveTiedResults(op, rewriter);
    if (!changed)
      return rewriter.notifyMatchFailure(op, "no static result is in use");
    if (op->use_empty())
      rewriter.eraseOp(op);
    return success();
  }
};

struct FoldStaticMemRefMetadataPass final
    : memref::impl::FoldStaticMemRefMetadataPassBase<
          FoldStaticMemRefMetadataPass> {
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    memref::populateFoldStaticMetadataPatterns(patterns);
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
};

} // namespace

void memref::populateFoldStaticMetadataPatterns(RewritePatternSet &patterns) {
  // Go before the patterns that resolve the op through its source: they would
  // compute at run time what only the type of the view knows to be constant.
  patterns.add<FoldStaticMetadata>(patterns.getContext(), /*benefit=*/2);
}
