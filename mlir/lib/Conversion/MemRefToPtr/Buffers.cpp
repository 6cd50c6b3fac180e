//===- Buffers.cpp - Allocations and globals to pointers ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/LayoutExtent.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

static PtrType getPointerType(MemRefType type) {
  return PtrType::get(type.getContext(), type.getMemorySpace());
}

template <typename OpTy, typename PtrOpTy>
static LogicalResult lowerAlloc(OpTy op, PatternRewriter &rewriter) {
  MemRefType type = op.getType();
  if (!isLowered(op))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");

  Location loc = op.getLoc();
  Value count;
  if (type.getLayout().isIdentity()) {
    int64_t staticCount = 1;
    for (int64_t size : type.getShape())
      if (!ShapedType::isDynamic(size))
        staticCount *= size;
    count = arith::ConstantIndexOp::create(rewriter, loc, staticCount);
    for (Value size : op.getDynamicSizes())
      count = arith::MulIOp::create(rewriter, loc, count, size);
  } else {
    count = memref::computeLayoutExtents(rewriter, loc, type, op.getOperands())
                .front()
                .size;
  }

  IntegerAttr alignment = op.getAlignmentAttr();
  if (alignment && !alignment.getValue().isPowerOf2())
    alignment = nullptr;
  Value pointer = PtrOpTy::create(rewriter, loc, getPointerType(type), count,
                                  type.getElementType(), alignment);
  rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(
      op, type, pointer, op.getDynamicSizes(), op.getSymbolOperands(), pointer);
  return success();
}

static LogicalResult lowerDealloc(memref::DeallocOp op,
                                  PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<ptr::DeallocOp>(
      op, ptr::FromMemRefOp::create(rewriter, op.getLoc(), op.getMemref(),
                                    ptr::PointerKind::allocated));
  return success();
}

static Value createNull(OpBuilder &builder, Location loc, MemRefType type) {
  return ptr::ConstantOp::create(builder, loc,
                                 ptr::NullAttr::get(getPointerType(type)));
}

static LogicalResult lowerNull(memref::NullOp op, PatternRewriter &rewriter) {
  if (!isLowered(op))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  Value null = createNull(rewriter, op.getLoc(), op.getType());
  rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(op, op.getType(), null,
                                               op.getDynamicSizes(),
                                               op.getSymbolOperands(), null);
  return success();
}

/// Any memref will do for poison.
static LogicalResult lowerPoison(ub::PoisonOp op, PatternRewriter &rewriter) {
  if (!isLowered(op))
    return rewriter.notifyMatchFailure(op, "not a strided memref");
  auto type = cast<MemRefType>(op.getType());
  Value null = createNull(rewriter, op.getLoc(), type);
  SmallVector<OpFoldResult> ones(2 * type.getRank() + 1,
                                 rewriter.getIndexAttr(1));
  rewriter.replaceOp(
      op, ptr::createMemRef(rewriter, op.getLoc(), type, null, null, ones));
  return success();
}

void memref_to_ptr::populateBufferPatterns(RewritePatternSet &patterns) {
  patterns.add(lowerAlloc<memref::AllocOp, ptr::AllocOp>);
  patterns.add(lowerAlloc<memref::AllocaOp, ptr::AllocaOp>);
  patterns.add(lowerDealloc);
  patterns.add(lowerNull);
  patterns.add(lowerPoison);
}

/// Returns `value` as a 1-D tensor, or null if its kind cannot be reshaped.
static ElementsAttr flatten(ElementsAttr value) {
  auto type =
      RankedTensorType::get(value.getNumElements(), value.getElementType());
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    return dense.reshape(type);
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return DenseResourceElementsAttr::get(type, resource.getRawHandle());
  if (auto elements = value.tryGetValues<Attribute>())
    return DenseElementsAttr::get(type, llvm::to_vector(*elements));
  return nullptr;
}

void memref_to_ptr::convertGlobals(Operation *root) {
  SymbolTableCollection symbols;
  llvm::MapVector<Operation *, SmallVector<memref::GetGlobalOp>> users;
  root->walk([&](memref::GlobalOp op) { users[op]; });
  root->walk([&](memref::GetGlobalOp op) {
    auto *entry =
        users.find(symbols.lookupNearestSymbolFrom(op, op.getNameAttr()));
    if (entry != users.end())
      entry->second.push_back(op);
  });

  IRRewriter rewriter(root->getContext());
  for (auto &[symbol, reads] : users) {
    auto global = cast<memref::GlobalOp>(symbol);
    MemRefType type = global.getType();
    auto value =
        dyn_cast_if_present<ElementsAttr>(global.getInitialValueAttr());
    ElementsAttr flat = value ? flatten(value) : nullptr;
    if (!type.getLayout().isIdentity() || (value && !flat))
      continue;

    for (memref::GetGlobalOp read : reads) {
      rewriter.setInsertionPoint(read);
      Value pointer = ptr::AddressOfOp::create(
          rewriter, read.getLoc(), getPointerType(type), read.getNameAttr());
      rewriter.replaceOpWithNewOp<ptr::ToMemRefOp>(
          read, type, pointer, ValueRange(), ValueRange(), pointer);
    }
    rewriter.setInsertionPoint(global);
    rewriter.replaceOpWithNewOp<ptr::GlobalOp>(
        global, global.getSymName(), global.getSymVisibilityAttr(),
        getPointerType(type), type.getNumElements(), type.getElementType(),
        flat, global.getAlignmentAttr(), global.getConstant(),
        global.isExternal());
  }
}
