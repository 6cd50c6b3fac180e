//===- Indices.cpp - Indices that cannot overflow -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An index wraps, so C must compute it in an unsigned type and cast it back. In
// loops with constant bounds that is needless. One walk finds an interval for
// each index that is made of constants and induction variables, as long as it
// fits the narrowest `ptrdiff_t`, which has 32 bits. An induction variable with
// an unknown upper bound is below the greatest index, so its neighbors fit too.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

void ptr_to_emitc::markSmallIndices(ModuleOp module) {
  struct Interval {
    int64_t min, max;
  };
  DenseMap<Value, Interval> intervals;
  auto record = [&](Value value, std::initializer_list<int64_t> corners) {
    Interval interval = {std::min(corners), std::max(corners)};
    return llvm::isInt<32>(interval.min) && llvm::isInt<32>(interval.max) &&
           intervals.try_emplace(value, interval).second;
  };

  auto fits = [&](Operation *op) {
    Value lhs = op->getOperand(0), rhs = op->getOperand(1);
    if (!intervals.contains(rhs))
      return false;
    Interval b = intervals[rhs];
    if (isa<arith::SubIOp>(op))
      b = {-b.max, -b.min};
    if (!intervals.contains(lhs)) {
      scf::ForOp loop = scf::getForInductionVarOwner(lhs);
      return loop && !loop.getUnsignedCmp() && !isa<arith::MulIOp>(op) &&
             intervals.contains(loop.getLowerBound()) && b.max <= 1 &&
             llvm::isInt<32>(intervals[loop.getLowerBound()].min + b.min);
    }
    Interval a = intervals[lhs];
    if (!isa<arith::MulIOp>(op))
      return record(op->getResult(0), {a.min + b.min, a.max + b.max});
    return record(op->getResult(0),
                  {a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max});
  };

  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto constant = dyn_cast<arith::ConstantIndexOp>(op))
      record(op->getResult(0), {constant.value()});
    auto loop = dyn_cast<scf::ForOp>(op);
    if (loop && !loop.getUnsignedCmp() &&
        intervals.contains(loop.getLowerBound()) &&
        intervals.contains(loop.getUpperBound()))
      record(loop.getInductionVar(), {intervals[loop.getLowerBound()].min,
                                      intervals[loop.getUpperBound()].max});
    llvm::TypeSwitch<Operation *>(op)
        .Case<arith::AddIOp, arith::MulIOp, arith::SubIOp>([&](auto typed) {
          if (fits(op))
            typed.setOverflowFlags(arith::IntegerOverflowFlags::nsw);
        });
  });
}
