//===- SpecializeArguments.cpp - State what is known of arguments ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Dialect/MemRef/Specialization/Passes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

namespace mlir::memref {
#define GEN_PASS_DEF_SPECIALIZEMEMREFARGUMENTSPASS
#include "mlir/Dialect/MemRef/Specialization/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

namespace {
struct SpecializeMemRefArgumentsPass
    : public memref::impl::SpecializeMemRefArgumentsPassBase<
          SpecializeMemRefArgumentsPass> {
  using Base::Base;

  void runOnOperation() override;
};
} // namespace

void SpecializeMemRefArgumentsPass::runOnOperation() {
  ModuleOp module = getOperation();
  FunctionGraph graph(module);
  // Types come first, as static sizes can prove two views apart, and as their
  // change replaces values that the analyses would refer to.
  FrozenRewritePatternSet patterns = getCastFoldingPatterns(&getContext());
  for (Function *function : llvm::reverse(graph.getCalleesFirst()))
    if (function->hasKnownCallers)
      addCallTypes(*function, patterns);

  AddressFlow flow(module);
  EffectsMap effects = computeEffects(graph, flow);
  addCallFacts(module, graph, flow, effects);

  SymbolTableCollection symbols;
  for (Function *function : graph.getCalleesFirst()) {
    // A device has few ways to compare addresses, and calls are costly there.
    auto parent = dyn_cast<ModuleOp>(function->op->getParentOp());
    if (!parent)
      continue;
    FunctionOpInterface copy =
        addEntryTest(function->op, effects.at(function),
                     symbols.getSymbolTable(parent), patterns);
    if (!copy && !function->hasGained)
      continue;
    FunctionOpInterface withFacts = copy ? copy : function->op;
    if (reorderLoops)
      specialization::reorderLoops(withFacts, symbols);
    addLoopHints(withFacts);
  }
}
