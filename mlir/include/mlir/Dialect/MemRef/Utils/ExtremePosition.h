//===- ExtremePosition.h - Compute an extent --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_EXTREMEPOSITION_H
#define MLIR_DIALECT_MEMREF_UTILS_EXTREMEPOSITION_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/StridedExtent.h"

namespace mlir::memref {

/// Creates arith ops that compute `getExtremePosition`.
Value computeExtremePosition(OpBuilder &builder, Location loc, Extreme extreme,
                             OpFoldResult offset, ArrayRef<OpFoldResult> sizes,
                             ArrayRef<OpFoldResult> strides);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_UTILS_EXTREMEPOSITION_H
