//===- SinglePointers.h - One pointer to access and free --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some calling conventions pass only the aligned pointer of a memref, which the
// other side may then free. In a module that does so, the aligned pointer of
// every heap buffer that may be passed is its allocated pointer.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_LLVMIR_UTILS_SINGLEPOINTERS_H
#define MLIR_DIALECT_LLVMIR_UTILS_SINGLEPOINTERS_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::LLVM {

/// Returns true if the module around `op` passes memrefs as single pointers.
bool usesSinglePointers(Operation *op);

/// Records that the modules around `boundaries` pass memrefs as single
/// pointers, and gives equal pointers to their allocations that are already
/// lowered. `boundaries` are the functions and indirect calls that pass them.
/// Nothing outside `root` changes.
LogicalResult requireSinglePointers(Operation *root,
                                    ArrayRef<Operation *> boundaries);

/// Emits an error if one of the functions among `boundaries` takes or returns a
/// view that shifts the pointer, and the other side frees it. Only the two
/// functions of such a call are looked at.
LogicalResult verifyNoShiftedViewIsFreed(Operation *root,
                                         ArrayRef<Operation *> boundaries);

/// Creates a call that allocates at least `size` bytes, and whose result can be
/// both accessed and freed. It is aligned to the largest power of two that
/// divides `alignment`. The callee is declared in `module`.
FailureOr<Value>
createAlignedAllocCall(OpBuilder &builder, Location loc, Operation *module,
                       Value size, Value alignment, bool useGenericFunction,
                       SymbolTableCollection *symbolTables = nullptr);

} // namespace mlir::LLVM

#endif // MLIR_DIALECT_LLVMIR_UTILS_SINGLEPOINTERS_H
