//===- Functions.cpp - The functions of a module and their calls ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A caller can pass an arena to a function only if all calls are known and none
// is recursive. An arena can be a global only while one call of its function
// runs at a time. This file finds both out from the graph of direct calls. A
// function whose address is taken may run at any time. Any other call from
// outside of the module is the responsibility of the user.
//
//===----------------------------------------------------------------------===//

#include "Functions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

template <>
struct llvm::GraphTraits<arena::Function *> {
  using NodeRef = arena::Function *;
  using ChildIteratorType = NodeRef *;

  static NodeRef getEntryNode(NodeRef node) { return node; }
  // NOLINTNEXTLINE(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef node) {
    return node->successors.begin();
  }
  // NOLINTNEXTLINE(readability-identifier-naming)
  static ChildIteratorType child_end(NodeRef node) {
    return node->successors.end();
  }
};

Functions::Functions(Operation *scope, SymbolTableCollection &symbols) {
  scope->walk<WalkOrder::PreOrder>([&](FunctionOpInterface op) {
    if (op.isExternal())
      return WalkResult::skip();
    Function &function = functions.emplace_back();
    functionOfOp[op] = &function;
    function.op = op;
    function.timeline = Timeline(op);
    function.isPlanned = isa<func::FuncOp>(op.getOperation()) &&
                         isa<ModuleOp>(op->getParentOp());
    function.isVisible =
        !op.isPrivate() || op->hasAttr("llvm.emit_c_interface");
    return WalkResult::skip();
  });
  for (Function &function : functions)
    findCalls(function, symbols);
  findOtherUses(scope);
  findCycles();
  findParallelCalls();
}

void Functions::findCalls(Function &function, SymbolTableCollection &symbols) {
  for (auto [time, point] : llvm::enumerate(function.timeline.getPoints())) {
    auto call = dyn_cast<CallOpInterface>(point.op);
    if (!call)
      continue;
    auto name = dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee());
    Operation *op =
        name ? symbols.lookupNearestSymbolFrom(point.op, name) : nullptr;
    Function *callee = functionOfOp.lookup(op);
    if (!callee)
      continue;
    callee->isCalled = true;
    function.calls.push_back({static_cast<unsigned>(time), callee});
    function.successors.push_back(callee);
  }
}

void Functions::findOtherUses(Operation *scope) {
  DenseSet<Operation *> plainCalls;
  for (Function &function : functions)
    for (const Function::Call &call : function.calls)
      if (Operation *op = function.timeline[call.time].op;
          function.isPlanned && isa<func::CallOp>(op))
        plainCalls.insert(op);

  // A name counts for each symbol table that has it.
  DenseSet<Attribute> names;
  AttrTypeWalker walker;
  walker.addWalk(
      [&](SymbolRefAttr name) { names.insert(name.getLeafReference()); });
  scope->walk([&](Operation *op) {
    walker.walk(isa<AllocOp>(op) || plainCalls.contains(op)
                    ? op->getRawDictionaryAttrs()
                    : op->getAttrDictionary());
  });
  for (Function &function : functions)
    function.hasOtherUses =
        names.contains(SymbolTable::getSymbolName(function.op));
}

void Functions::findCycles() {
  Function root;
  root.successors = llvm::to_vector<0>(llvm::make_pointer_range(functions));
  unsigned component = 0;
  for (auto it = llvm::scc_begin(&root); !it.isAtEnd(); ++it, ++component) {
    for (Function *function : *it) {
      function->component = component;
      function->isRecursive = it.hasCycle();
      if (function->op)
        bottomUp.push_back(function);
    }
  }
}

void Functions::findParallelCalls() {
  SmallVector<Function *> worklist;
  auto add = [&](Function *function) {
    if (!std::exchange(function->mayRunInParallel, true))
      worklist.push_back(function);
  };
  for (Function &function : functions) {
    if (function.hasOtherUses)
      add(&function);
    for (const Function::Call &call : function.calls)
      if (function.timeline[call.time].context.isParallel)
        add(call.callee);
  }
  while (!worklist.empty())
    for (const Function::Call &call : worklist.pop_back_val()->calls)
      add(call.callee);
}
