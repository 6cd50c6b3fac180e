//===- MemRefNull.cpp - Null memrefs --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file implements what is known statically about a null memref: its
// metadata, and the folds of the ops that meet one.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns true if `view` is null whenever its source is.
static bool preservesNull(ViewLikeOpInterface view) {
  if (auto shifted = dyn_cast<ViewOp>(view.getOperation()))
    return matchPattern(shifted.getByteShift(), m_Zero());
  return view.preservesAlignedPointer() || isa<MemorySpaceCastOp>(view);
}

bool memref::isKnownNull(Value memref) {
  while (auto view = memref.getDefiningOp<ViewLikeOpInterface>()) {
    if (!preservesNull(view))
      return false;
    memref = view.getViewSource();
  }
  return memref.getDefiningOp<NullOp>();
}

//===----------------------------------------------------------------------===//
// NullOp
//===----------------------------------------------------------------------===//

void NullOp::getAsmResultNames(function_ref<void(Value, StringRef)> setNameFn) {
  setNameFn(getResult(), "null");
}

SmallVector<OpFoldResult> NullOp::getMixedSizes() {
  Builder builder(getContext());
  return getMixedValues(getType().getShape(), getDynamicSizes(), builder);
}

FailureOr<AffineMap> NullOp::getStridedMetadataMap() {
  return memref::getStridedMetadataMap(getType());
}

//===----------------------------------------------------------------------===//
// IsNullOp
//===----------------------------------------------------------------------===//

void IsNullOp::getAsmResultNames(
    function_ref<void(Value, StringRef)> setNameFn) {
  setNameFn(getResult(), "is_null");
}

OpFoldResult IsNullOp::fold(FoldAdaptor adaptor) {
  // Test the source of a view that has the same pointer.
  Value memref = getMemref();
  while (auto view = memref.getDefiningOp<ViewLikeOpInterface>()) {
    if (!view.preservesAlignedPointer())
      break;
    memref = view.getViewSource();
  }
  if (isKnownNull(memref))
    return BoolAttr::get(getContext(), true);
  if (memref == getMemref())
    return {};
  getMemrefMutable().assign(memref);
  return getResult();
}

//===----------------------------------------------------------------------===//
// DeallocOp
//===----------------------------------------------------------------------===//

LogicalResult DeallocOp::canonicalize(DeallocOp op, PatternRewriter &rewriter) {
  if (!isKnownNull(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "not known to be null");
  rewriter.eraseOp(op);
  return success();
}
