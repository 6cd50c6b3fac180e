//===- Layout.h - Where buffers are in an arena -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_LAYOUT_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_LAYOUT_H

#include "BufferSizes.h"
#include "Lifetimes.h"
#include "mlir/Dialect/MemRef/Planning/ArenaPlanner.h"

namespace mlir::memref::arena {
struct Arena;

/// A `memref.alloc`, or the memory that a call passes to its callee.
struct Buffer : Lifetime {
  explicit Buffer(const Lifetime &lifetime) : Lifetime(lifetime) {}

  /// For a call, the arena of the callee.
  const Arena *calleeArena = nullptr;
  /// Whether it is the second place of a carried buffer, which comes next.
  bool isSpare = false;
  Attribute memorySpace;
  ByteCount size;
  llvm::Align alignment;

  /// The buffer starts at `offset` in its section. If `isRounded`, the part
  /// that depends on the unit is first rounded up to `alignment`.
  ByteCount offset;
  bool isRounded = false;
};

/// The buffers of an arena that have one unit. Only they share bytes.
struct Section {
  SmallVector<Buffer *, 2> buffers;
  ByteCount size, liveBytes;
  /// Whether the start of the section is rounded up at run time.
  bool isRounded = false;
};

enum class ArenaKind { Heap, Global, Argument };

struct Arena {
  bool isStatic() const {
    return sections.size() == 1 && !sections.front().size.unit;
  }

  ArenaKind kind = ArenaKind::Heap;
  Attribute memorySpace;
  /// The op of the entry block before which the arena must be there.
  Operation *start = nullptr;
  /// Why the arena is on the heap although the user asked for other storage.
  StringRef whyHeap;
  /// Each starts at the end of the one before. Only the first may be static.
  SmallVector<Section, 1> sections;
  llvm::Align alignment;
};

/// Places the buffers of `arena`. Fails if that takes more than `maxBytes`. See
/// `planArena` for the other parameters.
LogicalResult placeBuffers(Arena &arena, uint64_t maxBytes,
                           ArenaStrategy strategy, ArenaBudget &budget);

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_LAYOUT_H
