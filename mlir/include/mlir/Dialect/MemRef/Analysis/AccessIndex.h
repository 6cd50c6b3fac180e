//===- AccessIndex.h - Finds conflicting accesses ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSINDEX_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSINDEX_H

#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "llvm/ADT/MapVector.h"
#include <deque>
#include <map>

namespace mlir::memref {

/// A set of accesses, which finds those that may conflict with another access
/// without a look at those to unrelated buffers. It is no longer valid once its
/// alias analysis has been invalidated.
class AccessIndex {
public:
  /// The accesses that differ only in their op.
  struct Group {
    /// The first one.
    BufferAccess access;
    /// The op of each one.
    SmallVector<Operation *, 2> ops;
  };

  /// See `BufferAliasAnalysis` for `loop`.
  explicit AccessIndex(BufferAliasAnalysis &aliases, Operation *loop = nullptr)
      : aliases(aliases), loop(loop) {}

  void add(const BufferAccess &access);
  /// Adds the accesses of `op` and of the ops in it.
  void add(Operation *op);

  /// Returns a group that may conflict with `access`, and that `counts`
  /// accepts if that is given. Otherwise returns null. `counts` may be called
  /// more than once for a group.
  const Group *
  findConflict(const BufferAccess &access,
               function_ref<bool(const Group &)> counts = nullptr) const;

  /// Returns the groups in the order in which they were added.
  const std::deque<Group> &getGroups() const { return groups; }

private:
  /// The bytes of a buffer in `root`. If they are not constant, it is null.
  struct Placement {
    Value root = nullptr;
    int64_t start = 0, size = 0;
  };
  /// The groups that are placed in one root, or one group that is not placed.
  struct Bucket {
    Value root;
    int64_t maxSize = 0;
    std::multimap<int64_t, const Group *> byStart;
  };
  using List = SmallVector<const Bucket *, 2>;

  /// Holds either reads or writes.
  struct Table {
    /// Each root is split by `getDistinctObjectsOp`.
    DenseMap<std::pair<Value, Operation *>, Bucket *> byRoot;
    DenseMap<Value, List> byOrigin;
    /// Each class is split by `getDistinctObjectsOp`.
    llvm::MapVector<Operation *, List> byClass[AliasClasses::NumClasses];
  };

  /// Returns the `memref.distinct_objects` that `buffer` is reached through, if
  /// it holds for all iterations of the loop.
  Operation *getDistinctObjectsOp(Value buffer) const;
  Placement getPlacement(const BufferAccess &access) const;

  BufferAliasAnalysis &aliases;
  Operation *loop;
  std::deque<Group> groups;
  std::deque<Bucket> buckets;
  DenseMap<std::pair<Value, unsigned>, Group *> groupsByKey;
  Table reads, writes;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSINDEX_H
