//===- Accesses.cpp - Uses of memrefs to pointers -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "Lowering.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/MemRefUtils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

Elements::Elements(OpBuilder &builder, Location loc, Value memref)
    : type(cast<MemRefType>(memref.getType()).getElementType()),
      aligned(ptr::FromMemRefOp::create(builder, loc, memref)),
      metadata(memref::ExtractStridedMetadataOp::create(builder, loc, memref)) {
}

Value Elements::first(OpBuilder &builder, Location loc) {
  return advance(builder, loc, aligned, metadata.getOffset());
}

Value Elements::at(OpBuilder &builder, Location loc, ValueRange indices,
                   Bounds bounds) {
  // Indices that are in bounds are not negative, but a stride may be.
  bool isInBounds = bounds == Bounds::In;
  bool isForward = isInBounds && memref::hasNonNegativeStrides(cast<MemRefType>(
                                     metadata.getSource().getType()));
  auto overflow = arith::IntegerOverflowFlags::none;
  if (isInBounds)
    overflow = overflow | arith::IntegerOverflowFlags::nsw;
  if (isForward)
    overflow = overflow | arith::IntegerOverflowFlags::nuw;

  // The first element does not depend on the indices, so loops hoist it.
  Value start = first(builder, loc);
  Value position;
  for (auto [index, stride] : llvm::zip_equal(indices, metadata.getStrides())) {
    Value term = arith::MulIOp::create(builder, loc, index, stride, overflow);
    if (position)
      term = arith::AddIOp::create(builder, loc, position, term, overflow);
    position = term;
  }
  if (!position)
    return start;
  return ptr::ElementPtrOp::create(builder, loc, start, position, type,
                                   isInBounds ? ptr::PtrAddFlags::inbounds
                                              : ptr::PtrAddFlags::none,
                                   isForward);
}

Value Elements::advance(OpBuilder &builder, Location loc, Value pointer,
                        Value count) const {
  return ptr::ElementPtrOp::create(builder, loc, pointer, count, type);
}

AccessFlags::AccessFlags(Operation *op) {
  if (auto aligned = dyn_cast<AlignmentAttrOpInterface>(op))
    if (llvm::MaybeAlign given = aligned.getMaybeAlign())
      alignment = std::min<uint64_t>(given->value(), 1u << 31);
  TypeSwitch<Operation *>(op)
      .Case<memref::LoadOp, memref::StoreOp, vector::LoadOp, vector::StoreOp>(
          [&](auto known) { nontemporal = known.getNontemporal(); });
}

std::optional<SmallVector<Value, 8>>
memref_to_ptr::expandIndices(OpBuilder &builder, Location loc,
                             const IndexedAccess &access) {
  if (access.map)
    return affine::expandAffineMap(builder, loc, access.map, access.indices);
  return SmallVector<Value, 8>(access.indices);
}

namespace {
/// Lowers a plain load or store of one element, of any dialect.
struct LowerAccess : public RewritePattern {
  explicit LowerAccess(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    std::optional<IndexedAccess> access = memref::getIndexedAccess(op);
    if (!access || !access->value)
      return rewriter.notifyMatchFailure(op, "not a plain load or store");
    Value memref = access->base->get(), value = access->value;
    bool isLoad = value.getDefiningOp() == op;
    if (!isLowered(memref))
      return rewriter.notifyMatchFailure(op, "the layout is not strided");
    if (value.getType() != cast<MemRefType>(memref.getType()).getElementType())
      return rewriter.notifyMatchFailure(op, "not one element");
    Location loc = op->getLoc();
    auto indices = expandIndices(rewriter, loc, *access);
    if (!indices)
      return rewriter.notifyMatchFailure(op, "the map divides by zero");

    // The vector dialect leaves an access out of bounds to the target.
    Bounds bounds =
        isa<vector::LoadOp, vector::StoreOp>(op) ? Bounds::Unknown : Bounds::In;
    Value address =
        Elements(rewriter, loc, memref).at(rewriter, loc, *indices, bounds);
    AccessFlags flags(op);
    if (isLoad)
      rewriter.replaceOpWithNewOp<ptr::LoadOp>(
          op, value.getType(), address, flags.alignment, /*isVolatile=*/false,
          flags.nontemporal);
    else
      rewriter.replaceOpWithNewOp<ptr::StoreOp>(
          op, value, address, flags.alignment, /*isVolatile=*/false,
          flags.nontemporal);
    return success();
  }
};
} // namespace

/// A prefetch has no equivalent on pointers, and does not change any value.
template <typename OpTy>
static LogicalResult erasePrefetch(OpTy op, PatternRewriter &rewriter) {
  if (!isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  rewriter.eraseOp(op);
  return success();
}

static LogicalResult lowerDim(memref::DimOp op, PatternRewriter &rewriter) {
  if (!isLowered(op.getSource()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");

  // A size is a valid affine symbol wherever its memref is, so it is computed
  // there. A choice between sizes cannot move.
  if (op.getConstantIndex())
    rewriter.setInsertionPointAfterValue(op.getSource());
  else if (!affine::isTopLevelValue(op) && isUsedByAffineOp(op))
    return rewriter.notifyMatchFailure(op, "it would not be a valid symbol");

  Location loc = op.getLoc();
  ValueRange sizes =
      memref::ExtractStridedMetadataOp::create(rewriter, loc, op.getSource())
          .getSizes();
  if (std::optional<int64_t> dim = op.getConstantIndex()) {
    // Any size will do for a dimension that does not exist.
    rewriter.replaceOp(op, sizes[std::min<uint64_t>(*dim, sizes.size() - 1)]);
    return success();
  }
  Value size = sizes.front();
  for (size_t dim = 1; dim < sizes.size(); ++dim) {
    Value isThis = rewriter.createOrFold<arith::CmpIOp>(
        loc, arith::CmpIPredicate::eq, op.getIndex(),
        arith::ConstantIndexOp::create(rewriter, loc, dim));
    size =
        rewriter.createOrFold<arith::SelectOp>(loc, isThis, sizes[dim], size);
  }
  rewriter.replaceOp(op, size);
  return success();
}

static LogicalResult lowerRank(memref::RankOp op, PatternRewriter &rewriter) {
  auto source = op.getMemref().getDefiningOp<memref::CastOp>();
  auto type =
      source ? dyn_cast<MemRefType>(source.getSource().getType()) : nullptr;
  if (!type)
    return rewriter.notifyMatchFailure(op, "not a cast of a ranked memref");
  rewriter.replaceOpWithNewOp<arith::ConstantIndexOp>(op, type.getRank());
  return success();
}

template <typename OpTy, ptr::PointerKind kind>
static LogicalResult lowerPointerAsIndex(OpTy op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<ptr::CastIntOp>(
      op, op.getType(),
      ptr::FromMemRefOp::create(rewriter, op.getLoc(), op.getSource(), kind));
  return success();
}

static LogicalResult lowerIsNull(memref::IsNullOp op,
                                 PatternRewriter &rewriter) {
  Value aligned =
      ptr::FromMemRefOp::create(rewriter, op.getLoc(), op.getOperand());
  Value null = ptr::ConstantOp::create(
      rewriter, op.getLoc(),
      ptr::NullAttr::get(cast<PtrType>(aligned.getType())));
  rewriter.replaceOpWithNewOp<ptr::CmpOp>(op, ptr::CmpPredicate::eq, aligned,
                                          null);
  return success();
}

static LogicalResult lowerFirstElement(ptr::FromMemRefOp op,
                                       PatternRewriter &rewriter) {
  if (op.getKind() != ptr::PointerKind::first_element ||
      !isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "not a ranked first element");
  rewriter.replaceOp(op, Elements(rewriter, op.getLoc(), op.getMemref())
                             .first(rewriter, op.getLoc()));
  return success();
}

static LogicalResult lowerToPtr(ptr::ToPtrOp op, PatternRewriter &rewriter) {
  Value source = op.getPtr();
  if (!isa<BaseMemRefType>(source.getType()))
    return rewriter.notifyMatchFailure(op, "not a memref");
  rewriter.replaceOpWithNewOp<ptr::FromMemRefOp>(op, source);
  return success();
}

void memref_to_ptr::populateAccessPatterns(RewritePatternSet &patterns) {
  patterns.add<LowerAccess>(patterns.getContext());
  patterns.add(erasePrefetch<affine::AffinePrefetchOp>);
  patterns.add(erasePrefetch<memref::PrefetchOp>);
  patterns.add(lowerDim);
  patterns.add(lowerFirstElement);
  patterns.add(lowerIsNull);
  patterns.add(lowerRank);
  patterns.add(lowerToPtr);
  patterns.add(lowerPointerAsIndex<memref::ExtractAlignedPointerAsIndexOp,
                                   ptr::PointerKind::aligned>);
  patterns.add(lowerPointerAsIndex<memref::ExtractAllocatedPointerAsIndexOp,
                                   ptr::PointerKind::allocated>);
}
