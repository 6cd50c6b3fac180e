//===- LoopStack.cpp - Stack allocations in loops -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An allocation of constant size moves to the entry block if no two of its
// executions are live at once. Otherwise, an iteration restores the stack
// pointer when it ends, if it is the scope of the allocation or if nothing that
// it puts on the stack can be reached later.
//
// The lowering of an unranked memref puts its descriptor on the stack without
// regard to scopes. So the scope is relied on only if no address leaves it.
//
//===----------------------------------------------------------------------===//

#include "LoopStack.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

static bool holdsNoAddress(Type type) {
  if (isa<TensorType, VectorType>(type))
    type = getElementTypeOrSelf(type);
  return type.isIntOrIndexOrFloat() || isa<ComplexType>(type);
}

static bool storesAddress(Operation *op) {
  if (auto store = dyn_cast<LLVM::StoreOp>(op))
    return !holdsNoAddress(store.getValue().getType());
  std::optional<IndexedAccess> access = memref::getIndexedAccess(op);
  return access && llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
           return &operand != access->base && isAddress(operand.get());
         });
}

static bool letsNoAddressOut(Operation *loop) {
  auto check = [](Operation *op) {
    return storesAddress(op) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return llvm::all_of(loop->getResultTypes(), holdsNoAddress) &&
         !loop->walk(check).wasInterrupted();
}

/// Returns true if only its views can reach `buffer`. With `endsWithIteration`,
/// a callee cannot keep it for longer than they do.
static bool staysInItsViews(Value buffer, bool endsWithIteration) {
  auto check = [&](OpOperand &use, memref::UseKind kind) {
    bool isLent =
        kind == memref::UseKind::Call && endsWithIteration &&
        llvm::all_of(use.getOwner()->getResultTypes(), holdsNoAddress);
    return WalkResult(success(isLent || !memref::mayEscape(kind)));
  };
  return isAddress(buffer) &&
         !memref::walkBufferUses(buffer, check).wasInterrupted();
}

/// Returns true if what `body` puts on the stack is dead at its end, whether or
/// not that ends a scope.
static bool leavesNothingOnStack(Block *body) {
  auto check = [](Operation *op) {
    bool isAllocation = isAutomaticAllocation(op);
    return WalkResult(success(llvm::all_of(op->getResults(), [&](Value result) {
      return (!isAllocation && !isa<UnrankedMemRefType>(result.getType())) ||
             staysInItsViews(result, /*endsWithIteration=*/false);
    })));
  };
  return !body->walk(check).wasInterrupted();
}

namespace {
/// The `scf` ops directly around an allocation.
struct Nest {
  explicit Nest(Operation *op);

  /// The entry block of the region that holds the outermost one.
  Block *entry = nullptr;
  /// The block of the innermost loop that holds the allocation.
  Block *body = nullptr;
  /// The innermost loop whose iterations are scopes, if there is one.
  Operation *scope = nullptr;
  /// Whether the allocation may run again before `scope` ends an iteration.
  bool repeatsInScope = false;
};
} // namespace

Nest::Nest(Operation *op) {
  for (Operation *parent = op->getParentOp();
       parent->getParentOp() &&
       isa_and_present<scf::SCFDialect>(parent->getDialect());
       op = parent, parent = op->getParentOp()) {
    if (scope)
      continue;
    repeatsInScope |=
        isa<scf::WhileOp>(parent) || !op->getBlock()->isEntryBlock();
    if (parent->hasTrait<OpTrait::AutomaticAllocationScope>())
      scope = parent;
    if (!body && (scope || isa<scf::WhileOp>(parent)))
      body = op->getBlock();
  }
  entry = &op->getParentRegion()->front();
}

static void moveToStart(Operation *allocation, Block *block) {
  allocation->moveBefore(block, block->begin());
  OpBuilder builder(allocation);
  for (OpOperand &operand : allocation->getOpOperands())
    operand.set(builder.clone(*operand.get().getDefiningOp())->getResult(0));
}

static void restoreStackAtEnd(Block *body) {
  Operation *loop = body->getParentOp();
  auto builder = OpBuilder::atBlockBegin(body);
  Value stack = LLVM::StackSaveOp::create(
      builder, loop->getLoc(), LLVM::LLVMPointerType::get(loop->getContext()));
  builder.setInsertionPoint(body->getTerminator());
  LLVM::StackRestoreOp::create(builder, loop->getLoc(), stack);
}

void scf::boundStackOfLoops(Operation *root) {
  SmallVector<Operation *> allocations;
  root->walk([&](Operation *op) {
    if (op != root && op->getNumResults() == 1 && isAutomaticAllocation(op))
      allocations.push_back(op);
  });

  DenseMap<Operation *, bool> closedLoops;
  auto isClosed = [&](Operation *loop) {
    auto [entry, isNew] = closedLoops.try_emplace(loop);
    if (isNew)
      entry->second = letsNoAddressOut(loop);
    return entry->second;
  };
  DenseMap<Block *, bool> cleanBodies;
  auto isClean = [&](Block *body) {
    auto [entry, isNew] = cleanBodies.try_emplace(body);
    if (isNew)
      entry->second = leavesNothingOnStack(body);
    return entry->second;
  };
  llvm::SetVector<Block *> restoringBodies;
  for (Operation *op : allocations) {
    Nest nest(op);
    if (!nest.scope && !nest.repeatsInScope)
      continue;
    bool endsWithIteration = !nest.repeatsInScope;
    bool isConstant = llvm::all_of(op->getOperands(), [](Value operand) {
      return matchPattern(operand, m_Constant());
    });
    if (isConstant && (staysInItsViews(op->getResult(0), endsWithIteration) ||
                       (endsWithIteration && isClosed(nest.scope))))
      moveToStart(op, nest.entry);
    else if (nest.body && isClean(nest.body))
      restoringBodies.insert(nest.body);
    else if (nest.scope && isClosed(nest.scope))
      restoringBodies.insert(&nest.scope->getRegion(0).front());
  }
  llvm::for_each(restoringBodies, restoreStackAtEnd);
}
