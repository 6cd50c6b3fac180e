//===- ArenaPlanner.h - Pack buffers into one arena -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_PLANNING_ARENAPLANNER_H
#define MLIR_DIALECT_MEMREF_PLANNING_ARENAPLANNER_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Alignment.h"

#include <cstdint>
#include <optional>

namespace mlir::memref {

/// A buffer that needs a place in an arena.
struct ArenaBuffer {
  /// The size in bytes.
  uint64_t size;
  llvm::Align alignment;
  /// The buffer is live at these two times and between them. Only the order of
  /// times matters.
  uint64_t first, last;
};

struct ArenaPlan {
  /// The position of each buffer, in bytes from the start of the arena.
  SmallVector<uint64_t> offsets;
  /// The size and the alignment that the arena needs.
  uint64_t size = 0;
  llvm::Align alignment;
  /// The most bytes that are live at one time. No plan is smaller.
  uint64_t liveBytes = 0;
};

enum class ArenaStrategy {
  /// Places the largest buffer first, at the lowest offset that is free.
  LargestFirst,
  /// Searches for a better order, starting from that one.
  Search,
};

/// The effort that several plans share, so that a caller with many arenas does
/// not pay the fixed part of it for each.
struct ArenaBudget {
  /// The number of buffers in all arenas. Each brings an equal share of steps.
  size_t numBuffers = 0;
  /// The steps that are left for the searches that need more than their share.
  uint64_t reserve = 1 << 24;
};

/// Returns offsets at which each of `buffers` is aligned, and shares no byte
/// with another that is live at the same time. Returns nothing if the sizes and
/// alignments add up to more than an `int64_t` holds.
///
/// The result depends only on the arguments, and takes O(n log n) time.
std::optional<ArenaPlan>
planArena(ArrayRef<ArenaBuffer> buffers,
          ArenaStrategy strategy = ArenaStrategy::Search,
          ArenaBudget *shared = nullptr);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_PLANNING_ARENAPLANNER_H
