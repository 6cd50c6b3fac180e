//===- FusionDataFlow.h - Which stores a load may see -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONDATAFLOW_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONDATAFLOW_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::affine {

/// Returns true if the affine accesses `lhs` and `rhs` to one memref may touch
/// the same element in one run of `block`, which contains both.
bool mayOverlap(Operation *lhs, Operation *rhs, Block *block);

/// Returns true if each element that `load` reads has been written before by
/// one of `stores` in the same run of `block`, which contains the load.
bool isWrittenBefore(Operation *load, ArrayRef<Operation *> stores,
                     Block *block);

/// Returns true if what the `stores` of `nest` write to `memref` may be read,
/// other than by `nest` and `consumer` in the same run of their block.
bool mayBeReadLater(Value memref, ArrayRef<Operation *> stores, Operation *nest,
                    Operation *consumer = nullptr);

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONDATAFLOW_H
