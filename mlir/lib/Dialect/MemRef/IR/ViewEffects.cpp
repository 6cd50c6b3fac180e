//===- ViewEffects.cpp - What the memref views do -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file states how each view changes the pointer, the offset, the sizes and
// the strides of its source.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/ViewEffects.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns an expression for each of `statics`, which is the next of `dynamics`
/// where it is dynamic.
static SmallVector<AffineExpr>
getMixed(ViewEffect &effect, ArrayRef<int64_t> statics, ValueRange dynamics) {
  SmallVector<AffineExpr> exprs;
  unsigned next = 0;
  for (int64_t value : statics)
    exprs.push_back(ShapedType::isDynamic(value)
                        ? effect.getOperand(dynamics[next++])
                        : effect.getConstant(value));
  return exprs;
}

static void describeSameMemRef(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
  effect.keepsMetadata = true;
}

void AssumeAlignmentOp::describeView(ViewEffect &effect) {
  describeSameMemRef(effect);
}

void CastOp::describeView(ViewEffect &effect) { describeSameMemRef(effect); }

void MemorySpaceCastOp::describeView(ViewEffect &effect) {
  describeSameMemRef(effect);
}

void ExtractStridedMetadataOp::describeView(ViewEffect &effect) {
  effect.shift = effect.offset = effect.getConstant(0);
}

void ReinterpretCastOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
  effect.offset = getMixed(effect, getStaticOffsets(), getOffsets()).front();
  effect.sizes = getMixed(effect, getStaticSizes(), getSizes());
  effect.strides = getMixed(effect, getStaticStrides(), getStrides());
}

/// The dynamic sizes are in memory, so no expression gives them.
void ReshapeOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
}

void ViewOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getOperand(getByteShift());
  effect.offset = effect.getConstant(0);
  effect.sizes = getMixed(effect, getType().getShape(), getSizes());
  effect.strides.assign(effect.sizes.size(), effect.getConstant(1));
  for (size_t dim = effect.sizes.size(); dim-- > 1;)
    effect.strides[dim - 1] = effect.strides[dim] * effect.sizes[dim];
}

void SubViewOp::describeView(ViewEffect &effect) {
  effect.shift = effect.getConstant(0);
  effect.offset = effect.getSourceOffset();
  SmallVector<AffineExpr> sizes =
      getMixed(effect, getStaticSizes(), getSizes());
  SmallVector<AffineExpr> steps =
      getMixed(effect, getStaticStrides(), getStrides());
  llvm::SmallBitVector dropped = getDroppedDims();
  for (auto [dim, mixedStart] : llvm::enumerate(getMixedOffsets())) {
    AffineExpr start = effect.getOperand(mixedStart);
    AffineExpr stride = effect.getSourceStride(dim);
    effect.offset = effect.offset + start * stride;
    if (dropped[dim])
      continue;
    effect.sizes.push_back(sizes[dim]);
    effect.strides.push_back(steps[dim] * stride);
  }
}

void memref::describeTranspose(ViewEffect &effect, AffineMap permutation) {
  effect.shift = effect.getConstant(0);
  effect.offset = effect.getSourceOffset();
  for (unsigned dim = 0; dim < permutation.getNumResults(); ++dim) {
    unsigned sourceDim = permutation.getDimPosition(dim);
    effect.sizes.push_back(effect.getSourceSize(sourceDim));
    effect.strides.push_back(effect.getSourceStride(sourceDim));
  }
}

void TransposeOp::describeView(ViewEffect &effect) {
  describeTranspose(effect, getPermutation());
}

void memref::describeCollapse(ViewEffect &effect, MemRefType source,
                              ArrayRef<ReassociationIndices> groups) {
  effect.shift = effect.getConstant(0);
  effect.offset = effect.getSourceOffset();
  for (const ReassociationIndices &group : groups) {
    // The stride is that of the innermost dimension whose size is not 1, which
    // may be known only at run time.
    AffineExpr product = effect.getConstant(1), stride;
    for (int64_t dim : group) {
      if (source.getDimSize(dim) == 1)
        continue;
      AffineExpr size = effect.getSourceSize(dim);
      AffineExpr inner = effect.getSourceStride(dim);
      product = product * size;
      // In the identity layout, a dimension of size 1 has the stride of the one
      // before it anyway.
      bool mayBeSkipped = stride && source.isDynamicDim(dim) &&
                          !source.getLayout().isIdentity();
      stride = mayBeSkipped ? effect.selectIfUnit(size, stride, inner) : inner;
    }
    effect.sizes.push_back(product);
    effect.strides.push_back(stride ? stride
                                    : effect.getSourceStride(group.front()));
  }
}

void CollapseShapeOp::describeView(ViewEffect &effect) {
  describeCollapse(effect, getSrcType(), getReassociationIndices());
}

/// Returns the product of the constants among `sizes` if the others are just
/// one, which then follows from the product of all. Returns 0 otherwise.
static int64_t getDivisor(ArrayRef<AffineExpr> sizes) {
  uint64_t divisor = 1;
  unsigned numDynamic = 0;
  for (AffineExpr size : sizes) {
    if (auto constant = dyn_cast<AffineConstantExpr>(size))
      divisor *= constant.getValue();
    else
      ++numDynamic;
  }
  return numDynamic == 1 ? std::max<int64_t>(divisor, 0) : 0;
}

void memref::describeExpand(ViewEffect &effect, ArrayRef<AffineExpr> sizes,
                            ArrayRef<ReassociationIndices> groups) {
  effect.shift = effect.getConstant(0);
  effect.offset = effect.getSourceOffset();
  effect.sizes.assign(sizes.begin(), sizes.end());
  effect.strides.assign(sizes.size(), effect.getConstant(1));
  for (auto [sourceDim, group] : llvm::enumerate(groups)) {
    int64_t divisor = getDivisor(sizes.slice(group.front(), group.size()));
    AffineExpr total = effect.getSourceSize(sourceDim);

    // The number of elements in the dimensions after the current one is the
    // product of these two.
    AffineExpr constant = effect.getConstant(1), dynamic = constant;
    SmallVector<AffineExpr> counts;
    for (int64_t dim : llvm::reverse(group)) {
      counts.push_back(
          divisor && dynamic != 1
              ? effect.getEqual(dynamic * constant,
                                (total * constant).floorDiv(divisor))
              : dynamic * constant);
      if (isa<AffineConstantExpr>(sizes[dim])) {
        constant = constant * sizes[dim];
        continue;
      }
      dynamic = dynamic * sizes[dim];
      if (divisor)
        effect.sizes[dim] =
            effect.getEqual(sizes[dim], total.floorDiv(divisor));
    }

    AffineExpr stride = effect.getSourceStride(sourceDim);
    for (auto [dim, count] : llvm::zip_equal(llvm::reverse(group), counts))
      effect.strides[dim] = count * stride;
  }
}

void ExpandShapeOp::describeView(ViewEffect &effect) {
  SmallVector<AffineExpr> sizes =
      getMixed(effect, getStaticOutputShape(), getOutputShape());
  describeExpand(effect, sizes, getReassociationIndices());
}
