//===- Transfers.cpp - Vector transfers to pointers -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A transfer is a `VectorAccess` of a vector that has its dimensions in the
// order of the memref and has no broadcast ones. That is also the shape of its
// mask. A write rearranges its vector to this shape first, and a read
// rearranges the one that it has loaded.
//
// The patterns of the vector dialect would do so in several steps, but do not
// apply inside of a `vector.mask`, and would also rewrite the transfers of
// tensors and of the memrefs that stay. They also leave a `vector.transpose`,
// which -convert-to-llvm and the conversions for GPUs do not take.
//
//===----------------------------------------------------------------------===//

#include "VectorAccess.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// Stands for a dimension that is broadcast.
static constexpr int64_t kBroadcast = -1;

namespace {
struct Transfer {
  VectorAccess access;
  /// For each dimension of the access, that of the vector of the op.
  SmallVector<int64_t> order;
};
} // namespace

/// Returns a vector with the dimensions `dims` of `type`.
static VectorType selectDims(VectorType type, ArrayRef<int64_t> dims) {
  SmallVector<int64_t> shape;
  SmallVector<bool> isScalable;
  for (int64_t dim : dims) {
    shape.push_back(type.getDimSize(dim));
    isScalable.push_back(type.getScalableDims()[dim]);
  }
  return VectorType::get(shape, type.getElementType(), isScalable);
}

/// Returns a vector with the shape of `like`, each dimension of which is the
/// one of `value` that `dims` names, or is broadcast.
static Value rearrange(OpBuilder &builder, Location loc, Value value,
                       VectorType like, ArrayRef<int64_t> dims) {
  auto from = cast<VectorType>(value.getType());
  VectorType to = like.cloneWith(std::nullopt, from.getElementType());
  if (from == to && isIdentityPermutation(dims))
    return value;

  auto extract = [&](ArrayRef<int64_t> position) -> Value {
    return vector::ExtractOp::create(builder, loc, value, position);
  };
  size_t numOuter = std::max<size_t>(dims.size(), 1) - 1;
  int64_t lanes = dims.empty() ? kBroadcast : dims.back();
  auto rowType =
      VectorType::get(to.getShape().drop_front(numOuter), to.getElementType(),
                      to.getScalableDims().drop_front(numOuter));
  auto getRow = [&](ArrayRef<int64_t> position) -> Value {
    SmallVector<int64_t> source(from.getRank(), 0);
    for (auto [dim, index] : llvm::zip(dims, position))
      if (dim != kBroadcast)
        source[dim] = index;
    if (lanes == kBroadcast)
      return vector::BroadcastOp::create(builder, loc, rowType,
                                         extract(source));
    if (lanes == from.getRank() - 1)
      return lanes == 0 ? value
                        : extract(ArrayRef<int64_t>(source).drop_back());
    SmallVector<Value> elements;
    for (; source[lanes] < rowType.getNumElements(); ++source[lanes])
      elements.push_back(extract(source));
    return vector::FromElementsOp::create(builder, loc, rowType,
                                          ValueRange(elements));
  };
  return forEachRow(builder, loc, to, numOuter, getRow);
}

/// Returns what a read and a write have in common, if `op` can be lowered.
template <typename OpTy>
static std::optional<Transfer> getTransfer(OpTy op) {
  Transfer transfer;
  VectorAccess &access = transfer.access;
  AffineMap map = op.getPermutationMap();
  SmallVector<std::pair<unsigned, unsigned>> along;
  for (unsigned dim : llvm::seq(map.getNumResults()))
    if (auto position = dyn_cast<AffineDimExpr>(map.getResult(dim)))
      along.emplace_back(position.getPosition(), dim);
  llvm::sort(along);
  for (auto [position, dim] : along) {
    transfer.order.push_back(dim);
    access.dims.push_back({position, !op.isDimInBounds(dim)});
  }
  // The other dimensions are those of an element that is a vector.
  VectorType type = op.getVectorType();
  llvm::append_range(transfer.order,
                     llvm::seq<int64_t>(map.getNumResults(), type.getRank()));

  access.memref = op.getBase();
  llvm::append_range(access.indices, op.getIndices());
  access.type = selectDims(type, transfer.order);
  access.mask = op.getMask();
  if (!access.mask && !op.hasOutOfBoundsDim() &&
      !isa<vector::MaskOp>(op->getParentOp()))
    access.bounds = Bounds::In;
  bool hasFixedRows =
      type.getRank() == 0 ||
      !llvm::is_contained(type.getScalableDims().drop_back(), true);
  if (!hasFixedRows || !access.canLower())
    return std::nullopt;
  return transfer;
}

static LogicalResult lowerRead(vector::TransferReadOp op,
                               PatternRewriter &rewriter) {
  std::optional<Transfer> transfer = getTransfer(op);
  if (!transfer)
    return rewriter.notifyMatchFailure(op, "cannot be split into rows");
  VectorAccess &access = transfer->access;
  Operation *replaced = access.takeMaskAround(rewriter, op);
  access.padding = op.getPadding();

  Location loc = op.getLoc();
  VectorType type = op.getVectorType();
  SmallVector<int64_t> dims(type.getRank(), kBroadcast);
  for (auto [source, dim] : llvm::enumerate(transfer->order))
    dims[dim] = source;
  Value result =
      rearrange(rewriter, loc, access.lower(rewriter, loc), type, dims);
  if (auto around = dyn_cast<vector::MaskOp>(replaced);
      around && around.hasPassthru()) {
    Value mask = rearrange(rewriter, loc, around.getMask(), type, dims);
    result = arith::SelectOp::create(rewriter, loc, mask, result,
                                     around.getPassthru());
  }
  rewriter.replaceOp(replaced, result);
  return success();
}

static LogicalResult lowerWrite(vector::TransferWriteOp op,
                                PatternRewriter &rewriter) {
  std::optional<Transfer> transfer = getTransfer(op);
  if (!transfer)
    return rewriter.notifyMatchFailure(op, "cannot be split into rows");
  VectorAccess &access = transfer->access;
  Operation *replaced = access.takeMaskAround(rewriter, op);
  access.stored = rearrange(rewriter, op.getLoc(), op.getValueToStore(),
                            access.type, transfer->order);
  access.lower(rewriter, op.getLoc());
  rewriter.eraseOp(replaced);
  return success();
}

void memref_to_ptr::populateTransferPatterns(RewritePatternSet &patterns) {
  patterns.add(lowerRead);
  patterns.add(lowerWrite);
}
