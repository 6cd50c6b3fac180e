//===- PtrToEmitC.h - Ptr to EmitC conversion -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_PTRTOEMITC_PTRTOEMITC_H
#define MLIR_CONVERSION_PTRTOEMITC_PTRTOEMITC_H

#include <memory>

namespace mlir {
class Pass;

/// The languages that `-convert-ptr-to-emitc` writes.
enum class PtrToEmitCLanguage { C, Cpp };

#define GEN_PASS_DECL_CONVERTPTRTOEMITCPASS
#define GEN_PASS_DECL_RECORDMEMREFTYPESPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

#endif // MLIR_CONVERSION_PTRTOEMITC_PTRTOEMITC_H
