//===- AccessFolding.h - When an access folds into a view -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_ACCESSFOLDING_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_ACCESSFOLDING_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::memref {

/// Checks that `access`, a load or a store on the result of `view`, can be
/// rewritten to a valid op of the same kind that accesses the same elements of
/// the source. `view` is a subview, an expand_shape or a collapse_shape.
LogicalResult canFoldAccessIntoSource(RewriterBase &rewriter, Operation *access,
                                      Operation *view);

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_ACCESSFOLDING_H
