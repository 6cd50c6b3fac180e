//===- Layout.cpp - Where buffers are in an arena -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The buffers of a dynamic section are planned for a unit of 1. Multiplying all
// offsets and sizes by the unit keeps them apart. What a buffer needs beyond
// its multiple of the unit, for the fixed part of its size and to be rounded up
// to its alignment, is a gap of constant size. All buffers at higher offsets
// move up by that gap, and those at the same offset share it.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

/// Returns true if `buffer` had better be aligned for each unit than once at
/// run time, because that wastes at most a sixteenth of it.
static bool isAlignedPerUnit(const Buffer &buffer) {
  return llvm::offsetToAlignment(buffer.size.perUnit, buffer.alignment) <=
         buffer.size.perUnit / 16;
}

static LogicalResult placeSection(Section &section, llvm::Align alignment,
                                  ArenaStrategy strategy, ArenaBudget &budget) {
  const Unit *unit = section.size.unit;
  SmallVector<ArenaBuffer> requests;
  requests.reserve(section.buffers.size());
  for (Buffer *buffer : section.buffers)
    requests.push_back(
        {unit ? buffer->size.perUnit : buffer->size.fixed,
         !unit || isAlignedPerUnit(*buffer) ? buffer->alignment : llvm::Align(),
         buffer->first, buffer->last});
  std::optional<ArenaPlan> plan = planArena(requests, strategy, &budget);
  if (!plan)
    return failure();

  if (!unit) {
    // No target has to allocate nothing, and the buffers are not null.
    section.size.fixed = std::max<uint64_t>(plan->size, 1);
    section.liveBytes.fixed = plan->liveBytes;
    for (auto [buffer, offset] :
         llvm::zip_equal(section.buffers, plan->offsets))
      buffer->offset.fixed = offset;
    return success();
  }

  section.size.perUnit = plan->size;
  section.liveBytes = {unit, plan->liveBytes, 0};
  for (auto [buffer, offset] : llvm::zip_equal(section.buffers, plan->offsets))
    buffer->offset = {unit, offset, 0};
  SmallVector<Buffer *> sorted(section.buffers.begin(), section.buffers.end());
  llvm::sort(sorted, [](Buffer *lhs, Buffer *rhs) {
    return lhs->offset.perUnit < rhs->offset.perUnit;
  });
  uint64_t offset = 0, gapsBelow = 0;
  for (Buffer *buffer : sorted) {
    if (std::exchange(offset, buffer->offset.perUnit) != buffer->offset.perUnit)
      gapsBelow = section.size.fixed;
    buffer->offset.fixed = gapsBelow;
    buffer->isRounded = !llvm::isAligned(buffer->alignment, offset);
    uint64_t gap = llvm::alignTo(
        buffer->size.fixed +
            (buffer->isRounded ? buffer->alignment.value() - 1 : 0),
        alignment);
    section.size.fixed =
        std::max(section.size.fixed, llvm::SaturatingAdd(gapsBelow, gap));
  }
  return success();
}

LogicalResult arena::placeBuffers(Arena &arena, uint64_t maxBytes,
                                  ArenaStrategy strategy, ArenaBudget &budget) {
  for (Section &section : arena.sections)
    for (Buffer *buffer : section.buffers)
      arena.alignment = std::max(arena.alignment, buffer->alignment);

  uint64_t bytes = arena.alignment.value();
  Section *previous = nullptr;
  for (Section &section : arena.sections) {
    if (failed(placeSection(section, arena.alignment, strategy, budget)))
      return failure();
    bytes = llvm::SaturatingAdd(bytes, section.size.fixed, section.size.perUnit,
                                arena.alignment.value());
    if (bytes > maxBytes)
      return failure();
    if (previous) {
      section.isRounded =
          previous->isRounded ||
          !llvm::isAligned(arena.alignment, previous->size.perUnit);
      previous->size.fixed =
          llvm::alignTo(previous->size.fixed, arena.alignment);
      if (section.isRounded)
        section.size.fixed += arena.alignment.value();
    }
    previous = &section;
  }
  return success();
}
