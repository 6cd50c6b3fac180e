//===- ExecutionPair.h - Two executions in a loop nest ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_ANALYSIS_EXECUTIONPAIR_H
#define MLIR_LIB_DIALECT_AFFINE_ANALYSIS_EXECUTIONPAIR_H

#include "mlir/Dialect/Affine/Analysis/InstanceConstraints.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace mlir::affine::detail {

/// Integer constraints on two executions of ops within one execution of the
/// loop `root`.
///
/// Each SSA value is a variable: one for both executions if it is invariant,
/// and one for each otherwise. The enclosing loops and conditions, and the ops
/// that define the values, add what is linear about them. The rest is left
/// unconstrained, so the solutions include all real pairs of executions. Unlike
/// an access relation, which must be exact, this works for any loop and index.
class ExecutionPair : public InstanceConstraintBuilder {
public:
  enum Side : unsigned { First, Second };

  ExecutionPair(Operation *root, Operation *first, Operation *second);

  /// Returns the induction variable of `loop` in one of the executions.
  AffineExpr getIteration(LoopLikeOpInterface loop, Side side) {
    return get(*loop.getSingleInductionVar(), side);
  }
  AffineExpr getDistance(LoopLikeOpInterface loop) {
    AffineExpr first = getIteration(loop, First);
    return getIteration(loop, Second) - first;
  }

  void requireNonNegative(AffineExpr expr) { constraints.push_back({expr}); }
  void requireZero(AffineExpr expr) {
    constraints.push_back({expr, /*isEquality=*/true});
  }
  /// Requires the accesses, whose memrefs have the same indices, to have an
  /// element in common.
  void requireOverlap(const IndexedAccess &first, const IndexedAccess &second);

  /// Some consecutive iterations of a loop, by the values of its variable.
  struct Span {
    /// `next` is the iteration after `back`.
    AffineExpr front, back, next;
  };
  /// Returns new variables for `size` consecutive iterations of `loop`. With
  /// `isAligned`, the number of iterations before them is a multiple of `size`.
  Span addSpan(LoopLikeOpInterface loop, uint64_t size, bool isAligned);
  /// Requires both executions to be in one such span.
  void requireOneSpan(LoopLikeOpInterface loop, uint64_t size, bool isAligned);

  /// Returns false if it proves that there is no solution in which all of
  /// `nonNegative` is so.
  bool isPossible(ArrayRef<AffineExpr> nonNegative);

private:
  using Key = std::pair<Value, unsigned>;

  AffineExpr get(OpFoldResult operand, Side side);
  AffineExpr getConstant(int64_t value);
  /// Returns the variable for a function of `lhs` and `rhs` that is not linear.
  AffineExpr getUnknown(unsigned function, AffineExpr lhs, AffineExpr rhs);
  AffineExpr combine(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs);
  AffineExpr evaluate(AffineExpr expr, const BoundExprs &exprs, Side side);
  SmallVector<AffineExpr> evaluate(const BoundExprs &exprs, Side side);

  /// Adds what holds in `region`.
  void enter(Region &region, Side side);
  void addRange(const LoopRange &range, int64_t step, Side side);
  /// Adds what its defining op says about `value`.
  void define(Value value, Side side);
  void defineLinearIndex(Value linear, ValueRange parts,
                         ArrayRef<OpFoldResult> basis, bool isDisjoint,
                         Side side);

  Operation *root;
  Conjunction constraints;
  DenseMap<Key, AffineExpr> variables;
  /// The first value of each induction variable.
  DenseMap<Key, AffineExpr> starts;
  DenseMap<std::tuple<unsigned, AffineExpr, AffineExpr>, AffineExpr> unknowns;
  /// The results that have a variable. `define` has seen the first ones.
  SmallVector<std::pair<Value, Side>> results;
  unsigned numDefined = 0;
  /// For each side, the bits of all factors in arithmetic that may wrap.
  unsigned factorBits[2] = {0, 0};
};

} // namespace mlir::affine::detail

#endif // MLIR_LIB_DIALECT_AFFINE_ANALYSIS_EXECUTIONPAIR_H
