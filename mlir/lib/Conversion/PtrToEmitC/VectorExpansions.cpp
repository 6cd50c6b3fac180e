//===- VectorExpansions.cpp - Vector ops as simpler ones ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expansions.h"
#include "Numbers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"

using namespace mlir;
using vector::CombiningKind;

static LogicalResult expandFMA(vector::FMAOp op, PatternRewriter &rewriter) {
  if (op.getVectorType().getElementType().isF32())
    return rewriter.notifyMatchFailure(op, "has a formula of its own");
  rewriter.replaceOpWithNewOp<math::FmaOp>(op, op.getLhs(), op.getRhs(),
                                           op.getAcc());
  return success();
}

/// Compares the position of each lane with the bound, in 32 bits.
static LogicalResult expandCreateMask(vector::CreateMaskOp op,
                                      PatternRewriter &rewriter) {
  VectorType type = op.getVectorType();
  if (type.getRank() > 1 || type.isScalable())
    return rewriter.notifyMatchFailure(op, "is not one row");
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  int32_t size = type.getNumElements();
  Value bound = arith::MaxSIOp::create(b, op->getOperand(0),
                                       arith::ConstantIndexOp::create(b, 0));
  bound =
      arith::MinSIOp::create(b, bound, arith::ConstantIndexOp::create(b, size));
  bound = arith::IndexCastOp::create(b, b.getI32Type(), bound);
  VectorType wide = type.clone(b.getI32Type());
  SmallVector<int32_t> steps = llvm::to_vector(llvm::seq<int32_t>(0, size));
  Value positions = arith::ConstantOp::create(
      b, DenseElementsAttr::get(wide, ArrayRef<int32_t>(steps)));
  Value bounds = vector::BroadcastOp::create(b, wide, bound);
  rewriter.replaceOpWithNewOp<arith::CmpIOp>(op, arith::CmpIPredicate::slt,
                                             positions, bounds);
  return success();
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

/// As in LLVM, a sum or a product of floats goes through the elements in order.
/// Any other reduction combines halves.
static LogicalResult expandReduction(vector::ReductionOp op,
                                     PatternRewriter &rewriter) {
  if (isa<vector::MaskOp>(op->getParentOp()) ||
      op.getSourceVectorType().isScalable())
    return rewriter.notifyMatchFailure(op, "is masked or scalable");
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  auto combine = [&](Value value, Value partial) {
    if (!partial)
      return value;
    return vector::makeArithReduction(b, b.getLoc(), op.getKind(), value,
                                      partial, op.getFastmathAttr());
  };
  Type type = op.getType();
  bool isSum = op.getKind() == CombiningKind::ADD;
  bool isOrdered =
      isa<FloatType>(type) && (isSum || op.getKind() == CombiningKind::MUL) &&
      !bitEnumContainsAll(op.getFastmath(), arith::FastMathFlags::reassoc);

  Value source = op.getVector();
  int64_t size = op.getSourceVectorType().getNumElements();
  while (!isOrdered && size > 2 && size % 2 == 0) {
    size /= 2;
    auto getHalf = [&](int64_t offset) -> Value {
      int64_t stride = 1;
      return vector::ExtractStridedSliceOp::create(
          b, source, ArrayRef<int64_t>(offset), ArrayRef<int64_t>(size),
          ArrayRef<int64_t>(stride));
    };
    Value low = getHalf(0);
    source = combine(getHalf(size), low);
  }

  Value result = op.getAcc();
  if (!result && isOrdered && isSum)
    result = arith::ConstantOp::create(b, b.getZeroAttr(type));
  for (Value element : vector::ToElementsOp::create(b, source)->getResults())
    result = combine(element, result);
  rewriter.replaceOp(op, result);
  return success();
}

//===----------------------------------------------------------------------===//
// Packed elements
//===----------------------------------------------------------------------===//

bool ptr_to_emitc::isPacked(VectorType type) {
  Type element = type.getElementType();
  return !type.isScalable() && element.isIntOrFloat() && getPadding(element);
}

Value ptr_to_emitc::repack(OpBuilder &builder, Location loc, Value source,
                           VectorType type) {
  ImplicitLocOpBuilder b(loc, builder);
  int64_t from = cast<VectorType>(source.getType()).getElementTypeBitWidth();
  int64_t to = type.getElementTypeBitWidth();
  Type word =
      b.getIntegerType(llvm::PowerOf2Ceil(std::max<int64_t>({from, to, 8})));
  auto reinterpret = [&](Value value, Type result) -> Value {
    if (value.getType() == result)
      return value;
    return arith::BitcastOp::create(b, result, value);
  };
  auto getNumber = [&](int64_t number) -> Value {
    return arith::ConstantOp::create(b, b.getIntegerAttr(word, number));
  };

  SmallVector<Value> pieces;
  for (Value element : vector::ToElementsOp::create(b, source)->getResults()) {
    Value bits = reinterpret(element, b.getIntegerType(from));
    pieces.push_back(bits.getType() == word
                         ? bits
                         : arith::ExtUIOp::create(b, word, bits).getResult());
  }

  SmallVector<Value> elements;
  for (int64_t start = 0; start < type.getNumElements() * to; start += to) {
    Value bits = getNumber(0);
    int64_t end = std::min<int64_t>(start + to, pieces.size() * from);
    for (int64_t i = start / from; i * from < end; ++i) {
      int64_t shift = i * from - start;
      Value piece = pieces[i];
      if (shift > 0)
        piece = arith::ShLIOp::create(b, piece, getNumber(shift));
      else if (shift < 0)
        piece = arith::ShRUIOp::create(b, piece, getNumber(-shift));
      bits = i == start / from
                 ? piece
                 : arith::OrIOp::create(b, bits, piece).getResult();
    }
    if (!word.isInteger(to))
      bits = arith::TruncIOp::create(b, b.getIntegerType(to), bits);
    elements.push_back(reinterpret(bits, type.getElementType()));
  }
  return vector::FromElementsOp::create(b, type, elements);
}

static LogicalResult expandBitCast(vector::BitCastOp op,
                                   PatternRewriter &rewriter) {
  VectorType from = op.getSourceVectorType(), to = op.getResultVectorType();
  if (!ptr_to_emitc::isPacked(from) && !ptr_to_emitc::isPacked(to))
    return rewriter.notifyMatchFailure(op, "is a cast of the lanes");
  // An index has 64 bits here.
  auto getFixed = [&](VectorType type) {
    return type.getElementType().isIndex() ? type.clone(rewriter.getI64Type())
                                           : type;
  };
  auto convert = [&](Value value, VectorType type) -> Value {
    if (value.getType() == type)
      return value;
    return arith::IndexCastOp::create(rewriter, op.getLoc(), type, value);
  };
  Value result = ptr_to_emitc::repack(rewriter, op.getLoc(),
                                      convert(op.getSource(), getFixed(from)),
                                      getFixed(to));
  rewriter.replaceOp(op, convert(result, to));
  return success();
}

void ptr_to_emitc::populateVectorExpansions(RewritePatternSet &patterns) {
  patterns.add(expandBitCast);
  patterns.add(expandCreateMask);
  patterns.add(expandFMA);
  patterns.add(expandReduction);
  vector::populateVectorMaskOpLoweringPatterns(patterns);
  vector::populateVectorStepLoweringPatterns(patterns);
}
