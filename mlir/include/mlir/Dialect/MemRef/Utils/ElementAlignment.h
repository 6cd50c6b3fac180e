//===- ElementAlignment.h - Alignment in elements ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_ELEMENTALIGNMENT_H
#define MLIR_DIALECT_MEMREF_UTILS_ELEMENTALIGNMENT_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::memref {

/// Returns true if the distance from the first element of a memref of `type` to
/// the element `indices` is known to be a multiple of `count` elements.
bool isAlignedElement(MemRefType type, ArrayRef<OpFoldResult> indices,
                      int64_t count);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_UTILS_ELEMENTALIGNMENT_H
