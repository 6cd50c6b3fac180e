//===- Interpreter.h - Executes a module ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_INTERPRETER_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_INTERPRETER_H

#include "GenericIR.h"

namespace mlir::stress::ir {

struct Execution {
  /// What the program printed, with spaces for line breaks.
  std::string output;
  /// The undefined behavior that stopped it, if any.
  std::string error;
  /// Whether it stopped at an op that the interpreter does not know.
  bool isUnsupported = false;
  /// Whether it left heap memory allocated.
  bool leaks = false;
  bool hasParallelLoop = false;
};

/// The order of the iterations of each parallel loop.
enum class Order { Forward, Backward };

/// Runs `@main`, which computes on integers, and memrefs, tensors and vectors
/// of them.
Execution execute(const Module &module, Order order);

} // namespace mlir::stress::ir

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_INTERPRETER_H
