//===- InstanceSystem.cpp - Constraints on runs of ops --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InstanceSystem.h"
#include "mlir/Analysis/FlatLinearValueConstraints.h"
#include "mlir/Analysis/Presburger/PresburgerRelation.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"

using namespace mlir;
using namespace mlir::affine;
using llvm::DynamicAPInt;

/// The number of conjunctions that one search may test.
static constexpr unsigned kMaxTests = 2000;

//===----------------------------------------------------------------------===//
// Instances
//===----------------------------------------------------------------------===//

AffineExpr InstanceSystem::getValue(Value value, const Instance &instance) {
  AffineForOp loop = getForInductionVarOwner(value);
  for (auto [outer, iv] : llvm::zip_equal(instance.loops, instance.ivs))
    if (outer == loop)
      return iv;
  if (instance.root->isAncestor(value.getParentRegion()->getParentOp()) &&
      !isValidSymbol(value, getAffineScope(instance.root)))
    return {};

  if (AffineExpr known = symbols.lookup(value))
    return known;
  AffineExpr symbol = getAffineSymbolExpr(symbols.size(), context);
  symbols[value] = symbol;
  if (loop) {
    Instance body = getInstance(loop.getBody()->getTerminator(), loop, symbol);
    facts.append(body.domain);
  }
  return symbol;
}

SmallVector<AffineExpr, 4> InstanceSystem::evaluate(AffineValues values,
                                                    const Instance &instance) {
  AffineMap &map = values.map;
  if (!values.operands.empty()) {
    fullyComposeAffineMapAndOperands(&map, &values.operands);
    canonicalizeMapAndOperands(&map, &values.operands);
  }
  SmallVector<AffineExpr> inputs;
  for (Value operand : values.operands)
    inputs.push_back(getValue(operand, instance));
  ArrayRef<AffineExpr> dims = ArrayRef(inputs).take_front(map.getNumDims());
  ArrayRef<AffineExpr> syms = ArrayRef(inputs).drop_front(map.getNumDims());

  SmallVector<AffineExpr, 4> results;
  for (AffineExpr result : map.getResults()) {
    bool isKnown = result.isPureAffine();
    result.walk([&](AffineExpr part) {
      if (auto dim = dyn_cast<AffineDimExpr>(part))
        isKnown = isKnown && dims[dim.getPosition()];
      else if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
        isKnown = isKnown && syms[symbol.getPosition()];
    });
    results.push_back(isKnown ? result.replaceDimsAndSymbols(dims, syms)
                              : AffineExpr());
  }
  return results;
}

void InstanceSystem::addLoop(Instance &instance, AffineForOp loop,
                             AffineExpr iv, const LoopBounds &bounds,
                             const Instance *position) {
  auto getBound = [&](const AffineValues &other, AffineBound own) {
    if (other.map)
      return evaluate(other, *position);
    return evaluate(
        {own.getMap(), llvm::to_vector_of<Value, 4>(own.getOperands())},
        instance);
  };
  SmallVector<AffineExpr, 4> lower =
      getBound(bounds.lower, loop.getLowerBound());
  SmallVector<AffineExpr, 4> upper =
      getBound(bounds.upper, loop.getUpperBound());
  int64_t step = loop.getStepAsInt();
  AffineExpr start = lower.size() == 1 ? lower.front() : AffineExpr();
  instance.loops.push_back(loop);

  // A loop of one iteration needs no variable.
  if (start && upper.size() == 1 && upper.front()) {
    auto length = dyn_cast<AffineConstantExpr>(simplifyAffineExpr(
        upper.front() - start, numVariables, symbols.size()));
    if (length && length.getValue() > 0 && length.getValue() <= step) {
      if (iv)
        instance.domain.push_back({iv - start, /*isEquality=*/true});
      instance.ivs.push_back(iv ? iv : start);
      return;
    }
  }

  if (!iv)
    iv = addVariable();
  instance.ivs.push_back(iv);
  instance.isExact &=
      constrainIteration(instance.domain, iv, lower, upper, start, step);
}

Instance InstanceSystem::getInstance(Operation *op, Operation *root,
                                     ArrayRef<AffineExpr> ivs,
                                     const SliceBounds *slice,
                                     const Instance *position) {
  Instance instance;
  instance.op = op;
  instance.root = root;
  SmallVector<AffineForOp> loops;
  while (op != root) {
    op = op->getParentOp();
    if (auto loop = dyn_cast<AffineForOp>(op))
      loops.push_back(loop);
    else
      instance.isExact = false;
  }
  for (AffineForOp loop : llvm::reverse(loops)) {
    size_t depth = instance.ivs.size();
    addLoop(instance, loop, depth < ivs.size() ? ivs[depth] : AffineExpr(),
            slice ? slice->lookup(loop) : LoopBounds(), position);
  }
  return instance;
}

void InstanceSystem::addElement(Instance &instance) {
  IndexedAccess access = *memref::getIndexedAccess(instance.op);
  instance.element = evaluate(
      {access.map, llvm::to_vector_of<Value, 4>(access.indices)}, instance);
  instance.isExact &=
      constrainElement(instance.domain, access, instance.element);
}

Instance InstanceSystem::getAccess(Operation *op, Operation *root) {
  Instance instance = getInstance(op, root);
  addElement(instance);
  return instance;
}

//===----------------------------------------------------------------------===//
// Constraints
//===----------------------------------------------------------------------===//

static bool isAlwaysTrue(InstanceConstraint constraint) {
  auto constant = dyn_cast<AffineConstantExpr>(constraint.expr);
  return constant && (constraint.isEquality ? constant.getValue() == 0
                                            : constant.getValue() >= 0);
}

Disjunction affine::getNegation(const Conjunction &constraints,
                                const Conjunction &known) {
  // Each case names the first constraint that fails, so no two overlap.
  Disjunction cases;
  Conjunction passed;
  for (InstanceConstraint constraint : constraints) {
    if (isAlwaysTrue(constraint) || llvm::is_contained(known, constraint))
      continue;
    cases.emplace_back(passed).push_back({-constraint.expr - 1});
    if (constraint.isEquality)
      cases.emplace_back(passed).push_back({constraint.expr - 1});
    passed.push_back(constraint);
  }
  return cases;
}

Conjunction affine::getOverlap(const Instance &lhs, const Instance &rhs) {
  Conjunction constraints = lhs.domain;
  constraints.append(rhs.domain);
  for (auto [left, right] : llvm::zip_equal(lhs.element, rhs.element))
    constraints.push_back({left - right, /*isEquality=*/true});
  return constraints;
}

Disjunction affine::getLexLess(ArrayRef<AffineExpr> lhs,
                               ArrayRef<AffineExpr> rhs, bool orEqual) {
  Disjunction cases;
  Conjunction equal;
  for (auto [left, right] : llvm::zip_equal(lhs, rhs)) {
    if (left == right)
      continue;
    cases.emplace_back(equal).push_back({right - left - 1});
    equal.push_back({right - left, /*isEquality=*/true});
  }
  if (orEqual)
    cases.push_back(equal);
  return cases;
}

Disjunction affine::getPrecedence(const Instance &lhs, const Instance &rhs,
                                  bool orSame) {
  Block *block = lhs.root->getBlock();
  size_t depth = 0;
  for (auto [left, right] : llvm::zip(lhs.loops, rhs.loops)) {
    AffineForOp loop = left;
    if (loop != right || loop->getBlock() != block)
      break;
    block = loop.getBody();
    ++depth;
  }
  Operation *left = block->findAncestorOpInBlock(*lhs.op);
  Operation *right = block->findAncestorOpInBlock(*rhs.op);
  // Any other op may run the ops in it in any order.
  bool isFirst = left == right ? orSame || (left != lhs.op && right != rhs.op)
                               : left->isBeforeInBlock(right);
  return getLexLess(ArrayRef(lhs.ivs).take_front(depth),
                    ArrayRef(rhs.ivs).take_front(depth), isFirst);
}

//===----------------------------------------------------------------------===//
// Solving
//===----------------------------------------------------------------------===//

bool InstanceSystem::search(Conjunction &constraints,
                            ArrayRef<Disjunction> choices,
                            unsigned &numTestsLeft) const {
  FlatLinearConstraints flat;
  if (numTestsLeft == 0 || failed(flatten(constraints, symbols.size(), flat)))
    return true;
  --numTestsLeft;
  // The first test is fast, and the second one is exact.
  if (flat.isEmpty())
    return false;
  if (choices.empty())
    return !flat.isIntegerEmpty();
  size_t size = constraints.size();
  return llvm::any_of(choices.front(), [&](const Conjunction &choice) {
    constraints.truncate(size);
    constraints.append(choice);
    return search(constraints, choices.drop_front(), numTestsLeft);
  });
}

bool InstanceSystem::isSatisfiable(Conjunction constraints,
                                   ArrayRef<Disjunction> choices) const {
  if (llvm::any_of(choices,
                   [](const Disjunction &cases) { return cases.empty(); }))
    return false;
  constraints.append(facts);
  unsigned numTestsLeft = kMaxTests;
  return search(constraints, choices, numTestsLeft);
}

/// Returns the constraints of `set`, if all of its locals are divisions.
static std::optional<Conjunction>
getConstraints(const presburger::IntegerRelation &set, MLIRContext *context) {
  auto isSmall = [](const DynamicAPInt &value) {
    int64_t limit = int64_t(1) << 48;
    return value > -limit && value < limit;
  };
  SmallVector<AffineExpr> locals(set.getNumLocalVars());
  auto getExpr = [&](ArrayRef<DynamicAPInt> row) -> AffineExpr {
    for (auto [local, factor] :
         llvm::zip(locals, row.drop_front(set.getNumDimAndSymbolVars())))
      if (!local && factor != 0)
        return {};
    if (!llvm::all_of(row, isSmall))
      return {};
    return getAffineExprFromFlatForm(presburger::getInt64Vec(row),
                                     set.getNumDimVars(),
                                     set.getNumSymbolVars(), locals, context);
  };

  // A division may use any other one.
  const presburger::DivisionRepr divisions = set.getLocalReprs();
  for (bool hasChanged = true; std::exchange(hasChanged, false);) {
    for (unsigned i = 0, e = locals.size(); i < e; ++i) {
      if (locals[i] || !divisions.hasRepr(i) || !isSmall(divisions.getDenom(i)))
        continue;
      if (AffineExpr dividend = getExpr(divisions.getDividend(i))) {
        locals[i] = dividend.floorDiv(int64_t(divisions.getDenom(i)));
        hasChanged = true;
      }
    }
  }

  Conjunction constraints;
  for (unsigned i = 0, e = set.getNumEqualities(); i < e; ++i)
    constraints.push_back({getExpr(set.getEquality(i)), /*isEquality=*/true});
  for (unsigned i = 0, e = set.getNumInequalities(); i < e; ++i)
    constraints.push_back({getExpr(set.getInequality(i))});
  if (llvm::any_of(constraints, [](InstanceConstraint constraint) {
        return !constraint.expr;
      }))
    return std::nullopt;
  return constraints;
}

void InstanceSystem::exclude(const Disjunction &cases, unsigned first,
                             SmallVectorImpl<Disjunction> &choices) {
  for (const Conjunction &constraints : cases) {
    if (first == numVariables) {
      choices.push_back(getNegation(constraints));
      continue;
    }
    FlatLinearConstraints flat;
    if (failed(flatten(constraints, symbols.size(), flat)) || flat.isEmpty())
      continue;
    if (first == 0 && symbols.empty()) {
      if (!flat.isIntegerEmpty())
        choices.emplace_back();
      continue;
    }
    flat.convertToLocal(presburger::VarKind::SetDim, first, numVariables);
    presburger::PresburgerRelation sets = flat.computeReprWithOnlyDivLocals();
    for (const presburger::IntegerRelation &set : sets.getAllDisjuncts())
      if (std::optional<Conjunction> found = getConstraints(set, context))
        choices.push_back(getNegation(*found));
  }
  numVariables = first;
}
