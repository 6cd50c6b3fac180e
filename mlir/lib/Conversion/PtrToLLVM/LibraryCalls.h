//===- LibraryCalls.h - The C functions that ptr ops call -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOLLVM_LIBRARYCALLS_H
#define MLIR_LIB_CONVERSION_PTRTOLLVM_LIBRARYCALLS_H

#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

namespace mlir::ptr {

/// The alignment that `malloc` gives on every target.
inline constexpr uint64_t kMallocAlignment = 8;

/// Returns the alignment that the array of `op` needs.
uint64_t getHeapAlignment(AllocOp op, const LLVMTypeConverter &converter);

/// Returns the name and the type of the function of the C library that `op`
/// calls. It is a `ptr.alloc` or a `ptr.dealloc`, whose types convert.
std::pair<StringRef, LLVM::LLVMFunctionType>
getLibraryFunction(Operation *op, const LLVMTypeConverter &converter);

/// Returns the symbol that has the name of a library function that `op` calls,
/// if it is something else. `symbols` is an optional cache.
Operation *findClashingSymbol(Operation *op, const LLVMTypeConverter &converter,
                              SymbolTableCollection *symbols = nullptr);

/// Emits an error if an op in `root` cannot call its library function.
LogicalResult verifyLibraryCalls(Operation *root,
                                 const LLVMTypeConverter &converter);

} // namespace mlir::ptr

#endif // MLIR_LIB_CONVERSION_PTRTOLLVM_LIBRARYCALLS_H
