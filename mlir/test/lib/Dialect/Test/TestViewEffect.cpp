//===- TestViewEffect.cpp - A view of the test dialect --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TestOps.h"

using namespace mlir;
using namespace test;

OpOperand &TestRowViewOp::getViewedOperand() { return getSourceMutable(); }

void TestRowViewOp::describeView(ViewEffect &effect) {
  if (getOpaque())
    return;
  effect.shift = effect.getConstant(0);
  effect.offset = effect.getSourceOffset();
  int64_t rank = cast<MemRefType>(getSource().getType()).getRank();
  for (int64_t dim = 0; dim < rank; ++dim) {
    effect.sizes.push_back(effect.getSourceSize(dim));
    effect.strides.push_back(effect.getSourceStride(dim));
  }

  AffineExpr first = effect.getOperand(getFirst());
  AffineExpr step = effect.getConstant(getStep());
  effect.offset = effect.offset + first * effect.strides[0];
  effect.sizes[0] = (effect.sizes[0] - first).ceilDiv(step);
  effect.strides[0] = effect.strides[0] * step;
  if (getMovesPointer()) {
    effect.shift = effect.offset * effect.getSourceElementSize();
    effect.offset = effect.getConstant(0);
  }
}
