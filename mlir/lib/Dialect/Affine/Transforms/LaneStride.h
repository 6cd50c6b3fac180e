//===- LaneStride.h - Distance between vector lanes -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LANESTRIDE_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LANESTRIDE_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::affine {

/// Takes the iterations of `loop` in groups of `vectorSize`, the lanes of a
/// vector. Returns by how much each result of `map` grows from one lane to the
/// next, and fails unless that is one constant for all lanes and groups.
///
/// For example, with `%i` from 0 in steps of 1 and 4 lanes, `%i * 2` has the
/// stride 2, `%i mod 8` has 1, `%i floordiv 4` has 0 and `%i mod 3` has none.
///
/// `operands` may depend on the induction variable only through `affine.apply`.
FailureOr<SmallVector<int64_t>> getLaneStrides(AffineMap map,
                                               ValueRange operands,
                                               AffineForOp loop,
                                               int64_t vectorSize);

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_LANESTRIDE_H
