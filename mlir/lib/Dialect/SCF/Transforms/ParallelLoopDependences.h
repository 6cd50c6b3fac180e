//===- ParallelLoopDependences.h - Between two loops ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_SCF_TRANSFORMS_PARALLELLOOPDEPENDENCES_H
#define MLIR_LIB_DIALECT_SCF_TRANSFORMS_PARALLELLOOPDEPENDENCES_H

#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::scf {

/// Checks the loops of a chain while each is fused into the next. What the
/// fused loop accesses is kept, with one op for all that access the same
/// elements.
class ParallelLoopDependences {
public:
  /// Returns true if an iteration of `first` and another one of `second` may
  /// touch the same memory, at least one of them writing. The loops have the
  /// same bounds and steps. Two memrefs from outside of the loops do not
  /// overlap if `mayAlias` is false for them.
  bool crossIterations(ParallelOp first, ParallelOp second,
                       function_ref<bool(Value, Value)> mayAlias);

  /// Says that `loop` now holds the ops of the two that were last checked.
  void notifyFused(ParallelOp loop);

private:
  /// The loop that `firstAccesses` describes before the next check, if any.
  Operation *fusedLoop = nullptr;
  SmallVector<memref::BufferAccess> firstAccesses, secondAccesses;
};

} // namespace mlir::scf

#endif // MLIR_LIB_DIALECT_SCF_TRANSFORMS_PARALLELLOOPDEPENDENCES_H
