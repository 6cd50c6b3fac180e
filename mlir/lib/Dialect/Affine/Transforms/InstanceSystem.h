//===- InstanceSystem.h - Constraints on runs of ops ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file builds constraints on any number of instances of ops, whose loops
// may have other bounds than in the IR, and decides them over the integers. A
// value that is not affine gets no variable, so that the domain of an instance
// can be negated. `checkMemrefAccessDependence` relates two instances in the IR
// as it is, and may report a dependence that does not exist.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_INSTANCESYSTEM_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_INSTANCESYSTEM_H

#include "mlir/Dialect/Affine/Analysis/InstanceConstraints.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::affine {

using Disjunction = SmallVector<Conjunction, 0>;

/// Any one run of `op` during one run of `root`, which is or contains it.
struct Instance {
  Operation *op = nullptr;
  Operation *root = nullptr;
  /// The loops from `root` down to `op`, and their induction variables.
  SmallVector<AffineForOp, 4> loops;
  SmallVector<AffineExpr, 4> ivs;
  /// The indices of an element that it accesses, once `addElement` is called.
  SmallVector<AffineExpr, 4> element;
  /// What holds for all of these.
  Conjunction domain;
  /// Whether each solution of `domain` really happens.
  bool isExact = true;
};

/// A map and its operands.
struct AffineValues {
  AffineMap map;
  SmallVector<Value, 4> operands;
};

/// Other bounds for some loops. A bound without a map stays as it is.
struct LoopBounds {
  AffineValues lower, upper;
};
using SliceBounds = DenseMap<Operation *, LoopBounds>;

/// Makes instances whose roots are in one block, and are in one run of it. The
/// variables of instances are dimensions. The values that all of them share,
/// such as the induction variables around the block, are symbols.
class InstanceSystem : public InstanceConstraintBuilder {
public:
  explicit InstanceSystem(MLIRContext *context)
      : InstanceConstraintBuilder(context) {}

  /// Returns an instance of `op` whose outer induction variables are `ivs`. If
  /// `slice` is given, it bounds the loops, with the operands that `position`
  /// sees.
  Instance getInstance(Operation *op, Operation *root,
                       ArrayRef<AffineExpr> ivs = {},
                       const SliceBounds *slice = nullptr,
                       const Instance *position = nullptr);

  /// Returns an instance of an affine read or write, with its element.
  Instance getAccess(Operation *op, Operation *root);

  /// Sets the element of an instance of an affine read or write.
  void addElement(Instance &instance);

  /// Returns the results of `values` as `instance` sees them. Those that are no
  /// affine function of induction variables and shared values are null.
  SmallVector<AffineExpr, 4> evaluate(AffineValues values,
                                      const Instance &instance);

  /// Returns false if nothing satisfies `constraints` and all of `choices`.
  /// Returns true if something does, or if the search takes too long.
  bool isSatisfiable(Conjunction constraints,
                     ArrayRef<Disjunction> choices = {}) const;

  /// Appends `choices` that hold if no values of the variables from `first` on
  /// satisfy one of `cases`. They may hold in other cases too. Those variables
  /// cannot be used afterwards.
  void exclude(const Disjunction &cases, unsigned first,
               SmallVectorImpl<Disjunction> &choices);

private:
  /// Returns null if the value is not known.
  AffineExpr getValue(Value value, const Instance &instance);
  /// Adds `loop` to `instance`. `iv` may be null.
  void addLoop(Instance &instance, AffineForOp loop, AffineExpr iv,
               const LoopBounds &bounds, const Instance *position);
  bool search(Conjunction &constraints, ArrayRef<Disjunction> choices,
              unsigned &numTestsLeft) const;

  DenseMap<Value, AffineExpr> symbols;
  /// What the loops around the block say about the symbols.
  Conjunction facts;
};

/// Returns the cases in which `constraints` do not hold although `known` do.
Disjunction getNegation(const Conjunction &constraints,
                        const Conjunction &known = {});

/// Returns the constraints under which both accesses run and meet.
Conjunction getOverlap(const Instance &lhs, const Instance &rhs);

/// Returns the cases in which `lhs` is lexicographically less than `rhs`.
Disjunction getLexLess(ArrayRef<AffineExpr> lhs, ArrayRef<AffineExpr> rhs,
                       bool orEqual = false);

/// Returns the cases in which `lhs` may start before `rhs` does. If `lhs` is
/// exact, it does so in each.
Disjunction getPrecedence(const Instance &lhs, const Instance &rhs,
                          bool orSame = false);

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_INSTANCESYSTEM_H
