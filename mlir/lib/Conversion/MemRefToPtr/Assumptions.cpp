//===- Assumptions.cpp - Assumptions about memrefs to pointers ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An assumption about a memref becomes one about its pointer, from which the
// memref is made anew. The accesses through the result then go through the
// pointer that the assumption returns.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// Returns the memref of `elements` with another aligned pointer.
static Value withAligned(OpBuilder &builder, Location loc, Elements &elements,
                         Value aligned) {
  Value memref = elements.metadata.getSource();
  Value allocated = ptr::FromMemRefOp::create(builder, loc, memref,
                                              ptr::PointerKind::allocated);
  return ptr::createMemRef(
      builder, loc, cast<MemRefType>(memref.getType()), aligned, allocated,
      getAsOpFoldResult(elements.metadata.getResults().drop_front()));
}

/// As with descriptors, it is the first element that is aligned.
static LogicalResult lowerAssumeAlignment(memref::AssumeAlignmentOp op,
                                          PatternRewriter &rewriter) {
  if (!isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  Location loc = op.getLoc();
  Elements elements(rewriter, loc, op.getMemref());
  Value first = elements.first(rewriter, loc);
  first = ptr::AssumeAlignmentOp::create(
      rewriter, loc, first.getType(), first,
      rewriter.getI64IntegerAttr(op.getAlignment()));
  Value zero = arith::ConstantIndexOp::create(rewriter, loc, 0);
  Value back =
      arith::SubIOp::create(rewriter, loc, zero, elements.metadata.getOffset());
  Value aligned = elements.advance(rewriter, loc, first, back);
  rewriter.replaceOp(op, withAligned(rewriter, loc, elements, aligned));
  return success();
}

/// Returns true if the index `negative` is known to be minus `positive`.
static bool isNegationOf(Value negative, Value positive) {
  if (auto minus = negative.getDefiningOp<arith::SubIOp>())
    return isZeroInteger(minus.getLhs()) && minus.getRhs() == positive;
  std::optional<int64_t> lhs = getConstantIntValue(negative);
  std::optional<int64_t> rhs = getConstantIntValue(positive);
  return lhs && rhs && uint64_t(*lhs) + uint64_t(*rhs) == 0;
}

/// Finds the first element again, from which `lowerAssumeAlignment` has gone
/// back by the offset.
static LogicalResult resolveFirstElement(ptr::ElementPtrOp op,
                                         PatternRewriter &rewriter) {
  auto back = op.getBase().getDefiningOp<ptr::ElementPtrOp>();
  if (!back || !back.getBase().getDefiningOp<ptr::AssumeAlignmentOp>() ||
      back.getElementType() != op.getElementType() ||
      !op.getIndex().getType().isIndex() ||
      !isNegationOf(back.getIndex(), op.getIndex()))
    return rewriter.notifyMatchFailure(op, "not a step back and forth");
  rewriter.replaceOp(op, back.getBase());
  return success();
}

static LogicalResult lowerDistinctObjects(memref::DistinctObjectsOp op,
                                          PatternRewriter &rewriter) {
  if (llvm::none_of(op->getOperands(), isLowered))
    return rewriter.notifyMatchFailure(op, "no layout is strided");
  Location loc = op.getLoc();
  SmallVector<Value> memrefs(op->getOperands());
  if (llvm::count_if(memrefs, isLowered) > 1) {
    SmallVector<Value> pointers;
    for (Value memref : llvm::make_filter_range(memrefs, isLowered))
      pointers.push_back(ptr::FromMemRefOp::create(rewriter, loc, memref));
    Operation *distinct = ptr::AssumeDistinctOp::create(
        rewriter, loc, TypeRange(ValueRange(pointers)), ValueRange(pointers));
    unsigned next = 0;
    for (Value &memref : memrefs) {
      if (!isLowered(memref))
        continue;
      Elements elements(rewriter, loc, memref);
      memref =
          withAligned(rewriter, loc, elements, distinct->getResult(next++));
    }
  }
  rewriter.replaceOp(op, memrefs);
  return success();
}

void memref_to_ptr::populateAssumptionPatterns(RewritePatternSet &patterns) {
  patterns.add(lowerAssumeAlignment);
  patterns.add(lowerDistinctObjects);
  patterns.add(resolveFirstElement);
}
