//===- CResultsLowering.h - Results as a C struct ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_TARGET_LLVMIR_CRESULTSLOWERING_H
#define MLIR_LIB_TARGET_LLVMIR_CRESULTSLOWERING_H

#include "mlir/Support/LLVM.h"

namespace llvm {
class Module;
} // namespace llvm

namespace mlir {
class Operation;

namespace LLVM::detail {

/// Makes the functions and calls of `module` that have the string attribute
/// `kCResultsAttrName` return their struct as C does on the target. `source` is
/// the op that was translated. Only a function that gains a first parameter for
/// its result keeps the attribute.
void lowerCResults(llvm::Module &module, Operation *source);

} // namespace LLVM::detail
} // namespace mlir

#endif // MLIR_LIB_TARGET_LLVMIR_CRESULTSLOWERING_H
