//===- CopyPlan.h - What may be copied --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_UTILS_COPYPLAN_H
#define MLIR_LIB_DIALECT_AFFINE_UTILS_COPYPLAN_H

#include "mlir/Dialect/Affine/Analysis/Utils.h"
#include "mlir/Dialect/Affine/LoopUtils.h"
#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"
#include "mlir/IR/IntegerSet.h"

namespace mlir::affine {

/// How to copy a region without changing what the program does.
struct CopyPlan {
  bool useDma = false;
  /// Whether a region that is only written must be copied in too, because the
  /// stores leave some of it.
  bool needsCopyIn = false;
  /// If set, the copies must run only under this condition.
  std::optional<IntegerSet> guard;
  SmallVector<Value> guardOperands;
  /// The enclosing loops that the copies may be moved out of.
  SmallVector<AffineForOp> hoistableLoops;
};

/// Plans the copies for the ops from `begin` to `end`, which must not change
/// while it is in use.
class CopyPlanner {
public:
  CopyPlanner(Block::iterator begin, Block::iterator end,
              const AffineCopyOptions &options);

  /// Returns nothing if `region`, which holds all that the affine loads and
  /// stores of its memref touch, cannot be copied. May cut `region` to the
  /// bounds of the memref.
  std::optional<CopyPlan> plan(MemRefRegion &region);

private:
  /// Returns true if `value` is known before the first op.
  bool isDefinedBefore(Value value) const;
  /// Returns true if an access in `index` would see or miss a change if
  /// `buffer` were in a fast buffer.
  bool hasConflict(Value buffer, const memref::AccessIndex &index);
  void findHoistableLoops(const MemRefRegion &region, CopyPlan &plan);

  Block::iterator begin;
  const AffineCopyOptions &options;
  /// The affine loads and stores of each memref.
  DenseMap<Value, SmallVector<Operation *>> accesses;
  memref::BufferAliasAnalysis aliases;
  /// All accesses of the ops, and of each enclosing loop that was asked for.
  memref::AccessIndex rangeAccesses;
  DenseMap<Operation *, std::unique_ptr<memref::AccessIndex>> loopAccesses;
};

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_UTILS_COPYPLAN_H
