//===- RefineArguments.cpp - Give arguments better types ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An argument gets its new type, and a cast back to the old one. The usual
// folds then move that cast through the views and into the accesses. It stays
// in front of any op that needs the old type.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::memref;

namespace {
/// Moves the casts that lose information past an op whose results are its
/// operands.
template <typename OpTy>
struct SinkCasts : public OpRewritePattern<OpTy> {
  using OpRewritePattern<OpTy>::OpRewritePattern;

  LogicalResult matchAndRewrite(OpTy op,
                                PatternRewriter &rewriter) const override {
    bool changed = false;
    rewriter.setInsertionPointAfter(op);
    for (OpOperand &use : op->getOpOperands()) {
      Value operand = use.get();
      auto before = operand.getDefiningOp<CastOp>();
      if (!before || !CastOp::canFoldIntoConsumerOp(before))
        continue;
      Value result = op->getResult(use.getOperandNumber());
      rewriter.modifyOpInPlace(op, [&] {
        use.set(before.getSource());
        result.setType(before.getSource().getType());
      });
      auto after =
          CastOp::create(rewriter, op->getLoc(), operand.getType(), result);
      rewriter.replaceAllUsesExcept(result, after, after);
      changed = true;
    }
    return success(changed);
  }
};

/// Moves such a cast past a transposition.
struct SinkCastPastTranspose : public OpRewritePattern<TransposeOp> {
  using Base::Base;

  LogicalResult matchAndRewrite(TransposeOp op,
                                PatternRewriter &rewriter) const override {
    auto before = op.getIn().getDefiningOp<CastOp>();
    if (!before || !CastOp::canFoldIntoConsumerOp(before))
      return rewriter.notifyMatchFailure(op, "no cast that loses information");
    Value view = TransposeOp::create(rewriter, op.getLoc(), before.getSource(),
                                     op.getPermutationAttr());
    rewriter.replaceOpWithNewOp<CastOp>(op, op.getType(), view);
    return success();
  }
};

/// Folds the casts of a layout into the Linalg ops whose own folds do not, such
/// as `linalg.reduce`. These need their operands to have equal shapes.
struct FoldLayoutCasts : public OpInterfaceRewritePattern<linalg::LinalgOp> {
  using OpInterfaceRewritePattern<linalg::LinalgOp>::OpInterfaceRewritePattern;

  LogicalResult matchAndRewrite(linalg::LinalgOp op,
                                PatternRewriter &rewriter) const override {
    bool changed = false;
    for (OpOperand &use : op->getOpOperands()) {
      auto before = use.get().getDefiningOp<CastOp>();
      if (!before || !CastOp::canFoldIntoConsumerOp(before) ||
          cast<MemRefType>(before.getSource().getType()).getShape() !=
              op.getShape(&use))
        continue;
      rewriter.modifyOpInPlace(op, [&] { use.set(before.getSource()); });
      changed = true;
    }
    return success(changed);
  }
};
} // namespace

FrozenRewritePatternSet
specialization::getCastFoldingPatterns(MLIRContext *context) {
  RewritePatternSet patterns(context);
  patterns.add<SinkCasts<AssumeAlignmentOp>, SinkCasts<DistinctObjectsOp>,
               SinkCastPastTranspose, FoldLayoutCasts>(context);
  CollapseShapeOp::getCanonicalizationPatterns(patterns, context);
  CopyOp::getCanonicalizationPatterns(patterns, context);
  ExpandShapeOp::getCanonicalizationPatterns(patterns, context);
  SubViewOp::getCanonicalizationPatterns(patterns, context);
  return FrozenRewritePatternSet(std::move(patterns));
}

void specialization::refineArguments(FunctionOpInterface function,
                                     ArrayRef<Type> types,
                                     const FrozenRewritePatternSet &patterns) {
  auto builder = OpBuilder::atBlockBegin(&function.front());
  SetVector<Operation *> users;
  for (auto [position, type] : llvm::enumerate(types)) {
    BlockArgument argument = function.getArgument(position);
    Type oldType = argument.getType();
    if (type == oldType)
      continue;
    argument.setType(type);
    auto back = CastOp::create(builder, argument.getLoc(), oldType, argument);
    argument.replaceAllUsesExcept(back, back);
    walkBufferUses(argument, [&](OpOperand &use, UseKind kind) {
      if (!mayEscape(kind))
        users.insert(use.getOwner());
      return WalkResult::advance();
    });
  }
  function.setType(function.cloneTypeWith(types, function.getResultTypes()));
  if (users.empty())
    return;
  (void)applyOpPatternsGreedily(
      users.getArrayRef(), patterns,
      GreedyRewriteConfig()
          .setScope(&function.getFunctionBody())
          .setStrictness(GreedyRewriteStrictness::ExistingAndNewOps));
  // A fold in place does not revisit the cast that it has stopped using.
  function->walk([](CastOp op) {
    if (op->use_empty())
      op.erase();
  });
}
