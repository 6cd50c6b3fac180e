//===- BufferAliasAnalysis.cpp - Conflicts of accesses --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/MemRef/Analysis/ArgumentFacts.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::memref;

/// A root that control flow joins from more values than this is unknown.
static constexpr size_t kMaxJoinedValues = 32;

void BufferAliasAnalysis::invalidate() {
  resolver = std::make_unique<AddressResolver>(options.maxOps);
  origins.clear();
  privateOrigins.clear();
  constantOrigins.clear();
  allocator.Reset();
}

//===----------------------------------------------------------------------===//
// Origins
//===----------------------------------------------------------------------===//

/// Returns the position of `value` among the results or arguments of its owner.
static size_t getNumber(Value value) {
  auto result = dyn_cast<OpResult>(value);
  return result ? result.getResultNumber()
                : cast<BlockArgument>(value).getArgNumber();
}

/// Returns all values that control flow may pass on as `value`, or none if they
/// are not known.
static SmallVector<Value> getIncomingValues(Value value) {
  Block *block = value.getParentBlock();
  Operation *op = value.getDefiningOp();
  if (op ? isa<SelectLikeOpInterface>(op) : !block->isEntryBlock()) {
    SmallVector<Value> values =
        getControlFlowPredecessors(value).value_or(SmallVector<Value>());
    // A terminator may also produce an argument itself.
    if (!op && !llvm::hasNItems(block->getPredecessors(), values.size()))
      return {};
    return values;
  }
  auto branch =
      dyn_cast<RegionBranchOpInterface>(op ? op : block->getParentOp());
  if (!branch)
    return {};
  SmallVector<Value> values;
  // A region that only branches to itself never runs.
  bool isEntered = op != nullptr;
  for (RegionBranchPoint point : branch.getAllRegionBranchPoints()) {
    SmallVector<RegionSuccessor> successors;
    branch.getSuccessorRegions(point, successors);
    for (RegionSuccessor successor : successors) {
      ValueRange inputs = successor.getSuccessorInputs();
      if (inputs.empty())
        continue;
      // The inputs are consecutive results or arguments.
      size_t position = getNumber(value) - getNumber(inputs.front());
      if (position >= inputs.size() || inputs[position] != value)
        continue;
      values.push_back(branch.getSuccessorOperands(point, successor)[position]);
      isEntered |= point.isParent() ||
                   point.getTerminatorPredecessorOrNull()->getParentRegion() !=
                       block->getParent();
    }
  }
  return isEntered ? values : SmallVector<Value>();
}

/// Returns true if `value` is carried by a loop that is never entered.
static bool isNeverPassed(Value value) {
  Block *block = value.getParentBlock();
  return isa<BlockArgument>(value) && block->isEntryBlock() &&
         isa<RegionBranchOpInterface>(block->getParentOp()) &&
         isa<LoopLikeOpInterface>(block->getParentOp()) &&
         getIncomingValues(value).empty();
}

ArrayRef<Value> BufferAliasAnalysis::getOrigins(Value address) {
  Value root = resolver->getRoot(address);
  ArrayRef<Value> &known = origins[root];
  if (!known.empty())
    return known;

  SmallVector<Value> found;
  llvm::SmallSetVector<Value, 4> roots;
  roots.insert(root);
  // The list grows on the way.
  for (size_t next = 0; next < roots.size() && next <= kMaxJoinedValues;) {
    Value current = roots[next++];
    SmallVector<Value> incoming = getIncomingValues(current);
    if (incoming.empty() || !llvm::all_of(incoming, isAddress)) {
      found.push_back(current);
      continue;
    }
    for (Value value : incoming)
      roots.insert(resolver->getRoot(value));
  }
  if (found.empty() || roots.size() > kMaxJoinedValues)
    found = {root};
  return known = ArrayRef(found).copy(allocator);
}

bool BufferAliasAnalysis::isConstant(Value origin) {
  auto use = origin.getDefiningOp<GetGlobalOp>();
  if (!use)
    return false;
  auto [it, isNew] = constantOrigins.try_emplace(origin);
  if (isNew) {
    auto global = options.symbols
                      ? options.symbols->lookupNearestSymbolFrom<GlobalOp>(
                            use, use.getNameAttr())
                      : SymbolTable::lookupNearestSymbolFrom<GlobalOp>(
                            use, use.getNameAttr());
    it->second = global && global.getConstant();
  }
  return it->second;
}

/// Returns true if `user` is in a region below `region` that may run in other
/// threads, which an op without operands can then wait for.
static bool mayRunConcurrently(Operation *user, Region *region) {
  while (user->getParentRegion() != region) {
    user = user->getParentOp();
    if (!waitsForRegions(user))
      return true;
  }
  return false;
}

bool BufferAliasAnalysis::isPrivate(Value origin) {
  RootKind kind = classifyRoot(origin);
  if (kind != RootKind::Allocation && kind != RootKind::NoAliasArgument &&
      (kind != RootKind::Argument || !options.assumeDistinctArguments))
    return false;
  auto [it, isNew] = privateOrigins.try_emplace(origin);
  if (!isNew)
    return it->second;
  size_t numUses = 0;
  WalkResult result = walkBufferUses(origin, [&](OpOperand &use, UseKind kind) {
    bool escapes = mayEscape(kind) || ++numUses > options.maxOps ||
                   mayRunConcurrently(use.getOwner(), origin.getParentRegion());
    return escapes ? WalkResult::interrupt() : WalkResult::advance();
  });
  return it->second = !result.wasInterrupted();
}

AliasClasses BufferAliasAnalysis::getClassesOfOrigin(Value origin) {
  RootKind kind = origin ? classifyRoot(origin) : RootKind::Unknown;
  if (kind != RootKind::Argument)
    return AliasClasses::get(kind);
  if (options.assumeDistinctArguments)
    return AliasClasses::get(RootKind::NoAliasArgument);
  std::optional<AliasClasses> proven =
      options.facts ? options.facts->lookup(origin) : std::nullopt;
  return proven.value_or(AliasClasses::get(kind));
}

AliasClasses BufferAliasAnalysis::getClasses(Value address) {
  if (!address)
    return getClassesOfOrigin(address);
  AliasClasses all;
  for (Value origin : getOrigins(address)) {
    if (isConstant(origin))
      continue;
    AliasClasses classes = getClassesOfOrigin(origin);
    all.in |= classes.in;
    all.meets |= classes.meets;
  }
  return all;
}

bool BufferAliasAnalysis::mayBeSame(Value lhsOrigin, Value rhsOrigin) {
  if (lhsOrigin == rhsOrigin)
    return true;
  if (!lhsOrigin)
    std::swap(lhsOrigin, rhsOrigin);
  if (!rhsOrigin) {
    if (options.assumeDistinctArguments &&
        classifyRoot(lhsOrigin) == RootKind::Argument)
      return false;
    return mayBeSharedByThreads(lhsOrigin) || !isPrivate(lhsOrigin);
  }

  // A resolver that has run out of ops does not merge the uses of a global.
  auto lhsGlobal = lhsOrigin.getDefiningOp<GetGlobalOp>();
  auto rhsGlobal = rhsOrigin.getDefiningOp<GetGlobalOp>();
  if (lhsGlobal && rhsGlobal)
    return lhsGlobal.getName() == rhsGlobal.getName();
  // It also takes a view for a root.
  if (getViewedOperand(lhsOrigin) || getViewedOperand(rhsOrigin))
    return true;
  // Nothing is said of the argument of a region that never runs.
  if (isNeverPassed(lhsOrigin) || isNeverPassed(rhsOrigin))
    return true;
  // The classes come first, as the other test looks at each use.
  return getClassesOfOrigin(lhsOrigin).mayMeet(getClassesOfOrigin(rhsOrigin)) &&
         !isPrivate(lhsOrigin) && !isPrivate(rhsOrigin);
}

bool BufferAliasAnalysis::mayShareAllocation(Value lhs, Value rhs,
                                             bool skipConstants) {
  Value any;
  for (Value left : lhs ? getOrigins(lhs) : ArrayRef(any))
    for (Value right : rhs ? getOrigins(rhs) : ArrayRef(any))
      if (mayBeSame(left, right) &&
          (!skipConstants ||
           !((left && isConstant(left)) || (right && isConstant(right)))))
        return true;
  return false;
}

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

/// Returns true if the ranges are reached through different results of one
/// `memref.distinct_objects` that is not in `loop`.
static bool areDeclaredDistinct(const MemoryRange &lhs, const MemoryRange &rhs,
                                Operation *loop) {
  if (!lhs.distinctObject || !rhs.distinctObject ||
      lhs.distinctObject == rhs.distinctObject)
    return false;
  // Each op may be applied to the results of an earlier one.
  llvm::SmallDenseMap<Operation *, Value> lhsResults;
  bool areDistinct = false;
  skipViews(lhs.distinctObject, [&](Value view) {
    Operation *op = view.getDefiningOp();
    if (op->hasTrait<OpTrait::DistinctObjectsTrait>() &&
        !(loop && loop->isAncestor(op)))
      lhsResults[op] = view;
    return true;
  });
  skipViews(rhs.distinctObject, [&](Value view) {
    Value result = lhsResults.lookup(view.getDefiningOp());
    areDistinct = result && result != view;
    return !areDistinct;
  });
  return areDistinct;
}

AliasResult BufferAliasAnalysis::compareOffsets(const MemoryRange &lhs,
                                                const MemoryRange &rhs) {
  if (!lhs.start || !rhs.start)
    return AliasResult::MayAlias;
  if (*lhs.start == *rhs.start)
    return AliasResult::MustAlias;
  if (!lhs.size || !rhs.size)
    return AliasResult::MayAlias;

  PolynomialPool &pool = resolver->getPool();
  // The bytes from the end of one range to the start of the other.
  Polynomial gapAfter =
      pool.subtract(*rhs.start, pool.add(*lhs.start, *lhs.size));
  Polynomial gapBefore =
      pool.subtract(*lhs.start, pool.add(*rhs.start, *rhs.size));
  if (pool.isNonNegative(gapAfter) || pool.isNonNegative(gapBefore) ||
      *lhs.size == 0 || *rhs.size == 0)
    return AliasResult::NoAlias;
  if (lhs.isDense && rhs.isDense && gapAfter.isConstant() &&
      gapBefore.isConstant() && lhs.size->isConstant())
    return AliasResult::PartialAlias;
  return AliasResult::MayAlias;
}

AliasResult BufferAliasAnalysis::alias(const MemoryRange &lhs,
                                       const MemoryRange &rhs) {
  if (areDeclaredDistinct(lhs, rhs, /*loop=*/nullptr))
    return AliasResult::NoAlias;
  if (lhs.root == rhs.root)
    return compareOffsets(lhs, rhs);
  return mayShareAllocation(lhs.root, rhs.root, /*skipConstants=*/false)
             ? AliasResult::MayAlias
             : AliasResult::NoAlias;
}

AliasResult BufferAliasAnalysis::alias(Value lhs, Value rhs) {
  if (lhs == rhs)
    return AliasResult::MustAlias;
  if (!isAddress(lhs) || !isAddress(rhs))
    return AliasResult::MayAlias;
  AliasResult result = alias(resolver->getRange(lhs), resolver->getRange(rhs));
  return result.isMay() && resolver->areInterleaved(lhs, rhs)
             ? AliasResult::NoAlias
             : result;
}

bool BufferAliasAnalysis::isFixedIn(Operation *loop, Value address,
                                    const MemoryRange &range) {
  auto isOutside = [&](Value value) {
    return !loop->isAncestor(value.getParentRegion()->getParentOp());
  };
  if (!loop || isOutside(address))
    return true;
  // Each iteration makes another allocation, or gets the same global.
  return (isOutside(range.root) ||
          classifyRoot(range.root) != RootKind::Unknown) &&
         range.start && range.start->isConstant() && range.size &&
         range.size->isConstant();
}

bool BufferAliasAnalysis::mayConflict(const BufferAccess &lhs,
                                      const BufferAccess &rhs,
                                      Operation *loop) {
  if (!lhs.isWrite && !rhs.isWrite)
    return false;
  // The threads at a barrier have in common the arguments, also those with
  // `llvm.noalias`, and the buffers from outside of a parallel loop.
  auto isBarrierFor = [&](const BufferAccess &access, Value buffer) {
    if (access.buffer || access.isInside || !buffer)
      return false;
    Operation *parallel =
        access.op->getParentWithTrait<OpTrait::HasParallelRegion>();
    return llvm::any_of(getOrigins(buffer), [&](Value origin) {
      return classifyRoot(origin) == RootKind::NoAliasArgument ||
             (parallel &&
              !parallel->isAncestor(origin.getParentRegion()->getParentOp()));
    });
  };
  if (isBarrierFor(lhs, rhs.buffer) || isBarrierFor(rhs, lhs.buffer))
    return true;
  if (!mayShareAllocation(lhs.buffer, rhs.buffer, /*skipConstants=*/true))
    return false;
  if (!lhs.buffer || !rhs.buffer || lhs.buffer == rhs.buffer)
    return true;

  MemoryRange left = resolver->getRange(lhs.buffer);
  MemoryRange right = resolver->getRange(rhs.buffer);
  if (areDeclaredDistinct(left, right, loop))
    return false;
  if (left.root != right.root || !lhs.isInside || !rhs.isInside ||
      !isFixedIn(loop, lhs.buffer, left) || !isFixedIn(loop, rhs.buffer, right))
    return true;
  return !compareOffsets(left, right).isNo() &&
         !resolver->areInterleaved(lhs.buffer, rhs.buffer);
}
