//===- CopyToLLVM.h - Lowering of strided copies ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOLLVM_COPYTOLLVM_H
#define MLIR_LIB_CONVERSION_MEMREFTOLLVM_COPYTOLLVM_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir {
class ConversionPatternRewriter;
class LLVMTypeConverter;
class SymbolTableCollection;

/// Replaces `op`, which has a ranked operand, by loops and `memcpy`.
/// `symbolTables` may be null.
LogicalResult lowerStridedCopy(memref::CopyOp op, memref::CopyOpAdaptor adaptor,
                               const LLVMTypeConverter &converter,
                               SymbolTableCollection *symbolTables,
                               ConversionPatternRewriter &rewriter);
} // namespace mlir

#endif // MLIR_LIB_CONVERSION_MEMREFTOLLVM_COPYTOLLVM_H
