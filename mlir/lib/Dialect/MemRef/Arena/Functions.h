//===- Functions.h - The functions of a module and their calls --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_FUNCTIONS_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_FUNCTIONS_H

#include "Timeline.h"
#include "mlir/IR/SymbolTable.h"
#include <deque>

namespace mlir::memref::arena {

/// A function with a body, and how it may be called.
struct Function {
  struct Call {
    unsigned time;
    Function *callee;
  };

  /// Returns true if the function may run again during `call`.
  bool isReenteredBy(const Call &call) const {
    return call.callee->component == component;
  }

  FunctionOpInterface op;
  Timeline timeline;
  /// The direct calls of functions with a body.
  SmallVector<Call, 0> calls;
  /// Whether it is a `func.func` of a `builtin.module`. No other gets an arena.
  bool isPlanned = false;
  bool isCalled = false;
  /// Whether code outside of the module may call it by its name.
  bool isVisible = false;
  /// Whether anything but a `func.call` in a planned function refers to it.
  bool hasOtherUses = false;
  /// Whether direct calls lead back to it.
  bool isRecursive = false;
  /// Whether the module itself may run it in several threads.
  bool mayRunInParallel = false;

  /// The graph of `calls`, and a number for each of its strongly connected
  /// components.
  SmallVector<Function *, 0> successors;
  unsigned component = 0;
};

class Functions {
public:
  Functions(Operation *scope, SymbolTableCollection &symbols);

  /// Returns the functions, each after those that it calls and that do not call
  /// it back.
  ArrayRef<Function *> getBottomUp() const { return bottomUp; }

private:
  void findCalls(Function &function, SymbolTableCollection &symbols);
  void findOtherUses(Operation *scope);
  void findCycles();
  void findParallelCalls();

  std::deque<Function> functions;
  DenseMap<Operation *, Function *> functionOfOp;
  SmallVector<Function *> bottomUp;
};

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_FUNCTIONS_H
