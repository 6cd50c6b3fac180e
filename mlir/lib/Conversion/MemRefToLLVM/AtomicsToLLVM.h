//===- AtomicsToLLVM.h - Lowering of atomic updates -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOLLVM_ATOMICSTOLLVM_H
#define MLIR_LIB_CONVERSION_MEMREFTOLLVM_ATOMICSTOLLVM_H

namespace mlir {
class LLVMTypeConverter;
class RewritePatternSet;

/// Adds the patterns that lower `memref.atomic_rmw` and
/// `memref.generic_atomic_rmw`.
void populateMemRefAtomicsToLLVMPatterns(const LLVMTypeConverter &converter,
                                         RewritePatternSet &patterns);
} // namespace mlir

#endif // MLIR_LIB_CONVERSION_MEMREFTOLLVM_ATOMICSTOLLVM_H
