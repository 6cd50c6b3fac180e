//===- StridedMetadata.cpp - Metadata of a memref -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Builders.h"

using namespace mlir;

unsigned memref::getNumLayoutSymbols(MemRefType type) {
  return type.getLayout().getNumFreeSymbols();
}

AffineMap memref::getLayoutMapOfOperands(MemRefType type) {
  return type.getLayout().getMapFor(type.getShape());
}

/// Returns the factor of dimension `dim` in the strided layout `expr`.
static AffineExpr getStride(AffineExpr expr, unsigned dim) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (expr.getKind() == AffineExprKind::Add)
    return getStride(binary.getLHS(), dim) + getStride(binary.getRHS(), dim);
  if (!expr.isFunctionOfDim(dim))
    return getAffineConstantExpr(0, expr.getContext());
  if (!binary)
    return getAffineConstantExpr(1, expr.getContext());
  AffineExpr lhs = binary.getLHS(), rhs = binary.getRHS();
  assert(expr.getKind() == AffineExprKind::Mul && "layout is not strided");
  return lhs.isFunctionOfDim(dim) ? getStride(lhs, dim) * rhs
                                  : lhs * getStride(rhs, dim);
}

FailureOr<AffineMap> memref::getStridedMetadataMap(MemRefType type) {
  if (!type.isStrided())
    return failure();

  Builder builder(type.getContext());
  unsigned numSizes = 0;
  SmallVector<AffineExpr> sizes;
  for (int64_t size : type.getShape())
    sizes.push_back(ShapedType::isDynamic(size)
                        ? builder.getAffineSymbolExpr(numSizes++)
                        : builder.getAffineConstantExpr(size));

  AffineExpr zero = builder.getAffineConstantExpr(0);
  AffineExpr offset = zero;
  SmallVector<AffineExpr> strides(type.getRank());
  if (type.getLayout().isIdentity()) {
    AffineExpr stride = builder.getAffineConstantExpr(1);
    for (int64_t dim = type.getRank() - 1; dim >= 0; --dim) {
      strides[dim] = stride;
      stride = stride * sizes[dim];
    }
  } else {
    AffineExpr expr = getLayoutMapOfOperands(type).getResult(0);
    offset = expr.replaceDims(SmallVector<AffineExpr>(type.getRank(), zero));
    for (auto [dim, stride] : llvm::enumerate(strides))
      stride = getStride(expr, dim);
  }

  SmallVector<AffineExpr> results = {offset};
  llvm::append_range(results, sizes);
  llvm::append_range(results, strides);
  return AffineMap::get(/*dimCount=*/0, numSizes + getNumLayoutSymbols(type),
                        results, type.getContext());
}

/// Returns true if CSE would make one value of `lhs` and `rhs`.
static bool areSame(Value lhs, Value rhs) {
  Operation *left = lhs.getDefiningOp(), *right = rhs.getDefiningOp();
  return lhs == rhs ||
         (left && right && left->getNumResults() == 1 &&
          left->getNumRegions() == 0 && isPure(left) &&
          OperationEquivalence::isEquivalentTo(
              left, right, OperationEquivalence::IgnoreLocations));
}

bool memref::isSizeOf(Value size, Value memref, unsigned dim) {
  if (auto op = size.getDefiningOp<DimOp>())
    if (areSame(op.getSource(), memref) && op.getConstantIndex() == dim)
      return true;
  if (auto op = size.getDefiningOp<ExtractStridedMetadataOp>())
    if (op.getSource() == memref && op.getSizes()[dim] == size)
      return true;
  // These are what `memref.dim` folds to.
  Operation *definition = memref.getDefiningOp();
  auto type = cast<MemRefType>(memref.getType());
  if (!type.isDynamicDim(dim))
    return false;
  if (auto subview = dyn_cast_if_present<SubViewOp>(definition))
    return subview.getSizes()[type.getDynamicDimIndex(dim)] == size;
  return isa_and_present<AllocOp, AllocaOp>(definition) &&
         definition->getOperand(type.getDynamicDimIndex(dim)) == size;
}
