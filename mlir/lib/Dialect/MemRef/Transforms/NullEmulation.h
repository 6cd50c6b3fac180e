//===- NullEmulation.h - Integer emulation in null memrefs ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NULLEMULATION_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NULLEMULATION_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Transforms/DialectConversion.h"

namespace mlir::memref {

/// Tests the converted memref, whatever its element type has become.
struct ConvertMemRefIsNull final : OpConversionPattern<memref::IsNullOp> {
  using OpConversionPattern::OpConversionPattern;

  LogicalResult
  matchAndRewrite(memref::IsNullOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<memref::IsNullOp>(op, adaptor.getMemref());
    return success();
  }
};

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_NULLEMULATION_H
