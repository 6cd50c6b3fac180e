//===- PtrLayoutTranslation.h - Layout of the ptr type ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_TARGET_LLVMIR_PTRLAYOUTTRANSLATION_H
#define MLIR_LIB_TARGET_LLVMIR_PTRLAYOUTTRANSLATION_H

#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace mlir::LLVM::detail {

/// Appends to an LLVM data layout string what `spec` says about the builtin
/// `ptr` type. An entry for `!llvm.ptr` that is appended later overrides it.
LogicalResult translatePtrLayouts(DataLayoutSpecInterface spec,
                                  const DataLayout &layout, Location loc,
                                  raw_ostream &stream);

} // namespace mlir::LLVM::detail

#endif // MLIR_LIB_TARGET_LLVMIR_PTRLAYOUTTRANSLATION_H
