//===- AccessFolding.cpp - When an access folds into a view ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AccessFolding.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns the number of innermost dimensions of `type` along which `access`
/// steps, without a map that says so.
static int64_t getNumImpliedDims(Operation *access, MemRefType type) {
  int64_t rank =
      TypeSwitch<Operation *, int64_t>(access)
          .Case<vector::LoadOp, vector::MaskedLoadOp, vector::MaskedStoreOp,
                vector::StoreOp>([&](auto op) -> int64_t {
            return isa<VectorType>(type.getElementType())
                       ? 0
                       : op.getVectorType().getRank();
          })
          .Default([](Operation *) { return 1; });
  return std::min(rank, type.getRank());
}

/// Returns true if each of the last `count` of `groups` has one dimension.
static bool lastAreSingle(ArrayRef<ReassociationIndices> groups,
                          int64_t count) {
  return llvm::all_of(groups.take_back(count),
                      [](const auto &group) { return group.size() == 1; });
}

/// Returns true if steps along the last `numDims` dimensions of the result of
/// `view` reach the same elements as steps along those of its source.
static bool keepsInnermostDims(Operation *view, int64_t numDims) {
  if (auto expand = dyn_cast<ExpandShapeOp>(view))
    return numDims == 0 ||
           (expand.getSrcType().getRank() >= numDims &&
            lastAreSingle(expand.getReassociationIndices(), numDims - 1));
  // A row of a collapsed group continues in the next one.
  if (auto collapse = dyn_cast<CollapseShapeOp>(view))
    return numDims <= 1 ||
           lastAreSingle(collapse.getReassociationIndices(), numDims);

  auto subview = cast<SubViewOp>(view);
  llvm::SmallBitVector dropped = subview.getDroppedDims();
  SmallVector<OpFoldResult> steps = subview.getMixedStrides();
  for (size_t dim = steps.size() - numDims; dim < steps.size(); ++dim)
    if (dropped[dim] || !isConstantIntValue(steps[dim], 1))
      return false;
  return true;
}

/// Returns true if `access`, which reads or writes adjacent elements, does so
/// on the source of `view` too.
static bool staysContiguous(Operation *access, Operation *view) {
  auto type = cast<MemRefType>(view->getResult(0).getType());
  auto sourceType = cast<MemRefType>(view->getOperand(0).getType());
  return sourceType.isLastDimUnitStride() && type.isLastDimUnitStride() &&
         keepsInnermostDims(view, getNumImpliedDims(access, type));
}

/// Returns true if `transfer` has the same elements, and the same padding, on
/// the source of `view` with a minor identity map.
static bool keepsTransfer(VectorTransferOpInterface transfer,
                          ExpandShapeOp view) {
  int64_t rank = transfer.getVectorType().getRank();
  if (!transfer.getPermutationMap().isMinorIdentity() ||
      transfer.getTransferRank() != rank || !keepsInnermostDims(view, rank))
    return false;
  // In the source, the next row follows where an expanded one ends.
  return rank == 0 || transfer.isDimInBounds(0) ||
         lastAreSingle(view.getReassociationIndices(), rank);
}

LogicalResult memref::canFoldAccessIntoSource(RewriterBase &rewriter,
                                              Operation *access,
                                              Operation *view) {
  if (isa<vector::MaskOp>(access->getParentOp()))
    return rewriter.notifyMatchFailure(access, "a mask holds only one op");
  if (auto transfer = dyn_cast<VectorTransferOpInterface>(access)) {
    auto expand = dyn_cast<ExpandShapeOp>(view);
    if (expand && !keepsTransfer(transfer, expand))
      return rewriter.notifyMatchFailure(access,
                                         "other elements would be read");
    return success();
  }
  if (!isa<LoadOp, StoreOp>(access) && !staysContiguous(access, view))
    return rewriter.notifyMatchFailure(access, "other elements are adjacent");
  return success();
}
