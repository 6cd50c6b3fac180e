//===- InstanceConstraints.cpp - Iterations and elements ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Analysis/InstanceConstraints.h"
#include "mlir/Analysis/FlatLinearValueConstraints.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"

using namespace mlir;
using namespace mlir::affine;

bool InstanceConstraintBuilder::constrainIteration(
    Conjunction &constraints, AffineExpr iv, ArrayRef<AffineExpr> lower,
    ArrayRef<AffineExpr> upper, AffineExpr start, int64_t step) {
  for (AffineExpr bound : lower)
    if (bound)
      constraints.push_back({iv - bound});
  for (AffineExpr bound : upper)
    if (bound)
      constraints.push_back({bound - iv - 1});
  bool isStrided = step > 1 && start;
  if (isStrided)
    constraints.push_back({(iv - start) % step, /*isEquality=*/true});
  return (step == 1 || isStrided) && !llvm::is_contained(lower, AffineExpr()) &&
         !llvm::is_contained(upper, AffineExpr());
}

bool InstanceConstraintBuilder::constrainElement(
    Conjunction &constraints, const IndexedAccess &access,
    MutableArrayRef<AffineExpr> indices) {
  std::optional<SmallVector<int64_t>> shape = memref::getAccessedShape(access);
  bool isExact = true;
  for (auto [dim, index] : llvm::enumerate(indices)) {
    if (!index || !shape) {
      index = addVariable();
      isExact = false;
      continue;
    }
    int64_t size = (*shape)[dim];
    if (size == 1)
      continue;
    AffineExpr lane = addVariable();
    index = index + lane;
    constraints.push_back({lane});
    if (ShapedType::isDynamic(size))
      isExact = false;
    else
      constraints.push_back({-lane + (size - 1)});
  }
  return isExact;
}

LogicalResult
InstanceConstraintBuilder::flatten(const Conjunction &constraints,
                                   unsigned numSymbols,
                                   FlatLinearConstraints &flat) const {
  SmallVector<AffineExpr> exprs;
  for (InstanceConstraint constraint : constraints)
    exprs.push_back(constraint.expr);
  std::vector<SmallVector<int64_t, 8>> rows;
  if (failed(getFlattenedAffineExprs(
          AffineMap::get(numVariables, numSymbols, exprs, context), &rows,
          &flat)))
    return failure();
  for (auto [constraint, row] : llvm::zip_equal(constraints, rows)) {
    if (constraint.isEquality)
      flat.addEquality(row);
    else
      flat.addInequality(row);
  }
  return success();
}
