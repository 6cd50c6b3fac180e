//===- SubViewComposition.cpp - Replacing a subview chain -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SubViewComposition.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;

void memref::replaceWithComposedSubView(RewriterBase &rewriter, SubViewOp op,
                                        SmallVector<OpFoldResult> offsets,
                                        ArrayRef<OpFoldResult> sizes,
                                        ArrayRef<OpFoldResult> strides) {
  auto inner = op.getSource().getDefiningOp<SubViewOp>();
  MemRefType sourceType = inner.getSourceType();
  // An offset that is negative, or out of bounds in code that does not run,
  // verifies only as an operand.
  bool inBounds =
      verifyInBoundsSlice(sourceType.getShape(), offsets, sizes, strides)
          .isValid;
  for (OpFoldResult &offset : offsets)
    if (!inBounds || getConstantIntValue(offset).value_or(0) < 0)
      offset = getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), offset);

  MemRefType fullType = SubViewOp::inferResultType(
      sourceType, decomposeMixedValues(offsets).first,
      decomposeMixedValues(sizes).first, decomposeMixedValues(strides).first);
  auto [fullStrides, offset] = fullType.getStridesAndOffset();
  llvm::SmallBitVector innerDropped = inner.getDroppedDims();
  llvm::SmallBitVector outerDropped = op.getDroppedDims();
  SmallVector<int64_t> keptStrides;
  unsigned outerDim = 0;
  for (auto [dim, stride] : llvm::enumerate(fullStrides))
    if (!innerDropped[dim] && !outerDropped[outerDim++])
      keptStrides.push_back(stride);

  MemRefType type = op.getType();
  if (type.getStridesAndOffset() != std::make_pair(keptStrides, offset))
    type = MemRefType::Builder(type).setLayout(
        StridedLayoutAttr::get(op.getContext(), offset, keptStrides));
  Value result = SubViewOp::create(rewriter, op.getLoc(), type,
                                   inner.getSource(), offsets, sizes, strides);
  if (type == op.getType())
    return rewriter.replaceOp(op, result);
  rewriter.replaceOpWithNewOp<CastOp>(op, op.getType(), result);
}
