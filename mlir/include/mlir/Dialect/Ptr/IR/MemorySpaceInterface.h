//===- MemorySpaceInterface.h - Rules of a memory space ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_H
#define MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_H

#include "mlir/Dialect/Ptr/IR/PtrAttrs.h"
#include "mlir/IR/OpDefinition.h"

#include "mlir/Dialect/Ptr/IR/MemorySpaceInterface.h.inc"

namespace mlir::ptr {

/// Asks the memory space of each pointer that `op` takes or returns whether it
/// allows the op.
LogicalResult verifyLegalInMemorySpaces(Operation *op);

/// The trait of every op of the dialect, which makes that check.
template <typename ConcreteType>
struct LegalInMemorySpaces
    : public OpTrait::TraitBase<ConcreteType, LegalInMemorySpaces> {
  /// This runs after the verifier of the op, unlike `verifyTrait`.
  static LogicalResult verifyRegionTrait(Operation *op) {
    return verifyLegalInMemorySpaces(op);
  }
};

} // namespace mlir::ptr

#endif // MLIR_DIALECT_PTR_IR_MEMORYSPACEINTERFACE_H
