//===- Expansions.cpp - Ops that are written as other ops -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expansions.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

template <typename OpTy>
static LogicalResult expandConstant(OpTy op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op, cast<TypedAttr>(op.getValueAttr()));
  return success();
}

static LogicalResult expandAddWithCarry(arith::AddUIExtendedOp op,
                                        PatternRewriter &rewriter) {
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Value sum = arith::AddIOp::create(b, op.getLhs(), op.getRhs());
  Value carry =
      arith::CmpIOp::create(b, arith::CmpIPredicate::ult, sum, op.getLhs());
  rewriter.replaceOp(op, {sum, carry});
  return success();
}

/// C rounds to the nearest number. Any other mode gives that or a neighbor of
/// it, whose bits are 1 more or less.
static LogicalResult expandRoundingMode(arith::TruncFOp op,
                                        PatternRewriter &rewriter) {
  using arith::CmpFPredicate;
  using arith::RoundingMode;
  RoundingMode mode =
      op.getRoundingmode().value_or(RoundingMode::to_nearest_even);
  Type narrow = op.getType(), wide = op.getIn().getType();
  if (mode == RoundingMode::to_nearest_even ||
      isa<Float8E8M0FNUType>(getElementTypeOrSelf(narrow)))
    return rewriter.notifyMatchFailure(op, "needs no correction");

  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  Type integer =
      b.getIntegerType(getElementTypeOrSelf(narrow).getIntOrFloatBitWidth());
  if (auto shaped = dyn_cast<ShapedType>(narrow))
    integer = shaped.clone(integer);
  auto compare = [&](CmpFPredicate predicate, Value lhs, Value rhs) -> Value {
    return arith::CmpFOp::create(b, predicate, lhs, rhs);
  };
  Value exact = op.getIn();
  Value nearest = arith::TruncFOp::create(b, narrow, exact);
  Value rounded = arith::ExtFOp::create(b, wide, nearest);
  Value isLow = compare(CmpFPredicate::OLT, rounded, exact);
  Value isHigh = compare(CmpFPredicate::OGT, rounded, exact);
  Value isNegative = compare(CmpFPredicate::OLT, exact,
                             arith::ConstantOp::create(b, b.getZeroAttr(wide)));

  // The neighbor on the other side of the exact number.
  Value isShort = arith::SelectOp::create(b, isNegative, isHigh, isLow);
  Value isLong = arith::SelectOp::create(b, isNegative, isLow, isHigh);
  Value bits = arith::BitcastOp::create(b, integer, nearest);
  bits = arith::AddIOp::create(b, bits,
                               arith::ExtUIOp::create(b, integer, isShort));
  bits = arith::SubIOp::create(b, bits,
                               arith::ExtUIOp::create(b, integer, isLong));
  Value neighbor = arith::BitcastOp::create(b, narrow, bits);

  Value isWrong = isLong;
  if (mode == RoundingMode::downward) {
    isWrong = isHigh;
  } else if (mode == RoundingMode::upward) {
    isWrong = isLow;
  } else if (mode == RoundingMode::to_nearest_away) {
    Value before = arith::SubFOp::create(b, exact, rounded);
    Value after = arith::SubFOp::create(
        b, arith::ExtFOp::create(b, wide, neighbor), exact);
    isWrong = arith::AndIOp::create(b, isShort,
                                    compare(CmpFPredicate::OEQ, before, after));
  }
  rewriter.replaceOpWithNewOp<arith::SelectOp>(op, isWrong, neighbor, nearest);
  return success();
}

void ptr_to_emitc::expandArithmetic(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  patterns.add(expandConstant<index::BoolConstantOp>);
  patterns.add(expandConstant<index::ConstantOp>);
  patterns.add(expandAddWithCarry);
  patterns.add(expandRoundingMode);
  arith::populateExpandScalingExtTruncPatterns(patterns);
  math::populateExpansionPatterns(patterns, {"clampf", "rsqrt"});
  populateVectorExpansions(patterns);
  populateAccessExpansions(patterns);
  populatePrintExpansions(patterns);
  FrozenRewritePatternSet frozen(std::move(patterns));

  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (frozen.getOpSpecificNativePatterns().contains(op->getName()))
      ops.push_back(op);
  });
  // The pass reports what is left.
  (void)applyOpPatternsGreedily(
      ops, frozen,
      GreedyRewriteConfig()
          .setScope(&module.getBodyRegion())
          .setStrictness(GreedyRewriteStrictness::ExistingAndNewOps)
          .enableFolding(false)
          .enableConstantCSE(false));
}
