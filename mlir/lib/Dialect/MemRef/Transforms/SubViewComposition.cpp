//===- SubViewComposition.cpp - Replacing a subview chain -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SubViewComposition.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;

void memref::replaceWithComposedSubView(RewriterBase &rewriter, SubViewOp op,
                                        SmallVector<OpFoldResult> offsets,
                                        ArrayRef<OpFoldResult> sizes,
                                        ArrayRef<OpFoldResult> strides) {
  auto inner = op.getSource().getDefiningOp<SubViewOp>();
  // A negative offset must be an operand.
  for (OpFoldResult &offset : offsets)
    if (getConstantIntValue(offset).value_or(0) < 0)
      offset = getValueOrCreateConstantIndexOp(rewriter, op.getLoc(), offset);

  auto [fullStrides, offset] =
      getStridesAndOffset(cast<MemRefType>(SubViewOp::inferResultType(
          inner.getSourceType(), offsets, sizes, strides)));
  llvm::SmallBitVector innerDropped = inner.getDroppedDims();
  llvm::SmallBitVector outerDropped = op.getDroppedDims();
  SmallVector<int64_t> keptStrides;
  unsigned outerDim = 0;
  for (auto [dim, stride] : llvm::enumerate(fullStrides))
    if (!innerDropped[dim] && !outerDropped[outerDim++])
      keptStrides.push_back(stride);

  MemRefType type = op.getType();
  if (getStridesAndOffset(type) != std::make_pair(keptStrides, offset))
    type = MemRefType::Builder(type).setLayout(
        StridedLayoutAttr::get(op.getContext(), offset, keptStrides));
  Value result = rewriter.create<SubViewOp>(
      op.getLoc(), type, inner.getSource(), offsets, sizes, strides);
  if (type == op.getType())
    return rewriter.replaceOp(op, result);
  rewriter.replaceOpWithNewOp<CastOp>(op, op.getType(), result);
}
