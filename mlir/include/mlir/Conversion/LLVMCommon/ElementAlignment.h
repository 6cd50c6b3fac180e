//===- ElementAlignment.h - What accesses assume ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_ELEMENTALIGNMENT_H
#define MLIR_CONVERSION_LLVMCOMMON_ELEMENTALIGNMENT_H

#include "mlir/IR/Types.h"

namespace mlir {
class Operation;

namespace LLVM {

/// Returns an alignment in bytes that is enough for each access to the LLVM
/// `type` that states none, in the module around `op`.
///
/// Such an access assumes what LLVM's data layout says, and that may be chosen
/// after the conversion. So this is the natural alignment of the type, unless a
/// layout of the module asks for more. A scalable vector asks for nothing.
uint64_t getElementAlignment(Type type, Operation *op);

} // namespace LLVM
} // namespace mlir

#endif // MLIR_CONVERSION_LLVMCOMMON_ELEMENTALIGNMENT_H
