//===- LayoutExtent.h - The room that a layout takes ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_LAYOUTEXTENT_H
#define MLIR_DIALECT_MEMREF_UTILS_LAYOUTEXTENT_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::memref {

/// A range that holds one result of a layout map for all valid indices.
struct LayoutExtent {
  /// The lowest value, or 0 if that is lower.
  Value start;
  /// The number of values from `start` on. It is not negative.
  Value size;
};

/// Creates arith ops that compute the extent of each result of the layout of
/// `type`. `operands` are its dynamic sizes and then the symbols of its layout.
SmallVector<LayoutExtent> computeLayoutExtents(OpBuilder &builder, Location loc,
                                               MemRefType type,
                                               ValueRange operands);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_UTILS_LAYOUTEXTENT_H
