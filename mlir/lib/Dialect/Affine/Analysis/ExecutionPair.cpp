//===- ExecutionPair.cpp - Two executions in a loop nest ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ExecutionPair.h"
#include "mlir/Analysis/FlatLinearValueConstraints.h"
#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/LoopFactsInterface.h"

using namespace mlir;
using namespace mlir::affine;
using mlir::affine::detail::ExecutionPair;

/// Larger constants are unknown, so that no coefficient overflows. Index
/// arithmetic is taken not to wrap while its factors have no more bits in all.
static constexpr unsigned kMaxBits = 44;
/// Limits the ops that are looked through.
static constexpr unsigned kMaxDefinitions = 128;

/// Returns 0 unless `step` is a positive constant that can be a coefficient.
static int64_t getKnownStep(OpFoldResult step) {
  int64_t value = getConstantIntValue(step).value_or(0);
  return value > 0 && llvm::isInt<kMaxBits>(value) ? value : 0;
}

static const DialectLoopFactsInterface *getFacts(Operation *op) {
  Dialect *dialect = op->getDialect();
  return dialect ? dialect->getRegisteredInterface<DialectLoopFactsInterface>()
                 : nullptr;
}

ExecutionPair::ExecutionPair(Operation *root, Operation *first,
                             Operation *second)
    : InstanceConstraintBuilder(root->getContext()), root(root) {
  for (Operation *op = first; op->getParentOp(); op = op->getParentOp())
    enter(*op->getParentRegion(), First);
  for (Operation *op = second; op != root; op = op->getParentOp())
    enter(*op->getParentRegion(), Second);
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

AffineExpr ExecutionPair::getUnknown(unsigned function, AffineExpr lhs,
                                     AffineExpr rhs) {
  AffineExpr &variable = unknowns[{function, lhs, rhs}];
  if (!variable)
    variable = addVariable();
  return variable;
}

AffineExpr ExecutionPair::getConstant(int64_t value) {
  AffineExpr constant = getAffineConstantExpr(value, root->getContext());
  if (llvm::isInt<kMaxBits>(value))
    return constant;
  return getUnknown(llvm::to_underlying(AffineExprKind::Constant), constant,
                    constant);
}

AffineExpr ExecutionPair::get(OpFoldResult operand, Side side) {
  auto value = dyn_cast<Value>(operand);
  bool isIndex = !value || value.getType().isIndex();
  if (isIndex)
    if (std::optional<int64_t> constant = getConstantIntValue(operand))
      return getConstant(*constant);
  if (!value)
    return addVariable();
  if (AffineExpr known = variables.lookup({value, side}))
    return known;

  AffineExpr variable;
  if (side == Second && isInvariantIn(root, value)) {
    variable = get(value, First);
  } else {
    variable = addVariable();
    if (isIndex && isa<OpResult>(value))
      results.emplace_back(value, side);
  }
  return variables[{value, side}] = variable;
}

AffineExpr ExecutionPair::combine(AffineExprKind kind, AffineExpr lhs,
                                  AffineExpr rhs) {
  auto constant = dyn_cast<AffineConstantExpr>(rhs);
  bool isLinear =
      kind == AffineExprKind::Add ||
      (kind == AffineExprKind::Mul ? constant || isa<AffineConstantExpr>(lhs)
                                   : constant && constant.getValue() > 0);
  return isLinear ? getAffineBinaryOpExpr(kind, lhs, rhs)
                  : getUnknown(llvm::to_underlying(kind), lhs, rhs);
}

AffineExpr ExecutionPair::evaluate(AffineExpr expr, const BoundExprs &exprs,
                                   Side side) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return get(exprs.operands[dim.getPosition()], side);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return get(exprs.operands[exprs.map.getNumDims() + symbol.getPosition()],
               side);
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return getConstant(constant.getValue());
  auto binary = cast<AffineBinaryOpExpr>(expr);
  AffineExpr lhs = evaluate(binary.getLHS(), exprs, side);
  return combine(expr.getKind(), lhs, evaluate(binary.getRHS(), exprs, side));
}

SmallVector<AffineExpr> ExecutionPair::evaluate(const BoundExprs &exprs,
                                                Side side) {
  SmallVector<AffineExpr> values;
  for (AffineExpr expr : exprs.map.getResults())
    values.push_back(evaluate(expr, exprs, side));
  return values;
}

//===----------------------------------------------------------------------===//
// Constraints
//===----------------------------------------------------------------------===//

void ExecutionPair::enter(Region &region, Side side) {
  Operation *op = region.getParentOp();
  if (const DialectLoopFactsInterface *facts = getFacts(op))
    for (const auto &condition : facts->getConditions(region))
      if (!condition.isUnsigned)
        for (AffineExpr expr : evaluate(condition.exprs, side))
          requireNonNegative(expr);

  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  if (!loop || loop.hasUnsignedBounds())
    return;
  std::optional<SmallVector<LoopRange>> ranges = loop.getLoopRanges();
  if (!ranges)
    return;
  std::optional<SmallVector<OpFoldResult>> steps = loop.getLoopSteps();
  for (auto [dim, range] : llvm::enumerate(*ranges))
    addRange(range, steps ? getKnownStep((*steps)[dim]) : 0, side);
}

void ExecutionPair::addRange(const LoopRange &range, int64_t step, Side side) {
  AffineExpr variable = get(range.inductionVar, side);
  SmallVector<AffineExpr> upper = evaluate(range.upper, side);
  SmallVector<AffineExpr> lower = evaluate(range.lower, side);

  // The first iteration is the maximum of the lower bounds.
  constexpr unsigned kMaximum = llvm::to_underlying(AffineExprKind::DimId);
  AffineExpr start;
  for (AffineExpr bound : lower)
    start = start ? getUnknown(kMaximum, start, bound) : bound;
  starts[{range.inductionVar, side}] = start;
  constrainIteration(constraints, variable, lower, upper, start, step);
}

void ExecutionPair::defineLinearIndex(Value linear, ValueRange parts,
                                      ArrayRef<OpFoldResult> basis,
                                      bool isDisjoint, Side side) {
  AffineExpr sum = get(parts.front(), side);
  for (unsigned dim : llvm::seq<unsigned>(1, parts.size())) {
    AffineExpr part = get(parts[dim], side), size = get(basis[dim], side);
    sum = combine(AffineExprKind::Mul, sum, size) + part;
    if (isDisjoint) {
      requireNonNegative(part);
      requireNonNegative(size - part - 1);
    }
  }
  requireZero(sum - get(linear, side));
}

void ExecutionPair::define(Value value, Side side) {
  Operation *op = value.getDefiningOp();
  AffineExpr variable = get(value, side);
  if (isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op)) {
    AffineExpr lhs = get(op->getOperand(0), side);
    AffineExpr rhs = get(op->getOperand(1), side);
    if (!isa<arith::MulIOp>(op))
      return requireZero(lhs + (isa<arith::AddIOp>(op) ? rhs : -rhs) -
                         variable);
    for (AffineExpr factor : {lhs, rhs})
      if (auto constant = dyn_cast<AffineConstantExpr>(factor))
        factorBits[side] += llvm::Log2_64(std::abs(constant.getValue()) | 1);
    if (factorBits[side] <= kMaxBits)
      requireZero(combine(AffineExprKind::Mul, lhs, rhs) - variable);
    return;
  }
  if (auto linearize = dyn_cast<AffineLinearizeIndexOp>(op)) {
    if (!linearize.getMultiIndex().empty())
      defineLinearIndex(value, linearize.getMultiIndex(),
                        linearize.getPaddedBasis(), linearize.getDisjoint(),
                        side);
    return;
  }
  if (auto delinearize = dyn_cast<AffineDelinearizeIndexOp>(op))
    return defineLinearIndex(delinearize.getLinearIndex(), op->getResults(),
                             delinearize.getPaddedBasis(), /*isDisjoint=*/true,
                             side);

  const DialectLoopFactsInterface *facts = getFacts(op);
  if (!facts || op->getNumResults() != 1)
    return;
  std::optional<DialectLoopFactsInterface::Definition> definition =
      facts->getDefinition(op);
  if (!definition)
    return;
  SmallVector<AffineExpr> candidates = evaluate(definition->candidates, side);
  for (AffineExpr candidate : candidates)
    constraints.push_back(
        {definition->isGreatest ? variable - candidate : candidate - variable,
         /*isEquality=*/candidates.size() == 1});
}

void ExecutionPair::requireOverlap(const IndexedAccess &first,
                                   const IndexedAccess &second) {
  auto getElement = [&](const IndexedAccess &access, Side side) {
    AffineMap map = access.map ? access.map
                               : AffineMap::getMultiDimIdentityMap(
                                     access.indices.size(), root->getContext());
    SmallVector<AffineExpr> indices =
        evaluate(BoundExprs::get(map, access.indices), side);
    constrainElement(constraints, access, indices);
    return indices;
  };
  SmallVector<AffineExpr> firstElement = getElement(first, First);
  SmallVector<AffineExpr> secondElement = getElement(second, Second);
  if (firstElement.size() != secondElement.size())
    return;
  for (auto [from, to] : llvm::zip_equal(firstElement, secondElement))
    requireZero(to - from);
}

ExecutionPair::Span ExecutionPair::addSpan(LoopLikeOpInterface loop,
                                           uint64_t size, bool isAligned) {
  AffineExpr front = addVariable();
  int64_t step = getKnownStep(*loop.getSingleStep());
  if (step == 0 ||
      !llvm::isUInt<kMaxBits>(llvm::SaturatingMultiply<uint64_t>(size, step)))
    return {front, addVariable(), addVariable()};

  int64_t length = static_cast<int64_t>(size) * step;
  Value variable = *loop.getSingleInductionVar();
  AffineExpr start = starts.lookup({variable, First});
  if (isAligned && start && start == starts.lookup({variable, Second})) {
    requireNonNegative(front);
    front = start + front * length;
  }
  return {front, front + (length - step), front + length};
}

void ExecutionPair::requireOneSpan(LoopLikeOpInterface loop, uint64_t size,
                                   bool isAligned) {
  Span span = addSpan(loop, size, isAligned);
  for (Side side : {First, Second}) {
    requireNonNegative(getIteration(loop, side) - span.front);
    requireNonNegative(span.back - getIteration(loop, side));
  }
}

//===----------------------------------------------------------------------===//
// Solutions
//===----------------------------------------------------------------------===//

bool ExecutionPair::isPossible(ArrayRef<AffineExpr> nonNegative) {
  // The list grows on the way.
  while (numDefined < results.size() && numDefined < kMaxDefinitions) {
    auto [value, side] = results[numDefined++];
    define(value, side);
  }

  Conjunction all = constraints;
  for (AffineExpr expr : nonNegative)
    all.push_back({expr});
  FlatLinearConstraints flat;
  if (failed(flatten(all, /*numSymbols=*/0, flat)))
    return true;
  presburger::IntegerRelation system = flat;
  // `isEmpty` substitutes a local variable without loss of divisibility.
  system.convertToLocal(presburger::VarKind::SetDim, 0, numVariables);
  return !system.isEmpty();
}
