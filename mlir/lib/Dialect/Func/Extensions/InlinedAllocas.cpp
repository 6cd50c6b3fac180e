//===- InlinedAllocas.cpp - Stack use of an inlined call ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InlinedAllocas.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

/// Returns true if an allocation in `op` lives as long as one before it does.
static bool sharesScope(Operation *op) {
  return isa_and_present<RegionBranchOpInterface>(op) &&
         !op->hasTrait<OpTrait::AutomaticAllocationScope>() &&
         !op->hasTrait<OpTrait::IsIsolatedFromAbove>();
}

/// Returns the entry block of the scope of `op` if `op` may run several times
/// in it, and null otherwise. Control leaves the block of `op` through `exit`.
static Block *getEntryIfRepeated(Operation *op, Block *exit) {
  bool repeats = false;
  while (true) {
    Block *block = op->getBlock();
    repeats = repeats || (!block->isEntryBlock() && exit->isReachable(block));
    Operation *parent = op->getParentOp();
    if (!sharesScope(parent) || !parent->getBlock())
      return repeats ? &block->getParent()->front() : nullptr;
    repeats = repeats || isa<LoopLikeOpInterface>(parent);
    op = parent;
    exit = op->getBlock();
  }
}

/// Returns the stack allocations that are in the same scope as `blocks`.
static SmallVector<Operation *>
getAllocas(iterator_range<Region::iterator> blocks) {
  SmallVector<Operation *> allocas;
  for (Block &block : blocks) {
    block.walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isAutomaticAllocation(op))
        allocas.push_back(op);
      return sharesScope(op) ? WalkResult::advance() : WalkResult::skip();
    });
  }
  return allocas;
}

static bool hasConstantSize(Operation *op) {
  return llvm::all_of(op->getOperands(), [](Value operand) {
    return matchPattern(operand, m_Constant());
  });
}

bool func::canInlineAllocas(Operation *call, Operation *callable) {
  auto canMove = [](Operation *op) {
    return hasConstantSize(op) && !getEntryIfRepeated(op, op->getBlock());
  };
  return llvm::all_of(callable->getRegions(),
                      [&](Region &region) {
                        return llvm::all_of(
                            getAllocas({region.begin(), region.end()}),
                            canMove);
                      }) ||
         !getEntryIfRepeated(call, call->getBlock());
}

void func::hoistInlinedAllocas(Operation *call,
                               iterator_range<Region::iterator> inlinedBlocks) {
  SmallVector<Operation *> allocas = getAllocas(inlinedBlocks);
  if (allocas.empty())
    return;
  // The block of the call is split, and its second half comes next.
  Block *entry = getEntryIfRepeated(call, &*inlinedBlocks.end());
  if (!entry)
    return;
  for (Operation *op : llvm::make_filter_range(allocas, hasConstantSize)) {
    op->moveBefore(entry, entry->begin());
    OpBuilder builder(op);
    for (OpOperand &operand : op->getOpOperands())
      operand.set(builder.clone(*operand.get().getDefiningOp())->getResult(0));
  }
}
