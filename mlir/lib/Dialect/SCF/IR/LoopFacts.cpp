//===- LoopFacts.cpp - When scf loops run ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LoopFacts.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::scf;
using arith::CmpIPredicate;

SmallVector<DialectLoopFactsInterface::Condition>
SCFLoopFactsInterface::getConditions(Region &region) const {
  auto ifOp = dyn_cast<IfOp>(region.getParentOp());
  if (!ifOp)
    return {};
  auto compare = ifOp.getCondition().getDefiningOp<arith::CmpIOp>();
  if (!compare)
    return {};
  CmpIPredicate predicate = compare.getPredicate();
  if (&region == &ifOp.getElseRegion())
    predicate = arith::invertPredicate(predicate);

  auto getCondition = [&](ArrayRef<AffineExpr> exprs, bool isUnsigned) {
    auto map = AffineMap::get(2, 0, exprs, getContext());
    return Condition{BoundExprs::get(map, compare->getOperands()), isUnsigned};
  };
  AffineExpr lhs, rhs;
  bindDims(getContext(), lhs, rhs);
  switch (predicate) {
  case CmpIPredicate::eq:
    return {getCondition({lhs - rhs, rhs - lhs}, /*isUnsigned=*/false)};
  case CmpIPredicate::ne:
    return {};
  case CmpIPredicate::slt:
  case CmpIPredicate::ult:
    return {getCondition(rhs - lhs - 1, predicate == CmpIPredicate::ult)};
  case CmpIPredicate::sle:
  case CmpIPredicate::ule:
    return {getCondition(rhs - lhs, predicate == CmpIPredicate::ule)};
  case CmpIPredicate::sgt:
  case CmpIPredicate::ugt:
    return {getCondition(lhs - rhs - 1, predicate == CmpIPredicate::ugt)};
  case CmpIPredicate::sge:
  case CmpIPredicate::uge:
    return {getCondition(lhs - rhs, predicate == CmpIPredicate::uge)};
  }
  llvm_unreachable("unknown predicate");
}

FailureOr<Operation *> ForOp::wrapInGuard(RewriterBase &rewriter) {
  OpBuilder::InsertionGuard insertionGuard(rewriter);
  Operation *loop = getOperation();
  rewriter.setInsertionPoint(loop);
  Value runs = arith::CmpIOp::create(rewriter, getLoc(),
                                     getUnsignedCmp() ? CmpIPredicate::ult
                                                      : CmpIPredicate::slt,
                                     getLowerBound(), getUpperBound());
  bool hasResults = loop->getNumResults() != 0;
  auto guard = IfOp::create(rewriter, getLoc(), loop->getResultTypes(), runs,
                            /*withElseRegion=*/hasResults);
  rewriter.replaceAllUsesWith(loop->getResults(), guard->getResults());
  rewriter.moveOpBefore(loop, guard.thenBlock(), guard.thenBlock()->begin());
  if (hasResults) {
    rewriter.setInsertionPointToEnd(guard.thenBlock());
    scf::YieldOp::create(rewriter, getLoc(), loop->getResults());
    rewriter.setInsertionPointToEnd(guard.elseBlock());
    scf::YieldOp::create(rewriter, getLoc(), getInitArgs());
  }
  return guard.getOperation();
}
