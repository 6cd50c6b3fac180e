//===- Expansions.h - Ops that are written as other ops ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_EXPANSIONS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_EXPANSIONS_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::ptr_to_emitc {

/// Rewrites the ops that have no C text of their own to ops that have.
void expandArithmetic(ModuleOp module);

/// Adds the patterns of `expandArithmetic` for the vector dialect.
void populateVectorExpansions(RewritePatternSet &patterns);

/// Returns true if the elements of `type` are packed in memory and in a
/// `vector.bitcast`, while C holds each in whole bytes.
bool isPacked(VectorType type);

/// Returns a vector of `type` that has the bits of `source`, and zeros beyond
/// them. The first element has the lowest bits.
Value repack(OpBuilder &builder, Location loc, Value source, VectorType type);

/// Adds those for the ops of the ptr dialect on vectors.
void populateAccessExpansions(RewritePatternSet &patterns);

/// Adds the one that prints a vector element by element.
void populatePrintExpansions(RewritePatternSet &patterns);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_EXPANSIONS_H
