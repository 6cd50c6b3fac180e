//===- LoopFactsInterface.cpp - Proves that a loop runs -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop runs if no lower bound can reach an upper bound. The proof assumes
// that one does, and looks for a contradiction with linear facts: the ranges of
// the enclosing loops, the enclosing conditions, and the definitions of the
// values in them. A minimum or maximum is split into cases. All three are
// limited, so a proof takes bounded time.
//
//===----------------------------------------------------------------------===//

#include "mlir/Interfaces/LoopFactsInterface.h"
#include "mlir/Analysis/Presburger/IntegerRelation.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using llvm::DynamicAPInt;
using presburger::IntegerPolyhedron;

static constexpr unsigned kMaxAncestors = 12;
static constexpr unsigned kMaxVariables = 48;
static constexpr unsigned kMaxCases = 16;

/// A linear sum: a constant, then the coefficient of each variable. Missing
/// coefficients are zero.
using Sum = SmallVector<DynamicAPInt, 4>;

static std::optional<APInt> getConstant(OpFoldResult value) {
  APInt constant;
  if (auto attr = dyn_cast<Attribute>(value)) {
    if (matchPattern(attr, m_ConstantInt(&constant)))
      return constant;
  } else if (matchPattern(cast<Value>(value), m_ConstantInt(&constant))) {
    return constant;
  }
  return std::nullopt;
}

/// Returns `lhs + factor * rhs`.
static Sum addScaled(Sum lhs, const DynamicAPInt &factor, const Sum &rhs) {
  lhs.resize(std::max(lhs.size(), rhs.size()));
  for (auto [index, coefficient] : llvm::enumerate(rhs))
    lhs[index] += factor * coefficient;
  while (lhs.size() > 1 && lhs.back() == 0)
    lhs.pop_back();
  return lhs;
}

/// Returns `lhs - rhs + offset`.
static Sum subtract(const Sum &lhs, const Sum &rhs, int64_t offset = 0) {
  Sum result = addScaled(lhs, DynamicAPInt(-1), rhs);
  result[0] += offset;
  return result;
}

static const DialectLoopFactsInterface *getFactsInterface(Operation *op) {
  Dialect *dialect = op ? op->getDialect() : nullptr;
  return dialect ? dialect->getRegisteredInterface<DialectLoopFactsInterface>()
                 : nullptr;
}

namespace {
/// Linear facts that hold where an op is reached.
class Facts {
public:
  SmallVector<Sum> evaluate(const BoundExprs &exprs, bool isUnsigned);

  /// Adds the facts about the values evaluated so far, at `op`.
  void collectAt(Operation *op);

  /// Returns false if `sum` is certain to be negative.
  bool mayBeNonNegative(const Sum &sum) const;

private:
  /// An application of a function that is not linear.
  struct Application {
    AffineExprKind kind;
    Sum lhs, rhs, result;
  };

  Sum addVariable();
  Sum evaluate(OpFoldResult operand, bool isUnsigned);
  Sum evaluate(AffineExpr expr, ArrayRef<Sum> inputs, unsigned numDims);
  Sum getApplication(AffineExprKind kind, const Sum &lhs, const Sum &rhs);
  void addRegion(Region &region);
  void addDefinitions();

  unsigned numVariables = 0;
  /// The variable for the signed or unsigned reading of a value.
  llvm::SmallDenseMap<std::pair<Value, unsigned>, Sum> variables;
  SmallVector<Application, 0> applications;
  /// The values with a variable, of which the first `numDefined` are done.
  SmallVector<std::pair<Value, bool>> values;
  unsigned numDefined = 0;
  SmallPtrSet<Region *, 16> regions;

  SmallVector<Sum, 0> nonNegative;
  /// Sets of positions in `nonNegative`. One sum of each set is zero.
  SmallVector<SmallVector<unsigned, 2>> choices;
};
} // namespace

Sum Facts::addVariable() {
  Sum sum(++numVariables + 1);
  sum.back() = 1;
  return sum;
}

Sum Facts::evaluate(OpFoldResult operand, bool isUnsigned) {
  if (std::optional<APInt> constant = getConstant(operand))
    return {DynamicAPInt(
        isUnsigned ? constant->zext(constant->getBitWidth() + 1) : *constant)};
  auto value = dyn_cast<Value>(operand);
  if (!value)
    return addVariable();
  auto [it, isNew] = variables.try_emplace({value, unsigned(isUnsigned)});
  if (isNew) {
    it->second = addVariable();
    values.emplace_back(value, isUnsigned);
    auto type = dyn_cast<IntegerType>(value.getType());
    if (isUnsigned) {
      nonNegative.push_back(it->second);
    } else if (type && type.getWidth() > 0 && type.getWidth() < 64) {
      Sum max = {DynamicAPInt(llvm::maxIntN(type.getWidth()))};
      Sum min = {DynamicAPInt(llvm::minIntN(type.getWidth()))};
      nonNegative.push_back(subtract(max, it->second));
      nonNegative.push_back(subtract(it->second, min));
    }
  }
  return it->second;
}

Sum Facts::getApplication(AffineExprKind kind, const Sum &lhs, const Sum &rhs) {
  const auto *known = llvm::find_if(applications, [&](const Application &a) {
    return a.kind == kind && a.lhs == lhs && a.rhs == rhs;
  });
  if (known != applications.end())
    return known->result;
  Sum result = addVariable();
  applications.push_back({kind, lhs, rhs, result});
  if (kind == AffineExprKind::FloorDiv && rhs.size() == 1 && rhs[0] > 0) {
    Sum remainder = addScaled(lhs, -rhs[0], result);
    nonNegative.push_back(subtract(rhs, remainder, -1));
    nonNegative.push_back(std::move(remainder));
  }
  return result;
}

Sum Facts::evaluate(AffineExpr expr, ArrayRef<Sum> inputs, unsigned numDims) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return {DynamicAPInt(constant.getValue())};
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return inputs[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return inputs[numDims + symbol.getPosition()];

  auto binary = cast<AffineBinaryOpExpr>(expr);
  Sum lhs = evaluate(binary.getLHS(), inputs, numDims);
  Sum rhs = evaluate(binary.getRHS(), inputs, numDims);
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Add)
    return addScaled(lhs, DynamicAPInt(1), rhs);
  if (kind == AffineExprKind::Mul) {
    if (lhs.size() == 1)
      std::swap(lhs, rhs);
    return rhs.size() == 1 ? addScaled(Sum(1), rhs[0], lhs)
                           : getApplication(kind, lhs, rhs);
  }
  if (rhs.size() != 1 || rhs[0] <= 0)
    return getApplication(kind, lhs, rhs);
  if (kind == AffineExprKind::CeilDiv)
    lhs[0] += rhs[0] - 1;
  Sum quotient = getApplication(AffineExprKind::FloorDiv, lhs, rhs);
  return kind == AffineExprKind::Mod ? addScaled(lhs, -rhs[0], quotient)
                                     : quotient;
}

SmallVector<Sum> Facts::evaluate(const BoundExprs &exprs, bool isUnsigned) {
  SmallVector<Sum> inputs, results;
  for (OpFoldResult operand : exprs.operands)
    inputs.push_back(evaluate(operand, isUnsigned));
  for (AffineExpr expr : exprs.map.getResults())
    results.push_back(evaluate(expr, inputs, exprs.map.getNumDims()));
  return results;
}

void Facts::addRegion(Region &region) {
  if (!regions.insert(&region).second)
    return;
  Operation *op = region.getParentOp();
  if (const auto *facts = getFactsInterface(op))
    for (const auto &condition : facts->getConditions(region))
      llvm::append_range(nonNegative,
                         evaluate(condition.exprs, condition.isUnsigned));

  auto loop = dyn_cast_if_present<LoopLikeOpInterface>(op);
  if (!loop)
    return;
  std::optional<SmallVector<LoopRange>> ranges = loop.getLoopRanges();
  if (!ranges)
    return;
  bool isUnsigned = loop.hasUnsignedBounds();
  for (LoopRange &range : *ranges) {
    if (range.inductionVar.getParentRegion() != &region)
      continue;
    Sum variable = evaluate(OpFoldResult(range.inductionVar), isUnsigned);
    for (const Sum &lower : evaluate(range.lower, isUnsigned))
      nonNegative.push_back(subtract(variable, lower));
    for (const Sum &upper : evaluate(range.upper, isUnsigned))
      nonNegative.push_back(subtract(upper, variable, -1));
  }
}

void Facts::addDefinitions() {
  while (numDefined < values.size() && numVariables < kMaxVariables) {
    auto [value, isUnsigned] = values[numDefined++];
    Operation *op = value.getDefiningOp();
    if (!op) {
      addRegion(*value.getParentRegion());
      continue;
    }
    if (isa<ShapedDimOpInterface>(op))
      nonNegative.push_back(evaluate(OpFoldResult(value), isUnsigned));
    const auto *facts = getFactsInterface(op);
    if (!facts || isUnsigned || op->getNumResults() != 1)
      continue;
    auto definition = facts->getDefinition(op);
    if (!definition)
      continue;
    Sum variable = evaluate(OpFoldResult(value), /*isUnsigned=*/false);
    SmallVector<unsigned, 2> choice;
    for (const Sum &candidate :
         evaluate(definition->candidates, /*isUnsigned=*/false)) {
      choice.push_back(nonNegative.size());
      nonNegative.push_back(definition->isGreatest
                                ? subtract(variable, candidate)
                                : subtract(candidate, variable));
    }
    if (!choice.empty())
      choices.push_back(std::move(choice));
  }
}

void Facts::collectAt(Operation *op) {
  addDefinitions();
  for (unsigned i = 0; i < kMaxAncestors && numVariables < kMaxVariables; ++i) {
    Region *region = op->getParentRegion();
    op = op->getParentOp();
    if (!op || op->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
    addRegion(*region);
    addDefinitions();
  }
}

bool Facts::mayBeNonNegative(const Sum &sum) const {
  if (sum.size() == 1)
    return sum[0] >= 0;

  // Keep the facts that are connected to `sum`, and number their variables.
  SmallVector<int> columns(numVariables + 1, -1);
  unsigned numColumns = 0;
  auto addColumns = [&](const Sum &fact) {
    for (size_t i = 1; i < fact.size(); ++i)
      if (fact[i] != 0 && columns[i] < 0)
        columns[i] = numColumns++;
  };
  addColumns(sum);
  llvm::SmallBitVector isKept(nonNegative.size());
  for (unsigned before = 0; before != numColumns;) {
    before = numColumns;
    for (unsigned index = 0; index < nonNegative.size(); ++index) {
      const Sum &fact = nonNegative[index];
      if (llvm::any_of(llvm::seq<size_t>(1, fact.size()), [&](size_t i) {
            return columns[i] >= 0 && fact[i] != 0;
          })) {
        isKept.set(index);
        addColumns(fact);
      }
    }
  }
  if (isKept.none())
    return true;

  auto getRow = [&](const Sum &fact) {
    Sum row(numColumns + 1);
    row.back() = fact[0];
    for (size_t i = 1; i < fact.size(); ++i)
      if (fact[i] != 0)
        row[columns[i]] = fact[i];
    return row;
  };
  IntegerPolyhedron all(presburger::PresburgerSpace::getSetSpace(numColumns));
  all.addInequality(getRow(sum));
  for (unsigned index : isKept.set_bits())
    all.addInequality(getRow(nonNegative[index]));

  SmallVector<ArrayRef<unsigned>> splits;
  size_t numCases = 1;
  for (ArrayRef<unsigned> choice : choices) {
    if (numCases * choice.size() <= kMaxCases &&
        llvm::all_of(choice, [&](unsigned i) { return isKept.test(i); })) {
      numCases *= choice.size();
      splits.push_back(choice);
    }
  }
  return llvm::any_of(llvm::seq<size_t>(0, numCases), [&](size_t number) {
    IntegerPolyhedron oneCase = all;
    for (ArrayRef<unsigned> choice : splits) {
      oneCase.addEquality(getRow(nonNegative[choice[number % choice.size()]]));
      number /= choice.size();
    }
    return !oneCase.isEmpty();
  });
}

bool mlir::isKnownNonNegative(AffineExpr expr, ArrayRef<OpFoldResult> operands,
                              Operation *op) {
  Facts facts;
  BoundExprs exprs{AffineMap::get(/*dimCount=*/0, operands.size(), expr),
                   llvm::to_vector<2>(operands)};
  Sum sum = facts.evaluate(exprs, /*isUnsigned=*/false).front();
  if (sum.size() > 1)
    facts.collectAt(op);
  return !facts.mayBeNonNegative(subtract(Sum(1), sum, -1));
}

std::optional<SmallVector<LoopRange>>
mlir::detail::getDefaultLoopRanges(Operation *op) {
  auto loop = cast<LoopLikeOpInterface>(op);
  auto variables = loop.getLoopInductionVars();
  auto lowers = loop.getLoopLowerBounds(), uppers = loop.getLoopUpperBounds();
  auto steps = loop.getLoopSteps();
  if (!variables || !lowers || !uppers || !steps)
    return std::nullopt;

  AffineMap identity = AffineMap::getMultiDimIdentityMap(1, op->getContext());
  SmallVector<LoopRange> ranges;
  for (auto [variable, lower, upper, step] :
       llvm::zip_equal(*variables, *lowers, *uppers, *steps)) {
    std::optional<APInt> constant = getConstant(step);
    if (constant && (constant->isZero() ||
                     (constant->isNegative() && !loop.hasUnsignedBounds())))
      return std::nullopt;
    ranges.push_back({variable, {identity, {lower}}, {identity, {upper}}});
  }
  return ranges;
}

bool mlir::detail::isLoopKnownToRun(Operation *op) {
  auto loop = cast<LoopLikeOpInterface>(op);
  std::optional<SmallVector<LoopRange>> ranges = loop.getLoopRanges();
  if (!ranges)
    return false;
  bool isUnsigned = loop.hasUnsignedBounds();
  return llvm::all_of(*ranges, [&](const LoopRange &range) {
    Facts facts;
    SmallVector<Sum> excesses;
    SmallVector<Sum> uppers = facts.evaluate(range.upper, isUnsigned);
    for (const Sum &lower : facts.evaluate(range.lower, isUnsigned))
      for (const Sum &upper : uppers)
        excesses.push_back(subtract(lower, upper));
    if (llvm::any_of(excesses, [](const Sum &sum) { return sum.size() > 1; }))
      facts.collectAt(op);
    return llvm::none_of(excesses, [&](const Sum &excess) {
      return facts.mayBeNonNegative(excess);
    });
  });
}
