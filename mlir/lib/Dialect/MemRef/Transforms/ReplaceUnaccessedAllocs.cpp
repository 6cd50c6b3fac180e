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

#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir {
namespace memref {
#define GEN_PASS_DEF_REPLACEUNACCESSEDALLOCSPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace memref
} // namespace mlir

using namespace mlir;

/// Returns true if `use` does the same with a null memref.
static bool acceptsNull(OpOperand &use, memref::UseKind kind) {
  if (kind != memref::UseKind::View)
    return kind == memref::UseKind::Metadata;
  // Only in the default memory space is null sure to be aligned.
  auto assumption = dyn_cast<memref::AssumeAlignmentOp>(use.getOwner());
  return (!assumption || !assumption.getType().getMemorySpace()) &&
         isMemoryEffectFree(use.getOwner());
}

/// Returns the deallocations of `buffer`, or failure if its memory or its
/// address may be used in any other way.
static FailureOr<SmallVector<Operation *>>
getDeallocsIfUnaccessed(Value buffer) {
  SmallVector<Operation *> deallocs;
  auto collect = [&](OpOperand &use, memref::UseKind kind) {
    if (isa<memref::DeallocOp>(use.getOwner()))
      deallocs.push_back(use.getOwner());
    else if (!acceptsNull(use, kind))
      return WalkResult::interrupt();
    return WalkResult::advance();
  };
  if (memref::walkBufferUses(buffer, collect).wasInterrupted())
    return failure();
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
