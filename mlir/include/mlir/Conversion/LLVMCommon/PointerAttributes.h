//===- PointerAttributes.h - Attributes of memref arguments -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_POINTERATTRIBUTES_H
#define MLIR_CONVERSION_LLVMCOMMON_POINTERATTRIBUTES_H

#include "mlir/IR/BuiltinAttributes.h"

namespace mlir {
class ConversionPatternRewriter;
class LLVMTypeConverter;

namespace LLVM {
class LLVMFuncOp;

/// The position of the aligned pointer among the parameters of a ranked memref.
inline constexpr unsigned kAlignedPointerParameter = 1;

/// Returns the attributes among `attrs` that LLVM has for pointers and the
/// memory behind them. On a memref argument, they describe the aligned pointer.
DictionaryAttr getPointerAttrs(DictionaryAttr attrs);

/// Returns the other attributes.
DictionaryAttr dropPointerAttrs(DictionaryAttr attrs);

/// Keeps `llvm.noalias` true where a buffer is freed. The parameters of
/// `function` from `first` on are those of a ranked memref. If its aligned
/// pointer has that attribute and not `llvm.nofree`, makes the body derive the
/// allocated pointer from it.
void deriveAllocatedPointer(ConversionPatternRewriter &rewriter,
                            const LLVMTypeConverter &converter,
                            LLVMFuncOp function, unsigned first);

} // namespace LLVM
} // namespace mlir

#endif // MLIR_CONVERSION_LLVMCOMMON_POINTERATTRIBUTES_H
