//===- VectorizationPlan.h - Decisions for one loop nest --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VECTORIZATIONPLAN_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VECTORIZATIONPLAN_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"

namespace mlir::affine {

/// The vector form of an `affine.load` or `affine.store`.
struct VectorAccess {
  /// Gives the memref dimension along which each vector dimension runs, as in a
  /// transfer op.
  AffineMap permutationMap;
  /// If set, the access is a 1-D gather or scatter along the last dimension,
  /// with this distance between its lanes. Otherwise it is a transfer.
  std::optional<int64_t> gatherStride;
  /// Whether a transfer would write elements in lanes past the end of a loop. A
  /// gather or scatter always has a mask.
  bool needsMask = false;
};

/// Says how the super-vectorizer rewrites each op of a loop nest, such that
/// each lane of a vector does what one iteration did.
class VectorizationPlan {
public:
  /// Fails if the nest at `root` has no vector form with `strategy`. Does not
  /// change the IR, and does not check that the loops are parallel.
  static FailureOr<VectorizationPlan>
  create(AffineForOp root, const VectorizationStrategy &strategy);

  AffineForOp getRoot() const { return root; }

  /// Returns the vectorized loop for each vector dimension among `op` and its
  /// ancestors, or null where there is none.
  SmallVector<AffineForOp, 3> getVectorLoops(Operation *op) const;

  /// Returns true if `value` is the same in all lanes.
  bool isUniform(Value value) const { return getKind(value) == Kind::Uniform; }

  /// Returns true if the vector nest needs a scalar copy of `op`, which
  /// computes the results of the first lane.
  bool needsScalarForm(Operation *op) const { return scalarOps.contains(op); }

  /// Returns true if the scalar copy is all that replaces `op`.
  static bool hasOnlyScalarForm(Operation *op);

  const VectorAccess &getAccess(Operation *op) const { return accesses.at(op); }

  /// Returns true if some lanes of the vectorized `loop` may be past its end.
  bool hasTail(AffineForOp loop) const { return loopsWithTail.contains(loop); }

  /// Returns true if `op` is a division that may trap in such lanes.
  bool needsSafeDivisor(Operation *op) const { return divisions.contains(op); }

private:
  /// How a value differs between the lanes.
  enum class Kind {
    /// Not at all.
    Uniform,
    /// It is an affine function of a vectorized induction variable. Only the
    /// first lane is computed, so it can only be the index of an access.
    Index,
    /// In any way. It becomes a vector.
    Varying
  };

  VectorizationPlan(AffineForOp root, const VectorizationStrategy &strategy)
      : root(root), strategy(&strategy) {}

  Kind getKind(Value value) const { return kinds.lookup(value); }
  bool hasKind(ValueRange values, Kind kind) const;
  bool areUniform(ValueRange values) const;
  void setKind(ValueRange values, Kind kind);

  /// These take the ops in program order.
  LogicalResult planOp(Operation *op);
  LogicalResult planLoop(AffineForOp loop);
  LogicalResult planReductions(AffineForOp loop);
  LogicalResult planAccess(Operation *op, Value memref, AffineMap map,
                           ValueRange mapOperands);
  LogicalResult planElementwise(Operation *op);

  /// Asks for a scalar form of the ops in the nest that compute `values`.
  void requireScalars(ValueRange values);

  AffineForOp root;
  const VectorizationStrategy *strategy;
  /// A value without an entry is uniform.
  DenseMap<Value, Kind> kinds;
  DenseSet<Operation *> scalarOps, loopsWithTail, divisions;
  DenseMap<Operation *, VectorAccess> accesses;
};

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_VECTORIZATIONPLAN_H
