//===- ArgumentFacts.cpp - What calls prove of arguments ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/ArgumentFacts.h"
#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::memref;

ArgumentFacts::ArgumentFacts(Operation *scope) {
  scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::SymbolTable>())
      analyze(op);
    return isa<FunctionOpInterface>(op) ? WalkResult::skip()
                                        : WalkResult::advance();
  });
}

std::optional<AliasClasses> ArgumentFacts::lookup(Value argument) const {
  auto it = arguments.find(argument);
  return it == arguments.end() ? std::nullopt : std::optional(it->second);
}

void ArgumentFacts::addCall(Operation *call, Region &body,
                            BufferAliasAnalysis &aliases) {
  // The callee may write to any part of an allocation that it gets.
  auto getAccess = [&](Value operand) {
    return BufferAccess{call, operand, /*isWrite=*/true, /*isInside=*/false};
  };
  OperandRange operands = cast<CallOpInterface>(call).getArgOperands();
  AccessIndex index(aliases);
  for (Value operand : operands)
    if (isAddress(operand))
      index.add(getAccess(operand));

  for (auto [position, argument] : llvm::enumerate(body.getArguments())) {
    if (!isAddress(argument))
      continue;
    Value operand = operands[position];
    bool mayBeShared = index.findConflict(
        getAccess(operand), [&](const AccessIndex::Group &group) {
          return group.access.buffer != operand || group.ops.size() > 1;
        });
    AliasClasses passed = aliases.getClasses(operand);
    AliasClasses classes = AliasClasses::getForArgument(
        mayBeShared, passed.isIn(AliasClasses::Globals) ||
                         passed.mayMeet(AliasClasses::get(RootKind::Global)));
    arguments[argument].in |= classes.in;
    arguments[argument].meets |= classes.meets;
  }
}

/// Returns true if `use` is a call of `function` with one operand for each
/// argument.
static bool isDirectCall(const SymbolTable::SymbolUse &use,
                         FunctionOpInterface function) {
  auto call = dyn_cast<CallOpInterface>(use.getUser());
  return call &&
         dyn_cast<SymbolRefAttr>(call.getCallableForCallee()) ==
             use.getSymbolRef() &&
         llvm::equal(call.getArgOperands().getTypes(),
                     function.getFunctionBody().getArgumentTypes());
}

void ArgumentFacts::analyze(Operation *symbolTable) {
  struct Function {
    FunctionOpInterface op;
    SmallVector<Operation *> calls;
    SmallVector<Function *> callees;
    /// The calls from functions that have not been analyzed.
    unsigned numWaiting = 0;
    bool hasOtherUse = false;
  };
  Region &region = symbolTable->getRegion(0);
  llvm::MapVector<StringAttr, Function> functions;
  for (auto op : region.getOps<FunctionOpInterface>())
    if (op.isPrivate() && !op.isExternal() &&
        !op->hasAttr("llvm.emit_c_interface"))
      functions[op.getNameAttr()].op = op;
  if (functions.empty())
    return;
  std::optional<SymbolTable::UseRange> uses =
      SymbolTable::getSymbolUses(&region);
  if (!uses)
    return;

  for (const SymbolTable::SymbolUse &use : *uses) {
    auto *callee = functions.find(use.getSymbolRef().getRootReference());
    if (callee == functions.end())
      continue;
    callee->second.hasOtherUse |= !isDirectCall(use, callee->second.op);
    callee->second.calls.push_back(use.getUser());
    auto parent = use.getUser()->getParentOfType<FunctionOpInterface>();
    auto *caller = functions.find(parent ? parent.getNameAttr() : nullptr);
    if (caller != functions.end()) {
      caller->second.callees.push_back(&callee->second);
      ++callee->second.numWaiting;
    }
  }

  // Callers come first, as what they know of their own arguments carries over.
  SmallVector<Function *> ready;
  for (auto &[name, function] : functions)
    if (function.numWaiting == 0)
      ready.push_back(&function);
  SymbolTableCollection symbols;
  BufferAliasAnalysis::Options options;
  options.facts = this;
  options.symbols = &symbols;
  BufferAliasAnalysis aliases(options);
  while (!ready.empty()) {
    Function *function = ready.pop_back_val();
    if (!function->hasOtherUse)
      for (Operation *call : function->calls)
        addCall(call, function->op.getFunctionBody(), aliases);
    for (Function *callee : function->callees)
      if (--callee->numWaiting == 0)
        ready.push_back(callee);
  }
}
