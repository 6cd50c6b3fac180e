//===- ParallelLoopDependences.cpp - Between two loops --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ParallelLoopDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"
#include "mlir/Dialect/MemRef/Analysis/OutputOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::scf;
using memref::AccessIndex;
using memref::BufferAccess;
using memref::Polynomial;

/// The levels of ops through which two indices are compared.
static constexpr unsigned kMaxDepth = 4;

namespace {
/// The elements of `base` that an access stays in.
struct Box {
  Value base;
  SmallVector<Polynomial, 4> starts, sizes;
};

/// Compares an access in one loop with an access in another.
struct LoopPair {
  /// Returns true if the two values are equal in the same iteration.
  bool areSame(Value lhs, Value rhs, unsigned depth = 0);
  /// Returns true if both touch the same elements in one iteration.
  bool haveSameElements(const IndexedAccess &lhs, const IndexedAccess &rhs);
  /// Returns true if no element of `lhs` is in `rhs` in another iteration.
  bool stayApart(const Box &lhs, const Box &rhs,
                 memref::AddressResolver &resolver);
  /// Returns true if the two can only meet in the same iteration.
  bool meetInSameIteration(const BufferAccess &lhs, const BufferAccess &rhs,
                           memref::AddressResolver &resolver);

  ParallelOp firstLoop, secondLoop;
};
} // namespace

bool LoopPair::areSame(Value lhs, Value rhs, unsigned depth) {
  if (lhs == rhs)
    return true;
  if (auto argument = dyn_cast<BlockArgument>(lhs))
    return argument.getOwner() == firstLoop.getBody() &&
           rhs == secondLoop.getBody()->getArgument(argument.getArgNumber());
  Operation *left = lhs.getDefiningOp(), *right = rhs.getDefiningOp();
  return right && depth < kMaxDepth && left->getNumRegions() == 0 &&
         isMemoryEffectFree(left) &&
         cast<OpResult>(lhs).getResultNumber() ==
             cast<OpResult>(rhs).getResultNumber() &&
         OperationEquivalence::isEquivalentTo(
             left, right,
             [&](Value lhsOperand, Value rhsOperand) {
               return success(areSame(lhsOperand, rhsOperand, depth + 1));
             },
             /*markEquivalent=*/nullptr, OperationEquivalence::IgnoreLocations);
}

bool LoopPair::haveSameElements(const IndexedAccess &lhs,
                                const IndexedAccess &rhs) {
  return lhs.type && lhs.type == rhs.type && lhs.map == rhs.map &&
         areSame(lhs.base->get(), rhs.base->get()) &&
         llvm::equal(lhs.indices, rhs.indices, [&](Value left, Value right) {
           return areSame(left, right);
         });
}

/// Returns what `access` touches of its buffer, if its op says so.
static std::optional<IndexedAccess> getIndexed(const BufferAccess &access) {
  std::optional<IndexedAccess> indexed = memref::getIndexedAccess(access.op);
  return indexed && indexed->base->get() == access.buffer ? indexed
                                                          : std::nullopt;
}

/// Returns a bound of `size`. That of a tile is the minimum of the size of a
/// full tile, which is a constant or a step of `loop`, and of what is left.
static Polynomial getSizeBound(OpFoldResult size, ParallelOp loop,
                               memref::AddressResolver &resolver) {
  auto value = dyn_cast<Value>(size);
  if (!value)
    return *getConstantIntValue(size);
  if (auto min = value.getDefiningOp<affine::AffineMinOp>()) {
    AffineMap map = min.getMap();
    for (AffineExpr expr : map.getResults()) {
      Polynomial bound =
          resolver.evaluate(expr, min->getOperands(), map.getNumDims());
      if (bound.isConstant() || llvm::any_of(loop.getStep(), [&](Value step) {
            return resolver.getInteger(step) == bound;
          }))
        return bound;
    }
  }
  return resolver.getInteger(value);
}

/// Returns the box of `access` in a memref that is the same in all iterations
/// of `loop`.
static std::optional<Box> getBox(const BufferAccess &access, ParallelOp loop,
                                 memref::AddressResolver &resolver) {
  // Each of these views stays in its source.
  memref::SubViewOp tile;
  Value base = skipViews(access.buffer, [&](Value view) {
    Operation *op = view.getDefiningOp();
    if (loop.isDefinedOutsideOfLoop(view) ||
        !isa<memref::CastOp, memref::CollapseShapeOp, memref::ExpandShapeOp,
             memref::SubViewOp, memref::TransposeOp>(op))
      return false;
    if (!isa<memref::CastOp>(op))
      tile = dyn_cast<memref::SubViewOp>(op);
    return true;
  });
  Box box;
  box.base = memref::skipEquivalentViews(base);
  bool isWhole = memref::skipEquivalentViews(access.buffer) == box.base;
  if (box.base.getDefiningOp<memref::GetGlobalOp>())
    box.base = resolver.getRoot(box.base);
  else if (!loop.isDefinedOutsideOfLoop(box.base))
    return std::nullopt;

  if (tile && tile.hasUnitStride()) {
    for (auto [offset, size] :
         llvm::zip_equal(tile.getMixedOffsets(), tile.getMixedSizes())) {
      auto value = dyn_cast<Value>(offset);
      box.starts.push_back(value ? resolver.getInteger(value)
                                 : Polynomial(*getConstantIntValue(offset)));
      box.sizes.push_back(getSizeBound(size, loop, resolver));
    }
    return box;
  }
  std::optional<IndexedAccess> indexed = getIndexed(access);
  std::optional<SmallVector<int64_t>> shape =
      indexed && isWhole ? memref::getAccessedShape(*indexed) : std::nullopt;
  if (!shape)
    return std::nullopt;
  box.starts = resolver.getIndices(*indexed);
  for (int64_t size : *shape)
    box.sizes.push_back(ShapedType::isDynamic(size)
                            ? resolver.getPool().getVariable({})
                            : Polynomial(size));
  return box;
}

bool LoopPair::stayApart(const Box &lhs, const Box &rhs,
                         memref::AddressResolver &resolver) {
  if (lhs.base != rhs.base || lhs.starts.size() != rhs.starts.size() ||
      memref::mayOverlapItself(lhs.base))
    return false;
  memref::PolynomialPool &pool = resolver.getPool();
  // Only bounds on both sides show that the arithmetic has not wrapped.
  auto isAtLeast = [&](Polynomial value, Polynomial bound) {
    auto [low, high] = pool.getBounds(pool.subtract(value, bound), /*unit=*/1);
    return low && high && *low >= 0;
  };
  auto dims = llvm::seq<size_t>(lhs.starts.size());
  auto getDistance = [&](size_t dim) {
    return pool.subtract(rhs.starts[dim], lhs.starts[dim]);
  };

  // Returns true if the boxes move along `dim` with the induction variable
  // `loop`, and one step takes each past the other.
  auto movePast = [&](unsigned loop, size_t dim) {
    Polynomial left =
        resolver.getInteger(firstLoop.getBody()->getArgument(loop));
    Polynomial right =
        resolver.getInteger(secondLoop.getBody()->getArgument(loop));
    int64_t scale = pool.getCoefficient(lhs.starts[dim], left);
    if (scale == 0 || !llvm::isInt<32>(scale))
      return false;
    Polynomial distance = pool.subtract(
        getDistance(dim), pool.multiply(pool.subtract(right, left), scale));
    // A step is at least 1.
    std::array<Polynomial, 2> steps = {
        resolver.getInteger(firstLoop.getStep()[loop]), Polynomial(1)};
    return llvm::any_of(steps, [&](Polynomial step) {
      Polynomial move = pool.multiply(step, std::abs(scale));
      return isAtLeast(pool.add(move, distance), lhs.sizes[dim]) &&
             isAtLeast(pool.subtract(move, distance), rhs.sizes[dim]);
    });
  };
  auto separatesIterations = [&](unsigned loop) {
    return llvm::any_of(dims, [&](size_t dim) { return movePast(loop, dim); });
  };
  return llvm::all_of(llvm::seq(firstLoop.getNumLoops()),
                      separatesIterations) ||
         llvm::any_of(dims, [&](size_t dim) {
           Polynomial distance = getDistance(dim);
           return isAtLeast(distance, lhs.sizes[dim]) ||
                  isAtLeast(pool.multiply(distance, -1), rhs.sizes[dim]);
         });
}

/// Returns true if `access` writes all of its elements in each iteration of
/// `loop`. No two iterations then have one in common, as that would be a race.
static bool alwaysWrites(ParallelOp loop, Operation *op,
                         const IndexedAccess &access) {
  return op->getBlock() == loop.getBody() && access.value &&
         access.value.getDefiningOp() != op;
}

bool LoopPair::meetInSameIteration(const BufferAccess &lhs,
                                   const BufferAccess &rhs,
                                   memref::AddressResolver &resolver) {
  if (!lhs.isInside || !rhs.isInside)
    return false;
  std::optional<IndexedAccess> left = getIndexed(lhs), right = getIndexed(rhs);
  if (left && right &&
      (alwaysWrites(firstLoop, lhs.op, *left) ||
       alwaysWrites(secondLoop, rhs.op, *right)) &&
      haveSameElements(*left, *right))
    return true;
  std::optional<Box> leftBox = getBox(lhs, firstLoop, resolver);
  std::optional<Box> rightBox = getBox(rhs, secondLoop, resolver);
  return leftBox && rightBox && stayApart(*leftBox, *rightBox, resolver);
}

bool ParallelLoopDependences::crossIterations(
    ParallelOp first, ParallelOp second,
    function_ref<bool(Value, Value)> mayAlias) {
  if (std::exchange(fusedLoop, nullptr) != first.getOperation()) {
    firstAccesses.clear();
    memref::collectBufferAccesses(first, firstAccesses);
  }
  secondAccesses.clear();
  memref::collectBufferAccesses(second, secondAccesses);

  memref::BufferAliasAnalysis aliases;
  LoopPair loops{first, second};
  auto crosses = [&](const BufferAccess &lhs, const AccessIndex::Group &group) {
    BufferAccess rhs = group.access;
    if (!lhs.buffer && !rhs.buffer)
      return true;
    if (!lhs.buffer)
      return !memref::isOutputOnly(lhs.op);
    if (!rhs.buffer)
      return !llvm::all_of(group.ops, memref::isOutputOnly);
    if (lhs.buffer != rhs.buffer && first.isDefinedOutsideOfLoop(lhs.buffer) &&
        second.isDefinedOutsideOfLoop(rhs.buffer) &&
        !mayAlias(lhs.buffer, rhs.buffer))
      return false;
    return llvm::any_of(group.ops, [&](Operation *op) {
      rhs.op = op;
      return !loops.meetInSameIteration(lhs, rhs, aliases.getResolver());
    });
  };
  auto crossesIn = [&](ParallelOp loop) {
    AccessIndex index(aliases, loop);
    for (const BufferAccess &access : secondAccesses)
      index.add(access);
    return llvm::any_of(firstAccesses, [&](const BufferAccess &access) {
      return index.findConflict(access, [&](const AccessIndex::Group &group) {
        return crosses(access, group);
      }) != nullptr;
    });
  };
  // A view that is made in either loop may differ between iterations.
  bool hasOwnView =
      llvm::any_of(secondAccesses, [&](const BufferAccess &access) {
        return access.buffer && !second.isDefinedOutsideOfLoop(access.buffer);
      });
  return crossesIn(first) || (hasOwnView && crossesIn(second));
}

void ParallelLoopDependences::notifyFused(ParallelOp loop) {
  // The arguments of the reductions have been replaced.
  if (llvm::any_of(loop->getResults(), isAddress))
    return;
  fusedLoop = loop.getOperation();
  LoopPair loops{loop, loop};
  for (const BufferAccess &access : secondAccesses) {
    std::optional<IndexedAccess> indexed = getIndexed(access);
    auto isEqual = [&](const BufferAccess &known) {
      if (known.buffer != access.buffer || known.isWrite != access.isWrite ||
          known.isInside != access.isInside ||
          known.op->getName() != access.op->getName() ||
          known.op->getBlock() != access.op->getBlock())
        return false;
      std::optional<IndexedAccess> other = getIndexed(known);
      return indexed && other ? loops.haveSameElements(*indexed, *other)
                              : !indexed && !other;
    };
    if (llvm::none_of(firstAccesses, isEqual))
      firstAccesses.push_back(access);
  }
}
