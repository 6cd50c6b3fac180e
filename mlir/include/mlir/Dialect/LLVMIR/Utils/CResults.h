//===- CResults.h - Results as a C struct -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_LLVMIR_UTILS_CRESULTS_H
#define MLIR_DIALECT_LLVMIR_UTILS_CRESULTS_H

#include "llvm/ADT/StringRef.h"

namespace mlir::LLVM {

/// The unit attribute of a function, or of an indirect call, whose results are
/// returned as C returns a struct of them. The translation to LLVM IR does
/// that.
inline constexpr llvm::StringLiteral kCResultsAttrName = "llvm.c_results";

} // namespace mlir::LLVM

#endif // MLIR_DIALECT_LLVMIR_UTILS_CRESULTS_H
