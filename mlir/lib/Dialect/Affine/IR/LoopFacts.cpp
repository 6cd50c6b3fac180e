//===- LoopFacts.cpp - When affine loops run ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopFacts.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/IR/RunCondition.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::affine;

std::optional<DialectLoopFactsInterface::Definition>
AffineLoopFactsInterface::getDefinition(Operation *op) const {
  AffineMap map;
  if (auto applyOp = dyn_cast<AffineApplyOp>(op))
    map = applyOp.getMap();
  else if (auto minOp = dyn_cast<AffineMinOp>(op))
    map = minOp.getMap();
  else if (auto maxOp = dyn_cast<AffineMaxOp>(op))
    map = maxOp.getMap();
  else
    return std::nullopt;
  return Definition{BoundExprs::get(map, op->getOperands()),
                    isa<AffineMaxOp>(op)};
}

SmallVector<DialectLoopFactsInterface::Condition>
AffineLoopFactsInterface::getConditions(Region &region) const {
  auto ifOp = dyn_cast<AffineIfOp>(region.getParentOp());
  if (!ifOp)
    return {};
  IntegerSet set = ifOp.getIntegerSet();
  SmallVector<AffineExpr> exprs;
  if (&region == &ifOp.getThenRegion()) {
    for (auto [expr, isEq] :
         llvm::zip_equal(set.getConstraints(), set.getEqFlags())) {
      exprs.push_back(expr);
      if (isEq)
        exprs.push_back(-expr);
    }
  } else if (set.getNumConstraints() == 1 && !set.isEq(0)) {
    exprs.push_back(-set.getConstraint(0) - 1);
  }
  auto map = AffineMap::get(set.getNumDims(), set.getNumSymbols(), exprs,
                            getContext());
  return {Condition{BoundExprs::get(map, ifOp->getOperands())}};
}

std::optional<SmallVector<LoopRange>> AffineForOp::getLoopRanges() {
  return SmallVector<LoopRange>{
      LoopRange{getInductionVar(),
                BoundExprs::get(getLowerBoundMap(), getLowerBoundOperands()),
                BoundExprs::get(getUpperBoundMap(), getUpperBoundOperands())}};
}

std::optional<SmallVector<LoopRange>> AffineParallelOp::getLoopRanges() {
  SmallVector<LoopRange> ranges;
  for (BlockArgument variable : getIVs()) {
    unsigned pos = variable.getArgNumber();
    ranges.push_back(
        {variable,
         BoundExprs::get(getLowerBoundMap(pos), getLowerBoundsOperands()),
         BoundExprs::get(getUpperBoundMap(pos), getUpperBoundsOperands())});
  }
  return ranges;
}

IntegerSet mlir::affine::getRunCondition(ArrayRef<AffineForOp> loops,
                                         SmallVectorImpl<Value> &operands) {
  SmallVector<Value> dims, symbols;
  auto addBound = [&](AffineMap map, ValueRange inputs) {
    AffineMap shifted = map.shiftDims(dims.size()).shiftSymbols(symbols.size());
    llvm::append_range(dims, inputs.take_front(map.getNumDims()));
    llvm::append_range(symbols, inputs.drop_front(map.getNumDims()));
    return shifted;
  };
  // Each upper bound must exceed each lower bound.
  SmallVector<AffineExpr> constraints;
  for (AffineForOp loop : loops) {
    AffineMap lowers =
        addBound(loop.getLowerBoundMap(), loop.getLowerBoundOperands());
    AffineMap uppers =
        addBound(loop.getUpperBoundMap(), loop.getUpperBoundOperands());
    for (AffineExpr lower : lowers.getResults())
      for (AffineExpr upper : uppers.getResults())
        constraints.push_back(upper - lower - 1);
  }
  auto set = IntegerSet::get(dims.size(), symbols.size(), constraints,
                             SmallVector<bool>(constraints.size(), false));
  operands.assign(dims.begin(), dims.end());
  llvm::append_range(operands, symbols);
  canonicalizeSetAndOperands(&set, &operands);
  return set;
}

FailureOr<Operation *> AffineForOp::wrapInGuard(RewriterBase &rewriter) {
  SmallVector<Value> operands;
  IntegerSet set = getRunCondition(*this, operands);

  OpBuilder::InsertionGuard insertionGuard(rewriter);
  Operation *loop = getOperation();
  rewriter.setInsertionPoint(loop);
  bool hasResults = loop->getNumResults() != 0;
  auto guard = AffineIfOp::create(rewriter, getLoc(), loop->getResultTypes(),
                                  set, operands, hasResults);
  rewriter.replaceAllUsesWith(loop->getResults(), guard->getResults());
  rewriter.moveOpBefore(loop, guard.getThenBlock(),
                        guard.getThenBlock()->begin());
  if (hasResults) {
    rewriter.setInsertionPointToEnd(guard.getThenBlock());
    AffineYieldOp::create(rewriter, getLoc(), loop->getResults());
    rewriter.setInsertionPointToEnd(guard.getElseBlock());
    AffineYieldOp::create(rewriter, getLoc(), getInits());
  }
  return guard.getOperation();
}
