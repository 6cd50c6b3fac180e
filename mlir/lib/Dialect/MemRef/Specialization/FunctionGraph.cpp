//===- FunctionGraph.cpp - Functions and their calls ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FunctionGraph.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

namespace llvm {
template <>
struct GraphTraits<specialization::Function *> {
  using NodeRef = specialization::Function *;
  using ChildIteratorType = NodeRef *;

  static NodeRef getEntryNode(NodeRef node) { return node; }
  // NOLINTNEXTLINE(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef node) {
    return node->callees.begin();
  }
  // NOLINTNEXTLINE(readability-identifier-naming)
  static ChildIteratorType child_end(NodeRef node) {
    return node->callees.end();
  }
};
} // namespace llvm

MutableOperandRange specialization::getPassedOperands(Operation *call) {
  if (auto launch = dyn_cast<gpu::LaunchFuncOp>(call))
    return launch.getKernelOperandsMutable();
  return cast<func::CallOp>(call).getArgOperandsMutable();
}

/// Returns the function that `op` calls or launches, if it does.
static SymbolRefAttr getCalleeName(Operation *op) {
  if (auto call = dyn_cast<func::CallOp>(op))
    return call.getCalleeAttr();
  auto launch = dyn_cast<gpu::LaunchFuncOp>(op);
  return launch ? launch.getKernel() : SymbolRefAttr();
}

/// Returns true if code outside of the module is taken not to call `function`.
static bool isInternal(Function &function) {
  FunctionOpInterface op = function.op;
  if (op->hasAttr(kSpecializedAttrName))
    return false;
  return !function.calls.empty() &&
         !op->hasAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName()) &&
         (op.isPrivate() ||
          llvm::all_of(function.calls, llvm::IsaPred<gpu::LaunchFuncOp>));
}

/// Returns true if the linker may give `op` a body that does something else.
static bool isReplaceable(Operation *op) {
  auto attr = op->getAttrOfType<LLVM::LinkageAttr>("llvm.linkage");
  return attr && (attr.getLinkage() == LLVM::Linkage::Weak ||
                  attr.getLinkage() == LLVM::Linkage::Linkonce);
}

FunctionGraph::FunctionGraph(Operation *root) {
  // A node that calls all functions is the start of the search for cycles.
  Function start;
  DenseMap<Operation *, Function *> byOp;
  root->walk([&](FunctionOpInterface op) {
    if (!isa<func::FuncOp, gpu::GPUFuncOp>(op) || op.isExternal() ||
        isReplaceable(op))
      return;
    Function &function = functions.emplace_back();
    function.op = op;
    byOp[op] = &function;
    start.callees.push_back(&function);
  });

  SymbolTableCollection symbols;
  DenseSet<StringAttr> otherUses;
  root->walk([&](Operation *op) {
    SymbolRefAttr name = getCalleeName(op);
    Function *callee =
        name ? byOp.lookup(symbols.lookupNearestSymbolFrom(op, name)) : nullptr;
    if (callee && llvm::equal(OperandRange(getPassedOperands(op)).getTypes(),
                              callee->op.getArgumentTypes())) {
      callees[op] = callee;
      callee->calls.push_back(op);
      if (Function *caller =
              byOp.lookup(op->getParentOfType<FunctionOpInterface>()))
        caller->callees.push_back(callee);
      return;
    }
    op->getAttrDictionary().walk(
        [&](SymbolRefAttr use) { otherUses.insert(use.getLeafReference()); });
  });

  for (auto it = llvm::scc_begin(&start); !it.isAtEnd(); ++it) {
    bool isRecursive = it.hasCycle();
    for (Function *function : *it) {
      if (function == &start)
        continue;
      function->hasKnownCallers =
          !isRecursive && isInternal(*function) &&
          !otherUses.contains(SymbolTable::getSymbolName(function->op));
      order.push_back(function);
    }
  }
}
