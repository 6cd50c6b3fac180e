//===- Vectors.h - Ops on vectors in C --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_VECTORS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_VECTORS_H

#include "Rows.h"

namespace mlir::ptr_to_emitc {

/// Replaces the ops that compute with vectors by ops of EmitC, and by ops on
/// scalars. Those that only pass a vector on, and unknown ops, stay.
void lowerVectors(ModuleOp module, CTarget &target);

/// Returns true if `op` belongs to an access of one row in memory.
bool isRowAccess(Operation *op);

/// Creates that access, and returns the row that it loads, if any. `getRow`
/// gives the row of an operand.
Value lowerRowAccess(RowBuilder &b, Operation *op,
                     function_ref<Value(Value)> getRow);

/// Replaces each `vector.print` of a scalar, a string or punctuation.
void lowerPrints(ModuleOp module, CTarget &target);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_VECTORS_H
