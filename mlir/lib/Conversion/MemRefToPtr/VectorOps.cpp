//===- VectorOps.cpp - Loads and stores of vectors to pointers ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each of these patterns states its op as a `VectorAccess`, and lowers that.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "VectorAccess.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// Returns an access by `op` of a vector that runs along the last dimensions of
/// `memref`, if that can be lowered. With `isIndirect`, its rows all start at
/// the same element.
static std::optional<VectorAccess> getMinorAccess(Operation *op, Value memref,
                                                  VectorType type,
                                                  bool isIndirect = false) {
  auto memrefType = dyn_cast<MemRefType>(memref.getType());
  if (!memrefType || memrefType.getElementType() != type.getElementType() ||
      (!isIndirect &&
       type.getRank() > std::max<int64_t>(memrefType.getRank(), 1)))
    return std::nullopt;
  VectorAccess access;
  access.memref = memref;
  access.type = type;
  access.flags = AccessFlags(op);
  access.dims.resize(type.getRank());
  int64_t numAlong =
      std::min(isIndirect ? int64_t(1) : type.getRank(), memrefType.getRank());
  for (int64_t back = 1; back <= numAlong; ++back)
    access.dims[type.getRank() - back].position = memrefType.getRank() - back;
  if (!access.canLower())
    return std::nullopt;
  return access;
}

/// Replaces `op` by `access`.
static LogicalResult replace(PatternRewriter &rewriter, Operation *op,
                             const VectorAccess &access) {
  if (Value loaded = access.lower(rewriter, op->getLoc()))
    rewriter.replaceOp(op, loaded);
  else
    rewriter.eraseOp(op);
  return success();
}

namespace {
/// Lowers a plain load or store of a vector of elements, of any dialect.
struct LowerPlainAccess : public RewritePattern {
  explicit LowerPlainAccess(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    std::optional<IndexedAccess> plain = memref::getIndexedAccess(op);
    if (!plain || !plain->value || !isa<VectorType>(plain->value.getType()))
      return rewriter.notifyMatchFailure(op, "not a plain access of a vector");
    std::optional<VectorAccess> access = getMinorAccess(
        op, plain->base->get(), cast<VectorType>(plain->value.getType()));
    if (!access)
      return rewriter.notifyMatchFailure(op, "cannot be split into rows");
    auto indices = expandIndices(rewriter, op->getLoc(), *plain);
    if (!indices)
      return rewriter.notifyMatchFailure(op, "the map divides by zero");
    access->indices = *indices;
    if (plain->value.getDefiningOp() != op)
      access->stored = plain->value;
    return replace(rewriter, op, *access);
  }
};
} // namespace

/// Lowers a masked, expanding or compressing access.
template <typename OpTy>
static LogicalResult lowerMasked(OpTy op, PatternRewriter &rewriter) {
  std::optional<VectorAccess> access =
      getMinorAccess(op, op.getBase(), op.getVectorType());
  if (!access || op.getMaskVectorType() !=
                     access->type.cloneWith(std::nullopt, rewriter.getI1Type()))
    return rewriter.notifyMatchFailure(op, "cannot be split into rows");
  llvm::append_range(access->indices, op.getIndices());
  access->mask = op.getMask();
  access->isPacked = llvm::is_one_of<OpTy, vector::CompressStoreOp,
                                     vector::ExpandLoadOp>::value;
  if constexpr (OpTy::template hasTrait<OpTrait::ZeroResults>())
    access->stored = op.getValueToStore();
  else
    access->passThru = op.getPassThru();
  return replace(rewriter, op, *access);
}

/// Returns what a gather and a scatter have in common.
template <typename OpTy>
static std::optional<VectorAccess> getIndirectAccess(OpTy op) {
  std::optional<VectorAccess> access =
      getMinorAccess(op, op.getBase(), op.getVectorType(), /*isIndirect=*/true);
  if (access) {
    llvm::append_range(access->indices, op.getOffsets());
    access->offsets = op.getIndices();
    access->mask = op.getMask();
  }
  return access;
}

static LogicalResult lowerGather(vector::GatherOp op,
                                 PatternRewriter &rewriter) {
  std::optional<VectorAccess> access = getIndirectAccess(op);
  if (!access)
    return rewriter.notifyMatchFailure(op, "cannot be split into rows");
  access->passThru = op.getPassThru();
  return replace(rewriter, access->takeMaskAround(rewriter, op), *access);
}

static LogicalResult lowerScatter(vector::ScatterOp op,
                                  PatternRewriter &rewriter) {
  std::optional<VectorAccess> access = getIndirectAccess(op);
  if (!access)
    return rewriter.notifyMatchFailure(op, "cannot be split into rows");
  access->stored = op.getValueToStore();
  return replace(rewriter, op, *access);
}

/// The source of this view has the identity layout, and all sizes are static.
static LogicalResult lowerTypeCast(vector::TypeCastOp op,
                                   PatternRewriter &rewriter) {
  MemRefType type = op.getResultMemRefType();
  if (!isLowered(op.getMemref()) || !type.hasStaticShape() ||
      !type.getLayout().isIdentity())
    return rewriter.notifyMatchFailure(op, "not a static view");
  Location loc = op.getLoc();
  Value aligned = ptr::FromMemRefOp::create(rewriter, loc, op.getMemref());
  Value allocated = ptr::FromMemRefOp::create(rewriter, loc, op.getMemref(),
                                              ptr::PointerKind::allocated);
  rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(op, type, aligned, ValueRange(),
                                               ValueRange(), allocated);
  return success();
}

void memref_to_ptr::populateVectorPatterns(RewritePatternSet &patterns) {
  patterns.add<LowerPlainAccess>(patterns.getContext());
  patterns.add(lowerGather);
  patterns.add(lowerMasked<vector::CompressStoreOp>);
  patterns.add(lowerMasked<vector::ExpandLoadOp>);
  patterns.add(lowerMasked<vector::MaskedLoadOp>);
  patterns.add(lowerMasked<vector::MaskedStoreOp>);
  patterns.add(lowerScatter);
  patterns.add(lowerTypeCast);
}
