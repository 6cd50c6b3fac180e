//===- ArenaPlannerTest.cpp - Properties of arena plans -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Planning/ArenaPlanner.h"

#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"

#include <random>

using namespace mlir;
using namespace mlir::memref;
using llvm::Align;

using Buffers = SmallVector<ArenaBuffer>;

/// Buffers of any size and alignment that live for up to `longest` steps.
static Buffers makeBuffers(unsigned seed, unsigned count, unsigned longest) {
  std::mt19937 random(seed);
  Buffers buffers;
  for (unsigned i = 0; i < count; ++i) {
    uint64_t first = random() % count;
    buffers.push_back({random() % 8 ? random() % 5000 : 0,
                       Align(1u << random() % 9), first,
                       first + random() % longest});
  }
  return buffers;
}

/// A chain of layers, of which some are also read by a later one.
static Buffers makeNetwork(unsigned seed) {
  std::mt19937 random(seed);
  Buffers buffers;
  for (uint64_t i = 0, count = 15 + random() % 46; i < count; ++i)
    buffers.push_back({64 * (1 + random() % 1000), Align(64), i,
                       i + 1 + (random() % 3 ? 0 : random() % 8)});
  return buffers;
}

static bool isLiveAt(const ArenaBuffer &buffer, uint64_t time) {
  return buffer.first <= time && time <= buffer.last;
}

static void expectValid(ArrayRef<ArenaBuffer> buffers, const ArenaPlan &plan) {
  ASSERT_EQ(plan.offsets.size(), buffers.size());
  uint64_t mostLive = 0;
  for (size_t i = 0; i < buffers.size(); ++i) {
    const ArenaBuffer &buffer = buffers[i];
    uint64_t begin = plan.offsets[i], end = begin + buffer.size, live = 0;
    ASSERT_TRUE(llvm::isAligned(buffer.alignment, begin)) << i;
    ASSERT_GE(plan.alignment, buffer.alignment) << i;
    ASSERT_LE(end, plan.size) << i;
    for (size_t j = 0; j < buffers.size(); ++j) {
      if (!isLiveAt(buffers[j], buffer.first))
        continue;
      live += buffers[j].size;
      if (i != j && std::max(begin, plan.offsets[j]) <
                        std::min(end, plan.offsets[j] + buffers[j].size))
        FAIL() << i << " overlaps " << j;
    }
    mostLive = std::max(mostLive, live);
  }
  EXPECT_EQ(plan.liveBytes, mostLive);
}

// The bound cannot be reached with mixed alignments, so a full search would use
// up its budget each time.
static ArenaPlan searchBriefly(ArrayRef<ArenaBuffer> buffers) {
  ArenaBudget budget{/*numBuffers=*/100000, /*reserve=*/0};
  return *planArena(buffers, ArenaStrategy::Search, &budget);
}

TEST(ArenaPlannerTest, BuffersAreAlignedAndApart) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Buffers buffers = makeBuffers(seed, 1 + seed % 50, 1 + seed % 13);
    ArenaPlan greedy = *planArena(buffers, ArenaStrategy::LargestFirst);
    ArenaPlan searched = searchBriefly(buffers);
    expectValid(buffers, greedy);
    expectValid(buffers, searched);
    EXPECT_LE(searched.size, greedy.size);
  }
}

TEST(ArenaPlannerTest, ManyBuffersAreLiveTogether) {
  for (unsigned seed = 0; seed < 5; ++seed) {
    SCOPED_TRACE(seed);
    Buffers buffers = makeBuffers(seed, 1000, 500);
    ArenaPlan plan = searchBriefly(buffers);
    expectValid(buffers, plan);
    EXPECT_LE(plan.size, plan.liveBytes + plan.liveBytes / 4);
  }
}

TEST(ArenaPlannerTest, IsDeterministic) {
  Buffers buffers = makeBuffers(1, 60, 10);
  EXPECT_EQ(searchBriefly(buffers).offsets, searchBriefly(buffers).offsets);
}

TEST(ArenaPlannerTest, NetworksNeedLittleMoreThanTheirLiveBytes) {
  unsigned numImproved = 0;
  // The hard ones need more than their share of a large module.
  ArenaBudget budget{/*numBuffers=*/1000000};
  for (unsigned seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Buffers buffers = makeNetwork(seed);
    ArenaPlan plan = *planArena(buffers, ArenaStrategy::Search, &budget);
    expectValid(buffers, plan);
    EXPECT_LE(plan.size, plan.liveBytes + plan.liveBytes / 200);
    numImproved +=
        plan.size < planArena(buffers, ArenaStrategy::LargestFirst)->size;
  }
  EXPECT_GT(numImproved, 0u);
}

TEST(ArenaPlannerTest, BothEndsOfALifetimeAreLive) {
  EXPECT_EQ(planArena({{8, Align(4), 0, 1}, {8, Align(4), 1, 2}})->size, 16u);
  EXPECT_EQ(planArena({{8, Align(4), 0, 1}, {8, Align(4), 2, 2}})->size, 8u);
}

TEST(ArenaPlannerTest, EmptyBuffersTakeNoRoom) {
  EXPECT_EQ(planArena({})->size, 0u);
  ArenaPlan plan = *planArena({{0, Align(64), 0, 9}, {3, Align(1), 0, 9}});
  EXPECT_EQ(plan.size, 3u);
  EXPECT_EQ(plan.alignment, Align(64));
}

TEST(ArenaPlannerTest, RefusesSizesThatOverflow) {
  uint64_t half = uint64_t(1) << 62, never = ~uint64_t(0);
  EXPECT_FALSE(planArena({{half, Align(1), 0, 0}, {half, Align(1), 0, 0}}));
  EXPECT_FALSE(planArena({{never, Align(8), 0, 0}}));
  EXPECT_EQ(planArena({{half, Align(8), 0, never}})->size, half);
}
