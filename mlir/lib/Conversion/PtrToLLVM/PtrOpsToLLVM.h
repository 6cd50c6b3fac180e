//===- PtrOpsToLLVM.h - Lower ptr ops to LLVM -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOLLVM_PTROPSTOLLVM_H
#define MLIR_LIB_CONVERSION_PTRTOLLVM_PTROPSTOLLVM_H

namespace mlir {
class LLVMTypeConverter;
class RewritePatternSet;

namespace ptr {
/// Adds a pattern for each op that does not pack or unpack a `ptr_metadata`.
void populateOpLoweringPatterns(const LLVMTypeConverter &converter,
                                RewritePatternSet &patterns);
} // namespace ptr
} // namespace mlir

#endif // MLIR_LIB_CONVERSION_PTRTOLLVM_PTROPSTOLLVM_H
