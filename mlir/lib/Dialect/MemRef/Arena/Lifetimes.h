//===- Lifetimes.h - When buffers are live ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_LIFETIMES_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_LIFETIMES_H

#include "Timeline.h"
#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::memref::arena {

/// The times at which the bytes of an allocation matter.
struct Lifetime {
  Operation *op;
  /// The time of `op`.
  unsigned time;
  unsigned first, last;
  /// Why the buffer must keep an allocation of its own, or empty.
  StringRef whyLeft;
  /// Whether values that are not known to may hold its address.
  bool isKept = false;
  /// Whether it reaches a deallocation in a callee, which does not free it.
  bool seemsFreedByCallee = false;
  /// Whether the next iteration of its loop uses it, so that it needs two
  /// places.
  bool isCarried = false;
};

/// Returns why memory that is allocated at `point` cannot be in an arena of the
/// function, or nothing.
StringRef checkContext(const Timeline::Point &point);

class Lifetimes {
public:
  /// `timelines` are those of all functions in `scope`.
  Lifetimes(Operation *scope, ArrayRef<const Timeline *> timelines);

  /// Returns the lifetime of each `memref.alloc` of `timeline`, in order. Call
  /// it once for each.
  SmallVector<Lifetime> compute(const Timeline &timeline);

  const AddressFlow &getFlow() const { return flow; }

private:
  /// Fills `ownershipTests`, and returns the flow.
  AddressFlow createFlow(Operation *scope,
                         ArrayRef<const Timeline *> timelines);
  bool isAccess(OpOperand &use) const;
  bool hidesAllocation(OpResult result) const;
  StringRef checkFate(AllocOp op) const;
  /// Returns true if `value` may be accessed after an iteration of `loop`.
  bool outlives(Value value, const Timeline::Loop *loop) const;
  /// Returns true if `op` is in a counted loop, and is only passed on to the
  /// next iteration or out of that loop. `outer` is the loop around that one.
  bool isCarriedOnce(AllocOp op, const Timeline::Loop *outer) const;

  DenseSet<Operation *> ownershipTests;
  AddressFlow flow;
  AddressFlow::SourceSearch firstAccesses, lastAccesses, hiddenFrees;
};

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_LIFETIMES_H
