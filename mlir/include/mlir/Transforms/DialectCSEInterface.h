//===- DialectCSEInterface.h - Dialect hooks for CSE ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TRANSFORMS_DIALECTCSEINTERFACE_H
#define MLIR_TRANSFORMS_DIALECTCSEINTERFACE_H

#include "mlir/IR/DialectInterface.h"

namespace mlir {

/// Lets a dialect limit common subexpression elimination.
class DialectCSEInterface : public DialectInterface::Base<DialectCSEInterface> {
public:
  DialectCSEInterface(Dialect *dialect) : Base(dialect) {}

  /// Returns true if `op` changes what the ops in its regions compute. None of
  /// them is then replaced by an equal op outside of `op`.
  virtual bool changesNestedOps(Operation *op) const { return false; }
};

} // namespace mlir

#endif // MLIR_TRANSFORMS_DIALECTCSEINTERFACE_H
