//===- FunctionGraph.h - Functions and their calls --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONGRAPH_H
#define MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONGRAPH_H

#include "mlir/Interfaces/FunctionInterfaces.h"
#include <deque>

namespace mlir::memref::specialization {

/// A `func.func` or `gpu.func` with a body.
struct Function {
  FunctionOpInterface op;
  /// The direct calls and the launches of it.
  SmallVector<Operation *, 1> calls;
  /// One entry for each call or launch in its body.
  SmallVector<Function *, 1> callees;
  /// Whether it is entered only through `calls`, of which there are some, and
  /// never while it is running.
  bool hasKnownCallers = false;
  /// Whether its calls have proven a better type or `llvm.noalias`.
  bool hasGained = false;
};

/// The functions in a module and in the modules in it.
class FunctionGraph {
public:
  explicit FunctionGraph(Operation *root);

  /// Returns the functions, each after those that it calls, except in a cycle.
  ArrayRef<Function *> getCalleesFirst() const { return order; }

  /// Returns the function that `call` calls or launches, or null.
  Function *getCallee(Operation *call) const { return callees.lookup(call); }

private:
  std::deque<Function> functions;
  SmallVector<Function *> order;
  DenseMap<Operation *, Function *> callees;
};

/// Returns what a call or a launch passes to its function.
MutableOperandRange getPassedOperands(Operation *call);

/// Marks a function with a test on entry, and the two bodies that it calls.
inline constexpr StringLiteral kSpecializedAttrName = "memref.specialized";

} // namespace mlir::memref::specialization

#endif // MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_FUNCTIONGRAPH_H
