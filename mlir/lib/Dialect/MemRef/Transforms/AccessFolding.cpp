//===- AccessFolding.cpp - When an access folds into a view ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AccessFolding.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns true if the indices into the source of `view` are affine in those
/// into its result, in the affine scope of `access`.
static bool staysAffine(Operation *access, Operation *view) {
  Region *scope = affine::getAffineScope(access);
  auto isSymbol = [&](Value value) {
    return affine::isValidSymbol(value, scope);
  };
  if (auto subview = dyn_cast<SubViewOp>(view))
    return llvm::all_of(subview.getStrides(), isSymbol) &&
           llvm::all_of(subview.getOffsets(), [&](Value offset) {
             return affine::isValidDim(offset, scope) || isSymbol(offset);
           });

  auto expand = dyn_cast<ExpandShapeOp>(view);
  if (!expand)
    return true;
  // An index is multiplied by the later sizes of its group.
  auto size = expand.getOutputShape().begin();
  for (const ReassociationIndices &group : expand.getReassociationIndices())
    for (int64_t dim : group)
      if (ShapedType::isDynamic(expand.getStaticOutputShape()[dim]) &&
          !isSymbol(*size++) && dim != group.front())
        return false;
  return true;
}

/// Returns true if an index into the result of `op` can be split by constants.
static bool canDelinearize(CollapseShapeOp op) {
  for (const ReassociationIndices &group : op.getReassociationIndices())
    for (int64_t dim : llvm::drop_begin(group))
      if (op.getSrcType().isDynamicDim(dim) ||
          op.getSrcType().getDimSize(dim) == 0)
        return false;
  return true;
}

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

/// Returns true if steps along the last `numDims` dimensions of the result of
/// `view` reach the same elements as steps along those of its source.
static bool keepsInnermostDims(Operation *view, int64_t numDims) {
  auto lastAreSingle = [](ArrayRef<ReassociationIndices> groups,
                          int64_t count) {
    return llvm::all_of(groups.take_back(count),
                        [](const auto &group) { return group.size() == 1; });
  };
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
  return isLastMemrefDimUnitStride(
             cast<MemRefType>(view->getOperand(0).getType())) &&
         isLastMemrefDimUnitStride(type) &&
         keepsInnermostDims(view, getNumImpliedDims(access, type));
}

LogicalResult memref::canFoldAccessIntoSource(RewriterBase &rewriter,
                                              Operation *access,
                                              Operation *view) {
  if (auto collapse = dyn_cast<CollapseShapeOp>(view))
    if (!canDelinearize(collapse))
      return rewriter.notifyMatchFailure(access, "a size is dynamic or 0");
  if (isa<affine::AffineMapAccessInterface>(access) &&
      !staysAffine(access, view))
    return rewriter.notifyMatchFailure(access, "an index would not be affine");
  if (isa<vector::MaskOp>(access->getParentOp()))
    return rewriter.notifyMatchFailure(access, "a mask holds only one op");
  if (!isa<affine::AffineMapAccessInterface, LoadOp, StoreOp,
           VectorTransferOpInterface>(access) &&
      !staysContiguous(access, view))
    return rewriter.notifyMatchFailure(access, "other elements are adjacent");
  return success();
}

void memref::demoteInvalidSymbols(RewriterBase &rewriter, Operation *access,
                                  MutableArrayRef<Value> indices) {
  Region *scope = affine::getAffineScope(access);
  auto isSymbol = [&](Value value) {
    return affine::isValidSymbol(value, scope);
  };
  for (Value &index : indices) {
    auto apply = index.getDefiningOp<affine::AffineApplyOp>();
    if (!apply || llvm::all_of(apply.getSymbolOperands(), isSymbol))
      continue;

    SmallVector<Value> dims(apply.getDimOperands()), symbols;
    SmallVector<AffineExpr> replacements;
    for (Value operand : apply.getSymbolOperands()) {
      if (isSymbol(operand)) {
        replacements.push_back(rewriter.getAffineSymbolExpr(symbols.size()));
        symbols.push_back(operand);
      } else {
        replacements.push_back(rewriter.getAffineDimExpr(dims.size()));
        dims.push_back(operand);
      }
    }
    AffineMap map = apply.getAffineMap().replaceDimsAndSymbols(
        {}, replacements, dims.size(), symbols.size());
    dims.append(symbols);
    index = rewriter.create<affine::AffineApplyOp>(apply.getLoc(), map, dims);
  }
}
