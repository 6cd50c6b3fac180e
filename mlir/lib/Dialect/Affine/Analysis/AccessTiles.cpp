//===- AccessTiles.cpp - What an access stands for ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Analysis/AccessTiles.h"
#include "mlir/Dialect/Affine/Analysis/AffineAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/IR/AffineValueMap.h"

using namespace mlir;

Type affine::getAccessedTile(Operation *op) {
  if (!isa<AffineLoadOp, AffineStoreOp, AffineVectorLoadOp,
           AffineVectorStoreOp>(op))
    return {};
  Type type =
      (op->getNumResults() ? op->getResult(0) : op->getOperand(0)).getType();
  if (isa<AffineLoadOp, AffineStoreOp>(op))
    return type;

  AffineValueMap map;
  MemRefAccess(op).getAccessMap(&map);
  auto vector = cast<VectorType>(type);
  if (vector.isScalable())
    return {};
  for (auto [index, size] :
       llvm::zip(llvm::reverse(map.getAffineMap().getResults()),
                 llvm::reverse(vector.getShape())))
    if (!index.isMultipleOf(size))
      return {};
  return type;
}
