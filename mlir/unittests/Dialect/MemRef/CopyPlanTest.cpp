//===- CopyPlanTest.cpp - Tests of CopyPlan -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/CopyPlan.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/MLIRContext.h"
#include "gtest/gtest.h"

using namespace mlir;
using memref::CopyPlan;
using Strategy = CopyPlan::Strategy;

namespace {
class CopyPlanTest : public ::testing::Test {
protected:
  CopyPlan plan(StringRef target, StringRef source) {
    return CopyPlan::get(cast<MemRefType>(parseType(target, &context)),
                         cast<MemRefType>(parseType(source, &context)),
                         /*op=*/nullptr);
  }

  MLIRContext context;
};
} // namespace

TEST_F(CopyPlanTest, MergesWhatBothSidesAllow) {
  CopyPlan padding = plan("memref<1x4x4x3xf32, strided<[108, 18, 3, 1]>>",
                          "memref<?x?x?x?xf32>");
  EXPECT_EQ(padding.strategy, Strategy::Runs);
  ASSERT_EQ(padding.loops.size(), 2u);
  EXPECT_EQ(padding.loops[0].sourceStride, 12);
  EXPECT_EQ(padding.loops[1].size, 12);

  EXPECT_TRUE(plan("memref<?x?xf32>", "memref<?x?xf32>").isContiguous());
  EXPECT_FALSE(plan("memref<?x?xf32>", "memref<?x?xf32, strided<[?, 1]>>")
                   .isContiguous());
}

TEST_F(CopyPlanTest, FollowsTheTarget) {
  StringRef columns = "memref<8x4xf32, strided<[1, 8]>>";
  CopyPlan both = plan(columns, columns);
  EXPECT_EQ(both.strategy, Strategy::Runs);
  EXPECT_EQ(both.loops.size(), 2u);
  ASSERT_EQ(both.reordered.size(), 1u);
  EXPECT_EQ(both.reordered[0].size, 32);
}

TEST_F(CopyPlanTest, BlocksALargeTransposition) {
  EXPECT_EQ(
      plan("memref<?x?xf32>", "memref<?x?xf32, strided<[1, ?]>>").strategy,
      Strategy::Blocks);
  EXPECT_EQ(
      plan("memref<20x20xf32>", "memref<20x20xf32, strided<[1, 20]>>").strategy,
      Strategy::Elements);
  EXPECT_EQ(
      plan("memref<?x?xf32>", "memref<?x?xf32, strided<[?, ?]>>").strategy,
      Strategy::AtRunTime);
}

TEST_F(CopyPlanTest, Empty) {
  EXPECT_EQ(plan("memref<?x0xf32>", "memref<?x?xf32>").strategy,
            Strategy::Nothing);
}
