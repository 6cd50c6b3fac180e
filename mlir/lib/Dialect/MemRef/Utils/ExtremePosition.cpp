//===- ExtremePosition.cpp - Compute an extent ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/ExtremePosition.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"

using namespace mlir;

namespace {
struct IndexArithmetic {
  Value constant(int64_t value) const {
    return arith::ConstantIndexOp::create(builder, loc, value);
  }
  Value add(Value lhs, Value rhs) const {
    return builder.createOrFold<arith::AddIOp>(loc, lhs, rhs);
  }
  Value multiply(Value lhs, Value rhs) const {
    return builder.createOrFold<arith::MulIOp>(loc, lhs, rhs);
  }
  Value decrement(Value number) const {
    return builder.createOrFold<arith::SubIOp>(loc, number, constant(1));
  }
  Value clamp(Extreme extreme, Value reach, Value /*stride*/) const {
    if (extreme == Extreme::Lowest)
      return builder.createOrFold<arith::MinSIOp>(loc, reach, constant(0));
    return builder.createOrFold<arith::MaxSIOp>(loc, reach, constant(0));
  }

  OpBuilder &builder;
  Location loc;
};
} // namespace

Value memref::computeExtremePosition(OpBuilder &builder, Location loc,
                                     Extreme extreme, OpFoldResult offset,
                                     ArrayRef<OpFoldResult> sizes,
                                     ArrayRef<OpFoldResult> strides) {
  Value start = getValueOrCreateConstantIndexOp(builder, loc, offset);
  SmallVector<Value> sizeValues =
      getValueOrCreateConstantIndexOp(builder, loc, sizes);
  SmallVector<Value> strideValues =
      getValueOrCreateConstantIndexOp(builder, loc, strides);
  return getExtremePosition(IndexArithmetic{builder, loc}, extreme, start,
                            sizeValues, strideValues);
}
