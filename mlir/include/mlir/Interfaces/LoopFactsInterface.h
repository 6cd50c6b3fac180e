//===- LoopFactsInterface.h - What is known of bounds -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_LOOPFACTSINTERFACE_H
#define MLIR_INTERFACES_LOOPFACTSINTERFACE_H

#include "mlir/IR/DialectInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace mlir {

/// Tells `LoopLikeOpInterface::isKnownToRun` what the ops of a dialect say
/// about integers. A dialect adds it when it is initialized, so that the answer
/// is the same in every tool. Expressions are over the integers, and never
/// wrap.
class DialectLoopFactsInterface
    : public DialectInterface::Base<DialectLoopFactsInterface> {
public:
  explicit DialectLoopFactsInterface(Dialect *dialect) : Base(dialect) {}

  /// A signed value is the least or the greatest of `candidates`.
  struct Definition {
    BoundExprs candidates;
    bool isGreatest = false;
  };

  /// None of `exprs` is negative, if their operands are read as given.
  struct Condition {
    BoundExprs exprs;
    bool isUnsigned = false;
  };

  /// Returns the value of the one result of `op`, if it has that form.
  virtual std::optional<Definition> getDefinition(Operation *op) const {
    return std::nullopt;
  }

  /// Returns what holds whenever `region` is entered.
  virtual SmallVector<Condition> getConditions(Region &region) const {
    return {};
  }
};

/// Returns true if `expr`, whose symbols are the signed `operands`, is certain
/// not to be negative where `op` is reached. This is the proof behind
/// `isKnownToRun`, for passes that rewrite the bounds of a loop.
bool isKnownNonNegative(AffineExpr expr, ArrayRef<OpFoldResult> operands,
                        Operation *op);

/// The same for one value.
inline bool isKnownNonNegative(OpFoldResult value, Operation *op) {
  return isKnownNonNegative(getAffineSymbolExpr(0, op->getContext()), value,
                            op);
}

} // namespace mlir

#endif // MLIR_INTERFACES_LOOPFACTSINTERFACE_H
