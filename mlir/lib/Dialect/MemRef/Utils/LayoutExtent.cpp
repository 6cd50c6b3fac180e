//===- LayoutExtent.cpp - The room that a layout takes --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/LayoutExtent.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/Utils/ExtremePosition.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::memref;

namespace {
/// Evaluates an affine expression on closed intervals, which also bounds a
/// layout that is not strided.
struct IntervalBuilder {
  struct Interval {
    Value low, high;
  };

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(builder, value);
  }

  template <typename OpTy>
  Value apply(Value lhs, Value rhs) {
    return builder.createOrFold<OpTy>(lhs, rhs);
  }

  /// Rounds down with the ops that every target lowers. `rhs` is positive.
  Value floorDiv(Value lhs, Value rhs) {
    Value quotient = apply<arith::DivSIOp>(lhs, rhs);
    Value remainder = apply<arith::RemSIOp>(lhs, rhs);
    return apply<arith::AddIOp>(
        quotient,
        apply<arith::MaxSIOp>(apply<arith::MinSIOp>(remainder, constant(0)),
                              constant(-1)));
  }

  /// Returns the positions of a strided layout, given its offset, sizes and
  /// strides as expressions of the symbols.
  Interval getPositions(ArrayRef<AffineExpr> metadata) {
    SmallVector<OpFoldResult> strides;
    for (AffineExpr stride : metadata.take_back(sizes.size()))
      strides.push_back(get(stride).low);
    Value offset = get(metadata.front()).low;
    auto getPosition = [&](Extreme extreme) {
      return computeExtremePosition(builder, builder.getLoc(), extreme, offset,
                                    getAsOpFoldResult(ValueRange(sizes)),
                                    strides);
    };
    return {getPosition(Extreme::Lowest), getPosition(Extreme::Highest)};
  }

  Interval get(AffineExpr expr) {
    if (auto dim = dyn_cast<AffineDimExpr>(expr))
      return {constant(0),
              apply<arith::SubIOp>(sizes[dim.getPosition()], constant(1))};
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!binary) {
      auto symbol = dyn_cast<AffineSymbolExpr>(expr);
      Value value = symbol
                        ? symbols[symbol.getPosition()]
                        : constant(cast<AffineConstantExpr>(expr).getValue());
      return {value, value};
    }

    Interval lhs = get(binary.getLHS()), rhs = get(binary.getRHS());
    bool isExact = expr.isSymbolicOrConstant();
    if (expr.getKind() == AffineExprKind::Add) {
      Value low = apply<arith::AddIOp>(lhs.low, rhs.low);
      return {low, isExact ? low : apply<arith::AddIOp>(lhs.high, rhs.high)};
    }
    if (expr.getKind() == AffineExprKind::Mul) {
      // One side is a single value.
      Value first = apply<arith::MulIOp>(lhs.low, rhs.low);
      if (isExact)
        return {first, first};
      Value last = apply<arith::MulIOp>(lhs.high, rhs.high);
      return {apply<arith::MinSIOp>(first, last),
              apply<arith::MaxSIOp>(first, last)};
    }

    // The divisor may be a size, and so be 0 for an empty memref.
    Value divisor = apply<arith::MaxSIOp>(rhs.low, constant(1));
    Value most = apply<arith::SubIOp>(divisor, constant(1));
    if (expr.getKind() == AffineExprKind::Mod) {
      if (!isExact)
        return {constant(0), most};
      Value value = apply<arith::SubIOp>(
          lhs.low, apply<arith::MulIOp>(floorDiv(lhs.low, divisor), divisor));
      return {value, value};
    }
    if (expr.getKind() == AffineExprKind::CeilDiv)
      lhs = {apply<arith::AddIOp>(lhs.low, most),
             apply<arith::AddIOp>(lhs.high, most)};
    Value low = floorDiv(lhs.low, divisor);
    return {low, isExact ? low : floorDiv(lhs.high, divisor)};
  }

  ImplicitLocOpBuilder builder;
  ValueRange symbols;
  SmallVector<Value> sizes;
};
} // namespace

SmallVector<LayoutExtent> memref::computeLayoutExtents(OpBuilder &builder,
                                                       Location loc,
                                                       MemRefType type,
                                                       ValueRange operands) {
  IntervalBuilder intervals{ImplicitLocOpBuilder(loc, builder), operands, {}};
  auto next = operands.begin();
  for (int64_t size : type.getShape())
    intervals.sizes.push_back(
        ShapedType::isDynamic(size) ? *next++ : intervals.constant(size));

  SmallVector<LayoutExtent> extents;
  Value zero = intervals.constant(0), one = intervals.constant(1);
  AffineMap map = getLayoutMapOfOperands(type);
  FailureOr<AffineMap> metadata = getStridedMetadataMap(type);
  bool isStrided = succeeded(metadata) && map.getNumResults() == 1;
  for (AffineExpr expr : map.getResults()) {
    auto [low, high] = isStrided
                           ? intervals.getPositions(metadata->getResults())
                           : intervals.get(expr);
    Value start = intervals.apply<arith::MinSIOp>(low, zero);
    Value size = intervals.apply<arith::AddIOp>(
        intervals.apply<arith::SubIOp>(high, start), one);
    extents.push_back({start, intervals.apply<arith::MaxSIOp>(size, zero)});
  }
  return extents;
}
