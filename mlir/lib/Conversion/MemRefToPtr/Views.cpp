//===- Views.cpp - Views of memrefs to pointers ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/ViewExpander.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

static Value getAllocated(OpBuilder &builder, Location loc, Value memref) {
  return ptr::FromMemRefOp::create(builder, loc, memref,
                                   ptr::PointerKind::allocated);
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

/// Returns true if `op` is to stay, or cannot be replaced without the loss of
/// its allocated pointer.
static bool isKept(Operation *op) {
  // This is what a view is expanded to. Its metadata is resolved from there.
  if (auto cast = dyn_cast<memref::ReinterpretCastOp>(op))
    return isLowered(cast.getSource());
  if (auto wrap = dyn_cast<ptr::FromPtrOp>(op))
    return wrap.getMetadata() && wrap.getMetadataSource() == wrap.getPtr();
  return isa<memref::CastOp, memref::ExtractStridedMetadataOp, ptr::ToMemRefOp>(
      op);
}

namespace {
/// Makes a view from the pointers and the metadata that it states. The patterns
/// of -expand-strided-metadata go first.
struct LowerView : public OpInterfaceRewritePattern<ViewEffectOpInterface> {
  explicit LowerView(MLIRContext *context)
      : OpInterfaceRewritePattern(context, /*benefit=*/0) {}

  LogicalResult matchAndRewrite(ViewEffectOpInterface op,
                                PatternRewriter &rewriter) const override {
    Value view = op->getResult(0), source = op.getViewedOperand().get();
    if (!isa<BaseMemRefType, PtrType>(source.getType()) || !isLowered(view) ||
        isKept(op) || op->getNumResults() != 1 || !isMemoryEffectFree(op))
      return rewriter.notifyMatchFailure(op, "not just a strided view");
    Location loc = op->getLoc();
    auto getElementSize = [&](BaseMemRefType type) -> Value {
      return ptr::TypeOffsetOp::create(rewriter, loc, rewriter.getIndexType(),
                                       type.getElementType());
    };
    memref::ViewExpander expander(rewriter, op, getElementSize);
    if (!expander.canComputeShift() || !expander.canComputeMetadata())
      return rewriter.notifyMatchFailure(op, "the effect is not stated");

    auto type = cast<MemRefType>(view.getType());
    auto pointerType = PtrType::get(getContext(), type.getMemorySpace());
    auto castToView = [&](Value pointer) -> Value {
      if (pointer.getType() == pointerType)
        return pointer;
      return ptr::CastOp::create(rewriter, loc, pointerType, pointer);
    };
    Value aligned = source, allocated;
    if (isa<BaseMemRefType>(source.getType()))
      aligned = ptr::FromMemRefOp::create(rewriter, loc, source);
    if (expander.getEffect().shift != 0) {
      Value shift = getValueOrCreateConstantIndexOp(rewriter, loc,
                                                    expander.computeShift());
      aligned = ptr::PtrAddOp::create(rewriter, loc, aligned, shift);
    }
    aligned = castToView(aligned);
    if (Value described = op.getMetadataSource();
        isa<BaseMemRefType>(described.getType()))
      allocated = castToView(getAllocated(rewriter, loc, described));
    rewriter.replaceOp(op, ptr::createMemRef(rewriter, loc, type, aligned,
                                             allocated,
                                             expander.computeMetadata()));
    return success();
  }
};
} // namespace

/// The sizes are in memory, where the effect of the op cannot refer to them.
static LogicalResult lowerReshape(memref::ReshapeOp op,
                                  PatternRewriter &rewriter) {
  auto type = dyn_cast<MemRefType>(op->getResult(0).getType());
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

/// Looks through a memref that is unranked between two casts.
static LogicalResult lowerCastFromUnranked(memref::CastOp op,
                                           PatternRewriter &rewriter) {
  auto first = op.getSource().getDefiningOp<memref::CastOp>();
  if (!first || isLowered(first) || !isLowered(first.getSource()) ||
      !isLowered(op) ||
      cast<MemRefType>(first.getSource().getType()).getRank() !=
          cast<MemRefType>(op.getType()).getRank())
    return rewriter.notifyMatchFailure(op, "not a round trip");
  auto metadata = memref::ExtractStridedMetadataOp::create(
      rewriter, op.getLoc(), first.getSource());
  return replaceView(rewriter, op, first.getSource(),
                     getAsOpFoldResult(metadata.getResults().drop_front()));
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
  memref::ViewExpander expander(
      rewriter, cast<ViewEffectOpInterface>(source.getOperation()));
  results.append(getValueOrCreateConstantIndexOp(rewriter, loc,
                                                 expander.computeMetadata()));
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
  patterns.add<LowerView>(patterns.getContext());
  patterns.add(lowerCastFromUnranked);
  patterns.add(lowerReshape);
  patterns.add(resolveAllocated);
  patterns.add(resolveMetadata);
}
