//===- LostAllocatedPointers.h - Freeing a bare pointer ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_FUNCTOLLVM_LOSTALLOCATEDPOINTERS_H
#define MLIR_CONVERSION_FUNCTOLLVM_LOSTALLOCATEDPOINTERS_H

#include "mlir/IR/Value.h"
#include "mlir/Support/LLVM.h"

namespace mlir {
class Operation;

/// Finds the memrefs below `root` whose two pointers differ, and whose
/// allocated pointer is needed after they have passed through a signature of
/// `bareFunctions`, which keeps only the aligned one. Makes the pointers equal
/// where that is possible, and emits an error where it is not.
LogicalResult keepAllocatedPointers(Operation *root,
                                    const DenseSet<Operation *> &bareFunctions);

/// Returns the values below `root` whose allocated pointer may be needed, by an
/// op that they reach through views, branches, calls or memory.
DenseSet<Value> findNeededAllocatedPointers(Operation *root);

} // namespace mlir

#endif // MLIR_CONVERSION_FUNCTOLLVM_LOSTALLOCATEDPOINTERS_H
