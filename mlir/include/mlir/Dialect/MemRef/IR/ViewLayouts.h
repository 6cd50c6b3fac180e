//===- ViewLayouts.h - Symbolic layouts of views ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_IR_VIEWLAYOUTS_H
#define MLIR_DIALECT_MEMREF_IR_VIEWLAYOUTS_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/SymbolicLayout.h"

namespace mlir::memref {

/// Returns true if `type` is a memref whose layout, of whatever attribute,
/// refers to its sizes. See `MemRefLayoutAttrInterface::hasSizeSymbols`.
bool isTied(Type type);

/// Returns true if `type` has no tied layout, or every memref of the type
/// `source` has that layout.
bool impliesTiedLayout(MemRefType source, MemRefType type);

/// These return the layout of a view of a memref of the type `source`, or
/// nothing if that is not strided. A group of dimensions that is collapsed is
/// taken to be contiguous.
std::optional<SymbolicLayout>
getCollapsedLayout(MemRefType source, ArrayRef<ReassociationIndices> groups);
std::optional<SymbolicLayout>
getExpandedLayout(MemRefType source, ArrayRef<int64_t> shape,
                  ArrayRef<ReassociationIndices> groups);
std::optional<SymbolicLayout> getTransposedLayout(MemRefType source,
                                                  AffineMap permutation);

/// Returns the layout of the result of `op`. `isWhole` says whether the dynamic
/// size that it takes of a dimension is all of it.
SymbolicLayout getSubViewLayout(SubViewOp op,
                                function_ref<bool(unsigned dim)> isWhole);

/// Returns the type that says the most about the result of `op`, given which of
/// its sizes are known to be those of its source.
MemRefType inferTiedType(SubViewOp op);

/// Returns true if the ranked `memref` is known to have the layout of `type`,
/// by its own type or by the views that make it.
bool isKnownToHaveLayout(Value memref, MemRefType type);

/// Emits an error unless `layout`, which is that of the view `op`, has all that
/// the result type says.
LogicalResult verifyViewLayout(Operation *op, MemRefType source,
                               const std::optional<SymbolicLayout> &layout);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_IR_VIEWLAYOUTS_H
