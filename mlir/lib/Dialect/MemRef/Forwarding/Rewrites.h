//===- Rewrites.h - The changes that forwarding makes -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_FORWARDING_REWRITES_H
#define MLIR_LIB_DIALECT_MEMREF_FORWARDING_REWRITES_H

#include "Trace.h"
#include "mlir/Dialect/MemRef/Forwarding/StoreForwarding.h"
#include "llvm/ADT/BitVector.h"

namespace mlir::memref::forwarding {

/// The content of some memory: an SSA value, or an element of the source of a
/// copy, for which a load is made only if it is needed.
struct Content {
  explicit operator bool() const { return value || deferred; }

  Value value = nullptr;
  /// From `Rewrites::defer`, or 0.
  unsigned deferred = 0;
};

/// Collects the changes to the IR. No op is erased before `apply`, so that each
/// event keeps its op until then.
class Rewrites {
public:
  Rewrites(const Trace &trace, ForwardingStatistics &statistics)
      : statistics(statistics), facts(trace.roots.size()),
        copiedContents(trace.copies.size()), trace(trace),
        removed(trace.events.size()) {}

  /// Returns what the copy `event` reads as its element `element`.
  Content defer(unsigned event, unsigned element);
  Value materialize(Content content);
  Type getType(Content content) const;

  /// Returns the value of type `type` at `address` if that is in a constant
  /// global, as an op before `op`.
  Value readConstant(Address address, Type type, Operation *op);

  /// Replaces the copy `event` by stores of its known contents.
  SmallVector<Operation *> expandCopy(unsigned event);

  /// Makes each remaining access at a constant address use its root, if that is
  /// a plain array of the same elements.
  void bypassViews();

  void remove(unsigned event) { removed.set(event); }
  bool isRemoved(unsigned event) const { return removed[event]; }
  void apply();

  /// What the walk has found out about a root.
  struct Facts {
    /// The loads, copies and other ops that still read it.
    unsigned numReaders = 0;
    /// No event from this one on can be followed by such a read.
    unsigned endOfReads = 0;
    bool wasForwardedFrom = false;
  };

  ForwardingStatistics &statistics;
  std::vector<Facts> facts;
  /// For each copy, the contents of its elements if all were known before it.
  std::vector<std::vector<Content>> copiedContents;

private:
  struct Deferred {
    unsigned event, element;
    Value value;
  };

  /// An element of a memref whose shape is known, in row-major order.
  struct Element {
    SmallVector<int64_t> getIndices() const;

    Value memref;
    ArrayRef<int64_t> shape;
    int64_t position;
  };

  /// Returns which element of its root `address` is, if the root is a static
  /// array of `type`.
  std::optional<int64_t> findInRoot(Address address, Type type) const;
  /// Returns `element`, which is at `address`, in terms of its root if it can.
  Element bypassViews(Element element, Address address) const;
  SmallVector<Value> createIndices(Element element, Operation *user);

  const Trace &trace;
  DenseMap<std::pair<Block *, int64_t>, Value> constants;
  std::vector<Deferred> deferred = {{}};
  llvm::BitVector removed;
};

/// Removes the stores that nothing can read any more, and then the buffers that
/// are left without a use. Applies `rewrites`.
void removeDeadBuffers(const Trace &trace, const ForwardingOptions &options,
                       Rewrites &rewrites);

/// Returns true if `options` let the load or store `op` be removed.
bool mayRemove(const ForwardingOptions &options, Operation *op);

} // namespace mlir::memref::forwarding

#endif // MLIR_LIB_DIALECT_MEMREF_FORWARDING_REWRITES_H
