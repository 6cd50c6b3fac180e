//===- LoopReordering.cpp - Legality of reordering ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A transformation is legal unless it reverses two executions of accesses that
// touch the same memory, one of them writing. Each transformation states which
// executions it reverses, as constraints on an `ExecutionPair`, and
// `keepsDependences` looks for accesses that satisfy them:
//
// - Accesses to one memref, or to views of it with the same indices, must also
//   have an element in common, and must not both be part of a reduction.
// - Any other two that may conflict, such as accesses to aliases and calls, are
//   taken to conflict in all executions.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Analysis/LoopReordering.h"
#include "ExecutionPair.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::affine;
using memref::BufferAliasAnalysis;
using mlir::affine::detail::ExecutionPair;
using Group = memref::AccessIndex::Group;

namespace {
/// What a transformation does to the order of the ops in a loop nest.
struct Reordering {
  Operation *root;
  /// If set, only whole executions of this body move, and it holds all ops.
  Block *body;
  /// Returns true if the execution of `first` may come before that of `second`
  /// now, and after it once the nest is transformed. May add to `pair`.
  function_ref<bool(ExecutionPair &pair, Operation *first, Operation *second)>
      mayReverse;
  /// Whether executions may also interleave.
  bool isConcurrent = false;
};
} // namespace

static bool isDefinedIn(Operation *loop, Value value) {
  return loop->isAncestor(value.getParentRegion()->getParentOp());
}

/// Returns true if each iteration of `root` allocates `buffer` anew.
static bool isLocal(Value buffer, Operation *root,
                    BufferAliasAnalysis &aliases) {
  return buffer && llvm::all_of(aliases.getOrigins(buffer), [&](Value origin) {
           return isDefinedIn(root, origin) &&
                  memref::classifyRoot(origin) == memref::RootKind::Allocation;
         });
}

/// Returns a memref in which the indices of `buffer` tell its elements apart
/// throughout `root`, or null if there is none.
static Value getIndexedMemRef(Value buffer, Operation *root,
                              BufferAliasAnalysis &aliases) {
  if (!buffer || memref::mayOverlapItself(buffer))
    return {};
  Value source = memref::skipEquivalentViews(buffer);
  if (!isInvariantIn(root, source))
    return {};
  // All uses of a global have one root.
  return getViewedOperand(source) ? source
                                  : aliases.getResolver().getRoot(source);
}

bool affine::canReassociate(Operation *op) {
  // Another order may overflow where the given one does not.
  if (isa<arith::AddIOp, arith::MulIOp>(op)) {
    auto flags = cast<arith::ArithIntegerOverflowFlagsInterface>(op);
    return !flags.hasNoSignedWrap() && !flags.hasNoUnsignedWrap();
  }
  if (isa<arith::AddFOp, arith::MulFOp>(op))
    return bitEnumContainsAll(cast<arith::ArithFastMathInterface>(op)
                                  .getFastMathFlagsAttr()
                                  .getValue(),
                              arith::FastMathFlags::reassoc);
  return isa<arith::AndIOp, arith::OrIOp, arith::XOrIOp, arith::MinSIOp,
             arith::MaxSIOp, arith::MinUIOp, arith::MaxUIOp, arith::MinimumFOp,
             arith::MaximumFOp, arith::MinNumFOp, arith::MaxNumFOp>(op);
}

namespace {
/// Maps the load and the store of each update `m[i] = m[i] op x` to `op`, if
/// the order of such updates does not matter.
using Reductions = DenseMap<Operation *, Operation *>;
} // namespace

/// Returns true if `load` and `store` are plain accesses to the same elements,
/// with no region between them.
static bool isOneUpdate(Operation *load, Operation *store) {
  std::optional<IndexedAccess> read = memref::getIndexedAccess(load);
  std::optional<IndexedAccess> write = memref::getIndexedAccess(store);
  if (!read || !read->value || read->value.getDefiningOp() != load ||
      !read->value.hasOneUse() || read->base->get() != write->base->get() ||
      read->map != write->map || !llvm::equal(read->indices, write->indices))
    return false;
  while (load && load != store && load->getNumRegions() == 0)
    load = load->getNextNode();
  return load == store;
}

static void collectReductions(const Group &writes, Reductions &reductions) {
  for (Operation *store : writes.ops) {
    std::optional<IndexedAccess> write = memref::getIndexedAccess(store);
    if (!write || !write->value || !write->value.hasOneUse())
      continue;
    Operation *combiner = write->value.getDefiningOp();
    if (!combiner || !canReassociate(combiner))
      continue;
    for (Value operand : combiner->getOperands()) {
      Operation *load = operand.getDefiningOp();
      if (load && isOneUpdate(load, store)) {
        reductions[load] = reductions[store] = combiner;
        break;
      }
    }
  }
}

/// Returns true if `reordering` may reverse an access of `first` and one of
/// `second` that are not part of one of `reductions`. If `compareIndices` is
/// set, they must have an element in common.
static bool mayReverseAny(const Reordering &reordering, const Group &first,
                          const Group &second, bool compareIndices,
                          const Reductions &reductions = Reductions()) {
  auto getAccess = [&](Operation *op,
                       const Group &group) -> std::optional<IndexedAccess> {
    std::optional<IndexedAccess> access = memref::getIndexedAccess(op);
    if (compareIndices && group.access.isInside && access &&
        access->base->get() == group.access.buffer)
      return access;
    return std::nullopt;
  };
  for (Operation *firstOp : first.ops) {
    std::optional<IndexedAccess> firstAccess = getAccess(firstOp, first);
    for (Operation *secondOp : second.ops) {
      Operation *lhs = reductions.lookup(firstOp);
      Operation *rhs = reductions.lookup(secondOp);
      if (lhs && rhs && lhs->getName() == rhs->getName())
        continue;
      std::optional<IndexedAccess> secondAccess = getAccess(secondOp, second);
      ExecutionPair pair(reordering.root, firstOp, secondOp);
      if (firstAccess && secondAccess)
        pair.requireOverlap(*firstAccess, *secondAccess);
      if (reordering.mayReverse(pair, firstOp, secondOp))
        return true;
    }
  }
  return false;
}

/// Returns false if `reordering` is known to keep the order of all ops.
static bool mayChangeOrder(const Reordering &reordering) {
  if (!reordering.body)
    return true;
  Operation *op = reordering.body->getTerminator();
  ExecutionPair pair(reordering.root, op, op);
  return reordering.mayReverse(pair, op, op);
}

static bool keepsDependences(const Reordering &reordering,
                             BufferAliasAnalysis *aliases,
                             std::optional<HiddenDependence> *obstacle) {
  std::optional<BufferAliasAnalysis> ownAliases;
  if (!aliases)
    aliases = &ownAliases.emplace();

  Operation *root = reordering.root;
  memref::AccessIndex index(*aliases, root);
  for (const memref::BufferAccess &access : memref::getKnownAccesses(root))
    index.add(access);

  Reductions reductions;
  DenseMap<const Group *, Value> memrefs;
  llvm::MapVector<Value, SmallVector<const Group *, 2>> groupsByMemRef;
  for (const Group &group : index.getGroups()) {
    if (Value indexed = getIndexedMemRef(group.access.buffer, root, *aliases)) {
      memrefs[&group] = indexed;
      groupsByMemRef[indexed].push_back(&group);
      if (group.access.isWrite && !reordering.isConcurrent)
        collectReductions(group, reductions);
    }
  }
  for (const auto &entry : groupsByMemRef)
    for (const Group *first : entry.second)
      for (const Group *second : entry.second)
        if ((first->access.isWrite || second->access.isWrite) &&
            mayReverseAny(reordering, *first, *second, /*compareIndices=*/true,
                          reductions))
          return false;

  // Another iteration reaches a local buffer only through a value that is
  // carried or loaded, and so is defined in the nest.
  auto isOutOfReach = [&](Value buffer, Value other) {
    return other && isLocal(buffer, root, *aliases) &&
           (isLocal(other, root, *aliases) ||
            isInvariantIn(root, skipViews(other)));
  };
  bool changesOrder = false;
  for (const Group &first : index.getGroups()) {
    Value buffer = first.access.buffer, indexed = memrefs.lookup(&first);
    auto isHidden = [&](const Group &second) {
      return (!indexed || indexed != memrefs.lookup(&second)) &&
             !isOutOfReach(buffer, second.access.buffer) &&
             !isOutOfReach(second.access.buffer, buffer);
    };
    if (!index.findConflict(first.access, isHidden))
      continue;
    // This saves a look at each pair of buffers.
    if (!changesOrder && !mayChangeOrder(reordering))
      return true;
    changesOrder = true;
    const Group *reversed =
        index.findConflict(first.access, [&](const Group &second) {
          return isHidden(second) && mayReverseAny(reordering, first, second,
                                                   /*compareIndices=*/false);
        });
    if (!reversed)
      continue;
    if (obstacle)
      *obstacle = HiddenDependence{first.access, reversed->access};
    return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Transformations
//===----------------------------------------------------------------------===//

bool affine::canRunInParallel(AffineForOp loop, AffineForOp root,
                              BufferAliasAnalysis *aliases,
                              std::optional<HiddenDependence> *obstacle) {
  auto mayReverse = [&](ExecutionPair &pair, Operation *, Operation *) {
    return pair.isPossible(pair.getDistance(loop) - 1);
  };
  return keepsDependences(
      {root, loop.getBody(), mayReverse, /*isConcurrent=*/true}, aliases,
      obstacle);
}

/// Returns true if tiling may reverse a pair whose outermost loop with
/// different iterations is `band[level]`. That takes one tile of that loop and
/// of the next ones, and then an earlier tile for the second execution.
static bool mayTilingReverse(ExecutionPair &pair, ArrayRef<AffineForOp> band,
                             ArrayRef<unsigned> sizes, unsigned level) {
  for (AffineForOp outer : band.take_front(level))
    pair.requireZero(pair.getDistance(outer));
  pair.requireNonNegative(pair.getDistance(band[level]) - 1);
  for (unsigned inner : llvm::seq<unsigned>(level + 1, band.size())) {
    if (sizes[inner - 1] != 0)
      pair.requireOneSpan(band[inner - 1], sizes[inner - 1],
                          /*isAligned=*/false);
    if (!pair.isPossible({}))
      return false;
    AffineForOp loop = band[inner];
    AffineExpr border =
        pair.addSpan(loop, std::max(sizes[inner], 1u), /*isAligned=*/true).next;
    if (pair.isPossible(
            {pair.getIteration(loop, ExecutionPair::First) - border,
             border - pair.getIteration(loop, ExecutionPair::Second) - 1}))
      return true;
  }
  return false;
}

SmallVector<unsigned>
affine::getLegalTileSizes(ArrayRef<AffineForOp> band, ArrayRef<unsigned> sizes,
                          BufferAliasAnalysis *aliases,
                          std::optional<HiddenDependence> *obstacle) {
  SmallVector<unsigned> legal(sizes);
  AffineForOp root = band.front(), innermost = band.back();
  // What a loop may do depends on the sizes of the loops in it.
  for (unsigned level : llvm::reverse(llvm::seq<unsigned>(band.size() - 1))) {
    auto mayReverse = [&](ExecutionPair &pair, Operation *, Operation *) {
      return mayTilingReverse(pair, band, legal, level);
    };
    if (legal[level] != 1 &&
        !keepsDependences({root, innermost.getBody(), mayReverse}, aliases,
                          obstacle))
      legal[level] = 1;
  }
  return legal;
}

/// Returns true if, of `loops`, the first one with different iterations may
/// have the earlier one in the second execution. Otherwise, requires all of
/// them to have the same iteration.
static bool mayRunBackwards(ExecutionPair &pair,
                            ArrayRef<LoopLikeOpInterface> loops) {
  return llvm::any_of(loops, [&](LoopLikeOpInterface loop) {
    AffineExpr distance = pair.getDistance(loop);
    if (pair.isPossible(-distance - 1))
      return true;
    pair.requireZero(distance);
    return false;
  });
}

bool affine::canPermute(ArrayRef<AffineForOp> band,
                        ArrayRef<unsigned> positions,
                        BufferAliasAnalysis *aliases,
                        std::optional<HiddenDependence> *obstacle) {
  SmallVector<LoopLikeOpInterface> permuted(band.size());
  for (auto [loop, position] : llvm::zip_equal(band, positions))
    permuted[position] = AffineForOp(loop);
  auto mayReverse = [&](ExecutionPair &pair, Operation *, Operation *) {
    return llvm::any_of(band, [&](AffineForOp loop) {
      ExecutionPair carried = pair;
      carried.requireNonNegative(carried.getDistance(loop) - 1);
      pair.requireZero(pair.getDistance(loop));
      return carried.isPossible({}) && mayRunBackwards(carried, permuted);
    });
  };
  AffineForOp root = band.front(), innermost = band.back();
  return keepsDependences({root, innermost.getBody(), mayReverse}, aliases,
                          obstacle);
}

bool affine::isJammedLoop(Operation *op, Operation *root) {
  while (op != root && op->getName() == root->getName())
    op = op->getParentOp();
  return op == root;
}

bool affine::canUnrollAndJam(LoopLikeOpInterface root, uint64_t factor,
                             BufferAliasAnalysis *aliases,
                             std::optional<HiddenDependence> *obstacle) {
  // The jammed loops cut the body into pieces. All copies of one piece run
  // before the first copy of the next.
  DenseMap<Operation *, unsigned> pieces;
  unsigned numCuts = 0;
  root->walk([&](Operation *op, const WalkStage &) {
    if (!isJammedLoop(op, root))
      pieces[op] = numCuts;
    else if (op != root.getOperation())
      ++numCuts;
  });
  if (numCuts == 0)
    return true;

  auto mayReverse = [&](ExecutionPair &pair, Operation *first,
                        Operation *second) {
    SmallVector<LoopLikeOpInterface> shared;
    for (Operation *op = first->getParentOp(); op != root.getOperation();
         op = op->getParentOp())
      if (isJammedLoop(op, root) && op->isAncestor(second))
        shared.push_back(cast<LoopLikeOpInterface>(op));
    std::reverse(shared.begin(), shared.end());

    pair.requireNonNegative(pair.getDistance(root) - 1);
    pair.requireOneSpan(root, factor, /*isAligned=*/true);
    return mayRunBackwards(pair, shared) ||
           (pieces.lookup(second) < pieces.lookup(first) &&
            pair.isPossible({}));
  };
  return keepsDependences({root.getOperation(), /*body=*/nullptr, mayReverse},
                          aliases, obstacle);
}
