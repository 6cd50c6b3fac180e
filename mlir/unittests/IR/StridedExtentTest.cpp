//===- StridedExtentTest.cpp - Tests of the extent of a layout ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/StridedExtent.h"
#include "gtest/gtest.h"

using namespace mlir;

TEST(StridedExtentTest, StridesOfBothSigns) {
  EXPECT_EQ(getStaticExtremePosition(Extreme::Lowest, 20, {3, 4}, {-8, 2}), 4);
  EXPECT_EQ(getStaticExtremePosition(Extreme::Highest, 20, {3, 4}, {-8, 2}),
            26);
  EXPECT_EQ(getStaticExtremePosition(Extreme::Highest, 5, {}, {}), 5);
}

TEST(StridedExtentTest, Unknown) {
  EXPECT_FALSE(getStaticExtremePosition(Extreme::Highest, 0,
                                        {ShapedType::kDynamic, 4}, {4, 1}));
  EXPECT_FALSE(
      getStaticExtremePosition(Extreme::Highest, 0, {3, 4}, {INT64_MAX, 1}));
}
