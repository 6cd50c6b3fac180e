//===- PtrElementPtrOp.cpp - The address of an array element --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr;

LogicalResult ElementPtrOp::inferReturnTypes(
    MLIRContext *context, std::optional<Location> location, ValueRange operands,
    DictionaryAttr attributes, OpaqueProperties properties, RegionRange regions,
    SmallVectorImpl<Type> &inferredReturnTypes) {
  Type type = operands[0].getType();
  if (auto indices = dyn_cast<VectorType>(operands[1].getType()))
    type = indices.clone(type);
  inferredReturnTypes.push_back(type);
  return success();
}

void ElementPtrOp::describeView(ViewEffect &effect) {
  AffineExpr index = effect.getOperand(Value(getIndex()));
  effect.shift = index * effect.getSourceElementSize();
}

OpFoldResult ElementPtrOp::fold(FoldAdaptor adaptor) {
  // In a graph region or in dead code, a value may depend on itself.
  Value base = getBase();
  auto index = dyn_cast_if_present<IntegerAttr>(adaptor.getIndex());
  if (index && index.getValue().isZero() &&
      base != getOperation()->getResult(0))
    return base;
  return {};
}

LogicalResult ElementPtrOp::canonicalize(ElementPtrOp op,
                                         PatternRewriter &rewriter) {
  auto inner = op.getBase().getDefiningOp<ElementPtrOp>();
  if (!inner || inner == op || inner.getElementType() != op.getElementType())
    return rewriter.notifyMatchFailure(op, "not two steps in one array");
  Value sum = ptr::detail::addConstantSteps(rewriter, op.getLoc(),
                                            inner.getIndex(), op.getIndex());
  if (!sum)
    return rewriter.notifyMatchFailure(op, "the steps have no constant sum");
  // Two steps within an allocation end within it. Other flags do not add up.
  bool isInBounds = op.getFlags() == PtrAddFlags::inbounds &&
                    inner.getFlags() == PtrAddFlags::inbounds;
  rewriter.replaceOpWithNewOp<ElementPtrOp>(
      op, inner.getBase(), sum, op.getElementType(),
      isInBounds ? PtrAddFlags::inbounds : PtrAddFlags::none,
      op.getNonNegative() && inner.getNonNegative());
  return success();
}
