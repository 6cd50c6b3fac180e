//===- PureCalls.h - Calls that touch no memory -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_PURECALLS_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_PURECALLS_H

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/DenseSet.h"

namespace mlir::affine {

/// Knows the functions in an op that neither read nor write memory, by their
/// bodies or by the attribute `llvm.readnone`. It looks at nothing outside the
/// op, so a pass that runs on one function learns nothing.
class PureCalls {
public:
  /// Takes time linear in the size of `scope`.
  explicit PureCalls(Operation *scope);

  /// Returns true if `op` is a call of such a function.
  bool contains(Operation *op);

private:
  /// Returns the function in the scope that `op` calls, or null.
  Operation *getCallee(Operation *op);

  Operation *scope;
  SymbolTableCollection symbols;
  DenseSet<Operation *> pureFunctions;
};

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_PURECALLS_H
