//===- ReturnedBuffers.h - Let callers allocate results ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_RETURNEDBUFFERS_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_RETURNEDBUFFERS_H

#include "Functions.h"

namespace mlir::memref::arena {

/// Moves the allocations that private functions return to their callers, which
/// pass them as arguments. Returns true if it has moved one, and then
/// `functions` is out of date.
bool moveReturnedBuffers(const Functions &functions);

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_RETURNEDBUFFERS_H
