//===- PtrMemcpyOp.cpp - The copy of an array -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::ptr;

LogicalResult MemcpyOp::verify() {
  MemorySpaceAttrInterface source = getMemorySpaceRules(getSource().getType());
  MemorySpaceAttrInterface target = getMemorySpaceRules(getTarget().getType());
  if (!source && !target)
    return success();
  DataLayout layout = DataLayout::closest(*this);
  auto emitDiag = [&] { return emitOpError(); };
  if (source &&
      !source.isValidLoad(getElementType(), AtomicOrdering::not_atomic,
                          /*alignment=*/std::nullopt, &layout, emitDiag))
    return failure();
  return success(!target || target.isValidStore(
                                getElementType(), AtomicOrdering::not_atomic,
                                /*alignment=*/std::nullopt, &layout, emitDiag));
}

LogicalResult MemcpyOp::canonicalize(MemcpyOp op, PatternRewriter &rewriter) {
  if (op.getSource() != op.getTarget() &&
      !matchPattern(op.getCount(), m_Zero()))
    return rewriter.notifyMatchFailure(op, "it may change memory");
  rewriter.eraseOp(op);
  return success();
}
