//===- PureCalls.cpp - Calls that touch no memory -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PureCalls.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"

using namespace mlir;
using namespace mlir::affine;

PureCalls::PureCalls(Operation *scope) : scope(scope) {
  DenseMap<Operation *, SmallVector<Operation *>> callers;
  SmallVector<Operation *> impure;
  scope->walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
    auto visit = [&](Operation *op) {
      SmallVector<memref::BufferAccess> accesses;
      if (Operation *callee = getCallee(op))
        callers[callee].push_back(function);
      else
        memref::collectOwnAccesses(op, accesses);
      return accesses.empty() ? WalkResult::advance() : WalkResult::interrupt();
    };
    if (function.isExternal()
            ? function->hasAttr("llvm.readnone")
            : !function.getBody().walk(visit).wasInterrupted())
      pureFunctions.insert(function);
    else
      impure.push_back(function);
    return WalkResult::skip();
  });

  while (!impure.empty())
    for (Operation *caller : callers.lookup(impure.pop_back_val()))
      if (pureFunctions.erase(caller))
        impure.push_back(caller);
}

Operation *PureCalls::getCallee(Operation *op) {
  auto call = dyn_cast<func::CallOp>(op);
  Operation *table = call ? SymbolTable::getNearestSymbolTable(op) : nullptr;
  if (!table || !scope->isAncestor(table))
    return nullptr;
  return symbols.lookupSymbolIn(table, call.getCalleeAttr().getAttr());
}

bool PureCalls::contains(Operation *op) {
  return pureFunctions.contains(getCallee(op));
}
