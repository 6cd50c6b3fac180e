//===- InstanceConstraints.h - Iterations and elements ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instance of an op is one run of it. This file states in which iterations
// an instance may be, and which elements it touches, as integer constraints.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_ANALYSIS_INSTANCECONSTRAINTS_H
#define MLIR_DIALECT_AFFINE_ANALYSIS_INSTANCECONSTRAINTS_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/Interfaces/IndexedAccessInterface.h"

namespace mlir {
class FlatLinearConstraints;

namespace affine {

/// Says that `expr` is zero, or that it is not negative. The expression keeps
/// its divisions, so the constraint can be negated.
struct InstanceConstraint {
  bool operator==(const InstanceConstraint &other) const {
    return expr == other.expr && isEquality == other.isEquality;
  }

  AffineExpr expr;
  bool isEquality = false;
};
using Conjunction = SmallVector<InstanceConstraint, 8>;

/// Builds constraints whose variables are dimensions. A subclass turns SSA
/// values into expressions, and so decides what becomes of a value that is not
/// affine. A null expression stands for any value.
class InstanceConstraintBuilder {
public:
  unsigned getNumVariables() const { return numVariables; }

protected:
  explicit InstanceConstraintBuilder(MLIRContext *context) : context(context) {}

  AffineExpr addVariable() { return getAffineDimExpr(numVariables++, context); }

  /// Adds to `constraints` that `iv` is an iteration of a loop. `start` is the
  /// greatest of `lower`, and `step` is 0 if it is not known. Returns true if
  /// each solution is an iteration.
  static bool constrainIteration(Conjunction &constraints, AffineExpr iv,
                                 ArrayRef<AffineExpr> lower,
                                 ArrayRef<AffineExpr> upper, AffineExpr start,
                                 int64_t step);

  /// Turns `indices` from the position of `access` into any element that it
  /// touches. Returns true if each solution is inside the accessed shape.
  bool constrainElement(Conjunction &constraints, const IndexedAccess &access,
                        MutableArrayRef<AffineExpr> indices);

  /// Sets `flat` to `constraints`. Fails if one of them is semi-affine.
  LogicalResult flatten(const Conjunction &constraints, unsigned numSymbols,
                        FlatLinearConstraints &flat) const;

  MLIRContext *context;
  unsigned numVariables = 0;
};

} // namespace affine
} // namespace mlir

#endif // MLIR_DIALECT_AFFINE_ANALYSIS_INSTANCECONSTRAINTS_H
