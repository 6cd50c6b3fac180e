//===- AllocatedPointers.h - Memrefs that may be freed ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_PTR_TRANSFORMS_ALLOCATEDPOINTERS_H
#define MLIR_LIB_DIALECT_PTR_TRANSFORMS_ALLOCATEDPOINTERS_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::ptr {

/// Returns the memrefs below `root` whose allocated pointer may be read.
/// `calls` has all calls and launches of each function that can pass that
/// pointer on demand. Any other function passes a strided memref without it,
/// unless `keepsDescriptors` holds for it.
DenseSet<Value> findNeededAllocatedPointers(
    Operation *root, const DenseMap<Operation *, ArrayRef<Operation *>> &calls,
    function_ref<bool(Operation *)> keepsDescriptors);

} // namespace mlir::ptr

#endif // MLIR_LIB_DIALECT_PTR_TRANSFORMS_ALLOCATEDPOINTERS_H
