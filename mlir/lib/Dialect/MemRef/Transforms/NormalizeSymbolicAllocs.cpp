//===- NormalizeSymbolicAllocs.cpp - Allocs with symbols ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The type alone gives no bounds for a layout with symbols, so the new sizes
// are computed at run time. No other value can share that type.
//
//===----------------------------------------------------------------------===//

#include "NormalizeSymbolicAllocs.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/MemRef/Utils/LayoutExtent.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::affine;
using namespace mlir::memref;

static bool canRewrite(OpOperand &use) {
  Operation *op = use.getOwner();
  if (auto dim = dyn_cast<DimOp>(op))
    return static_cast<uint64_t>(dim.getConstantIndex().value_or(-1)) <
           static_cast<uint64_t>(
               cast<MemRefType>(use.get().getType()).getRank());
  // The first operand of a store is the value.
  if (isa<AffineStoreOp, AtomicRMWOp, StoreOp>(op))
    return use.getOperandNumber() == 1;
  return isa<AffineLoadOp, DeallocOp, GenericAtomicRMWOp, IsNullOp, LoadOp,
             PrefetchOp>(op);
}

namespace {
/// Maps indices into the old memref to those of the new one.
struct IndexMapper {
  SmallVector<Value> map(OpBuilder &builder, Location loc,
                         ValueRange indices) const {
    SmallVector<Value> operands(indices), results;
    operands.append(symbols);
    for (unsigned i = 0; i < layout.getNumResults(); ++i)
      results.push_back(makeComposedAffineApply(
          builder, loc, layout.getSubMap(i), getAsOpFoldResult(operands)));
    return results;
  }

  template <typename OpTy>
  SmallVector<Value> mapAffine(OpBuilder &builder, OpTy op) const {
    SmallVector<Value> indices;
    for (unsigned i = 0; i < op.getAffineMap().getNumResults(); ++i)
      indices.push_back(AffineApplyOp::create(builder, op.getLoc(),
                                              op.getAffineMap().getSubMap(i),
                                              op.getMapOperands()));
    return map(builder, op.getLoc(), indices);
  }

  AffineMap layout;
  SmallVector<Value> symbols;
};
} // namespace

template <typename OpTy>
static void normalize(OpTy alloc) {
  MemRefType type = alloc.getType();
  if ((!isTied(type) && getNumLayoutSymbols(type) == 0) ||
      !llvm::all_of(alloc->getUses(), canRewrite))
    return;

  // An index counts from the start of its extent, which is one more symbol.
  IRRewriter rewriter(alloc);
  Location loc = alloc.getLoc();
  IndexMapper mapper{getLayoutMapOfOperands(type), alloc.getOperands()};
  SmallVector<AffineExpr> results(mapper.layout.getResults());
  SmallVector<OpFoldResult> sizes;
  for (auto [result, extent] :
       llvm::zip_equal(results, computeLayoutExtents(rewriter, loc, type,
                                                     alloc.getOperands()))) {
    result = result - rewriter.getAffineSymbolExpr(mapper.symbols.size());
    mapper.symbols.push_back(extent.start);
    sizes.push_back(getAsOpFoldResult(extent.size));
  }
  mapper.layout = AffineMap::get(type.getRank(), mapper.symbols.size(), results,
                                 alloc.getContext());
  auto [shape, dynamicSizes] = decomposeMixedValues(sizes);
  auto buffer =
      OpTy::create(rewriter, loc,
                   MemRefType::get(shape, type.getElementType(), AffineMap(),
                                   type.getMemorySpace()),
                   dynamicSizes, alloc.getAlignmentAttr());
  buffer->setDiscardableAttrs(alloc->getDiscardableAttrDictionary());

  // An affine access stays one if it can refer to the symbols.
  auto canStayAffine = [&](Operation *op) {
    return llvm::all_of(mapper.symbols, [&](Value symbol) {
      return isValidSymbol(symbol, getAffineScope(op));
    });
  };
  for (Operation *user : llvm::to_vector(alloc->getUsers())) {
    rewriter.setInsertionPoint(user);
    llvm::TypeSwitch<Operation *>(user)
        .Case([&](DimOp op) {
          int64_t dim = *op.getConstantIndex();
          if (type.isDynamicDim(dim))
            rewriter.replaceOp(op,
                               alloc.getOperand(type.getDynamicDimIndex(dim)));
          else
            rewriter.replaceOpWithNewOp<arith::ConstantIndexOp>(
                op, type.getDimSize(dim));
        })
        .Case([&](AffineLoadOp op) {
          SmallVector<Value> indices = mapper.mapAffine(rewriter, op);
          if (canStayAffine(op))
            rewriter.replaceOpWithNewOp<AffineLoadOp>(op, buffer, indices);
          else
            rewriter.replaceOpWithNewOp<LoadOp>(op, buffer, indices);
        })
        .Case([&](AffineStoreOp op) {
          SmallVector<Value> indices = mapper.mapAffine(rewriter, op);
          if (canStayAffine(op))
            rewriter.replaceOpWithNewOp<AffineStoreOp>(op, op.getValue(),
                                                       buffer, indices);
          else
            rewriter.replaceOpWithNewOp<StoreOp>(op, op.getValue(), buffer,
                                                 indices);
        })
        .template Case<AtomicRMWOp, GenericAtomicRMWOp, LoadOp, PrefetchOp,
                       StoreOp>([&](auto op) {
          op.getIndicesMutable().assign(
              mapper.map(rewriter, op.getLoc(), op.getIndices()));
        });
  }
  rewriter.replaceOp(alloc, buffer);
}

void memref::normalizeSymbolicAllocs(Operation *root) {
  SmallVector<Operation *> allocs;
  root->walk([&](Operation *op) {
    if (isa<AllocOp, AllocaOp>(op))
      allocs.push_back(op);
  });
  for (Operation *op : allocs)
    llvm::TypeSwitch<Operation *>(op).Case<AllocOp, AllocaOp>(
        [](auto alloc) { normalize(alloc); });
}
