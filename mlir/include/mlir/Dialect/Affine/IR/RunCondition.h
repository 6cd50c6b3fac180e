//===- RunCondition.h - When affine loops run -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_IR_RUNCONDITION_H
#define MLIR_DIALECT_AFFINE_IR_RUNCONDITION_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace mlir::affine {

/// Returns the condition of an `affine.if` that holds exactly when each of
/// `loops` runs at least once, and sets `operands` to its operands.
IntegerSet getRunCondition(ArrayRef<AffineForOp> loops,
                           SmallVectorImpl<Value> &operands);

} // namespace mlir::affine

#endif // MLIR_DIALECT_AFFINE_IR_RUNCONDITION_H
