//===- LaneStride.cpp - Distance between vector lanes ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An expression is evaluated to `first + stride * lane`, where only a
// congruence is known of `first`. That is enough to show that the lanes of one
// vector lie between two multiples of a divisor, so that a quotient is the same
// in all of them and a remainder does not wrap.
//
//===----------------------------------------------------------------------===//

#include "LaneStride.h"
#include "mlir/Dialect/Affine/Analysis/LoopAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineValueMap.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <limits>

using namespace mlir;
using namespace mlir::affine;
using llvm::DynamicAPInt;

namespace {
/// The values `residue + modulus * k + stride * lane`, for an unknown integer
/// `k`. The default is any value that is the same in all lanes.
struct Lanes {
  static Lanes get(int64_t residue, int64_t modulus = 0) {
    return {DynamicAPInt(0), DynamicAPInt(modulus), DynamicAPInt(residue)};
  }
  bool isConstant() const { return stride == 0 && modulus == 0; }

  DynamicAPInt stride = DynamicAPInt(0);
  DynamicAPInt modulus = DynamicAPInt(1);
  DynamicAPInt residue = DynamicAPInt(0);
};

/// Evaluates affine expressions in the lanes of one loop.
class LaneEvaluator {
public:
  LaneEvaluator(AffineForOp loop, int64_t vectorSize);

  std::optional<Lanes> evaluate(AffineExpr expr,
                                const AffineValueMap &map) const;

private:
  Lanes evaluateOperand(Value operand) const;
  std::optional<Lanes> divide(AffineExprKind kind, Lanes lhs,
                              const DynamicAPInt &divisor) const;

  Value iv;
  Lanes ivLanes;
  /// No vector has an iteration in a later lane.
  int64_t lastLane;
};
} // namespace

static AffineValueMap compose(AffineMap map, ValueRange operands) {
  AffineValueMap composed(map, operands);
  composed.composeSimplifyAndCanonicalize();
  return composed;
}

LaneEvaluator::LaneEvaluator(AffineForOp loop, int64_t vectorSize)
    : iv(loop.getInductionVar()), lastLane(vectorSize - 1) {
  AffineValueMap lb =
      compose(loop.getLowerBoundMap(), loop.getLowerBoundOperands());
  if (lb.getNumResults() == 1)
    ivLanes = evaluate(lb.getResult(0), lb).value_or(Lanes());

  DynamicAPInt step(loop.getStepAsInt());
  std::optional<uint64_t> tripCount = getConstantTripCount(loop);
  if (tripCount && *tripCount <= static_cast<uint64_t>(vectorSize))
    lastLane = std::max<int64_t>(*tripCount, 1) - 1;
  else
    ivLanes.modulus = gcd(ivLanes.modulus, step * vectorSize);
  ivLanes.stride = step;
}

Lanes LaneEvaluator::evaluateOperand(Value operand) const {
  if (operand == iv)
    return ivLanes;
  if (std::optional<int64_t> constant = getConstantIntValue(operand))
    return Lanes::get(*constant);
  AffineForOp other = getForInductionVarOwner(operand);
  if (other && other.hasConstantLowerBound())
    return Lanes::get(other.getConstantLowerBound(), other.getStepAsInt());
  return Lanes();
}

std::optional<Lanes> LaneEvaluator::divide(AffineExprKind kind, Lanes lhs,
                                           const DynamicAPInt &divisor) const {
  if (kind == AffineExprKind::CeilDiv)
    lhs.residue += divisor - 1;
  DynamicAPInt period = gcd(lhs.modulus, divisor);
  bool isMultiple = mod(lhs.stride, divisor) == 0;
  DynamicAPInt last = mod(lhs.residue, period) + lhs.stride * lastLane;
  if (!isMultiple && (last < 0 || last >= period))
    return std::nullopt;

  Lanes result;
  if (kind == AffineExprKind::Mod) {
    if (!isMultiple)
      result.stride = lhs.stride;
    result.modulus = period;
    result.residue = lhs.residue;
    return result;
  }
  if (isMultiple)
    result.stride = lhs.stride / divisor;
  if (period == divisor) {
    result.modulus = lhs.modulus / divisor;
    result.residue = floorDiv(lhs.residue, divisor);
  }
  return result;
}

std::optional<Lanes> LaneEvaluator::evaluate(AffineExpr expr,
                                             const AffineValueMap &map) const {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return Lanes::get(constant.getValue());
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return evaluateOperand(map.getOperand(dim.getPosition()));
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return evaluateOperand(
        map.getOperand(map.getNumDims() + symbol.getPosition()));

  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<Lanes> lhs = evaluate(binary.getLHS(), map);
  std::optional<Lanes> rhs = evaluate(binary.getRHS(), map);
  if (!lhs || !rhs)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Add)
    return Lanes{lhs->stride + rhs->stride, gcd(lhs->modulus, rhs->modulus),
                 lhs->residue + rhs->residue};
  if (rhs->isConstant()) {
    const DynamicAPInt &constant = rhs->residue;
    if (expr.getKind() == AffineExprKind::Mul)
      return Lanes{lhs->stride * constant, lhs->modulus * abs(constant),
                   lhs->residue * constant};
    if (constant > 0)
      return divide(expr.getKind(), *lhs, constant);
  }
  if (lhs->stride == 0 && rhs->stride == 0)
    return Lanes();
  return std::nullopt;
}

FailureOr<SmallVector<int64_t>>
mlir::affine::getLaneStrides(AffineMap map, ValueRange operands,
                             AffineForOp loop, int64_t vectorSize) {
  AffineValueMap composed = compose(map, operands);
  SmallVector<int64_t> strides;

  // With one lane in use any stride is right, and 1 gives the simplest code.
  std::optional<uint64_t> tripCount = getConstantTripCount(loop);
  if (vectorSize == 1 || (tripCount && *tripCount <= 1)) {
    for (unsigned i : llvm::seq(composed.getNumResults()))
      strides.push_back(composed.isFunctionOf(i, loop.getInductionVar()));
    return strides;
  }

  LaneEvaluator evaluator(loop, vectorSize);
  for (unsigned i : llvm::seq(composed.getNumResults())) {
    AffineExpr expr = composed.getResult(i);
    std::optional<Lanes> lanes = evaluator.evaluate(expr, composed);
    // A stride of all iterations is one of each vector, however it is aligned.
    if (!lanes && tripCount && llvm::isUInt<63>(*tripCount))
      lanes = LaneEvaluator(loop, *tripCount).evaluate(expr, composed);
    if (!lanes ||
        abs(lanes->stride) * vectorSize > std::numeric_limits<int64_t>::max())
      return failure();
    strides.push_back(static_cast<int64_t>(lanes->stride));
  }
  return strides;
}
