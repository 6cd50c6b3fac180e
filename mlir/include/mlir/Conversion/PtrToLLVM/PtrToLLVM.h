//===- PtrToLLVM.h - Ptr to LLVM dialect conversion -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_PTRTOLLVM_PTRTOLLVM_H
#define MLIR_CONVERSION_PTRTOLLVM_PTRTOLLVM_H

#include <memory>

namespace mlir {
class DialectRegistry;
class LLVMTypeConverter;
class Pass;
class RewritePatternSet;

#define GEN_PASS_DECL_CONVERTPTRTOLLVMPASS
#include "mlir/Conversion/Passes.h.inc"

namespace ptr {
/// Adds a pattern for each op of the ptr dialect. `converter` maps the memory
/// space of a pointer with the hooks that it has for memrefs.
void populatePtrToLLVMConversionPatterns(const LLVMTypeConverter &converter,
                                         RewritePatternSet &patterns);

void registerConvertPtrToLLVMInterface(DialectRegistry &registry);
} // namespace ptr
} // namespace mlir

#endif // MLIR_CONVERSION_PTRTOLLVM_PTRTOLLVM_H
