//===- Passes.h - MemRef specialization passes ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES_H
#define MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::memref {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "mlir/Dialect/MemRef/Specialization/Passes.h.inc"

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES_H
