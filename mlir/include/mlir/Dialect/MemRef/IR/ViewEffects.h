//===- ViewEffects.h - What the memref views do -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_IR_VIEWEFFECTS_H
#define MLIR_DIALECT_MEMREF_IR_VIEWEFFECTS_H

#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

namespace mlir::memref {

// These state the effects of the ops whose type can be inferred, and need no
// op.

/// Each group of dimensions of `source` is taken to be contiguous.
void describeCollapse(ViewEffect &effect, MemRefType source,
                      ArrayRef<ReassociationIndices> groups);

/// `sizes` are those of the result, as expressions of `effect`.
void describeExpand(ViewEffect &effect, ArrayRef<AffineExpr> sizes,
                    ArrayRef<ReassociationIndices> groups);

void describeTranspose(ViewEffect &effect, AffineMap permutation);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_IR_VIEWEFFECTS_H
