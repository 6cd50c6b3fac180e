//===- LoopStack.h - Stack allocations in loops -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_SCFTOCONTROLFLOW_LOOPSTACK_H
#define MLIR_LIB_CONVERSION_SCFTOCONTROLFLOW_LOOPSTACK_H

namespace mlir {
class Operation;

namespace scf {
/// Rewrites the stack allocations in the `scf` loops below `root`, so that the
/// stack does not grow with each iteration once the loops are branches.
void boundStackOfLoops(Operation *root);
} // namespace scf
} // namespace mlir

#endif // MLIR_LIB_CONVERSION_SCFTOCONTROLFLOW_LOOPSTACK_H
