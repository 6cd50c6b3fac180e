//===- Views.cpp - Views of memrefs to pointers ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/Transforms/Passing.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

static Value getAllocated(OpBuilder &builder, Location loc, Value memref) {
  return ptr::FromMemRefOp::create(builder, loc, memref,
                                   ptr::PointerKind::allocated);
}

/// Returns the offset, the sizes and the strides of `memref`.
static SmallVector<OpFoldResult> getMetadata(OpBuilder &builder, Location loc,
                                             Value memref) {
  return getAsOpFoldResult(
      memref::ExtractStridedMetadataOp::create(builder, loc, memref)
          .getResults()
          .drop_front());
}

/// Replaces `view` with a memref that has the pointers of `source`.
static LogicalResult replaceView(PatternRewriter &rewriter, Operation *view,
                                 Value source,
                                 ArrayRef<OpFoldResult> metadata) {
  Location loc = view->getLoc();
  Value aligned = ptr::FromMemRefOp::create(rewriter, loc, source);
  rewriter.replaceOp(
      view, ptr::createMemRef(
                rewriter, loc, cast<MemRefType>(view->getResultTypes().front()),
                aligned, getAllocated(rewriter, loc, source), metadata));
  return success();
}

static LogicalResult lowerView(memref::ViewOp op, PatternRewriter &rewriter) {
  Location loc = op.getLoc();
  Value aligned = ptr::PtrAddOp::create(
      rewriter, loc, ptr::FromMemRefOp::create(rewriter, loc, op.getSource()),
      op.getByteShift());
  rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(
      op, op.getType(), aligned, op.getSizes(), ValueRange(),
      getAllocated(rewriter, loc, op.getSource()));
  return success();
}

static LogicalResult lowerTranspose(memref::TransposeOp op,
                                    PatternRewriter &rewriter) {
  SmallVector<OpFoldResult> source =
      getMetadata(rewriter, op.getLoc(), op.getIn());
  SmallVector<OpFoldResult> metadata = {source.front()};
  AffineMap permutation = op.getPermutation();
  for (unsigned first : {1u, 1 + permutation.getNumDims()})
    for (unsigned dim = 0; dim < permutation.getNumDims(); ++dim)
      metadata.push_back(source[first + permutation.getDimPosition(dim)]);
  return replaceView(rewriter, op, op.getIn(), metadata);
}

static LogicalResult lowerReshape(memref::ReshapeOp op,
                                  PatternRewriter &rewriter) {
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type)
    return rewriter.notifyMatchFailure(op, "the result is unranked");
  Location loc = op.getLoc();
  SmallVector<OpFoldResult> metadata(2 * type.getRank() + 1);
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    if (!type.isDynamicDim(dim))
      continue;
    Value index = arith::ConstantIndexOp::create(rewriter, loc, dim);
    Value size = memref::LoadOp::create(rewriter, loc, op.getShape(), index);
    metadata[1 + dim] = getValueOrCreateCastToIndexLike(
        rewriter, loc, rewriter.getIndexType(), size);
  }
  return replaceView(rewriter, op, op.getSource(), metadata);
}

/// The metadata of other reinterpret_casts is resolved like that of a subview.
static LogicalResult lowerReinterpretCast(memref::ReinterpretCastOp op,
                                          PatternRewriter &rewriter) {
  if (isLowered(op.getSource()) || !isLowered(op))
    return rewriter.notifyMatchFailure(op, "the source has strided metadata");
  SmallVector<OpFoldResult> metadata = op.getMixedOffsets();
  metadata.append(op.getMixedSizes());
  metadata.append(op.getMixedStrides());
  return replaceView(rewriter, op, op.getSource(), metadata);
}

/// Looks through a memref that is unranked between two casts.
static LogicalResult lowerCastFromUnranked(memref::CastOp op,
                                           PatternRewriter &rewriter) {
  auto first = op.getSource().getDefiningOp<memref::CastOp>();
  if (!first || isLowered(first) || !isLowered(first.getSource()) ||
      !isLowered(op) ||
      cast<MemRefType>(first.getSource().getType()).getRank() !=
          cast<MemRefType>(op.getType()).getRank())
    return rewriter.notifyMatchFailure(op, "not a round trip");
  return replaceView(rewriter, op, first.getSource(),
                     getMetadata(rewriter, op.getLoc(), first.getSource()));
}

static LogicalResult lowerMemorySpaceCast(memref::MemorySpaceCastOp op,
                                          PatternRewriter &rewriter) {
  if (!isLowered(op.getSource()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  Location loc = op.getLoc();
  auto type = cast<MemRefType>(op.getType());
  auto getPointer = [&](ptr::PointerKind kind) -> Value {
    return ptr::CastOp::create(
        rewriter, loc, PtrType::get(op.getContext(), type.getMemorySpace()),
        ptr::FromMemRefOp::create(rewriter, loc, op.getSource(), kind));
  };
  Value aligned = getPointer(ptr::PointerKind::aligned);
  Value allocated = getPointer(ptr::PointerKind::allocated);
  rewriter.replaceOp(
      op, ptr::createMemRef(rewriter, loc, type, aligned, allocated,
                            getMetadata(rewriter, loc, op.getSource())));
  return success();
}

/// Drops an assumption about memrefs, as pointers have no equivalent of it.
template <typename OpTy>
static LogicalResult dropAssumption(OpTy op, PatternRewriter &rewriter) {
  if (llvm::none_of(op->getOperands(), isLowered))
    return rewriter.notifyMatchFailure(op, "no layout is strided");
  rewriter.replaceOp(op, op->getOperands());
  return success();
}

static LogicalResult lowerFromPtr(ptr::FromPtrOp op,
                                  PatternRewriter &rewriter) {
  MemRefType type = ptr::Passing::getSplitType(op.getType());
  if (!type)
    return rewriter.notifyMatchFailure(op, "not a strided memref");
  if (!op.getMetadata()) {
    if (!type.hasStaticShape() || memref::getNumLayoutSymbols(type) != 0)
      return rewriter.notifyMatchFailure(op, "the metadata is missing");
    rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(op, type, op.getPtr(),
                                                 ValueRange(), ValueRange(),
                                                 /*allocated=*/Value());
    return success();
  }

  auto metadata = op.getMetadata().getDefiningOp<ptr::GetMetadataOp>();
  if (!metadata)
    return rewriter.notifyMatchFailure(op, "the metadata is opaque");
  Location loc = op.getLoc();
  Value source = metadata.getPtr();
  Value allocated = getAllocated(rewriter, loc, source);
  rewriter.replaceOp(op, ptr::createMemRef(rewriter, loc, type, op.getPtr(),
                                           allocated,
                                           getMetadata(rewriter, loc, source)));
  return success();
}

static LogicalResult resolveMetadata(memref::ExtractStridedMetadataOp op,
                                     PatternRewriter &rewriter) {
  auto source = op.getSource().getDefiningOp<ptr::ToMemRefOp>();
  if (!source)
    return rewriter.notifyMatchFailure(op, "not made from a pointer");
  Location loc = op.getLoc();
  SmallVector<Value> results = {ptr::ToMemRefOp::create(
      rewriter, loc, op.getBaseBuffer().getType(), source.getPtr(),
      ValueRange(), ValueRange(), source.getAllocated())};
  results.append(getValueOrCreateConstantIndexOp(
      rewriter, loc,
      affine::makeComposedFoldedMultiResultAffineApply(
          rewriter, loc, *memref::getStridedMetadataMap(source.getType()),
          getAsOpFoldResult(source.getMetadataOperands()))));
  rewriter.replaceOp(op, results);
  return success();
}

/// A `ptr.to_memref` without an allocated pointer may have any.
static LogicalResult resolveAllocated(ptr::FromMemRefOp op,
                                      PatternRewriter &rewriter) {
  auto source = op.getMemref().getDefiningOp<ptr::ToMemRefOp>();
  if (!source || source.getAllocated() ||
      op.getKind() != ptr::PointerKind::allocated)
    return rewriter.notifyMatchFailure(op, "the pointer is specified");
  rewriter.replaceOp(op, source.getPtr());
  return success();
}

void memref_to_ptr::populateViewPatterns(RewritePatternSet &patterns) {
  patterns.add(dropAssumption<memref::AssumeAlignmentOp>);
  patterns.add(dropAssumption<memref::DistinctObjectsOp>);
  patterns.add(lowerCastFromUnranked);
  patterns.add(lowerFromPtr);
  patterns.add(lowerMemorySpaceCast);
  patterns.add(lowerReinterpretCast);
  patterns.add(lowerReshape);
  patterns.add(lowerTranspose);
  patterns.add(lowerView);
  patterns.add(resolveAllocated);
  patterns.add(resolveMetadata);
}
