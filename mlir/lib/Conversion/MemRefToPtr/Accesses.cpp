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
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

namespace {
/// The elements of a memref in memory.
struct Elements {
  Elements(OpBuilder &builder, Location loc, Value memref)
      : type(cast<MemRefType>(memref.getType()).getElementType()),
        aligned(ptr::FromMemRefOp::create(builder, loc, memref)),
        metadata(
            memref::ExtractStridedMetadataOp::create(builder, loc, memref)) {}

  /// Returns the address of the element at `indices`.
  Value at(OpBuilder &builder, Location loc, ValueRange indices) {
    return at(builder, loc, indices, metadata.getStrides());
  }

  Value at(OpBuilder &builder, Location loc, ValueRange indices,
           ValueRange strides) {
    // The first element does not depend on the indices, so loops hoist it.
    Value first = advance(builder, loc, aligned, metadata.getOffset());
    Value position;
    for (auto [index, stride] : llvm::zip_equal(indices, strides)) {
      Value term = arith::MulIOp::create(builder, loc, index, stride);
      position =
          position ? arith::AddIOp::create(builder, loc, position, term) : term;
    }
    return position ? advance(builder, loc, first, position) : first;
  }

  Value advance(OpBuilder &builder, Location loc, Value pointer,
                Value count) const {
    Value size =
        ptr::TypeOffsetOp::create(builder, loc, builder.getIndexType(), type);
    return ptr::PtrAddOp::create(
        builder, loc, pointer,
        arith::MulIOp::create(builder, loc, count, size));
  }

  Type type;
  Value aligned;
  memref::ExtractStridedMetadataOp metadata;
};

/// Lowers a plain load or store of any dialect.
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

    // A vector of elements is only as aligned as one of them.
    unsigned alignment = 0;
    auto type = cast<MemRefType>(memref.getType());
    if (value.getType() != type.getElementType()) {
      auto vector = cast<VectorType>(value.getType());
      Type element = type.getElementType();
      unsigned bits =
          element.isIntOrFloat() ? type.getElementTypeBitWidth() : 0;
      if (vector.getRank() != 1 || !type.isLastDimUnitStride() ||
          (!element.isIndex() && (bits < 8 || !llvm::isPowerOf2_32(bits))))
        return rewriter.notifyMatchFailure(op, "not laid out like an array");
      alignment = std::clamp(bits / 8, 1u, 4u);
    }

    Location loc = op->getLoc();
    SmallVector<Value, 8> indices = access->indices;
    if (access->map) {
      auto expanded =
          affine::expandAffineMap(rewriter, loc, access->map, indices);
      if (!expanded)
        return rewriter.notifyMatchFailure(op, "the map divides by zero");
      indices = *expanded;
    }
    if (auto aligned = dyn_cast<AlignmentAttrOpInterface>(op))
      if (llvm::MaybeAlign given = aligned.getMaybeAlign())
        alignment = std::min<uint64_t>(given->value(), 1u << 31);
    bool nontemporal =
        TypeSwitch<Operation *, bool>(op)
            .Case<memref::LoadOp, memref::StoreOp, vector::LoadOp,
                  vector::StoreOp>(
                [](auto known) -> bool { return known.getNontemporal(); })
            .Default([](Operation *) { return false; });

    Value address = Elements(rewriter, loc, memref).at(rewriter, loc, indices);
    if (isLoad)
      rewriter.replaceOpWithNewOp<ptr::LoadOp>(op, value.getType(), address,
                                               alignment, /*isVolatile=*/false,
                                               nontemporal);
    else
      rewriter.replaceOpWithNewOp<ptr::StoreOp>(op, value, address, alignment,
                                                /*isVolatile=*/false,
                                                nontemporal);
    return success();
  }
};
} // namespace

/// A prefetch has no equivalent on pointers, and does not change any value.
static LogicalResult erasePrefetch(memref::PrefetchOp op,
                                   PatternRewriter &rewriter) {
  if (!isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  rewriter.eraseOp(op);
  return success();
}

static LogicalResult lowerCopy(memref::CopyOp op, PatternRewriter &rewriter) {
  if (!isLowered(op.getSource()) || !isLowered(op.getTarget()))
    return rewriter.notifyMatchFailure(op, "a layout is not strided");

  Location loc = op.getLoc();
  Elements source(rewriter, loc, op.getSource());
  Elements target(rewriter, loc, op.getTarget());
  Value zero = arith::ConstantIndexOp::create(rewriter, loc, 0);
  Value one = arith::ConstantIndexOp::create(rewriter, loc, 1);
  SmallVector<Value> sizes = source.metadata.getSizes();
  SmallVector<Value> sourceStrides = source.metadata.getStrides();
  SmallVector<Value> targetStrides = target.metadata.getStrides();

  // One loop does for the inner dimensions that are contiguous on both sides.
  auto isContiguous = [](Value memref, int64_t numDims) {
    return cast<MemRefType>(memref.getType())
        .areTrailingDimsContiguous(numDims);
  };
  for (int64_t numDims = 2;
       sizes.size() > 1 && isContiguous(op.getSource(), numDims) &&
       isContiguous(op.getTarget(), numDims);
       ++numDims) {
    Value inner = sizes.pop_back_val();
    sizes.back() = arith::MulIOp::create(rewriter, loc, sizes.back(), inner);
    sourceStrides.pop_back();
    targetStrides.pop_back();
    // A dimension of size 1 is contiguous whatever its stride.
    sourceStrides.back() = targetStrides.back() = one;
  }

  scf::buildLoopNest(rewriter, loc, SmallVector<Value>(sizes.size(), zero),
                     sizes, SmallVector<Value>(sizes.size(), one),
                     [&](OpBuilder &builder, Location, ValueRange indices) {
                       Value element = ptr::LoadOp::create(
                           builder, loc, source.type,
                           source.at(builder, loc, indices, sourceStrides));
                       ptr::StoreOp::create(
                           builder, loc, element,
                           target.at(builder, loc, indices, targetStrides));
                     });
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
                             .at(rewriter, op.getLoc(), {}, {}));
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
  patterns.add(erasePrefetch);
  patterns.add(lowerCopy);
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
