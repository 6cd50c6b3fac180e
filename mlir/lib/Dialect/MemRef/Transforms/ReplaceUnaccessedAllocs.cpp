//===- ReplaceUnaccessedAllocs.cpp - Turn unused buffers into null --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file implements a pass that replaces an allocation by `memref.null` if
// the program uses only its metadata. It follows the views of each allocation,
// and gives up at the first use that it does not know to be harmless.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

namespace mlir {
namespace memref {
#define GEN_PASS_DEF_REPLACEUNACCESSEDALLOCSPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace memref
} // namespace mlir

using namespace mlir;

/// Returns true if `use` only gives a destination-style op a shape. The lack of
/// an effect would not do for just any op, which might keep the address.
static bool isShapeOnlyInput(OpOperand &use) {
  auto op = dyn_cast<DestinationStyleOpInterface>(use.getOwner());
  if (!op || !op.isDpsInput(&use) || op->getNumResults() != 0)
    return false;
  auto effectOp = dyn_cast<MemoryEffectOpInterface>(use.getOwner());
  if (!effectOp)
    return false;
  SmallVector<MemoryEffects::EffectInstance> effects;
  effectOp.getEffects(effects);
  return llvm::none_of(
      effects, [&](const MemoryEffects::EffectInstance &effect) {
        return !effect.getValue() || effect.getValue() == use.get();
      });
}

/// Returns true if all that the owner of `use` does with it is to make a view.
static bool isViewSource(OpOperand &use) {
  // Only in the default memory space is null sure to be aligned.
  auto assumption = dyn_cast<memref::AssumeAlignmentOp>(use.getOwner());
  if (assumption && assumption.getType().getMemorySpace())
    return false;
  auto view = dyn_cast<ViewLikeOpInterface>(use.getOwner());
  return view && view.getViewSource() == use.get() && isMemoryEffectFree(view);
}

/// Returns the deallocations of `buffer`, or failure if its memory or its
/// address may be used in any other way.
static FailureOr<SmallVector<Operation *>>
getDeallocsIfUnaccessed(Value buffer) {
  SmallVector<Operation *> deallocs;
  SmallVector<Value> worklist = {buffer};
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      if (isa<memref::DeallocOp>(user))
        deallocs.push_back(user);
      else if (auto metadata = dyn_cast<memref::ExtractStridedMetadataOp>(user))
        worklist.push_back(metadata.getBaseBuffer());
      else if (isa<memref::DistinctObjectsOp>(user))
        worklist.push_back(user->getResult(use.getOperandNumber()));
      else if (isViewSource(use))
        llvm::append_range(worklist, user->getResults());
      else if (!isa<memref::DimOp, memref::RankOp>(user) &&
               !isShapeOnlyInput(use))
        return failure();
    }
  }
  return deallocs;
}

template <typename AllocLikeOp>
static void replaceIfUnaccessed(AllocLikeOp op) {
  FailureOr<SmallVector<Operation *>> deallocs = getDeallocsIfUnaccessed(op);
  if (failed(deallocs))
    return;
  IRRewriter rewriter(op);
  for (Operation *dealloc : *deallocs)
    rewriter.eraseOp(dealloc);
  rewriter.replaceOpWithNewOp<memref::NullOp>(
      op, op.getType(), op.getDynamicSizes(), op.getSymbolOperands());
}

namespace {
struct ReplaceUnaccessedAllocsPass final
    : memref::impl::ReplaceUnaccessedAllocsPassBase<
          ReplaceUnaccessedAllocsPass> {
  void runOnOperation() override {
    // Collect first: the rewrite erases ops that a walk has yet to visit.
    SmallVector<Operation *> allocs;
    getOperation()->walk([&](Operation *op) {
      if (isa<memref::AllocOp, memref::AllocaOp>(op))
        allocs.push_back(op);
    });
    for (Operation *op : allocs) {
      if (auto alloc = dyn_cast<memref::AllocOp>(op))
        replaceIfUnaccessed(alloc);
      else
        replaceIfUnaccessed(cast<memref::AllocaOp>(op));
    }
  }
};
} // namespace
