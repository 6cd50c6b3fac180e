//===- BufferLifetimes.cpp - Addresses that outlive a buffer --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The deallocation frees a buffer at the end of the block that owns it. So each
// memref that may be owned has a level, as `AddressFlow` counts them, up to
// which it is sure to live. At each use that takes its address, that level is
// compared with the one that the address reaches on its way to an access.
//
//===----------------------------------------------------------------------===//

#include "BufferLifetimes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::bufferization;
using memref::AddressFate;
using Span = memref::AddressFlow::Span;

static bool isMemref(Value value) {
  return isa<BaseMemRefType>(value.getType());
}

/// Returns true if the block of `result` is the first to own it.
static bool isNewlyOwned(OpResult result) {
  Operation *op = result.getOwner();
  if (isa<CallOpInterface>(op))
    return true;
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface || op->hasAttr(BufferizationDialect::kManualDeallocation))
    return false;
  auto effect = interface.getEffectOnValue<MemoryEffects::Allocate>(result);
  return effect && !isa<SideEffects::AutomaticAllocationScopeResource>(
                       effect->getResource());
}

/// Skips the views that have the ownership of their source.
static Value getOwner(Value memref) {
  return skipViews(memref, [](Value view) {
    return llvm::count_if(view.getDefiningOp()->getOperands(), isMemref) == 1 &&
           isMemref(getViewedOperand(view)->get());
  });
}

namespace {
class LifetimeChecker {
public:
  explicit LifetimeChecker(Operation *scope) : scope(scope), flow(scope) {}

  LogicalResult check();
  void keepBuffers(SmallVectorImpl<OwningOpRef<Operation *>> &keepAlive);

private:
  /// Calls `callback` on the ops of the functions that are to be deallocated.
  void forEachOp(function_ref<void(Operation *)> callback);
  void findHandovers(Operation *terminator);
  /// Follows `owner` to the outermost result that is sure to own its buffer.
  Value getLastOwner(Value owner) const;
  unsigned getOwnLevel(Value owner) const;
  void computeLevels();
  /// Returns true if `memref` lives as far as an address with this `fate`
  /// goes, or can be made to. If not, `fate` is the one that goes too far.
  bool livesLongEnough(Value memref, AddressFate &fate);

  Operation *scope;
  memref::AddressFlow flow;
  /// For a memref that the terminator of its own block passes out of the
  /// region, the result that then owns it, or the operand that returns it.
  DenseMap<Value, Value> nextOwners;
  DenseMap<Value, OpOperand *> returns;
  /// Memrefs that are never freed here have no entry.
  DenseMap<Value, unsigned> levels;
  /// For a returned memref, the exits whose callers have been checked.
  DenseMap<Value, uint64_t> checkedExits;
  SetVector<Value> toKeep;
};
} // namespace

void LifetimeChecker::forEachOp(function_ref<void(Operation *)> callback) {
  scope->walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (function.getOperation() != scope &&
        !isa<func::FuncOp>(function.getOperation()))
      return WalkResult::advance();
    function->walk<WalkOrder::PreOrder>(callback);
    return WalkResult::skip();
  });
}

void LifetimeChecker::findHandovers(Operation *terminator) {
  for (OpOperand &use : terminator->getOpOperands()) {
    if (!isMemref(use.get()))
      continue;
    Value owner = getOwner(use.get());
    if (owner.getParentBlock() != terminator->getBlock())
      continue;
    ArrayRef<Value> inputs = flow.getSuccessorInputs(use);
    if (isa<FunctionOpInterface>(terminator->getParentOp()))
      returns[owner] = &use;
    else if (inputs.size() == 1 && isa<OpResult>(inputs.front()))
      nextOwners[owner] = inputs.front();
  }
}

Value LifetimeChecker::getLastOwner(Value owner) const {
  while (Value next = nextOwners.lookup(owner))
    owner = next;
  return owner;
}

unsigned LifetimeChecker::getOwnLevel(Value owner) const {
  owner = getLastOwner(owner);
  return returns.contains(owner) ? AddressFate::kCallers
                                 : flow.getLevel(owner.getParentBlock());
}

void LifetimeChecker::computeLevels() {
  forEachOp([&](Operation *op) {
    if (isa<RegionBranchTerminatorOpInterface>(op))
      findHandovers(op);
  });

  SmallVector<Value> worklist;
  auto shorten = [&](Value memref, unsigned level) {
    unsigned &known = levels[memref];
    if (level <= known)
      return;
    known = level;
    worklist.push_back(memref);
  };
  forEachOp([&](Operation *op) {
    for (OpResult result : op->getResults())
      if (isMemref(result) && isNewlyOwned(result))
        shorten(result, getOwnLevel(result));
  });
  while (!worklist.empty()) {
    Value memref = worklist.pop_back_val();
    unsigned level = levels.lookup(memref);
    for (OpOperand &use : memref.getUses()) {
      if (Value view = getViewOf(use); view && isMemref(view))
        shorten(view, level);
      // Ownership moves out of a region with the memref, but never into one.
      for (Value input : flow.getSuccessorInputs(use))
        shorten(input, level > flow.getLevel(input.getParentBlock())
                           ? getOwnLevel(input)
                           : level);
    }
  }
}

bool LifetimeChecker::livesLongEnough(Value memref, AddressFate &fate) {
  SmallVector<std::pair<Value, AddressFate>, 1> worklist = {{memref, fate}};
  while (!worklist.empty()) {
    std::tie(memref, fate) = worklist.pop_back_val();
    unsigned level = levels.lookup(memref);
    unsigned reach = fate.untrackedReach.level;
    if (level == 0 || (reach >= level && reach > AddressFate::kCallers))
      continue;
    Value owner = getLastOwner(getOwner(memref));
    if (reach == AddressFate::kForever || getOwnLevel(owner) != level)
      return false;

    // The address leaves the function with its buffer, which a caller frees.
    if (OpOperand *returned = returns.lookup(owner)) {
      uint64_t exits = fate.exits & ~checkedExits[owner];
      checkedExits[owner] |= exits;
      if (!exits)
        continue;
      bool isIndirect = false;
      flow.forEachCaller(returned->getOwner()->getParentOp(), exits,
                         [&](Operation *call, AddressFate callerFate) {
                           isIndirect |= !call;
                           if (call)
                             worklist.emplace_back(
                                 call->getResult(returned->getOperandNumber()),
                                 callerFate);
                         });
      if (isIndirect)
        return false;
      continue;
    }

    // A memref can be live only in the blocks that it dominates.
    Block *block = owner.getParentBlock();
    Span span = block->isEntryBlock() ? Span::Region : Span::DominatedBlocks;
    if (reach < flow.getLevel(block, span))
      return false;
    toKeep.insert(owner);
  }
  return true;
}

LogicalResult LifetimeChecker::check() {
  computeLevels();
  bool hasFailed = false;
  forEachOp([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands()) {
      if (hasFailed || !isMemref(use.get()))
        continue;
      AddressFate fate = flow.getFate(use);
      if (livesLongEnough(use.get(), fate))
        continue;
      hasFailed = true;
      InFlightDiagnostic error = op->emitError(
          "the address of a buffer escapes here, and may be used after the "
          "buffer is freed at the end of the block that owns it");
      Operation *culprit = fate.untrackedReach.op;
      if (culprit && culprit != op)
        error.attachNote(culprit->getLoc()) << "the address is passed on here";
    }
  });
  return failure(hasFailed);
}

void LifetimeChecker::keepBuffers(
    SmallVectorImpl<OwningOpRef<Operation *>> &keepAlive) {
  DominanceInfo dominance;
  for (Value value : toKeep) {
    for (Block &block : *value.getParentRegion()) {
      if (!dominance.properlyDominates(value.getParentBlock(), &block))
        continue;
      auto builder = OpBuilder::atBlockBegin(&block);
      keepAlive.emplace_back(
          memref::RankOp::create(builder, value.getLoc(), value)
              .getOperation());
    }
  }
}

LogicalResult bufferization::ensureBufferLifetimes(
    Operation *scope, SmallVectorImpl<OwningOpRef<Operation *>> &keepAlive) {
  LifetimeChecker checker(scope);
  if (failed(checker.check()))
    return failure();
  checker.keepBuffers(keepAlive);
  return success();
}
