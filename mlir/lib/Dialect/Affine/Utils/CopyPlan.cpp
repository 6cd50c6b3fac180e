//===- CopyPlan.cpp - What may be copied ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A copy moves a box around the elements that some ops access, so it may touch
// elements that they do not. It may even be the only access, if their loops are
// empty or their conditions false. The planner compares the box with the
// accessed elements as integer sets. Where the box is larger, it cuts the box
// to the memref, and finds a guard that holds exactly when some access runs.
//
//===----------------------------------------------------------------------===//

#include "CopyPlan.h"
#include "SetCover.h"
#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Analysis/OutputOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::presburger;

/// Limits on the sets, whose operations take exponential time at worst.
static constexpr unsigned kMaxContextLoops = 8;
static constexpr unsigned kMaxExactSets = 8;
static constexpr unsigned kMaxLocals = 8;

namespace {
/// A set of elements of a memref. The first dimensions are the indices, and the
/// others are quantified. The symbols are values from outside.
struct ElementSet {
  void add(AffineExpr expr, bool isEq = false) {
    constraints.push_back(expr);
    eqFlags.push_back(isEq);
  }

  SmallVector<AffineExpr> constraints;
  SmallVector<bool> eqFlags;
  /// The induction variables of the quantified dimensions.
  llvm::SmallSetVector<Value, 4> inductionVars;
  /// If false, some constraints are missing.
  bool isExact = true;
};

/// Compares a box with what some accesses to its memref touch. Each answer
/// holds in every iteration of the loops around `block`.
class BoxAnalysis {
public:
  using IsOutsideFn = function_ref<bool(Value)>;

  BoxAnalysis(MemRefType type, Block *block, ArrayRef<Operation *> accesses,
              IsOutsideFn isOutside)
      : type(type), block(block), accesses(accesses), isOutside(isOutside) {}

  /// Sets the box to what is copied for `region`. Fails if that is not known.
  LogicalResult setBox(const MemRefRegion &region, bool useDma);

  /// Returns true if each element of the box is accessed.
  bool isBoxAccessed();

  /// Returns true if the box is within the memref.
  bool isBoxInBounds();

  /// Returns true if some access is only in loops that are known to run.
  bool alwaysRuns() const;

  /// Finds the condition under which some access runs, and assumes it from here
  /// on. Sets the guard of `plan` unless it always holds.
  LogicalResult findGuard(CopyPlan &plan);

private:
  /// Returns the results of `map` in the variables of `set`. Leaves out those
  /// that cannot be expressed, which makes `set` inexact.
  SmallVector<AffineExpr> getExprs(AffineMap map, ValueRange operands,
                                   ElementSet &set);
  void addLoop(Operation *loop, ElementSet &set);
  void addCondition(Region *region, ElementSet &set);
  /// Adds the constraints under which `access` runs.
  void addDomain(Operation *access, ElementSet &set);
  ElementSet getAccessed(Operation *access);
  /// Returns `set` with what is known around `block`.
  ElementSet withContext(ElementSet set);

  /// Flattens `set`. Only sets that are flattened after the last new symbol was
  /// seen are comparable.
  IntegerPolyhedron flatten(const ElementSet &set);
  bool isSubset(const ElementSet &set, ArrayRef<ElementSet> supersets);
  /// Returns true if `expr` is not negative on `set`.
  bool implies(ElementSet set, AffineExpr expr);

  AffineExpr getDim(unsigned pos) const {
    return getAffineDimExpr(pos, type.getContext());
  }

  MemRefType type;
  Block *block;
  ArrayRef<Operation *> accesses;
  IsOutsideFn isOutside;
  llvm::SetVector<Value> symbols;
  ElementSet box;
  std::optional<ElementSet> context;
  /// The constraints of the guard.
  SmallVector<AffineExpr> assumptions;
};
} // namespace

/// Returns true if `expr` is affine, and divides by positive numbers only.
static bool isFlattenable(AffineExpr expr) {
  WalkResult result = expr.walk([](AffineExpr part) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(part);
    if (!binary || part.getKind() == AffineExprKind::Add)
      return WalkResult::advance();
    auto rhs = dyn_cast<AffineConstantExpr>(binary.getRHS());
    return rhs && (part.getKind() == AffineExprKind::Mul || rhs.getValue() > 0)
               ? WalkResult::advance()
               : WalkResult::interrupt();
  });
  return !result.wasInterrupted();
}

SmallVector<AffineExpr>
BoxAnalysis::getExprs(AffineMap map, ValueRange operands, ElementSet &set) {
  SmallVector<Value> values = llvm::to_vector(operands);
  fullyComposeAffineMapAndOperands(&map, &values);
  MLIRContext *ctx = map.getContext();
  SmallVector<AffineExpr> inputs;
  for (Value value : values) {
    if (std::optional<int64_t> constant = getConstantIntValue(value)) {
      inputs.push_back(getAffineConstantExpr(*constant, ctx));
    } else if (isOutside(value)) {
      symbols.insert(value);
      inputs.push_back(getAffineSymbolExpr(
          llvm::find(symbols, value) - symbols.begin(), ctx));
    } else {
      // Any other value may be anything.
      set.isExact &= isAffineInductionVar(value);
      set.inductionVars.insert(value);
      inputs.push_back(
          getDim(type.getRank() + (llvm::find(set.inductionVars, value) -
                                   set.inductionVars.begin())));
    }
  }
  SmallVector<AffineExpr> exprs;
  for (AffineExpr result : map.getResults()) {
    AffineExpr expr = result.replaceDimsAndSymbols(
        ArrayRef(inputs).take_front(map.getNumDims()),
        ArrayRef(inputs).drop_front(map.getNumDims()));
    if (isFlattenable(expr))
      exprs.push_back(expr);
    else
      set.isExact = false;
  }
  return exprs;
}

void BoxAnalysis::addLoop(Operation *loop, ElementSet &set) {
  auto addRange = [&](Value iv, AffineMap lowerMap, ValueRange lowerOperands,
                      AffineMap upperMap, ValueRange upperOperands,
                      int64_t step) {
    AffineExpr variable =
        getExprs(AffineMap::getMultiDimIdentityMap(1, loop->getContext()), iv,
                 set)
            .front();
    SmallVector<AffineExpr> lowers = getExprs(lowerMap, lowerOperands, set);
    for (AffineExpr lower : lowers)
      set.add(variable - lower);
    for (AffineExpr upper : getExprs(upperMap, upperOperands, set))
      set.add(upper - variable - 1);
    if (step == 1)
      return;
    if (lowerMap.getNumResults() == 1 && lowers.size() == 1)
      set.add((variable - lowers.front()) % step, /*isEq=*/true);
    else
      set.isExact = false;
  };
  if (auto forOp = dyn_cast<AffineForOp>(loop)) {
    addRange(forOp.getInductionVar(), forOp.getLowerBoundMap(),
             forOp.getLowerBoundOperands(), forOp.getUpperBoundMap(),
             forOp.getUpperBoundOperands(), forOp.getStepAsInt());
    return;
  }
  auto parallel = cast<AffineParallelOp>(loop);
  for (auto [pos, step] : llvm::enumerate(parallel.getSteps()))
    addRange(parallel.getIVs()[pos], parallel.getLowerBoundMap(pos),
             parallel.getLowerBoundsOperands(), parallel.getUpperBoundMap(pos),
             parallel.getUpperBoundsOperands(), step);
}

void BoxAnalysis::addCondition(Region *region, ElementSet &set) {
  auto ifOp = cast<AffineIfOp>(region->getParentOp());
  IntegerSet condition = ifOp.getIntegerSet();
  bool isElse = region == &ifOp.getElseRegion();
  if (isElse && (condition.getNumConstraints() != 1 || condition.isEq(0))) {
    set.isExact = false;
    return;
  }
  for (auto [constraint, isEq] :
       llvm::zip_equal(condition.getConstraints(), condition.getEqFlags())) {
    auto map = AffineMap::get(condition.getNumDims(), condition.getNumSymbols(),
                              constraint);
    for (AffineExpr expr : getExprs(map, ifOp->getOperands(), set))
      set.add(isElse ? -expr - 1 : expr, isEq);
  }
}

static bool isLoopThatRuns(Operation *op) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  return loop && loop.isKnownToRun();
}

bool BoxAnalysis::alwaysRuns() const {
  return llvm::any_of(accesses, [&](Operation *op) {
    while (op->getBlock() != block && isLoopThatRuns(op->getParentOp()))
      op = op->getParentOp();
    return op->getBlock() == block;
  });
}

void BoxAnalysis::addDomain(Operation *access, ElementSet &set) {
  for (Operation *op = access; op->getBlock() != block;) {
    Region *region = op->getParentRegion();
    op = region->getParentOp();
    bool isUsed = llvm::any_of(region->getArguments(), [&](Value argument) {
      return set.inductionVars.contains(argument);
    });
    if (!isUsed && isLoopThatRuns(op))
      continue;
    if (isa<AffineForOp, AffineParallelOp>(op))
      addLoop(op, set);
    else if (isa<AffineIfOp>(op))
      addCondition(region, set);
    else
      set.isExact = false;
  }
}

ElementSet BoxAnalysis::getAccessed(Operation *access) {
  ElementSet set;
  auto addIndices = [&](auto op) {
    SmallVector<AffineExpr> indices =
        getExprs(op.getAffineMap(), op.getMapOperands(), set);
    if (set.isExact)
      for (auto [pos, index] : llvm::enumerate(indices))
        set.add(getDim(pos) - index, /*isEq=*/true);
  };
  if (auto load = dyn_cast<AffineLoadOp>(access))
    addIndices(load);
  else
    addIndices(cast<AffineStoreOp>(access));
  addDomain(access, set);
  return set;
}

ElementSet BoxAnalysis::withContext(ElementSet set) {
  if (!context) {
    context.emplace();
    Region *region = block->getParent();
    for (unsigned i = 0; i < kMaxContextLoops; ++i) {
      Operation *op = region->getParentOp();
      if (isa<AffineForOp, AffineParallelOp>(op))
        addLoop(op, *context);
      else if (isa<AffineIfOp>(op))
        addCondition(region, *context);
      else
        break;
      region = op->getParentRegion();
    }
  }
  // All that the context uses is defined outside.
  llvm::append_range(set.constraints, context->constraints);
  llvm::append_range(set.eqFlags, context->eqFlags);
  for (AffineExpr assumption : assumptions)
    set.add(assumption);
  return set;
}

IntegerPolyhedron BoxAnalysis::flatten(const ElementSet &set) {
  unsigned rank = type.getRank();
  unsigned numDims = rank + set.inductionVars.size();
  std::vector<SmallVector<int64_t, 8>> rows;
  FlatLinearConstraints flat;
  LogicalResult result = getFlattenedAffineExprs(
      AffineMap::get(numDims, symbols.size(), set.constraints,
                     type.getContext()),
      &rows, &flat);
  assert(succeeded(result) && "expected flattenable constraints");
  (void)result;
  for (auto [row, isEq] : llvm::zip_equal(rows, set.eqFlags)) {
    if (isEq)
      flat.addEquality(row);
    else
      flat.addInequality(row);
  }
  flat.convertToLocal(VarKind::SetDim, rank, numDims);
  return IntegerPolyhedron(flat);
}

bool BoxAnalysis::isSubset(const ElementSet &set,
                           ArrayRef<ElementSet> supersets) {
  IntegerPolyhedron subset = flatten(withContext(set));
  std::vector<IntegerPolyhedron> covers;
  for (const ElementSet &superset : supersets)
    if (superset.isExact)
      covers.push_back(flatten(superset));
  return isCoveredBy(subset, covers);
}

bool BoxAnalysis::implies(ElementSet set, AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr);
      constant && constant.getValue() >= 0)
    return true;
  set.add(-expr - 1);
  return flatten(withContext(std::move(set))).isEmpty();
}

static SmallVector<Value> getSymbols(const MemRefRegion &region) {
  const FlatAffineValueConstraints *constraints = region.getConstraints();
  SmallVector<Value> symbols;
  constraints->getValues(constraints->getNumDimVars(),
                         constraints->getNumDimAndSymbolVars(), &symbols);
  return symbols;
}

LogicalResult BoxAnalysis::setBox(const MemRefRegion &region, bool useDma) {
  SmallVector<Value> operands = getSymbols(region);
  SmallVector<int64_t> shape;
  SmallVector<AffineMap> starts;
  if (!llvm::all_of(operands, isOutside) ||
      !region.getConstantBoundingSizeAndShape(&shape, &starts))
    return failure();

  box = ElementSet();
  for (unsigned pos = 0; pos < shape.size(); ++pos) {
    AffineMap lowers, uppers;
    region.getLowerAndUpperBound(pos, lowers, uppers);
    if (!starts[pos] || lowers.getNumResults() == 0 ||
        uppers.getNumResults() == 0)
      return failure();
    // A DMA moves all of the fast buffer.
    if (useDma) {
      lowers = starts[pos];
      uppers = AffineMap::get(lowers.getNumDims(), lowers.getNumSymbols(),
                              lowers.getResult(0) + shape[pos]);
    }
    for (AffineExpr lower : getExprs(lowers, operands, box))
      box.add(getDim(pos) - lower);
    for (AffineExpr upper : getExprs(uppers, operands, box))
      box.add(upper - getDim(pos) - 1);
  }
  return success(box.isExact);
}

bool BoxAnalysis::isBoxAccessed() {
  SmallVector<ElementSet, 1> sets;
  for (Operation *access : accesses.take_front(kMaxExactSets))
    sets.push_back(getAccessed(access));
  return isSubset(box, sets);
}

bool BoxAnalysis::isBoxInBounds() {
  return llvm::all_of(
      llvm::seq<unsigned>(0, type.getRank()), [&](unsigned pos) {
        return !type.isDynamicDim(pos) && implies(box, getDim(pos)) &&
               implies(box, type.getDimSize(pos) - 1 - getDim(pos));
      });
}

LogicalResult BoxAnalysis::findGuard(CopyPlan &plan) {
  SmallVector<ElementSet, 1> domains;
  DenseSet<Block *> seen;
  for (Operation *access : accesses) {
    if (!seen.insert(access->getBlock()).second)
      continue;
    ElementSet &domain = domains.emplace_back();
    addDomain(access, domain);
    if (domain.isExact && domain.constraints.empty())
      return success();
  }

  // Try the projection of each domain on the values from outside.
  unsigned rank = type.getRank();
  MLIRContext *ctx = type.getContext();
  for (const ElementSet &domain : ArrayRef(domains).take_front(kMaxExactSets)) {
    IntegerPolyhedron flat = flatten(domain);
    if (!domain.isExact || flat.getNumLocalVars() > kMaxLocals)
      continue;
    flat.projectOut(flat.getNumDimAndSymbolVars(), flat.getNumLocalVars());
    flat.removeTrivialRedundancy();
    if (flat.isEmpty())
      continue;

    ElementSet guard;
    unsigned numSymbols = flat.getNumSymbolVars();
    auto addUnlessKnown = [&](AffineExpr expr) {
      if (!implies(guard, expr))
        guard.add(expr);
    };
    auto getExpr = [&](ArrayRef<int64_t> row) {
      return getAffineExprFromFlatForm(row, rank, numSymbols, {}, ctx);
    };
    for (unsigned i = 0, e = flat.getNumInequalities(); i < e; ++i)
      addUnlessKnown(getExpr(flat.getInequality64(i)));
    for (unsigned i = 0, e = flat.getNumEqualities(); i < e; ++i) {
      addUnlessKnown(getExpr(flat.getEquality64(i)));
      addUnlessKnown(simplifyAffineExpr(-getExpr(flat.getEquality64(i)), rank,
                                        numSymbols));
    }

    auto impliesGuard = [&](const ElementSet &other) {
      return llvm::all_of(guard.constraints, [&](AffineExpr expr) {
        return implies(other, expr);
      });
    };
    if (!llvm::all_of(domains, impliesGuard) || !isSubset(guard, domain))
      continue;
    if (guard.constraints.empty())
      return success();

    // A symbol of the sets may be an induction variable.
    assumptions = guard.constraints;
    SmallVector<AffineExpr> dims;
    for (unsigned pos = 0; pos < symbols.size(); ++pos)
      dims.push_back(getDim(pos));
    for (AffineExpr &expr : guard.constraints)
      expr = expr.replaceSymbols(dims);
    plan.guard = IntegerSet::get(dims.size(), /*symbolCount=*/0,
                                 guard.constraints, guard.eqFlags);
    plan.guardOperands.assign(symbols.begin(), symbols.end());
    canonicalizeSetAndOperands(&*plan.guard, &plan.guardOperands);
    return success();
  }
  return failure();
}

/// Adds the bounds of its memref to `region`.
static LogicalResult cutToBounds(MemRefRegion &region) {
  Value memref = region.memref;
  auto type = cast<MemRefType>(memref.getType());
  // Only then is a dynamic size a valid symbol.
  if (!type.hasStaticShape() && !isTopLevelValue(memref))
    return failure();

  FlatAffineValueConstraints *constraints = region.getConstraints();
  OpBuilder builder(memref.getContext());
  builder.setInsertionPointAfterValue(memref);
  for (unsigned pos = 0; pos < type.getRank(); ++pos) {
    constraints->addBound(BoundType::LB, pos, /*value=*/0);
    if (!type.isDynamicDim(pos)) {
      constraints->addBound(BoundType::UB, pos, type.getDimSize(pos) - 1);
      continue;
    }
    Value size = memref::DimOp::create(builder, region.loc, memref, pos);
    unsigned column = constraints->appendSymbolVar(ValueRange(size));
    SmallVector<int64_t> row(constraints->getNumCols(), 0);
    row[column] = 1;
    row[pos] = row.back() = -1;
    constraints->addInequality(row);
  }
  constraints->removeTrivialRedundancy();
  return success();
}

static memref::BufferAliasAnalysis::Options
getAliasOptions(const AffineCopyOptions &options) {
  memref::BufferAliasAnalysis::Options aliasOptions;
  aliasOptions.assumeDistinctArguments = options.assumeDistinctArguments;
  return aliasOptions;
}

CopyPlanner::CopyPlanner(Block::iterator begin, Block::iterator end,
                         const AffineCopyOptions &options)
    : begin(begin), options(options), aliases(getAliasOptions(options)),
      rangeAccesses(aliases) {
  for (Operation &op : llvm::make_range(begin, end))
    for (const memref::BufferAccess &access :
         memref::getAccessesExceptPrints(&op))
      rangeAccesses.add(access);
  begin->getBlock()->walk(begin, end, [&](Operation *op) {
    if (isa<AffineLoadOp, AffineStoreOp>(op))
      accesses[MemRefAccess(op).memref].push_back(op);
  });
}

bool CopyPlanner::isDefinedBefore(Value value) const {
  Block *block = begin->getBlock();
  if (value.getParentBlock() != block)
    return value.getParentRegion()->isAncestor(block->getParent());
  Operation *op = value.getDefiningOp();
  return !op || op->isBeforeInBlock(&*begin);
}

bool CopyPlanner::hasConflict(Value buffer, const memref::AccessIndex &index) {
  ArrayRef<Operation *> ops = accesses[buffer];
  DenseSet<Operation *> replaced(ops.begin(), ops.end());
  memref::BufferAccess copy{ops.front(), buffer,
                            llvm::any_of(ops, llvm::IsaPred<AffineStoreOp>)};
  const auto *conflict =
      index.findConflict(copy, [&](const memref::AccessIndex::Group &group) {
        return !llvm::all_of(
            group.ops, [&](Operation *op) { return replaced.contains(op); });
      });
  if (conflict && conflict->access.buffer != buffer)
    HiddenDependence{copy, conflict->access}.emitRemark(
        &*begin, "affine-data-copy-generate");
  return conflict != nullptr;
}

void CopyPlanner::findHoistableLoops(const MemRefRegion &region,
                                     CopyPlan &plan) {
  SmallVector<Value> inputs = getSymbols(region);
  llvm::append_range(inputs, plan.guardOperands);
  inputs.push_back(region.memref);
  for (auto loop = dyn_cast<AffineForOp>(begin->getParentOp()); loop;
       loop = dyn_cast<AffineForOp>(loop->getParentOp())) {
    if (!llvm::all_of(
            inputs,
            [&](Value input) { return loop.isDefinedOutsideOfLoop(input); }) ||
        !loop.isKnownToRun())
      return;
    std::unique_ptr<memref::AccessIndex> &index = loopAccesses[loop];
    if (!index) {
      index = std::make_unique<memref::AccessIndex>(aliases);
      for (const auto &access : memref::getAccessesExceptPrints(loop))
        index->add(access);
    }
    if (hasConflict(region.memref, *index))
      return;
    plan.hoistableLoops.push_back(loop);
  }
}

/// Returns true if the strides of a DMA follow from `type`.
static bool supportsDma(MemRefType type) {
  return llvm::none_of(type.getShape().drop_front(), ShapedType::isDynamic);
}

std::optional<CopyPlan> CopyPlanner::plan(MemRefRegion &region) {
  auto type = cast<MemRefType>(region.memref.getType());
  if (type.getRank() == 0 || !type.getLayout().isIdentity() ||
      hasConflict(region.memref, rangeAccesses))
    return std::nullopt;

  CopyPlan plan;
  plan.useDma = options.generateDma && supportsDma(type);
  auto isOutside = [&](Value value) { return isDefinedBefore(value); };
  BoxAnalysis analysis(type, begin->getBlock(), accesses[region.memref],
                       isOutside);
  if (failed(analysis.setBox(region, plan.useDma)))
    return std::nullopt;

  // A box that is all accessed needs nothing more, but that is slow to prove.
  bool isSafe = analysis.alwaysRuns() && analysis.isBoxInBounds();
  bool isAccessed = !isSafe && analysis.isBoxAccessed();
  if (!isSafe && !isAccessed) {
    if (failed(analysis.findGuard(plan)))
      return std::nullopt;
    isAccessed = plan.guard && analysis.isBoxAccessed();
    if (!isAccessed && !analysis.isBoxInBounds()) {
      // A DMA has a fixed size.
      plan.useDma = false;
      if (!isDefinedBefore(region.memref) || failed(cutToBounds(region)))
        return std::nullopt;
    }
  }
  plan.needsCopyIn =
      llvm::all_of(accesses[region.memref], llvm::IsaPred<AffineStoreOp>) &&
      !(isSafe ? analysis.isBoxAccessed() : isAccessed);
  // A memref that one of the ops defines can only be copied out.
  if (!isDefinedBefore(region.memref) &&
      (plan.needsCopyIn ||
       llvm::any_of(accesses[region.memref], llvm::IsaPred<AffineLoadOp>)))
    return std::nullopt;
  findHoistableLoops(region, plan);
  return plan;
}
