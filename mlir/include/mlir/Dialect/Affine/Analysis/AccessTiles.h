//===- AccessTiles.h - What an access stands for ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_ANALYSIS_ACCESSTILES_H
#define MLIR_DIALECT_AFFINE_ANALYSIS_ACCESSTILES_H

#include "mlir/IR/Types.h"

namespace mlir {
class Operation;

namespace affine {

/// The dependence analysis takes accesses with different indices for disjoint.
/// That holds among the affine accesses to one memref for which this returns
/// the same type: those to an element, and those to a vector whose indices are
/// multiples of its shape. Returns null for any other op.
Type getAccessedTile(Operation *op);

} // namespace affine
} // namespace mlir

#endif // MLIR_DIALECT_AFFINE_ANALYSIS_ACCESSTILES_H
