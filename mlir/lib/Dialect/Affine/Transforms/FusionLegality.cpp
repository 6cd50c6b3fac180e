//===- FusionLegality.cpp - Which affine nests may be fused ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FusionLegality.h"
#include "FusionSlice.h"
#include "mlir/Dialect/Affine/Analysis/Utils.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::affine;

bool affine::isEscapingMemref(Value memref, Block *block) {
  Operation *allocation = memref.getDefiningOp();
  if (!allocation ||
      !hasSingleEffect<MemoryEffects::Allocate>(allocation, memref))
    return true;
  auto visit = [&](OpOperand &use, memref::UseKind kind) {
    Operation *user = use.getOwner();
    bool isLocal = !memref::mayEscape(kind) &&
                   isa<AffineMapAccessInterface>(user) &&
                   block->getParent()->findAncestorOpInRegion(*user);
    return isLocal ? WalkResult::advance() : WalkResult::interrupt();
  };
  return memref::walkBufferUses(memref, visit).wasInterrupted();
}

/// Returns ops that have all accesses of `root`, but none of a pure call.
static SmallVector<Operation *> getAccessingOps(Operation *root,
                                                PureCalls &pureCalls) {
  SmallVector<Operation *> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isa<AffineForOp, AffineYieldOp>(op))
      return WalkResult::advance();
    if (!pureCalls.contains(op))
      ops.push_back(op);
    return WalkResult::skip();
  });
  return ops;
}

namespace {
/// Says which ops of its block a nest can move across.
class MovingNest {
public:
  MovingNest(Operation *nest, memref::BufferAliasAnalysis &aliases,
             PureCalls &pureCalls)
      : nest(nest), pureCalls(pureCalls),
        finder(getAccessingOps(nest, pureCalls), aliases) {
    nest->walk([&](Operation *op) {
      if (auto load = dyn_cast<AffineReadOpInterface>(op))
        isWritten.try_emplace(load.getMemRef(), false);
      else if (auto store = dyn_cast<AffineWriteOpInterface>(op))
        isWritten[store.getMemRef()] = true;
      for (Value operand : op->getOperands())
        definingOps.insert(operand.getDefiningOp());
    });
    for (const memref::BufferAccess &access : memref::getKnownAccesses(nest)) {
      buffers.insert(access.buffer);
      hasOnlyRoots &= access.buffer && memref::classifyRoot(access.buffer) !=
                                           memref::RootKind::Unknown;
    }
  }

  /// Returns true if one of the nest and `other` uses a result of the other, or
  /// if affine accesses of both to one memref value conflict.
  bool hasDirectDependence(Operation *other) const {
    auto isInOther = [&](Operation *user) { return other->isAncestor(user); };
    if (definingOps.contains(other) ||
        llvm::any_of(nest->getUsers(), isInOther))
      return true;
    auto visit = [&](Operation *op) {
      auto load = dyn_cast<AffineReadOpInterface>(op);
      auto store = dyn_cast<AffineWriteOpInterface>(op);
      bool conflicts = (load && isWritten.lookup(load.getMemRef())) ||
                       (store && isWritten.contains(store.getMemRef()));
      return conflicts ? WalkResult::interrupt() : WalkResult::advance();
    };
    return other->walk(visit).wasInterrupted();
  }

  std::optional<HiddenDependence> findHiddenDependence(Operation *other) const {
    // A nest may move far, so save the query for the most common access: one
    // to an allocation that the nest has no name for.
    SmallVector<Operation *> ops = getAccessingOps(other, pureCalls);
    llvm::erase_if(ops, [&](Operation *op) {
      Value buffer;
      if (auto load = dyn_cast<AffineLoadOp>(op))
        buffer = load.getMemRef();
      else if (auto store = dyn_cast<AffineStoreOp>(op))
        buffer = store.getMemRef();
      return buffer && hasOnlyRoots && !buffers.contains(buffer) &&
             memref::classifyRoot(buffer) == memref::RootKind::Allocation;
    });
    return finder.find(ops);
  }

private:
  Operation *nest;
  PureCalls &pureCalls;
  HiddenDependenceFinder finder;
  /// Has an entry for the memref of each affine access.
  DenseMap<Value, bool> isWritten;
  DenseSet<Operation *> definingOps;
  /// All that the nest accesses, and whether none may be a view of another.
  DenseSet<Value> buffers;
  bool hasOnlyRoots = true;
};
} // namespace

void FusionLegality::report(const HiddenDependence &hidden, Operation *nest) {
  if (reported.insert(nest).second)
    hidden.emitRemark(nest, "affine-loop-fusion");
}

bool FusionLegality::canReorderIterations(AffineForOp nest) {
  SmallVector<Operation *> ops = getAccessingOps(nest, pureCalls);
  return !findHiddenDependence(ops, ops, aliases, /*loop=*/nest);
}

bool FusionLegality::canInterleave(AffineForOp src, AffineForOp dst) {
  std::optional<HiddenDependence> hidden =
      findHiddenDependence(getAccessingOps(dst, pureCalls),
                           getAccessingOps(src, pureCalls), aliases);
  if (hidden)
    report(*hidden, dst);
  return !hidden;
}

Operation *FusionLegality::findInsertionPoint(AffineForOp src, AffineForOp dst,
                                              Operation *latest) {
  Operation *first = src, *last = dst;
  if (last->isBeforeInBlock(first))
    std::swap(first, last);
  Operation *point = first->getNextNode();
  std::optional<HiddenDependence> hidden;

  // The first nest moves down as far as it can.
  if (point != latest) {
    MovingNest nest(first, aliases, pureCalls);
    while (point != latest && !nest.hasDirectDependence(point) &&
           !(hidden = nest.findHiddenDependence(point)))
      point = point->getNextNode();
  }
  if (point == last)
    return point;

  // The last one has to move up the rest of the way.
  MovingNest nest(last, aliases, pureCalls);
  for (Operation *op = point; op != last; op = op->getNextNode()) {
    if (!nest.hasDirectDependence(op)) {
      std::optional<HiddenDependence> found = nest.findHiddenDependence(op);
      if (!found)
        continue;
      hidden = found;
    }
    if (hidden)
      report(*hidden, dst);
    return nullptr;
  }
  return point;
}

bool FusionLegality::keepsHiddenDependences(AffineForOp src,
                                            FusionSlice &slice) {
  SmallVector<Operation *> ops = getAccessingOps(src, pureCalls);
  std::optional<HiddenDependence> hidden =
      findHiddenDependence(ops, ops, aliases, /*loop=*/src);
  if (!hidden || slice.keepsOrder())
    return true;
  report(*hidden, src);
  return false;
}

bool FusionLegality::canFuseProducer(AffineForOp src, AffineForOp dst,
                                     const ComputationSliceState &slice,
                                     bool &removeSource) {
  FusionSlice fused(src, dst, slice);
  if (!fused.isValid())
    return false;
  auto isLegal = [&](bool remove) {
    return fused.keepsValues(/*keepsSource=*/!remove) &&
           (remove ? keepsHiddenDependences(src, fused)
                   : canReorderIterations(src));
  };
  if (isLegal(removeSource))
    return true;
  // Nothing is gained by running all of the source twice.
  if (removeSource && fused.runsAllStores())
    return false;
  removeSource = !removeSource;
  return isLegal(removeSource);
}

/// Returns true if the ops after `reduction` in its block are all that there
/// is besides it, and still work if `fuseLoops` moves them out of a loop.
static bool hasMovableTail(AffineForOp reduction) {
  Block *block = reduction->getBlock();
  auto usesBlock = [&](Value operand) {
    return isa<OpResult>(operand) && operand.getParentBlock() == block;
  };
  auto tail = llvm::drop_begin(block->without_terminator());
  return &block->front() == reduction.getOperation() &&
         llvm::all_of(tail,
                      [&](Operation &op) {
                        return op.getNumRegions() == 0 &&
                               llvm::any_of(op.getOperands(), usesBlock);
                      }) &&
         llvm::count_if(
             tail, [](Operation &op) { return !isMemoryEffectFree(&op); }) <= 1;
}

/// If `fuseLoops` can merge the innermost loop of `slice`, a reduction, with
/// the loop around the slice, returns the slice that this amounts to. That one
/// is outside of the loop, and has the whole reduction.
static std::optional<ComputationSliceState>
getMergedSlice(AffineForOp src, AffineForOp dst, ComputationSliceState slice) {
  AffineForOp reduction = getForInductionVarOwner(slice.ivs.back());
  auto target = cast<AffineForOp>(slice.insertPoint->getParentOp());
  llvm::SmallDenseMap<Operation *, uint64_t, 8> tripCounts;
  if (reduction.getNumResults() == 0 || !src->isProperAncestor(reduction) ||
      target == dst || !src->getParentOfType<FunctionOpInterface>() ||
      !reduction.hasConstantBounds() || !target.hasConstantBounds() ||
      reduction.getLowerBoundMap() != target.getLowerBoundMap() ||
      reduction.getUpperBoundMap() != target.getUpperBoundMap() ||
      reduction.getStep() != target.getStep() || !hasMovableTail(reduction) ||
      !buildSliceTripCountMap(slice, &tripCounts) ||
      getSliceIterationCount(tripCounts) != 1 ||
      !isLoopParallelAndContainsReduction(reduction))
    return std::nullopt;
  SmallVector<memref::BufferAccess> accesses;
  memref::collectBufferAccesses(reduction, accesses);
  if (llvm::any_of(accesses, [](const memref::BufferAccess &access) {
        return access.isWrite;
      }))
    return std::nullopt;

  // The loops around the reduction must vanish without leaving an op behind.
  for (Operation *loop = reduction; src->isAncestor(loop);
       loop = loop->getParentOp()) {
    auto forOp = dyn_cast<AffineForOp>(loop);
    const auto *iv = forOp ? llvm::find(slice.ivs, forOp.getInductionVar())
                           : slice.ivs.end();
    if (iv == slice.ivs.end() || !slice.lbs[iv - slice.ivs.begin()])
      return std::nullopt;
    AffineMap map = slice.lbs[iv - slice.ivs.begin()];
    SmallVector<Value, 4> operands = slice.lbOperands[iv - slice.ivs.begin()];
    canonicalizeMapAndOperands(&map, &operands);
    bool isReduction = forOp == reduction;
    if (!map.isSingleConstant() && (operands.size() != 1 || !map.isIdentity()))
      return std::nullopt;
    if (llvm::is_contained(operands, target.getInductionVar()) != isReduction)
      return std::nullopt;
    if (!isReduction &&
        (loop->getNumResults() != 0 ||
         (loop != src.getOperation() &&
          !llvm::hasSingleElement(loop->getBlock()->without_terminator()))))
      return std::nullopt;
  }

  slice.lbs.back() = slice.ubs.back() = AffineMap();
  slice.insertPoint = target->getIterator();
  return slice;
}

bool FusionLegality::canFuseSibling(AffineForOp src, AffineForOp dst,
                                    const ComputationSliceState &slice,
                                    bool &mergeReduction) {
  if (!src->use_empty() || llvm::any_of(dst->getUsers(), [&](Operation *user) {
        return src->isAncestor(user);
      }))
    return false;
  std::optional<ComputationSliceState> merged;
  if (mergeReduction)
    merged = getMergedSlice(src, dst, slice);
  mergeReduction = merged.has_value();
  FusionSlice fused(src, dst, merged ? *merged : slice);
  return fused.isValid() && fused.areNestsIndependent() &&
         fused.keepsValues(/*keepsSource=*/false) &&
         keepsHiddenDependences(src, fused);
}
