//===- NullToLLVM.cpp - Lowering of null memrefs --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NullToLLVM.h"

#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/LLVMCommon/PointerUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace {

struct NullOpLowering : public ConvertOpToLLVMPattern<memref::NullOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(memref::NullOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    FailureOr<AffineMap> map = op.getStridedMetadataMap();
    if (failed(map))
      return rewriter.notifyMatchFailure(op, "layout must be normalized first");
    MemRefType type = op.getType();
    if (!getTypeConverter()->convertType(type))
      return rewriter.notifyMatchFailure(op, "type is not convertible");

    Location loc = op.getLoc();
    Value null =
        LLVM::createNullPointer(rewriter, loc, getElementPtrType(type));
    rewriter.replaceOp(op, LLVM::createMemRefDescriptor(
                               rewriter, loc, *getTypeConverter(), type, null,
                               null, *map, adaptor.getOperands()));
    return success();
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
        LLVM::createNullPointer(rewriter, loc, pointerType));
    return success();
  }
};

} // namespace

void mlir::populateMemRefNullToLLVMPatterns(const LLVMTypeConverter &converter,
                                            RewritePatternSet &patterns) {
  patterns.add<IsNullOpLowering, NullOpLowering>(converter);
}
