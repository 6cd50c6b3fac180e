//===- Arithmetic.h - Computations in C -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_ARITHMETIC_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_ARITHMETIC_H

#include "CTarget.h"

namespace mlir::ptr_to_emitc {

/// Replaces the ops that compute numbers by ops of EmitC. Values keep their
/// types. Scalar constants, selections of pointers and unknown ops stay.
LogicalResult lowerArithmetic(ModuleOp module, CTarget &target);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_ARITHMETIC_H
