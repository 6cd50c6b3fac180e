//===- OddWidths.cpp - Integers that C has no type for --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An integer of an odd width may have any bits above that width, and one of
// more than 64 bits cannot be a case. Only the arithmetic knows that. So a
// loop, a switch or an op on pointers that takes or gives such an integer is
// rewritten to leave it to ops of `arith`.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

static bool isOdd(Type type) {
  return isa<IntegerType>(type) && !emitc::isSupportedIntegerType(type);
}

/// Turns `op` into an `scf.while`, whose last step ends at the upper bound.
static void expandLoop(RewriterBase &rewriter, scf::ForOp op) {
  using Predicate = arith::CmpIPredicate;
  Location loc = op.getLoc();
  Value bound = op.getUpperBound(), step = op.getStep();
  SmallVector<Value> inits = {op.getLowerBound()};
  llvm::append_range(inits, op.getInitArgs());
  auto test = [&](OpBuilder &builder, Location, ValueRange values) {
    Value more = arith::CmpIOp::create(
        builder, loc, op.getUnsignedCmp() ? Predicate::ult : Predicate::slt,
        values.front(), bound);
    scf::ConditionOp::create(builder, loc, more, values);
  };
  auto loop = scf::WhileOp::create(rewriter, loc, TypeRange(ValueRange(inits)),
                                   inits, test, /*afterBuilder=*/nullptr);
  Value counter = op.getInductionVar();
  Operation *yield = op.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  Value left = arith::SubIOp::create(rewriter, loc, bound, counter);
  Value distance = arith::MinUIOp::create(rewriter, loc, left, step);
  Value next = arith::AddIOp::create(rewriter, loc, counter, distance);
  yield->insertOperands(0, next);
  loop.getAfter().takeBody(op.getRegion());
  rewriter.replaceOp(op, loop.getResults().drop_front());
}

/// Makes the switch `op` take the position of its case, or -1 for the default.
static void numberCases(RewriterBase &rewriter, Operation *op,
                        ArrayRef<APInt> cases, Type type) {
  Location loc = op->getLoc();
  auto constant = [&](TypedAttr value) -> Value {
    return arith::ConstantOp::create(rewriter, loc, value);
  };
  Value flag = op->getOperand(0);
  Value position = constant(rewriter.getIntegerAttr(type, -1));
  for (int64_t index = cases.size(); index-- > 0;) {
    Value matches = arith::CmpIOp::create(
        rewriter, loc, arith::CmpIPredicate::eq, flag,
        constant(rewriter.getIntegerAttr(flag.getType(), cases[index])));
    Value here = constant(rewriter.getIntegerAttr(type, index));
    position = arith::SelectOp::create(rewriter, loc, matches, here, position);
  }
  op->setOperand(0, position);
}

/// The least 64-bit integer has no literal, so it cannot be a case either.
static void expandSwitch(RewriterBase &rewriter, Operation *op) {
  auto branch = dyn_cast<cf::SwitchOp>(op);
  auto structured = dyn_cast<scf::IndexSwitchOp>(op);
  SmallVector<APInt> cases;
  if (structured)
    for (int64_t value : structured.getCases())
      cases.emplace_back(64, value, /*isSigned=*/true);
  else if (DenseIntElementsAttr values = branch.getCaseValuesAttr())
    for (const APInt &value : values)
      cases.push_back(value);
  auto isLeast = [](const APInt &value) {
    return value.getBitWidth() == 64 && value.isMinSignedValue();
  };
  Type type = op->getOperand(0).getType();
  if (cases.empty() || !(isOdd(type) || llvm::any_of(cases, isLeast)))
    return;
  numberCases(rewriter, op, cases,
              structured ? type : Type(rewriter.getI64Type()));
  auto positions = llvm::to_vector(llvm::seq<int64_t>(0, cases.size()));
  if (structured)
    structured.setCases(positions);
  else
    branch.setCaseValuesAttr(rewriter.getI64VectorAttr(positions));
}

static Value resize(OpBuilder &builder, Value value, Type type, bool isSigned) {
  Location loc = value.getLoc();
  if (type.getIntOrFloatBitWidth() < value.getType().getIntOrFloatBitWidth())
    return arith::TruncIOp::create(builder, loc, type, value);
  if (isSigned)
    return arith::ExtSIOp::create(builder, loc, type, value);
  return arith::ExtUIOp::create(builder, loc, type, value);
}

/// Makes an op that computes with addresses take and give 64 bits.
static void expandAddressOp(RewriterBase &rewriter, Operation *op) {
  Type wide = rewriter.getI64Type();
  bool isSigned = !isa<ptr::CastIntOp>(op);
  for (OpOperand &use : op->getOpOperands())
    if (isOdd(use.get().getType()))
      use.set(resize(rewriter, use.get(), wide, isSigned));
  Value result = op->getResult(0);
  Type type = result.getType();
  if (!isOdd(type))
    return;
  result.setType(wide);
  rewriter.setInsertionPointAfter(op);
  Value resized = resize(rewriter, result, type, isSigned);
  result.replaceAllUsesExcept(resized, resized.getDefiningOp());
}

void ptr_to_emitc::expandOddWidths(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    if (auto loop = dyn_cast<scf::ForOp>(op);
        loop && isOdd(loop.getStep().getType()))
      expandLoop(rewriter, loop);
    else if (isa<cf::SwitchOp, scf::IndexSwitchOp>(op))
      expandSwitch(rewriter, op);
    else if (isa<ptr::CastIntOp, ptr::ElementPtrOp, ptr::PtrAddOp,
                 ptr::PtrDiffOp, ptr::TypeOffsetOp>(op))
      expandAddressOp(rewriter, op);
  });
}
