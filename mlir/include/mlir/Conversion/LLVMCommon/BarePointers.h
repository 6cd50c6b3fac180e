//===- BarePointers.h - Limits of bare pointer calls ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_BAREPOINTERS_H
#define MLIR_CONVERSION_LLVMCOMMON_BAREPOINTERS_H

#include "mlir/Support/LLVM.h"

namespace mlir {
class Operation;
class TypeRange;

/// Emits an error at `op` unless every memref among `types` can
/// be passed as a bare pointer.
LogicalResult verifyBarePointerTypes(Operation *op, TypeRange types);

/// Gets the functions below `root` ready for the bare pointer convention, which
/// is that of all of them if `useBarePtrCallConv` is set, and otherwise that of
/// those with the `llvm.bareptr` attribute. Emits an error for what the
/// convention cannot express. A partial conversion would leave that behind.
///
/// The one pointer is the aligned one. So that it can also be freed, applies
/// `LLVM::requireSinglePointers` to the modules of those functions.
LogicalResult prepareBarePointerCalls(Operation *root, bool useBarePtrCallConv);

} // namespace mlir

#endif // MLIR_CONVERSION_LLVMCOMMON_BAREPOINTERS_H
