//===- LoopReordering.h - Legality of reordering ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These functions say whether a transformation that runs the iterations of a
// loop nest in another order keeps all of its memory dependences. They do not
// look at iteration arguments. What they cannot prove is not legal.
//
// Each takes an alias analysis, which defaults to a new one. If two buffers
// that may overlap are the reason for a refusal, they are put in `obstacle`.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_ANALYSIS_LOOPREORDERING_H
#define MLIR_DIALECT_AFFINE_ANALYSIS_LOOPREORDERING_H

#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::affine {

/// Returns true if no two accesses in `root` depend on each other when the
/// induction variable of `loop` differs. `loop` is `root`, or is perfectly
/// nested in it.
bool canRunInParallel(AffineForOp loop, AffineForOp root,
                      memref::BufferAliasAnalysis *aliases = nullptr,
                      std::optional<HiddenDependence> *obstacle = nullptr);

/// Returns true if `op` is known to be commutative and associative, so that the
/// order of a reduction by it does not change the result.
bool canReassociate(Operation *op);

/// Returns `sizes`, the tile sizes for the perfectly nested loops of `band`,
/// with 1 for each loop whose tiling would reverse a dependence. A size of 0
/// stands for any size.
SmallVector<unsigned>
getLegalTileSizes(ArrayRef<AffineForOp> band, ArrayRef<unsigned> sizes,
                  memref::BufferAliasAnalysis *aliases = nullptr,
                  std::optional<HiddenDependence> *obstacle = nullptr);

/// Returns true if each loop `i` of the perfect nest `band` may move to the
/// depth `positions[i]`.
bool canPermute(ArrayRef<AffineForOp> band, ArrayRef<unsigned> positions,
                memref::BufferAliasAnalysis *aliases = nullptr,
                std::optional<HiddenDependence> *obstacle = nullptr);

/// Returns true if `op` is a loop that unroll-and-jam of `root` does not copy:
/// `root`, or a loop of its kind that is nested in it through such loops only.
bool isJammedLoop(Operation *op, Operation *root);

/// Returns true if `root`, an `affine.for` or an `scf.for`, may be unrolled by
/// `factor` and jammed. The bounds of the jammed loops must not depend on it.
bool canUnrollAndJam(LoopLikeOpInterface root, uint64_t factor,
                     memref::BufferAliasAnalysis *aliases = nullptr,
                     std::optional<HiddenDependence> *obstacle = nullptr);

} // namespace mlir::affine

#endif // MLIR_DIALECT_AFFINE_ANALYSIS_LOOPREORDERING_H
