//===- Deallocations.h - The ops that free planned buffers ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_DEALLOCATIONS_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_DEALLOCATIONS_H

#include "Timeline.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::memref::arena {

/// Returns the operands that `op` frees, if it is a deallocation that can be
/// taken away from them.
std::optional<MutableArrayRef<OpOperand>> getFreedOperands(Operation *op);

/// Returns true if the results of `op` tell which allocation an operand is in.
bool identifiesAllocations(Operation *op);

/// Adds to `tests` the ops of `timeline` that take or compare the pointers of
/// memrefs only to decide what is freed.
void findOwnershipTests(const Timeline &timeline, DenseSet<Operation *> &tests);

/// Says whether an operand of a deallocation is in an arena.
enum class InArena { Never, Maybe, Always };

/// Keeps `dealloc` from freeing any of `arenas`. `operands` has an entry for
/// each operand that it frees.
void spareArenas(Operation *dealloc, ArrayRef<InArena> operands,
                 ArrayRef<Value> arenas);

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_DEALLOCATIONS_H
