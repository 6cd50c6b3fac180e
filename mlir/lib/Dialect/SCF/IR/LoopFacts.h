//===- LoopFacts.h - When scf loops run -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_SCF_IR_LOOPFACTS_H
#define MLIR_LIB_DIALECT_SCF_IR_LOOPFACTS_H

#include "mlir/Interfaces/LoopFactsInterface.h"

namespace mlir::scf {

struct SCFLoopFactsInterface : DialectLoopFactsInterface {
  using DialectLoopFactsInterface::DialectLoopFactsInterface;

  SmallVector<Condition> getConditions(Region &region) const final;
};

} // namespace mlir::scf

#endif // MLIR_LIB_DIALECT_SCF_IR_LOOPFACTS_H
