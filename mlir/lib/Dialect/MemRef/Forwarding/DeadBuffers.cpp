//===- DeadBuffers.cpp - Buffers that nothing reads -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::memref::forwarding;
using memref::UseKind;

/// Returns true if the owner of `use` can go along with the buffer.
static bool isErasable(OpOperand &use, UseKind kind) {
  Operation *user = use.getOwner();
  if (kind != UseKind::View)
    return user->getNumResults() == 0 && user->getNumRegions() == 0 &&
           (isa<affine::AffinePrefetchOp, memref::PrefetchOp>(user) ||
            hasSingleEffect<MemoryEffects::Free>(user, use.get()));
  // Another pointer or metadata may say which buffer a dealloc of the view
  // frees.
  Value view = getViewOf(use);
  return llvm::all_of(user->getOpOperands(),
                      [&](OpOperand &other) {
                        return &other == &use ||
                               other.get().getType().isIntOrIndex() ||
                               isa<memref::ReshapeOp>(user);
                      }) &&
         llvm::all_of(user->getResults(), [&](Value result) {
           return result == view || result.use_empty();
         });
}

/// Erases the allocation of `buffer` if it has no use but to be viewed and
/// freed.
static bool eraseIfUnused(Value buffer) {
  SmallVector<Operation *> ops = {buffer.getDefiningOp()};
  WalkResult result =
      memref::walkBufferUses(buffer, [&](OpOperand &use, UseKind kind) {
        ops.push_back(use.getOwner());
        return isErasable(use, kind) ? WalkResult::advance()
                                     : WalkResult::interrupt();
      });
  if (result.wasInterrupted())
    return false;
  for (Operation *op : llvm::reverse(ops))
    op->erase();
  return true;
}

namespace {
class DeadBufferRemover {
public:
  DeadBufferRemover(const Trace &trace,
                    const memref::ForwardingOptions &options,
                    Rewrites &rewrites)
      : trace(trace), options(options), rewrites(rewrites),
        states(trace.roots.size()) {}

  void run();

private:
  struct State {
    SmallVector<unsigned, 0> copiesFrom, copiesTo;
    /// The stores that copies to it were replaced by.
    SmallVector<Operation *, 0> newStores;
    bool isDead = false;
  };

  bool isCandidate(unsigned root) const {
    return trace.roots[root].isTemporary() &&
           (!options.onlyAffine || rewrites.facts[root].wasForwardedFrom);
  }
  void removeCopy(unsigned event);
  /// Marks `first` as dead if it has no reader, and so on for the sources of
  /// the copies to it.
  void propagate(unsigned first);
  /// Replaces the copies from `root` by stores, if nothing else reads it.
  void expandCopiesFrom(unsigned root);

  const Trace &trace;
  const memref::ForwardingOptions &options;
  Rewrites &rewrites;
  std::vector<State> states;
};
} // namespace

void DeadBufferRemover::removeCopy(unsigned event) {
  rewrites.remove(event);
  ++rewrites.statistics.removedCopies;
  const Copy &copy = trace.copies[trace.events[event].link];
  --rewrites.facts[trace.getRoot(copy.source)].numReaders;
}

void DeadBufferRemover::propagate(unsigned first) {
  SmallVector<unsigned> worklist = {first};
  while (!worklist.empty()) {
    unsigned root = worklist.pop_back_val();
    State &state = states[root];
    if (state.isDead || !isCandidate(root) || rewrites.facts[root].numReaders)
      continue;
    state.isDead = true;
    for (unsigned event : state.copiesTo) {
      if (rewrites.isRemoved(event))
        continue;
      removeCopy(event);
      worklist.push_back(
          trace.getRoot(trace.copies[trace.events[event].link].source));
    }
    for (Operation *store : state.newStores)
      store->erase();
  }
}

void DeadBufferRemover::expandCopiesFrom(unsigned root) {
  SmallVector<unsigned> copies;
  for (unsigned event : states[root].copiesFrom) {
    if (rewrites.isRemoved(event))
      continue;
    if (rewrites.copiedContents[trace.events[event].link].empty())
      return;
    copies.push_back(event);
  }
  if (!isCandidate(root) || copies.size() != rewrites.facts[root].numReaders)
    return;
  for (unsigned event : copies) {
    const Copy &copy = trace.copies[trace.events[event].link];
    states[trace.getRoot(copy.target)].newStores.append(
        rewrites.expandCopy(event));
    removeCopy(event);
  }
  propagate(root);
}

void DeadBufferRemover::run() {
  SetVector<unsigned> sources;
  for (auto [index, event] : llvm::enumerate(trace.events)) {
    if (event.kind != Event::Copy || options.onlyAffine)
      continue;
    const Copy &copy = trace.copies[event.link];
    sources.insert(trace.getRoot(copy.source));
    states[trace.getRoot(copy.source)].copiesFrom.push_back(index);
    states[trace.getRoot(copy.target)].copiesTo.push_back(index);
  }
  for (unsigned root = 0; root < states.size(); ++root)
    propagate(root);
  // From the end of a chain of copies, so that only its last one is expanded.
  for (unsigned root : llvm::reverse(sources))
    expandCopiesFrom(root);

  for (auto [index, event] : llvm::enumerate(trace.events)) {
    if (event.kind != Event::Store || rewrites.isRemoved(index))
      continue;
    unsigned root = trace.getRoot(event.address);
    bool isAfterReads = !options.onlyAffine && isCandidate(root) &&
                        !trace.roots[root].isShared &&
                        index >= rewrites.facts[root].endOfReads;
    if ((states[root].isDead || isAfterReads) && mayRemove(options, event.op)) {
      rewrites.remove(index);
      ++rewrites.statistics.deadStores;
    }
  }

  if (!options.onlyAffine)
    rewrites.bypassViews();
  rewrites.apply();
  for (auto [root, state] : llvm::zip_equal(trace.roots, states))
    if (state.isDead && eraseIfUnused(root.value))
      ++rewrites.statistics.deadBuffers;
}

void memref::forwarding::removeDeadBuffers(const Trace &trace,
                                           const ForwardingOptions &options,
                                           Rewrites &rewrites) {
  DeadBufferRemover(trace, options, rewrites).run();
}
