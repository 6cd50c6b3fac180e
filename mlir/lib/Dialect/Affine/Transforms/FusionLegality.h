//===- FusionLegality.h - Which affine nests may be fused -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONLEGALITY_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONLEGALITY_H

#include "PureCalls.h"
#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::affine {
struct ComputationSliceState;
class FusionSlice;

/// Returns false if `memref` is a new allocation that only affine accesses in
/// the region of `block` use.
bool isEscapingMemref(Value memref, Block *block);

/// Decides whether a fusion keeps the meaning of the program. It looks at the
/// IR itself, as the dependence graph that proposes a fusion relates only the
/// accesses to one memref value.
class FusionLegality {
public:
  /// `scope` is the op that the pass runs on.
  FusionLegality(Operation *scope,
                 const memref::BufferAliasAnalysis::Options &options)
      : aliases(options), pureCalls(scope) {}

  /// Returns true if the affine dependence analysis sees all dependences
  /// between the iterations of `nest`.
  bool canReorderIterations(AffineForOp nest);

  /// Returns true if it sees all dependences between `src` and `dst`.
  bool canInterleave(AffineForOp src, AffineForOp dst);

  /// Returns an op in front of which both nests can be moved, or null. It is
  /// not after `latest`, which is the later nest or an op between the two.
  Operation *findInsertionPoint(AffineForOp src, AffineForOp dst,
                                Operation *latest);

  /// Returns true if `slice` of the producer `src` may be inserted into `dst`.
  /// `removeSource` says whether `src` is then erased. It is flipped if only
  /// the opposite is right.
  bool canFuseProducer(AffineForOp src, AffineForOp dst,
                       const ComputationSliceState &slice, bool &removeSource);

  /// Returns true if `slice` may replace the sibling `src`. `mergeReduction`
  /// says whether `fuseLoops` then merges a reduction of `src` with the loop
  /// around the slice. It is cleared if that would be wrong.
  bool canFuseSibling(AffineForOp src, AffineForOp dst,
                      const ComputationSliceState &slice, bool &mergeReduction);

  memref::BufferAliasAnalysis &getAliases() { return aliases; }

  /// Must be called after a fusion, and after an op is erased.
  void invalidate() { aliases.invalidate(); }

private:
  /// Returns true if `slice` keeps the hidden dependences inside `src`, which
  /// it replaces.
  bool keepsHiddenDependences(AffineForOp src, FusionSlice &slice);

  /// Says in a remark that `hidden` keeps `nest` from being fused.
  void report(const HiddenDependence &hidden, Operation *nest);

  memref::BufferAliasAnalysis aliases;
  PureCalls pureCalls;
  /// The nests that have a remark, as each is tried many times.
  DenseSet<Operation *> reported;
};

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONLEGALITY_H
