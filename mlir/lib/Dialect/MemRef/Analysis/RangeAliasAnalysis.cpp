//===- RangeAliasAnalysis.cpp - Aliasing by root and byte range -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/RangeAliasAnalysis.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

using namespace mlir;
using namespace mlir::memref;

static BufferAliasAnalysis::Options getOptionsOfOneQuery() {
  BufferAliasAnalysis::Options options;
  options.maxOps = 128;
  return options;
}

AliasResult RangeAliasAnalysis::alias(Value lhs, Value rhs) {
  // This common case is not worth setting up an analysis.
  if (lhs != rhs && isAddress(lhs) && isAddress(rhs) &&
      classifyRoot(lhs) == RootKind::Allocation &&
      classifyRoot(rhs) == RootKind::Allocation)
    return AliasResult::NoAlias;
  return BufferAliasAnalysis(getOptionsOfOneQuery()).alias(lhs, rhs);
}

ModRefResult RangeAliasAnalysis::getModRef(Operation *op, Value location) {
  if (!isa<MemoryEffectOpInterface>(op) ||
      op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() ||
      !isAddress(location))
    return ModRefResult::getModAndRef();

  BufferAliasAnalysis aliases(getOptionsOfOneQuery());
  AddressResolver &resolver = aliases.getResolver();
  MemoryRange range = resolver.getRange(location);
  std::optional<IndexedAccess> access = getIndexedAccess(op);
  SmallVector<MemoryEffects::EffectInstance> effects;
  cast<MemoryEffectOpInterface>(op).getEffects(effects);

  ModRefResult result = ModRefResult::getNoModRef();
  for (const MemoryEffects::EffectInstance &effect : effects) {
    bool isRead = isa<MemoryEffects::Read>(effect.getEffect());
    if (!isRead && !isa<MemoryEffects::Write>(effect.getEffect()))
      continue;
    Value value = effect.getValue();
    if (isAddress(value) &&
        aliases
            .alias(range, access && access->base->get() == value
                              ? resolver.getRange(*access)
                              : resolver.getRange(value))
            .isNo())
      continue;
    result =
        result.merge(isRead ? ModRefResult::getRef() : ModRefResult::getMod());
  }
  return result;
}

namespace {
struct RangeAliasAnalysisInterface : public DialectAliasAnalysisInterface {
  using DialectAliasAnalysisInterface::DialectAliasAnalysisInterface;

  void addImplementations(AliasAnalysis &analysis, Operation *) const final {
    analysis.addAnalysisImplementation(RangeAliasAnalysis());
  }
};
} // namespace

void memref::registerRangeAliasAnalysis(DialectRegistry &registry) {
  // Memrefs and pointers are builtin types, and need no other dialect.
  registry.addExtension(+[](MLIRContext *, BuiltinDialect *dialect) {
    dialect->addInterfaces<RangeAliasAnalysisInterface>();
  });
}
