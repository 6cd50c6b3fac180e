//===- ElementAlignment.cpp - Alignment in elements -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/ElementAlignment.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include <numeric>

using namespace mlir;

/// How many ops `getDivisor` looks through.
static constexpr unsigned kMaxDepth = 6;

/// Returns a divisor of the positive `count` that is known to divide `index`.
static int64_t getDivisor(OpFoldResult index, int64_t count,
                          unsigned depth = 0) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return std::gcd(*constant % count, count);
  auto value = dyn_cast<Value>(index);
  if (!value || depth == kMaxDepth)
    return 1;
  auto get = [&](OpFoldResult operand) {
    return getDivisor(operand, count, depth + 1);
  };
  if (auto op = value.getDefiningOp<arith::AddIOp>())
    return std::gcd(get(op.getLhs()), get(op.getRhs()));
  if (auto op = value.getDefiningOp<arith::MulIOp>())
    return std::gcd(get(op.getLhs()) * get(op.getRhs()), count);
  if (auto op = value.getDefiningOp<affine::AffineApplyOp>())
    return std::gcd(op.getAffineMap().getResult(0).getLargestKnownDivisor(),
                    count);

  auto loop = dyn_cast_if_present<LoopLikeOpInterface>(
      value.getParentBlock()->getParentOp());
  if (!loop || loop.getSingleInductionVar() != value)
    return 1;
  std::optional<OpFoldResult> start = loop.getSingleLowerBound();
  std::optional<OpFoldResult> step = loop.getSingleStep();
  return start && step ? std::gcd(get(*start), get(*step)) : 1;
}

bool memref::isAlignedElement(MemRefType type, ArrayRef<OpFoldResult> indices,
                              int64_t count) {
  SmallVector<int64_t> strides;
  int64_t offset;
  if (failed(type.getStridesAndOffset(strides, offset)))
    return false;

  // The terms that are constant may make up for each other.
  int64_t remainder = 0;
  // Divides the product of the sizes of the inner dimensions.
  int64_t inner = 1;
  for (int64_t dim = type.getRank() - 1; dim >= 0; --dim) {
    bool isStatic = ShapedType::isStatic(strides[dim]);
    int64_t factor = type.getLayout().isIdentity() ? inner : 1;
    if (isStatic)
      factor = strides[dim] % count;
    std::optional<int64_t> index = getConstantIntValue(indices[dim]);
    if (index && isStatic)
      remainder += *index % count * factor;
    else if (getDivisor(indices[dim], count) * factor % count != 0)
      return false;
    if (!type.isDynamicDim(dim))
      inner = std::gcd(inner * (type.getDimSize(dim) % count), count);
  }
  return remainder % count == 0;
}
