//===- SubViewComposition.h - Replacing a subview chain ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_SUBVIEWCOMPOSITION_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_SUBVIEWCOMPOSITION_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::memref {

/// Replaces `op`, a subview of a subview, by one subview of the first source
/// with the given operands. They may be more or less static than those of the
/// two, so the result is cast to the type of `op` where necessary.
void replaceWithComposedSubView(RewriterBase &rewriter, SubViewOp op,
                                SmallVector<OpFoldResult> offsets,
                                ArrayRef<OpFoldResult> sizes,
                                ArrayRef<OpFoldResult> strides);

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_SUBVIEWCOMPOSITION_H
