//===- ViewEffectTest.cpp - Effects of views against their types ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The verifiers infer the type of a view by integer arithmetic of their own.
// These tests check that each static field of such a type is what the effect of
// the view gives at run time.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Verifier.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::memref;

namespace {
/// The metadata of a memref at run time.
struct Metadata {
  int64_t offset = 0;
  SmallVector<int64_t> sizes, strides;
};

class ViewEffectTest : public ::testing::Test {
protected:
  ViewEffectTest() : builder(&context), loc(builder.getUnknownLoc()) {
    context.loadDialect<MemRefDialect>();
    builder.setInsertionPointToEnd(&block);
  }

  /// Returns `value` as an attribute, or as an operand if `isDynamic`.
  OpFoldResult getIndex(int64_t value, bool isDynamic) {
    if (!isDynamic)
      return builder.getIndexAttr(value);
    Value operand = block.addArgument(builder.getIndexType(), loc);
    operands[operand] = value;
    return operand;
  }

  /// Returns a memref that is `source`. Each bit of `hidden` makes a field of
  /// its type dynamic: a size, then a stride, and then the offset.
  Value getSource(unsigned hidden) {
    Metadata known = source;
    auto hide = [&](int64_t &field) {
      if (hidden & 1)
        field = ShapedType::kDynamic;
      hidden >>= 1;
    };
    llvm::for_each(known.sizes, hide);
    llvm::for_each(known.strides, hide);
    hide(known.offset);
    MemRefLayoutAttrInterface layout =
        StridedLayoutAttr::get(&context, known.offset, known.strides);
    return block.addArgument(
        MemRefType::get(known.sizes, builder.getF32Type(), layout), loc);
  }

  /// Calls `test` on contiguous memrefs of rank 3, with each mix of static and
  /// dynamic fields.
  void forEachSource(function_ref<void(Value)> test) {
    const int64_t shapes[][3] = {{4, 6, 2}, {1, 6, 2}, {4, 6, 1}, {1, 6, 1}};
    for (const auto &shape : shapes) {
      for (int64_t step : {1, -3}) {
        source.offset = 500;
        source.sizes = {shape[0], shape[1], shape[2]};
        source.strides = {shape[1] * shape[2] * step, shape[2] * step, step};
        for (unsigned hidden = 0; hidden < 128; ++hidden)
          test(getSource(hidden));
      }
    }
  }

  /// Returns the metadata that `view` states.
  Metadata evaluate(Value view) {
    ViewEffect effect = getViewEffect(view);
    SmallVector<AffineExpr> values;
    auto get = [&](AffineExpr expr) -> int64_t {
      return cast<AffineConstantExpr>(expr.replaceSymbols(values)).getValue();
    };
    auto compute = [&](const ViewEffect::Symbol &symbol) -> int64_t {
      switch (symbol.kind) {
      case ViewEffect::Symbol::SourceOffset:
        return source.offset;
      case ViewEffect::Symbol::SourceSize:
        return source.sizes[symbol.dim];
      case ViewEffect::Symbol::SourceStride:
        return source.strides[symbol.dim];
      case ViewEffect::Symbol::SourceElementSize:
        return 4;
      case ViewEffect::Symbol::Operand:
        return operands.lookup(symbol.operand);
      case ViewEffect::Symbol::Select:
        return get(get(symbol.size) == 1 ? symbol.ifUnit : symbol.otherwise);
      case ViewEffect::Symbol::Equal:
        EXPECT_EQ(get(symbol.ofOperands), get(symbol.ofSource));
        return get(symbol.ofOperands);
      }
      llvm_unreachable("unknown kind of symbol");
    };
    for (const ViewEffect::Symbol &symbol : effect.getSymbols())
      values.push_back(effect.getConstant(compute(symbol)));

    EXPECT_EQ(get(effect.shift), 0);
    Metadata result;
    result.offset = get(effect.offset);
    llvm::append_range(result.sizes, llvm::map_range(effect.sizes, get));
    llvm::append_range(result.strides, llvm::map_range(effect.strides, get));
    return result;
  }

  void expectAgreement(Operation *op) {
    ASSERT_TRUE(succeeded(verify(op)));
    auto type = cast<MemRefType>(op->getResult(0).getType());
    Metadata known, stated = evaluate(op->getResult(0));
    ASSERT_TRUE(
        succeeded(type.getStridesAndOffset(known.strides, known.offset)));
    auto expectField = [](int64_t inType, int64_t value) {
      EXPECT_EQ(ShapedType::isDynamic(inType) ? value : inType, value);
    };
    expectField(known.offset, stated.offset);
    for (auto [inType, value] : llvm::zip_equal(type.getShape(), stated.sizes))
      expectField(inType, value);
    for (auto [inType, value] : llvm::zip_equal(known.strides, stated.strides))
      expectField(inType, value);
  }

  MLIRContext context;
  Block block;
  OpBuilder builder;
  Location loc;
  Metadata source;
  DenseMap<Value, int64_t> operands;
};
} // namespace

TEST_F(ViewEffectTest, SubView) {
  forEachSource([&](Value memref) {
    for (bool isDynamic : {false, true}) {
      SmallVector<OpFoldResult> offsets = {
          getIndex(0, false), getIndex(1, isDynamic), getIndex(0, isDynamic)};
      SmallVector<OpFoldResult> sizes = {
          getIndex(1, false), getIndex(3, isDynamic), getIndex(1, false)};
      SmallVector<OpFoldResult> steps = {
          getIndex(1, false), getIndex(2, isDynamic), getIndex(5, false)};
      auto full =
          SubViewOp::create(builder, loc, memref, offsets, sizes, steps);
      expectAgreement(full);
      MemRefType reduced = SubViewOp::inferRankReducedResultType(
          full.getType().getShape().slice(1, 1), full.getSourceType(), offsets,
          sizes, steps);
      expectAgreement(SubViewOp::create(builder, loc, reduced, memref, offsets,
                                        sizes, steps));
    }
  });
}

TEST_F(ViewEffectTest, Transpose) {
  SmallVector<unsigned> order = {2, 0, 1};
  auto permutation =
      AffineMapAttr::get(AffineMap::getPermutationMap(order, &context));
  forEachSource([&](Value memref) {
    expectAgreement(TransposeOp::create(builder, loc, memref, permutation));
  });
}

TEST_F(ViewEffectTest, Collapse) {
  SmallVector<ReassociationIndices> outer = {{0, 1}, {2}},
                                    inner = {{0}, {1, 2}};
  SmallVector<ReassociationIndices> all(1, ReassociationIndices{0, 1, 2});
  forEachSource([&](Value memref) {
    expectAgreement(CollapseShapeOp::create(builder, loc, memref, outer));
    expectAgreement(CollapseShapeOp::create(builder, loc, memref, inner));
    expectAgreement(CollapseShapeOp::create(builder, loc, memref, all));
  });
}

TEST_F(ViewEffectTest, CollapseSkipsDynamicUnit) {
  source.sizes = {2, 1};
  source.strides = {7, 1};
  SmallVector<ReassociationIndices> all(1, ReassociationIndices{0, 1});
  auto op = CollapseShapeOp::create(builder, loc, getSource(0b10), all);
  EXPECT_EQ(evaluate(op.getResult()).strides.front(), 7);
}

TEST_F(ViewEffectTest, Expand) {
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2, 3}, {4}};
  forEachSource([&](Value memref) {
    auto type = cast<MemRefType>(memref.getType());
    // Each bit makes a size of the middle group dynamic.
    for (unsigned hidden = 0; hidden < 8; ++hidden) {
      if ((hidden != 0) != type.isDynamicDim(1))
        continue;
      SmallVector<OpFoldResult> sizes = {
          getIndex(source.sizes[0], type.isDynamicDim(0)),
          getIndex(2, hidden & 1), getIndex(1, hidden & 2),
          getIndex(3, hidden & 4),
          getIndex(source.sizes[2], type.isDynamicDim(2))};
      Type result = *ExpandShapeOp::computeExpandedType(
          type, decomposeMixedValues(sizes).first, groups);
      expectAgreement(
          ExpandShapeOp::create(builder, loc, result, memref, groups, sizes));
    }
  });
}
