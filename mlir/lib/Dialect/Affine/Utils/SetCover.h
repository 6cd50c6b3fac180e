//===- SetCover.h - Proves inclusion of integer sets ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_UTILS_SETCOVER_H
#define MLIR_LIB_DIALECT_AFFINE_UTILS_SETCOVER_H

#include "mlir/Analysis/Presburger/IntegerRelation.h"

namespace mlir::affine {

/// Returns true if `set` is certain to be within the union of `covers`. Any of
/// them may have local variables. Unlike `PresburgerSet::isSubsetOf`, this
/// gives up after a fixed number of steps.
bool isCoveredBy(const presburger::IntegerPolyhedron &set,
                 llvm::ArrayRef<presburger::IntegerPolyhedron> covers);

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_UTILS_SETCOVER_H
