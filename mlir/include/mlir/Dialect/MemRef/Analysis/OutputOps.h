//===- OutputOps.h - Ops that only report -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_OUTPUTOPS_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_OUTPUTOPS_H

#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/IR/Operation.h"

namespace mlir::memref {

/// Returns true if `op` prints or asserts. Such an op declares a write to any
/// memory so that it keeps its place among its kind, but touches no buffer.
inline bool isOutputOnly(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return name == "cf.assert" || name == "gpu.printf" || name == "vector.print";
}

/// Returns the known accesses in `op` that limit the motion of a load or store.
/// A print does not. An assertion does, as it may be what makes an access safe.
inline SmallVector<BufferAccess> getAccessesExceptPrints(Operation *op) {
  SmallVector<BufferAccess> accesses = getKnownAccesses(op);
  llvm::erase_if(accesses, [](const BufferAccess &access) {
    return isOutputOnly(access.op) &&
           access.op->getName().getStringRef() != "cf.assert";
  });
  return accesses;
}

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_OUTPUTOPS_H
