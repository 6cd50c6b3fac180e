//===- RangeAliasAnalysisTest.cpp - Tests of range aliasing ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/RangeAliasAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::memref;

namespace {
class RangeAliasTest : public ::testing::Test {
protected:
  RangeAliasTest() {
    DialectRegistry registry;
    registry.insert<affine::AffineDialect, func::FuncDialect,
                    memref::MemRefDialect, ptr::PtrDialect>();
    registerRangeAliasAnalysis(registry);
    context.appendDialectRegistry(registry);
  }

  /// Parses a function body. Its ops are found by their unit attributes.
  void parse(const Twine &arguments, const Twine &body) {
    module = parseSourceString<ModuleOp>(("memref.global @g : memref<4xi32>\n"
                                          "memref.global @h : memref<4xi32>\n"
                                          "func.func @f(%i: index, %j: index" +
                                          arguments +
                                          ") {\n"
                                          "%c0 = arith.constant 0 : index\n"
                                          "%c1 = arith.constant 1 : index\n"
                                          "%c2 = arith.constant 2 : index\n" +
                                          body + "\nreturn }")
                                             .str(),
                                         &context);
    ASSERT_TRUE(module);
  }

  Operation *find(StringRef name) {
    Operation *found = nullptr;
    module->walk([&](Operation *op) {
      if (op->hasAttr(name))
        found = op;
    });
    return found;
  }

  AliasResult accesses(StringRef lhs, StringRef rhs) {
    BufferAliasAnalysis aliases;
    AddressResolver &resolver = aliases.getResolver();
    return aliases.alias(resolver.getRange(*getIndexedAccess(find(lhs))),
                         resolver.getRange(*getIndexedAccess(find(rhs))));
  }

  AliasResult values(StringRef lhs, StringRef rhs) {
    return AliasAnalysis(*module).alias(find(lhs)->getResult(0),
                                        find(rhs)->getResult(0));
  }

  MLIRContext context;
  OwningOpRef<ModuleOp> module;
};
} // namespace

TEST(Polynomial, IsCanonical) {
  PolynomialPool pool;
  Polynomial x = pool.getVariable({1}), y = pool.getVariable({2});
  Polynomial product = pool.multiply(pool.add(x, y), pool.subtract(x, y));
  EXPECT_EQ(product, pool.subtract(pool.multiply(x, x), pool.multiply(y, y)));
  EXPECT_EQ(pool.subtract(pool.add(x, 3), x), Polynomial(3));
  EXPECT_EQ(pool.getCoefficient(pool.add(pool.multiply(x, 5), product), x), 5);
  EXPECT_FALSE(pool.isNonNegative(x));
}

TEST_F(RangeAliasTest, PointerArithmetic) {
  parse(", %p: ptr", R"mlir(
    %q = ptr.ptr_add %p, %i : ptr, index
    %r = ptr.ptr_add %q, %c2 : ptr, index
    %s = ptr.cast %r : ptr to ptr<1>
    %0 = ptr.load %q {half} : ptr -> i16
    %1 = ptr.load %q {word} : ptr -> i32
    %2 = ptr.load %s {next} : ptr<1> -> i16
    %3 = ptr.load %p {base} : ptr -> i16
  )mlir");
  EXPECT_TRUE(accesses("half", "word").isMust());
  EXPECT_TRUE(accesses("half", "next").isNo());
  EXPECT_TRUE(accesses("word", "next").isPartial());
  EXPECT_TRUE(accesses("half", "base").isMay());
}

TEST_F(RangeAliasTest, SplitIndexCancelsOut) {
  parse(", %m: memref<4x8xi32>", R"mlir(
    %flat = memref.collapse_shape %m [[0, 1]] : memref<4x8xi32> into memref<32xi32>
    %0 = affine.load %m[%i floordiv 8, %i mod 8] {split} : memref<4x8xi32>
    %1 = affine.load %flat[%i] {whole} : memref<32xi32>
    %2 = affine.load %flat[%i floordiv 2] {half} : memref<32xi32>
    %3 = affine.load %flat[(%i + 1) floordiv 2] {rounded} : memref<32xi32>
    %4 = affine.load %flat[%i ceildiv 2] {up} : memref<32xi32>
  )mlir");
  EXPECT_TRUE(accesses("split", "whole").isMust());
  EXPECT_TRUE(accesses("half", "rounded").isMay());
  EXPECT_TRUE(accesses("rounded", "up").isMust());
}

TEST_F(RangeAliasTest, SizeOfIndexIsNotAssumed) {
  parse(", %m: memref<4xindex>", R"mlir(
    %c8 = arith.constant 8 : index
    %p = ptr.from_memref %m : memref<4xindex> -> ptr
    %size = ptr.type_offset index : index
    %q = ptr.ptr_add %p, %size : ptr, index
    %r = ptr.ptr_add %p, %c8 : ptr, index
    %0 = memref.load %m[%c1] {one} : memref<4xindex>
    %1 = memref.load %m[%c2] {two} : memref<4xindex>
    %2 = ptr.load %q {by_size} : ptr -> index
    %3 = ptr.load %r {by_eight} : ptr -> index
  )mlir");
  EXPECT_TRUE(accesses("one", "two").isNo());
  EXPECT_TRUE(accesses("one", "by_size").isMust());
  EXPECT_TRUE(accesses("one", "by_eight").isMay());
  EXPECT_TRUE(accesses("two", "by_eight").isMay());
}

TEST_F(RangeAliasTest, EveryView) {
  parse(", %raw: memref<128xi8>", R"mlir(
    %c8 = arith.constant 8 : index
    %flat = memref.view %raw[%c8][%j] : memref<128xi8> to memref<?xi32>
    %wide = memref.expand_shape %flat [[0, 1]] output_shape [2, %i]
        : memref<?xi32> into memref<2x?xi32>
    %tall = memref.transpose %wide (a, b) -> (b, a)
        : memref<2x?xi32> to memref<?x2xi32, strided<[1, ?]>>
    %column = memref.subview %tall[0, 1] [%i, 1] [1, 1]
        : memref<?x2xi32, strided<[1, ?]>> to memref<?xi32, strided<[1], offset: ?>>
    %again = memref.collapse_shape %wide [[0, 1]] : memref<2x?xi32> into memref<?xi32>
    %reset = memref.reinterpret_cast %column to offset: [0], sizes: [4], strides: [1]
        : memref<?xi32, strided<[1], offset: ?>> to memref<4xi32>
    %first = ptr.from_memref first_element %column
        : memref<?xi32, strided<[1], offset: ?>> -> ptr
    %0 = memref.load %column[%c2] {column} : memref<?xi32, strided<[1], offset: ?>>
    %1 = affine.load %again[%i + 2] {same} : memref<?xi32>
    %2 = affine.load %again[%i] {row_start} : memref<?xi32>
    %3 = ptr.load %first {first} : ptr -> i32
    %4 = affine.load %reset[0] {reset} : memref<4xi32>
    %5 = affine.load %raw[9] {inside} : memref<128xi8>
    %6 = affine.load %raw[7] {before} : memref<128xi8>
  )mlir");
  EXPECT_TRUE(accesses("column", "same").isMust());
  EXPECT_TRUE(accesses("column", "row_start").isNo());
  EXPECT_TRUE(accesses("first", "row_start").isMust());
  EXPECT_TRUE(accesses("reset", "inside").isPartial());
  EXPECT_TRUE(accesses("reset", "before").isNo());
}

TEST_F(RangeAliasTest, Strides) {
  parse(", %m: memref<8xi32>, %d: memref<2xi32, strided<[?]>>", R"mlir(
    %back = memref.subview %m[3] [4] [-1] {back}
        : memref<8xi32> to memref<4xi32, strided<[-1], offset: 3>>
    %one = memref.subview %m[1] [1] [1] {one}
        : memref<8xi32> to memref<1xi32, strided<[1], offset: 1>>
    %high = memref.subview %m[4] [4] [1] {high}
        : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
    %0 = affine.load %d[0] {first} : memref<2xi32, strided<[?]>>
    %1 = affine.load %d[1] {second} : memref<2xi32, strided<[?]>>
  )mlir");
  EXPECT_TRUE(values("back", "high").isNo());
  EXPECT_FALSE(values("back", "one").isNo());
  // A dynamic stride may be 0.
  EXPECT_TRUE(accesses("first", "second").isMay());
}

TEST_F(RangeAliasTest, Roots) {
  parse(", %p: ptr, %q: ptr", R"mlir(
    %g = memref.get_global @g : memref<4xi32> {g}
    %g2 = memref.get_global @g : memref<4xi32> {g2}
    %h = memref.get_global @h : memref<4xi32> {h}
    %a = memref.alloc() {a} : memref<4xi32>
    %mp = ptr.to_memref %p {p} : ptr -> memref<4xi32>
    %mq = ptr.to_memref %q {q} : ptr -> memref<4xi32>
    %pa = ptr.from_memref %a : memref<4xi32> -> ptr
    %number = ptr.cast_int %pa : ptr to i64
    %made = ptr.cast_int %number {made} : i64 to ptr
  )mlir");
  EXPECT_TRUE(values("g", "g2").isMust());
  EXPECT_TRUE(values("g", "h").isNo());
  EXPECT_TRUE(values("g", "a").isNo());
  EXPECT_TRUE(values("a", "p").isNo());
  EXPECT_TRUE(values("p", "q").isMay());
  EXPECT_TRUE(values("g", "p").isMay());
  EXPECT_TRUE(values("a", "made").isMay());
}

TEST_F(RangeAliasTest, ModRef) {
  parse(", %m: memref<8xi32>", R"mlir(
    %high = memref.subview %m[4] [4] [1] {high}
        : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
    %p = ptr.from_memref %m : memref<8xi32> -> ptr
    %0 = ptr.load %p {low} : ptr -> i32
    %1 = ptr.load volatile %p {port} : ptr -> i32
    affine.store %0, %m[5] {store} : memref<8xi32>
  )mlir");
  AliasAnalysis analysis(*module);
  Value high = find("high")->getResult(0);
  EXPECT_TRUE(analysis.getModRef(find("low"), high).isNoModRef());
  EXPECT_TRUE(analysis.getModRef(find("port"), high).isModAndRef());
  EXPECT_EQ(analysis.getModRef(find("store"), high), ModRefResult::getMod());
}

TEST_F(RangeAliasTest, MaskedAccesses) {
  parse(", %m: memref<8xi32>, %mask: vector<8xi1>, %v: vector<8xi32>", R"mlir(
    %high = memref.subview %m[4] [4] [1] {high}
        : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
    %p = ptr.from_memref %m : memref<8xi32> -> ptr
    %lanes = ptr.ptr_add %p, %v : ptr, vector<8xi32>
    ptr.masked_store %v, %p, %mask {masked} : vector<8xi32>, ptr
    ptr.scatter %v, %lanes, %mask {scatter} : vector<8xi32>, vector<8xptr>
  )mlir");
  RangeAliasAnalysis analysis;
  Value high = find("high")->getResult(0);
  EXPECT_TRUE(analysis.getModRef(find("masked"), high).isMod());
  EXPECT_TRUE(analysis.getModRef(find("scatter"), high).isMod());
}

TEST_F(RangeAliasTest, LongChainNeedsNoStack) {
  constexpr int length = 50000;
  std::string body;
  for (int i = 0; i < length; ++i)
    body += llvm::formatv("%p{0} = ptr.ptr_add %p{1}, %c1 : ptr, index\n",
                          i + 1, i);
  parse(", %p0: ptr",
        body + "%0 = ptr.load %p" + Twine(length) + " {last} : ptr -> i8");
  AddressResolver resolver;
  EXPECT_EQ(resolver.getRange(*getIndexedAccess(find("last"))).start,
            Polynomial(length));
}
