//===- Lifetimes.cpp - When buffers are live ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A buffer is live from the first access through any value that may hold its
// address to the last. An access in a loop that the allocation is not in keeps
// it live for all of that loop. A buffer whose address unknown code may keep is
// live up to its deallocation.
//
// The accesses are visited once from the first on, and once from the last on.
// Each searches backwards for the allocations that reach it, and stops at
// values that an earlier search has passed. So the time is linear, however many
// buffers one value may be.
//
//===----------------------------------------------------------------------===//

#include "Lifetimes.h"
#include "Deallocations.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

/// An op that `getFreedOperands` knows frees the address.
static constexpr unsigned kDeallocated = AddressFate::FirstClientFlag;
/// More than deallocation depends on which allocation the address is in.
static constexpr unsigned kIdentified = kDeallocated << 1;

StringRef arena::checkContext(const Timeline::Point &point) {
  if (point.context.isUnreachable)
    return "it is in unreachable code";
  if (point.context.isParallel)
    return "it is in a region that may run in parallel";
  return "";
}

/// Returns true if `op` is a call that may return before its callee has.
static bool mayBeAsynchronousCall(Operation *op) {
  return isa<CallOpInterface>(op) &&
         op->getName().getDialectNamespace() != "func" &&
         op->getName().getDialectNamespace() != "llvm";
}

/// Describes the most common ops to the flow in a cheaper way than its own, or
/// returns false. What memory holds does not matter here, as no buffer whose
/// address is stored is planned.
static bool describeCommonOp(Operation *op, AddressFlow::MarkFn mark) {
  if (isa<AllocOp>(op))
    return true;
  Operation *owner =
      op->hasTrait<OpTrait::IsTerminator>() ? op->getParentOp() : op;
  if (!isa<CopyOp>(op) && (op->getName().getDialectNamespace() != "linalg" ||
                           owner->getNumResults() != 0))
    return false;
  for (OpOperand &use : op->getOpOperands())
    mark(use, op == owner && isa<BaseMemRefType>(use.get().getType())
                  ? AddressFate::Used
                  : AddressFate::Stored);
  return true;
}

AddressFlow Lifetimes::createFlow(Operation *scope,
                                  ArrayRef<const Timeline *> timelines) {
  DenseSet<Operation *> asynchronous;
  for (const Timeline *timeline : timelines) {
    findOwnershipTests(*timeline, ownershipTests);
    for (const Timeline::Point &point : timeline->getPoints())
      if (point.context.isAsynchronous || mayBeAsynchronousCall(point.op))
        asynchronous.insert(point.op);
  }

  return AddressFlow(scope, [&](Operation *op, AddressFlow::MarkFn mark) {
    auto markAll = [&](MutableArrayRef<OpOperand> operands, unsigned flags) {
      for (OpOperand &operand : operands)
        mark(operand, flags);
    };
    bool isTest = ownershipTests.contains(op);
    if (!isTest && identifiesAllocations(op))
      markAll(op->getOpOperands(), kIdentified);
    if (asynchronous.contains(op))
      markAll(op->getOpOperands(), AddressFate::InFlight);
    std::optional<MutableArrayRef<OpOperand>> freed = getFreedOperands(op);
    if (freed)
      markAll(*freed, kDeallocated);
    return isTest || freed.has_value() || describeCommonOp(op, mark);
  });
}

Lifetimes::Lifetimes(Operation *scope, ArrayRef<const Timeline *> timelines)
    : flow(createFlow(scope, timelines)), firstAccesses(flow),
      lastAccesses(flow), hiddenFrees(flow) {}

/// Each use of an address as an integer counts, so that two buffers whose
/// addresses are compared are live together.
bool Lifetimes::isAccess(OpOperand &use) const {
  Operation *op = use.getOwner();
  if (getFreedOperands(op) || ownershipTests.contains(op) ||
      !flow.getSuccessorInputs(use).empty())
    return false;
  if (isa<CopyOp>(op) || !isAddress(use.get()))
    return true;
  UseKind kind = classifyUse(use);
  return kind != UseKind::View && kind != UseKind::Metadata &&
         kind != UseKind::NullTest;
}

/// Returns true if `result` is freed, and a buffer that it comes from could not
/// be recognized there by the allocated pointer of its arena.
bool Lifetimes::hidesAllocation(OpResult result) const {
  Operation *op = result.getOwner();
  auto type = dyn_cast<BaseMemRefType>(result.getType());
  if (!type || isa<AllocOp, RegionBranchOpInterface, SelectLikeOpInterface>(op))
    return false;
  if (OpOperand *source = getViewedOperand(result)) {
    auto sourceType = dyn_cast<BaseMemRefType>(source->get().getType());
    if (sourceType && sourceType.getMemorySpace() == type.getMemorySpace())
      return false;
  }
  return flow.getFate(result).hasAny(kDeallocated);
}

/// Returns true if the block of `op` frees it, so that no other code may.
static bool isFreedInItsBlock(AllocOp op) {
  return llvm::any_of(op->getUsers(), [&](Operation *user) {
    return isa<DeallocOp>(user) && user->getBlock() == op->getBlock();
  });
}

StringRef Lifetimes::checkFate(AllocOp op) const {
  AddressFate fate = flow.getFate(op.getResult());
  if (fate.hasAny(AddressFate::Stored))
    return "its address is stored in memory";
  if (fate.exits)
    return "it is returned";
  if (fate.hasAny(AddressFate::InFlight))
    return "an asynchronous or unknown op may still use it after that op ends";
  if (fate.hasAny(AddressFate::KeptByUnknown) && !isFreedInItsBlock(op))
    return "an unknown op or function may keep it (see llvm.nocapture)";
  if (fate.hasAny(AddressFate::FreedByUnknown) && !isFreedInItsBlock(op))
    return "an unknown function may free it (see llvm.nofree)";
  // After deallocation, a callee may seem to free an argument, under a
  // condition that is false.
  if (fate.hasAny(AddressFate::Freed) ||
      ((fate.calleeFlags & kDeallocated) && !isFreedInItsBlock(op)))
    return "a callee or an op other than a deallocation may free it";
  if (fate.hasAny(kIdentified))
    return "its allocated pointer is used for more than deallocation";
  return "";
}

bool Lifetimes::outlives(Value value, const Timeline::Loop *loop) const {
  return loop && flow.getFate(value).reach.level <=
                     flow.getLevel(loop->block, loop->isMadeOfBranches
                                                    ? AddressFlow::Span::Region
                                                    : AddressFlow::Span::Block);
}

bool Lifetimes::isCarriedOnce(AllocOp op, const Timeline::Loop *outer) const {
  auto loop = dyn_cast<LoopLikeOpInterface>(op->getParentOp());
  if (!loop || !loop.getSingleInductionVar() || !loop.getSingleLowerBound() ||
      !loop.getSingleStep())
    return false;
  // Returns true if nothing but the terminator passes `buffer` on, and adds the
  // positions at which that does.
  auto findYields = [&](Value buffer, SmallVectorImpl<unsigned> &positions) {
    WalkResult result =
        walkBufferUses(buffer, [&](OpOperand &use, UseKind kind) {
          Operation *user = use.getOwner();
          if (user == op->getBlock()->getTerminator()) {
            positions.push_back(use.getOperandNumber());
            return WalkResult::advance();
          }
          bool stays =
              !mayEscape(kind) || getFreedOperands(user) ||
              ownershipTests.contains(user) ||
              (kind == UseKind::Call &&
               llvm::all_of(user->getResultTypes(), llvm::IsaPred<FloatType>));
          return stays ? WalkResult::advance() : WalkResult::interrupt();
        });
    return !result.wasInterrupted();
  };
  SmallVector<unsigned> positions, again;
  return findYields(op.getResult(), positions) &&
         llvm::all_of(positions, [&](unsigned position) {
           return findYields(loop.getRegionIterArgs()[position], again) &&
                  again.empty() && !outlives(loop->getResult(position), outer);
         });
}

SmallVector<Lifetime> Lifetimes::compute(const Timeline &timeline) {
  ArrayRef<Timeline::Point> points = timeline.getPoints();
  auto end = static_cast<unsigned>(points.size());
  SmallVector<Lifetime> lifetimes;
  DenseMap<Value, unsigned> indices;
  for (unsigned time = 0; time < end; ++time) {
    auto op = dyn_cast<AllocOp>(points[time].op);
    if (!op)
      continue;
    StringRef whyLeft = checkContext(points[time]);
    if (whyLeft.empty())
      whyLeft = checkFate(op);
    const Timeline::Loop *loop = timeline.getLoop(time);
    bool isCarried = whyLeft.empty() && outlives(op.getResult(), loop);
    if (isCarried && !isCarriedOnce(op, timeline.getParent(*loop)))
      whyLeft = "it may outlive the loop iteration that allocates it";
    indices[op.getResult()] = lifetimes.size();
    // A buffer that is never accessed gets a time at which no other is live.
    lifetimes.push_back({op, time, end + time, end + time, whyLeft});
    lifetimes.back().isCarried = isCarried && whyLeft.empty();
    AddressFate fate = flow.getFate(op.getResult());
    lifetimes.back().isKept = fate.hasAny(AddressFate::KeptByUnknown);
    lifetimes.back().seemsFreedByCallee = fate.calleeFlags & kDeallocated;
  }
  if (lifetimes.empty())
    return lifetimes;

  auto forEachBuffer = [&](AddressFlow::SourceSearch &search, Value copy,
                           function_ref<void(Lifetime &)> callback) {
    search.findSources(copy, [&](Value source) {
      if (auto it = indices.find(source); it != indices.end())
        callback(lifetimes[it->second]);
    });
  };
  auto forEachAccessed = [&](AddressFlow::SourceSearch &search, unsigned time,
                             function_ref<void(Lifetime &)> callback) {
    for (OpOperand &use : points[time].op->getOpOperands())
      if (search.mayFindSources(use.get()) && isAccess(use))
        forEachBuffer(search, use.get(), callback);
  };
  for (unsigned time = 0; time < end; ++time) {
    forEachAccessed(firstAccesses, time, [&](Lifetime &lifetime) {
      lifetime.first = timeline.extend(time, lifetime.time).first;
    });
    for (OpResult result : points[time].op->getResults()) {
      if (!hidesAllocation(result))
        continue;
      forEachBuffer(hiddenFrees, result, [](Lifetime &lifetime) {
        if (lifetime.whyLeft.empty())
          lifetime.whyLeft = "it is freed through a pointer, the result of a "
                             "call or another memory space";
      });
    }
  }
  for (unsigned time = end; time-- > 0;)
    forEachAccessed(lastAccesses, time, [&](Lifetime &lifetime) {
      lifetime.last = timeline.extend(time, lifetime.time).second;
    });
  for (unsigned time = 0; time < end; ++time) {
    auto dealloc = dyn_cast<DeallocOp>(points[time].op);
    auto it = dealloc ? indices.find(dealloc.getMemref()) : indices.end();
    if (it == indices.end())
      continue;
    if (Lifetime &lifetime = lifetimes[it->second]; lifetime.isKept)
      lifetime.last = std::max(lifetime.last, time);
  }
  for (Lifetime &lifetime : lifetimes) {
    if (!lifetime.isCarried)
      continue;
    const Timeline::Loop *loop = timeline.getLoop(lifetime.time);
    lifetime.first = loop->first;
    lifetime.last = std::max(lifetime.last, loop->last);
  }
  return lifetimes;
}
