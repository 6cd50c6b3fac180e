//===- PtrToSPIRV.h - Ptr to SPIR-V conversion ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_PTRTOSPIRV_PTRTOSPIRV_H
#define MLIR_CONVERSION_PTRTOSPIRV_PTRTOSPIRV_H

#include "llvm/Support/LogicalResult.h"
#include <memory>

namespace mlir {
class Operation;
class Pass;
class RewritePatternSet;
class SPIRVTypeConverter;

#define GEN_PASS_DECL_CONVERTPTRTOSPIRVPASS
#include "mlir/Conversion/Passes.h.inc"

namespace ptr {
/// Maps the memory space of every pointer in `root` to a storage class, as
/// `converter` requires. If the patterns below could not convert an op or a
/// pointer there, emits an error that says why.
llvm::LogicalResult prepareForSPIRV(Operation *root,
                                    const SPIRVTypeConverter &converter);

/// Adds a pattern for each op of the ptr dialect that SPIR-V can express.
void populatePtrToSPIRVPatterns(const SPIRVTypeConverter &converter,
                                RewritePatternSet &patterns);
} // namespace ptr
} // namespace mlir

#endif // MLIR_CONVERSION_PTRTOSPIRV_PTRTOSPIRV_H
