//===- BufferAliasAnalysisTest.cpp - Aliases of buffers -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"
#include "mlir/Dialect/MemRef/Analysis/ArgumentFacts.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"
#include <set>

using namespace mlir;
using namespace mlir::memref;

/// Each op with a name location defines a buffer of that name.
static constexpr const char *kProgram = R"mlir(
!m = memref<4x4xi32>
!column = memref<4x2xi32, strided<[4, 1], offset: ?>>
!row = memref<1x4xi32, strided<[4, 1], offset: ?>>
memref.global @g : !m
memref.global constant @c : !m = dense<0>
func.func private @opaque(!m) -> !m
func.func private @distinct(%a: !m loc("distinct0"), %b: !m loc("distinct1"),
                            %c: !m loc("distinct2")) {
  call @inner(%a, %b) : (!m, !m) -> ()
  return
}
func.func private @inner(%a: !m loc("inner0"), %b: !m loc("inner1")) {
  %g = memref.get_global @g : !m loc("innerGlobal")
  return
}
func.func private @mixed(%a: !m loc("mixed0"), %b: !m loc("mixed1")) {
  return
}
func.func @f(%a: !m loc("a"), %b: !m loc("b"),
             %n: !m {llvm.noalias} loc("noalias"), %flag: i1, %i: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %g = memref.get_global @g : !m loc("global")
  %c = memref.get_global @c : !m loc("constant")
  %p = memref.alloc() : !m loc("private")
  %e = memref.alloc() : !m loc("escaped")
  %u = call @opaque(%e) : (!m) -> !m loc("unknown")
  %s = arith.select %flag, %e, %g : !m loc("select")
  %d:2 = memref.distinct_objects %a, %b : !m, !m
  %da = memref.cast %d#0 : !m to memref<?x4xi32> loc("distinctA")
  %db = memref.cast %d#1 : !m to memref<?x4xi32> loc("distinctB")
  %l = memref.subview %p[0, %c0] [4, 2] [1, 1] : !m to !column loc("left")
  %x = memref.subview %p[0, %c1] [4, 2] [1, 1] : !m to !column loc("middle")
  %r = memref.subview %p[0, %c2] [4, 2] [1, 1] : !m to !column loc("right")
  %t = scf.for %j = %c0 to %i step %c1 iter_args(%carried = %e) -> !m {
    %k = arith.addi %j, %c1 : index
    %0 = memref.subview %p[%j, 0] [1, 4] [1, 1] : !m to !row loc("row")
    %1 = memref.subview %p[%k, 0] [1, 4] [1, 1] : !m to !row loc("nextRow")
    scf.yield %g : !m
  } loc("carried")
  call @distinct(%e, %g, %g) : (!m, !m, !m) -> ()
  call @mixed(%e, %g) : (!m, !m) -> ()
  call @mixed(%a, %b) : (!m, !m) -> ()
  return
}
)mlir";

namespace {
class BufferAliasTest : public ::testing::Test {
protected:
  void SetUp() override {
    context.loadDialect<func::FuncDialect, MemRefDialect, scf::SCFDialect>();
    module = parseSourceString<ModuleOp>(kProgram, &context);
    ASSERT_TRUE(module);
    auto add = [&](ValueRange values) {
      for (Value value : values)
        if (auto name = dyn_cast<NameLoc>(value.getLoc()))
          buffers[name.getName().getValue()] = value;
    };
    module->walk([&](Operation *op) {
      add(op->getResults());
      if (auto function = dyn_cast<func::FuncOp>(op))
        if (!function.isExternal())
          add(function.getArguments());
    });
  }

  /// "any" stands for all memory that code elsewhere can reach.
  BufferAccess write(StringRef name) {
    EXPECT_TRUE(name == "any" || buffers.contains(name)) << name.str();
    return {/*op=*/nullptr, buffers.lookup(name), /*isWrite=*/true};
  }

  bool conflict(StringRef lhs, StringRef rhs, Operation *loop = nullptr) {
    BufferAliasAnalysis aliases(options);
    bool result = aliases.mayConflict(write(lhs), write(rhs), loop);
    EXPECT_EQ(result, aliases.mayConflict(write(rhs), write(lhs), loop));
    return result;
  }

  MLIRContext context;
  OwningOpRef<ModuleOp> module;
  llvm::MapVector<StringRef, Value> buffers;
  BufferAliasAnalysis::Options options;
};
} // namespace

TEST_F(BufferAliasTest, ArgumentsMayAlias) {
  EXPECT_TRUE(conflict("a", "b"));
  EXPECT_TRUE(conflict("a", "global"));
  EXPECT_TRUE(conflict("a", "any"));
  EXPECT_FALSE(conflict("a", "constant"));
  EXPECT_FALSE(conflict("a", "escaped"));
  for (StringRef other : {"a", "global", "unknown", "any"})
    EXPECT_FALSE(conflict("noalias", other));
  EXPECT_FALSE(conflict("distinctA", "distinctB"));
  EXPECT_TRUE(conflict("distinctA", "b"));

  options.assumeDistinctArguments = true;
  EXPECT_FALSE(conflict("a", "b"));
  EXPECT_FALSE(conflict("a", "global"));
  EXPECT_TRUE(conflict("a", "distinctA"));
}

TEST_F(BufferAliasTest, OnlyEscapedAllocationsAreReachable) {
  for (StringRef other : {"unknown", "any"}) {
    EXPECT_TRUE(conflict("escaped", other));
    EXPECT_FALSE(conflict("private", other));
  }
}

TEST_F(BufferAliasTest, FollowsControlFlow) {
  for (StringRef joined : {"select", "carried"}) {
    EXPECT_TRUE(conflict(joined, "escaped"));
    EXPECT_TRUE(conflict(joined, "global"));
    EXPECT_FALSE(conflict(joined, "private"));
  }
}

TEST_F(BufferAliasTest, ComparesViews) {
  EXPECT_FALSE(conflict("left", "right"));
  EXPECT_TRUE(conflict("left", "middle"));
  EXPECT_TRUE(conflict("middle", "right"));
  EXPECT_FALSE(conflict("row", "nextRow"));
  EXPECT_TRUE(conflict("row", "nextRow", buffers["carried"].getDefiningOp()));
}

TEST_F(BufferAliasTest, CallsProveArgumentsDistinct) {
  EXPECT_TRUE(conflict("inner0", "inner1"));
  ArgumentFacts facts(*module);
  options.facts = &facts;
  EXPECT_FALSE(conflict("distinct0", "distinct1"));
  EXPECT_TRUE(conflict("distinct1", "distinct2"));
  EXPECT_FALSE(conflict("inner0", "inner1"));
  EXPECT_FALSE(conflict("inner0", "innerGlobal"));
  EXPECT_TRUE(conflict("inner1", "innerGlobal"));
  EXPECT_TRUE(conflict("mixed0", "mixed1"));
  EXPECT_TRUE(conflict("a", "b"));
}

TEST_F(BufferAliasTest, IndexFindsEachConflict) {
  auto names = llvm::to_vector(llvm::make_first_range(buffers));
  names.push_back("any");
  BufferAliasAnalysis aliases;
  AccessIndex index(aliases);
  for (StringRef name : names)
    index.add(write(name));
  for (StringRef lhs : names) {
    for (StringRef rhs : names) {
      bool isFound =
          index.findConflict(write(lhs), [&](const AccessIndex::Group &group) {
            return group.access.buffer == write(rhs).buffer;
          });
      EXPECT_EQ(isFound, conflict(lhs, rhs)) << lhs.str() << " " << rhs.str();
    }
  }
}

TEST_F(BufferAliasTest, ClassifiesUses) {
  auto getKinds = [&](StringRef name) {
    std::set<UseKind> kinds;
    walkBufferUses(buffers[name], [&](OpOperand &, UseKind kind) {
      kinds.insert(kind);
      return WalkResult::advance();
    });
    return kinds;
  };
  EXPECT_EQ(getKinds("private"), std::set{UseKind::View});
  EXPECT_EQ(getKinds("escaped"), (std::set{UseKind::Forward, UseKind::Call}));
}
