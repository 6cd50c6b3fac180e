//===- PtrOps.h - Ops of the ptr dialect in C++ -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_PTROPS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_PTROPS_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::ptr_to_emitc {

/// Returns `void *` for a pointer, and any other type as it is.
Type convertType(Type type);

/// Emits an error unless `lowerPtrOps` can lower `op`, of the ptr dialect.
LogicalResult verifyPtrOp(Operation *op);

/// Replaces the ops of the ptr dialect in `module`, and defines the functions
/// that they call at its start. The values of other ops keep their types.
void lowerPtrOps(ModuleOp module);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_PTROPS_H
