//===- RangeAliasAnalysis.cpp - Aliasing by root and byte range -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/Analysis/RangeAliasAnalysis.h"
#include "mlir/Analysis/AliasAnalysis/LocalAliasAnalysis.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/Analysis/AddressResolver.h"
#include "mlir/IR/BuiltinDialect.h"

using namespace mlir;
using namespace mlir::ptr;

static constexpr size_t kMaxOpsPerQuery = 128;

bool ptr::isIdentifiedRoot(Value root) {
  Operation *op = root.getDefiningOp();
  return op && (isa<memref::GetGlobalOp>(op) ||
                hasEffect<MemoryEffects::Allocate>(op, root));
}

/// Returns true if two different roots refer to different allocations.
static bool areDistinct(Value lhs, Value rhs) {
  if (!isIdentifiedRoot(lhs) || !isIdentifiedRoot(rhs))
    return LocalAliasAnalysis().alias(lhs, rhs).isNo();
  // A resolver that has run out of ops does not merge the uses of a global.
  auto lhsGlobal = lhs.getDefiningOp<memref::GetGlobalOp>();
  auto rhsGlobal = rhs.getDefiningOp<memref::GetGlobalOp>();
  return !lhsGlobal || !rhsGlobal || lhsGlobal.getName() != rhsGlobal.getName();
}

AliasResult ptr::alias(AddressResolver &resolver, const MemoryRange &lhs,
                       const MemoryRange &rhs) {
  if (lhs.distinctObject && rhs.distinctObject &&
      lhs.distinctObject != rhs.distinctObject &&
      lhs.distinctObject.getDefiningOp() == rhs.distinctObject.getDefiningOp())
    return AliasResult::NoAlias;
  if (lhs.root != rhs.root)
    return areDistinct(lhs.root, rhs.root) ? AliasResult::NoAlias
                                           : AliasResult::MayAlias;
  if (!lhs.start || !rhs.start)
    return AliasResult::MayAlias;
  if (*lhs.start == *rhs.start)
    return AliasResult::MustAlias;
  if (!lhs.size || !rhs.size)
    return AliasResult::MayAlias;

  PolynomialPool &pool = resolver.getPool();
  // The bytes from the end of one range to the start of the other.
  Polynomial gapAfter =
      pool.subtract(*rhs.start, pool.add(*lhs.start, *lhs.size));
  Polynomial gapBefore =
      pool.subtract(*lhs.start, pool.add(*rhs.start, *rhs.size));
  if (pool.isNonNegative(gapAfter) || pool.isNonNegative(gapBefore) ||
      *lhs.size == 0 || *rhs.size == 0)
    return AliasResult::NoAlias;
  if (lhs.isDense && rhs.isDense && gapAfter.isConstant() &&
      gapBefore.isConstant() && lhs.size->isConstant())
    return AliasResult::PartialAlias;
  return AliasResult::MayAlias;
}

AliasResult RangeAliasAnalysis::alias(Value lhs, Value rhs) {
  if (lhs == rhs)
    return AliasResult::MustAlias;
  if (!isAddress(lhs) || !isAddress(rhs))
    return AliasResult::MayAlias;
  AddressResolver resolver(kMaxOpsPerQuery);
  return ptr::alias(resolver, resolver.getRange(lhs), resolver.getRange(rhs));
}

ModRefResult RangeAliasAnalysis::getModRef(Operation *op, Value location) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface || op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() ||
      !isAddress(location))
    return ModRefResult::getModAndRef();

  AddressResolver resolver(kMaxOpsPerQuery);
  MemoryRange range = resolver.getRange(location);
  std::optional<MemoryRange> access = resolver.getAccess(op);
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffects(effects);

  ModRefResult result = ModRefResult::getNoModRef();
  for (const MemoryEffects::EffectInstance &effect : effects) {
    bool isRead = isa<MemoryEffects::Read>(effect.getEffect());
    if (!isRead && !isa<MemoryEffects::Write>(effect.getEffect()))
      continue;
    if (isAddress(effect.getValue()) &&
        ptr::alias(resolver, range,
                   access ? *access : resolver.getRange(effect.getValue()))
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

void ptr::registerRangeAliasAnalysis(DialectRegistry &registry) {
  // Memrefs and pointers are builtin types, and need no other dialect.
  registry.addExtension(+[](MLIRContext *, BuiltinDialect *dialect) {
    dialect->addInterfaces<RangeAliasAnalysisInterface>();
  });
}
