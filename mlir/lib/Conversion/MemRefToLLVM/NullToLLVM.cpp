//===- NullToLLVM.cpp - Lowering of null memrefs --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NullToLLVM.h"

#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

/// Creates the target's null pointer of `type`. LLVM's `null` is the address 0,
/// which is a valid one in some address spaces, such as the shared memory of a
/// GPU. The target knows what the null of address space 0 becomes there.
static Value createNullPointer(OpBuilder &builder, Location loc, Type type) {
  Value null = builder.create<LLVM::ZeroOp>(
      loc, LLVM::LLVMPointerType::get(builder.getContext()));
  if (null.getType() == type)
    return null;
  return builder.create<LLVM::AddrSpaceCastOp>(loc, type, null);
}

namespace {

struct NullOpLowering : public ConvertOpToLLVMPattern<memref::NullOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  /// Computes `expr`, which consists of sums and products of `symbols`.
  Value evaluate(OpBuilder &builder, Location loc, AffineExpr expr,
                 ValueRange symbols) const {
    if (auto constant = dyn_cast<AffineConstantExpr>(expr))
      return createIndexAttrConstant(builder, loc, getIndexType(),
                                     constant.getValue());
    if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
      return symbols[symbol.getPosition()];
    auto binary = cast<AffineBinaryOpExpr>(expr);
    Value lhs = evaluate(builder, loc, binary.getLHS(), symbols);
    Value rhs = evaluate(builder, loc, binary.getRHS(), symbols);
    if (expr.getKind() == AffineExprKind::Add)
      return builder.create<LLVM::AddOp>(loc, lhs, rhs);
    return builder.create<LLVM::MulOp>(loc, lhs, rhs);
  }

  LogicalResult
  matchAndRewrite(memref::NullOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    FailureOr<AffineMap> map = op.getStridedMetadataMap();
    if (failed(map) || llvm::any_of(map->getResults(), hasDivision))
      return rewriter.notifyMatchFailure(op, "layout must be normalized first");
    MemRefType type = op.getType();
    if (!getTypeConverter()->convertType(type))
      return rewriter.notifyMatchFailure(op, "type is not convertible");

    Location loc = op.getLoc();
    Value null = createNullPointer(rewriter, loc, getElementPtrType(type));
    SmallVector<Value> fields = {null, null};
    for (AffineExpr expr : map->getResults())
      fields.push_back(evaluate(rewriter, loc, expr, adaptor.getOperands()));
    rewriter.replaceOp(op, MemRefDescriptor::pack(rewriter, loc,
                                                  *getTypeConverter(), type,
                                                  fields));
    return success();
  }

  static bool hasDivision(AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!binary)
      return false;
    return (expr.getKind() != AffineExprKind::Add &&
            expr.getKind() != AffineExprKind::Mul) ||
           hasDivision(binary.getLHS()) || hasDivision(binary.getRHS());
  }
};

struct IsNullOpLowering : public ConvertOpToLLVMPattern<memref::IsNullOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(memref::IsNullOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    BaseMemRefType type = op.getMemref().getType();
    FailureOr<unsigned> addressSpace =
        getTypeConverter()->getMemRefAddressSpace(type);
    if (failed(addressSpace))
      return rewriter.notifyMatchFailure(op, "unknown memory space");
    auto pointerType = LLVM::LLVMPointerType::get(getContext(), *addressSpace);

    Location loc = op.getLoc();
    Value pointer;
    if (type.hasRank()) {
      pointer = MemRefDescriptor(adaptor.getMemref()).alignedPtr(rewriter, loc);
    } else {
      UnrankedMemRefDescriptor descriptor(adaptor.getMemref());
      pointer = UnrankedMemRefDescriptor::alignedPtr(
          rewriter, loc, *getTypeConverter(),
          descriptor.memRefDescPtr(rewriter, loc), pointerType);
    }
    rewriter.replaceOpWithNewOp<LLVM::ICmpOp>(
        op, LLVM::ICmpPredicate::eq, pointer,
        createNullPointer(rewriter, loc, pointerType));
    return success();
  }
};

} // namespace

void mlir::populateMemRefNullToLLVMPatterns(const LLVMTypeConverter &converter,
                                            RewritePatternSet &patterns) {
  patterns.add<IsNullOpLowering, NullOpLowering>(converter);
}
