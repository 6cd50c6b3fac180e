//===- AtomicsToLLVMIR.h - Translate ptr atomics ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_TARGET_LLVMIR_DIALECT_PTR_ATOMICSTOLLVMIR_H
#define MLIR_LIB_TARGET_LLVMIR_DIALECT_PTR_ATOMICSTOLLVMIR_H

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"

namespace mlir::ptr {
/// Translates ptr.atomic_rmw to LLVM IR.
LogicalResult translateAtomic(AtomicRMWOp op, llvm::IRBuilderBase &builder,
                              LLVM::ModuleTranslation &moduleTranslation);

/// Translates ptr.cmpxchg to LLVM IR.
LogicalResult translateAtomic(CmpXchgOp op, llvm::IRBuilderBase &builder,
                              LLVM::ModuleTranslation &moduleTranslation);
} // namespace mlir::ptr

#endif // MLIR_LIB_TARGET_LLVMIR_DIALECT_PTR_ATOMICSTOLLVMIR_H
