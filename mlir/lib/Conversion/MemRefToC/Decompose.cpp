//===- Decompose.cpp - Parallel loops and n-D vector ops ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C runs the iterations of a parallel loop in order. Vector ops are rewritten
// by the patterns and the default strategies of the lowering to LLVM, so that
// both routes add floats in the same order. The other ops on n-D vectors stay,
// as the conversions to ptr and EmitC take them.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;
using vector::CombiningKind;

/// Unlike `scf::parallelForToNestedFors`, this takes reductions.
static void serialize(RewriterBase &rewriter, scf::ParallelOp op) {
  auto reduce = cast<scf::ReduceOp>(op.getBody()->getTerminator());
  SmallVector<Value> inductionVars;
  rewriter.setInsertionPoint(op);
  scf::LoopNest nest = scf::buildLoopNest(
      rewriter, op.getLoc(), op.getLowerBound(), op.getUpperBound(),
      op.getStep(), op.getInitVals(),
      [&](OpBuilder &, Location, ValueRange indices, ValueRange partial) {
        llvm::append_range(inductionVars, indices);
        return scf::ValueVector(partial.begin(), partial.end());
      });

  Operation *yield = nest.loops.back().getBody()->getTerminator();
  rewriter.inlineBlockBefore(op.getBody(), yield, inductionVars);
  for (auto [partial, value, region] :
       llvm::zip_equal(yield->getOpOperands(), reduce.getOperands(),
                       reduce->getRegions())) {
    Operation *exit = region.front().getTerminator();
    rewriter.inlineBlockBefore(&region.front(), yield, {partial.get(), value});
    partial.set(exit->getOperand(0));
    rewriter.eraseOp(exit);
  }
  rewriter.eraseOp(reduce);
  rewriter.replaceOp(op, nest.results);
}

LogicalResult memref_to_c::serializeLoops(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  WalkResult result = module.walk([&](Operation *op) -> WalkResult {
    if (auto parallel = dyn_cast<scf::ParallelOp>(op))
      serialize(rewriter, parallel);
    else if (auto forall = dyn_cast<scf::ForallOp>(op))
      return scf::forallToForLoop(rewriter, forall);
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// Returns the element that changes no reduction of `kind`.
static TypedAttr getNeutral(CombiningKind kind, Type type) {
  if (auto real = dyn_cast<FloatType>(type)) {
    const llvm::fltSemantics &semantics = real.getFloatSemantics();
    if (kind == CombiningKind::ADD || kind == CombiningKind::MUL)
      return FloatAttr::get(type, kind == CombiningKind::ADD ? -0.0 : 1.0);
    if (kind == CombiningKind::MINNUMF || kind == CombiningKind::MAXNUMF)
      return FloatAttr::get(type, APFloat::getNaN(semantics));
    bool isNegative = kind == CombiningKind::MAXIMUMF;
    return FloatAttr::get(type,
                          APFloat::semanticsHasInf(semantics)
                              ? APFloat::getInf(semantics, isNegative)
                              : APFloat::getLargest(semantics, isNegative));
  }
  unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                  : type.getIntOrFloatBitWidth();
  APInt value(width, kind == CombiningKind::MUL);
  if (kind == CombiningKind::AND || kind == CombiningKind::MINUI)
    value = APInt::getAllOnes(width);
  else if (kind == CombiningKind::MINSI)
    value = APInt::getSignedMaxValue(width);
  else if (kind == CombiningKind::MAXSI)
    value = APInt::getSignedMinValue(width);
  return IntegerAttr::get(type, value);
}

/// Replaces the lanes that are off by neutral ones.
static LogicalResult unmaskReduction(vector::MaskOp op,
                                     PatternRewriter &rewriter) {
  auto reduction = dyn_cast_if_present<vector::ReductionOp>(op.getMaskableOp());
  if (!reduction)
    return rewriter.notifyMatchFailure(op, "does not mask a reduction");
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value neutral = vector::BroadcastOp::create(
      b, reduction.getSourceVectorType(),
      arith::ConstantOp::create(
          b, getNeutral(reduction.getKind(), reduction.getType())));
  Value source =
      arith::SelectOp::create(b, op.getMask(), reduction.getVector(), neutral);
  rewriter.replaceOpWithNewOp<vector::ReductionOp>(op, reduction.getKind(),
                                                   source, reduction.getAcc(),
                                                   reduction.getFastmath());
  return success();
}

void memref_to_c::decomposeVectorOps(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  vector::MaskOp::getCanonicalizationPatterns(patterns, module.getContext());
  vector::populateVectorMaskLoweringPatternsForSideEffectingOps(patterns);
  vector::populateVectorContractLoweringPatterns(
      patterns, vector::VectorContractLowering::Dot);
  vector::populateVectorMultiReductionLoweringPatterns(
      patterns, vector::VectorMultiReductionLowering::InnerParallel);
  vector::populateVectorScanLoweringPatterns(patterns);
  patterns.add(unmaskReduction);
  // The conversion to EmitC reports what is left.
  (void)applyPatternsGreedily(module, std::move(patterns));
}
