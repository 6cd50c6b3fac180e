//===- NormalizeSymbolicAllocs.h - Allocs with symbols ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NORMALIZESYMBOLICALLOCS_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NORMALIZESYMBOLICALLOCS_H

#include "mlir/IR/Operation.h"

namespace mlir::memref {

/// Gives the identity layout to each allocation in `root` whose layout depends
/// on its operands, if it is only accessed by indices, measured and freed.
void normalizeSymbolicAllocs(Operation *root);

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NORMALIZESYMBOLICALLOCS_H
