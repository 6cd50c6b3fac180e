//===- SymbolicLayoutTest.cpp - Tests of SymbolicLayout -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/SymbolicLayout.h"
#include "mlir/AsmParser/AsmParser.h"
#include "gtest/gtest.h"

using namespace mlir;

namespace {
class SymbolicLayoutTest : public testing::Test {
protected:
  MemRefType parse(const std::string &text) {
    return cast<MemRefType>(parseType("memref<" + text + ">", &context));
  }
  SymbolicLayout get(const std::string &text) {
    return *SymbolicLayout::get(parse(text));
  }

  MLIRContext context;
  const std::string rows = "?x?xf32, tied<(i, j)[n, m, o] -> (o + i * m + j)>";
  const std::string strided = "?x?xf32, strided<[?, 1], offset: ?>";
  const std::string padded =
      "?x?x?xf32, tied<(i, j, k)[a, b, c, p] -> ((i * b + j) * p + k)>";
};

TEST_F(SymbolicLayoutTest, Contiguity) {
  EXPECT_TRUE(get(rows).isContiguous(0, 1));
  EXPECT_TRUE(get("?x?xf32").isContiguous(0, 1));
  EXPECT_FALSE(get(strided).isContiguous(0, 1));
  EXPECT_TRUE(get("1x?xf32, strided<[?, 2]>").isContiguous(0, 1));
  EXPECT_TRUE(get(padded).isContiguous(0, 1));
  EXPECT_FALSE(get(padded).isContiguous(1, 2));
  EXPECT_FALSE(
      get("?x?xf32, tied<(i, j)[n, m] -> (i + j * n)>").isContiguous(0, 1));
}

TEST_F(SymbolicLayoutTest, Implication) {
  EXPECT_TRUE(get("?x?xf32").implies(parse(rows)));
  EXPECT_TRUE(get("3x4xf32, strided<[4, 1], offset: 8>").implies(parse(rows)));
  EXPECT_FALSE(get("3x4xf32, strided<[5, 1]>").implies(parse(rows)));
  EXPECT_TRUE(get(rows).implies(parse(strided)));
  EXPECT_FALSE(get(strided).implies(parse(rows)));
  EXPECT_FALSE(get(rows).implies(parse("?x?xf32")));
  EXPECT_FALSE(get(rows).implies(parse("?x?xf32, strided<[0, 1], offset: ?>")));
  EXPECT_TRUE(get("?x?x?xf32").implies(parse(padded)));
  EXPECT_FALSE(get("?x?x?xf32, strided<[?, ?, 1]>").implies(parse(padded)));

  std::string rounded =
      "xf32, tied<(i, j)[n, m] -> (i * (m ceildiv 4) * 4 + j)>";
  EXPECT_FALSE(get("?x?xf32").implies(parse("?x?" + rounded)));
  EXPECT_TRUE(get("3x8xf32").implies(parse("?x?" + rounded)));
  // No form holds this relation, so nothing is known to have it.
  EXPECT_FALSE(get("?x?xf32").implies(
      parse("?x?xf32, tied<(i, j)[n, m, s] -> (i * (m + s) + j + s)>")));
}

TEST_F(SymbolicLayoutTest, TypeRoundTrips) {
  for (const std::string &text : {rows, strided, padded})
    EXPECT_EQ(get(text).getType(parse(text)), parse(text));
}

TEST_F(SymbolicLayoutTest, StridesAndOffset) {
  constexpr int64_t kDynamic = ShapedType::kDynamic;
  using Strides = SmallVector<int64_t>;
  EXPECT_EQ(parse(rows).getStridesAndOffset(),
            std::pair(Strides{kDynamic, 1}, kDynamic));
  EXPECT_EQ(parse("?x4" + rows.substr(3)).getStridesAndOffset().first,
            (Strides{4, 1}));
  EXPECT_EQ(parse("?x0" + rows.substr(3)).getStridesAndOffset().first,
            (Strides{kDynamic, 1}));
  EXPECT_FALSE(parse("?xf32, tied<(i)[n] -> (i mod n)>").isStrided());
  EXPECT_EQ(parse("?xf32, tied<(i)[n] -> (n)>").getStridesAndOffset(),
            std::pair(Strides{0}, kDynamic));
  EXPECT_EQ(parse(rows).canonicalizeStridedLayout(), parse(rows));
}
} // namespace
