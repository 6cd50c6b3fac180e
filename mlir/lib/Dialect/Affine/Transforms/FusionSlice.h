//===- FusionSlice.h - What a fused slice computes --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONSLICE_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONSLICE_H

#include "InstanceSystem.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::affine {
struct ComputationSliceState;

/// Compares a slice of the nest `src`, as `fuseLoops` would insert it into the
/// nest `dst`, with the two nests as they are. It relates the affine accesses
/// to each memref value, and leaves all other dependences to its user.
class FusionSlice {
public:
  FusionSlice(AffineForOp src, AffineForOp dst,
              const ComputationSliceState &slice);

  /// Returns true if the slice is valid IR that runs only iterations of `src`,
  /// and runs a loop with `iter_args` as a whole. The other queries need this.
  bool isValid();

  /// Returns true if the nests have no dependence on each other. Later queries
  /// then skip the accesses of `dst`.
  bool areNestsIndependent();

  /// Returns true if each store of `src` runs in some slice.
  bool runsAllStores();

  /// Returns true if the slices run each op of `src` that has a memory effect
  /// exactly once, and in the same order as `src`.
  bool keepsOrder();

  /// Returns true if each load gets the same value as before, as does all that
  /// reads the memory later. `keepsSource` says that `src` runs as well. `src`
  /// must come first unless the nests are independent.
  bool keepsValues(bool keepsSource);

private:
  /// The affine accesses to a memref that `src` accesses.
  struct Accesses {
    SmallVector<Operation *> srcLoads, srcStores, dstLoads, dstStores;
  };

  /// An instance of an op in the fused nest.
  struct Run {
    Instance instance;
    /// Where `dst` is at that time.
    Instance position;
  };

  Run getRun(InstanceSystem &system, Operation *op);
  /// Returns the cases in which the slice at `position` lacks `original`.
  Disjunction getAbsence(InstanceSystem &system, const Instance &original,
                         const Instance &position);
  /// Returns the innermost loop around `op` that has other bounds, or null.
  AffineForOp getSlicedLoop(Operation *op);

  /// Returns true if each instance of `op` is in some slice.
  bool runsAll(Operation *op);
  /// Returns true if each instance of `store` that comes before an instance of
  /// `load` and writes its element is in the slice that the load is in or
  /// follows.
  bool isInSliceOf(Operation *store, Operation *load);
  /// Returns true if an instance of `second` that should follow one of `first`
  /// on the same element runs before it. With `unlessRepeated`, it does not
  /// count if it runs again in the same slice as `first`.
  bool isReversed(Operation *first, Operation *second, bool keepsSource,
                  bool unlessRepeated = false);
  /// Returns true if `load` reads only what `stores` write in the same
  /// iteration, which no slice splits.
  bool readsOwnIteration(Operation *load, ArrayRef<Operation *> stores);

  bool keepsLoad(Operation *load, const Accesses &accesses, bool keepsSource);
  bool keepsValues(Value memref, const Accesses &accesses, bool keepsSource);

  AffineForOp src, dst;
  /// The op of `dst` in front of which the slice is inserted.
  Operation *anchor;
  SliceBounds bounds;
  llvm::MapVector<Value, Accesses> accessesByMemref;
  /// The answer of `runsAll` for each result of `getSlicedLoop`.
  DenseMap<Operation *, bool> isCovered;
};

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONSLICE_H
