//===- CallFacts.cpp - The attributes that calls prove --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An argument is `llvm.noalias` if at no call it conflicts with anything else
// that the callee touches: another argument, a global, or memory that is not
// known. Callers come first, so that what they know carries over.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"
#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Dialect/MemRef/Analysis/ArgumentFacts.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// The greatest alignment that LLVM takes.
static constexpr uint64_t kMaxAlignment = uint64_t(1) << 32;

/// The views that are searched for a `memref.assume_alignment`.
static constexpr unsigned kMaxViews = 32;

namespace {
class CallProver {
public:
  CallProver(const AddressFlow &flow, BufferAliasAnalysis &aliases,
             SymbolTableCollection &symbols)
      : flow(flow), aliases(aliases), symbols(symbols) {}

  /// Clears the bit of each argument that `call` does not prove distinct.
  /// `caller` is null if that is not known.
  void proveDistinct(Operation *call, const FunctionEffects &callee,
                     const FunctionEffects *caller, BitVector &isDistinct);

  /// Returns a power of two that divides the aligned pointer of `address`.
  uint64_t getAlignment(Value address);

private:
  /// Returns true if, while `call` runs, neither unknown code nor another
  /// thread can reach `operand`.
  bool isExclusive(Operation *call, Value operand);
  uint64_t getRootAlignment(Value root);

  const AddressFlow &flow;
  BufferAliasAnalysis &aliases;
  SymbolTableCollection &symbols;
};
} // namespace

bool CallProver::isExclusive(Operation *call, Value operand) {
  if (call->getParentWithTrait<OpTrait::HasParallelRegion>() ||
      call->getParentOfType<affine::AffineParallelOp>())
    return false;
  return llvm::all_of(aliases.getOrigins(operand), [&](Value origin) {
    RootKind kind = classifyRoot(origin);
    AddressFate fate = flow.getFate(origin);
    return (kind == RootKind::Allocation ||
            kind == RootKind::NoAliasArgument) &&
           !mayBeSharedByThreads(origin) && !fate.escapes() &&
           !fate.hasAny(AddressFate::InFlight | AddressFate::KeptByUnknown |
                        AddressFate::KeptByHidden);
  });
}

void CallProver::proveDistinct(Operation *call, const FunctionEffects &callee,
                               const FunctionEffects *caller,
                               BitVector &isDistinct) {
  auto getAccess = [&](Value buffer, BufferEffects effects) {
    // Narrow elements may come to share a byte with those of another view.
    Type scalar = getElementTypeOrSelf(getElementTypeOrSelf(buffer));
    bool isNarrow = scalar.isIntOrFloat() && scalar.getIntOrFloatBitWidth() < 8;
    return BufferAccess{call, buffer, effects.hasAny(BufferEffects::Written),
                        /*isInside=*/!isNarrow &&
                            !effects.hasAny(BufferEffects::Beyond)};
  };
  OperandRange operands = getPassedOperands(call);
  AccessIndex index(aliases);
  for (auto [operand, effects] : llvm::zip_equal(operands, callee.arguments))
    if (effects.hasAny(BufferEffects::Accessed))
      index.add(getAccess(operand, effects));
  for (auto [name, global] : callee.globals)
    index.add(getAccess(global.use, global.effects));

  for (auto [position, operand] : llvm::enumerate(operands)) {
    if (!isDistinct[position])
      continue;
    BufferEffects effects = callee.arguments[position];
    BufferAccess access = getAccess(operand, effects);
    bool isIndexed = effects.hasAny(BufferEffects::Accessed);
    auto isOther = [&](const AccessIndex::Group &group) {
      return !isIndexed || group.ops.size() > 1 ||
             group.access.buffer != access.buffer ||
             group.access.isWrite != access.isWrite ||
             group.access.isInside != access.isInside;
    };
    bool mayConflict = index.findConflict(access, isOther);

    // The other threads of a kernel do what this one does. Those of any other
    // function may do anything.
    bool isLaunch = isa<gpu::LaunchFuncOp>(call);
    BufferEffects others = callee.unknown;
    if (callee.synchronizes && isLaunch)
      mayConflict |= access.isWrite;
    else if (callee.synchronizes)
      others.flags |= BufferEffects::Accessed;
    if (effects.conflictsWith(others))
      mayConflict |=
          isLaunch || !caller || caller->spawns || !isExclusive(call, operand);
    isDistinct[position] = !mayConflict;
  }
}

/// Returns the greatest power of two that divides `number`.
static uint64_t getLowestBit(uint64_t number) {
  return llvm::MinAlign(number, kMaxAlignment);
}

uint64_t CallProver::getRootAlignment(Value root) {
  std::optional<uint64_t> alignment;
  if (auto alloc = root.getDefiningOp<AllocOp>()) {
    alignment = alloc.getAlignment();
  } else if (auto alloca = root.getDefiningOp<AllocaOp>()) {
    alignment = alloca.getAlignment();
  } else if (auto use = root.getDefiningOp<GetGlobalOp>()) {
    if (auto global =
            symbols.lookupNearestSymbolFrom<GlobalOp>(use, use.getNameAttr()))
      alignment = global.getAlignment();
  } else if (RootKind kind = classifyRoot(root);
             kind == RootKind::Argument || kind == RootKind::NoAliasArgument) {
    auto argument = cast<BlockArgument>(root);
    auto function =
        cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
    if (auto attr = function.getArgAttrOfType<IntegerAttr>(
            argument.getArgNumber(), LLVM::LLVMDialect::getAlignAttrName()))
      alignment = attr.getValue().getLimitedValue();
  }
  return alignment.value_or(0) ? getLowestBit(*alignment) : 1;
}

uint64_t CallProver::getAlignment(Value address) {
  AddressResolver &resolver = aliases.getResolver();
  Polynomial shift = resolver.getShift(address);
  uint64_t alignment = 1;
  if (shift.isConstant())
    alignment = std::min(getLowestBit(shift.constant),
                         getRootAlignment(resolver.getRoot(address)));

  // An assumption is about the first element.
  for (unsigned count = 0; address && count < kMaxViews; ++count) {
    auto assumption = address.getDefiningOp<AssumeAlignmentOp>();
    if (assumption && assumption.getType().isStrided() &&
        resolver.getOffset(address) == 0)
      alignment = std::max(alignment, getLowestBit(assumption.getAlignment()));
    address = getSourceWithSamePointer(address);
  }
  return alignment;
}

void specialization::addCallFacts(Operation *root, const FunctionGraph &graph,
                                  const AddressFlow &flow,
                                  const EffectsMap &effects) {
  DenseMap<Operation *, const FunctionEffects *> effectsByOp;
  for (const auto &[function, own] : effects) {
    FunctionOpInterface op = function->op;
    effectsByOp[op] = &own;
  }
  SymbolTableCollection symbols;
  ArgumentFacts facts(root);
  BufferAliasAnalysis::Options options;
  options.facts = &facts;
  options.symbols = &symbols;
  BufferAliasAnalysis aliases(options);
  CallProver prover(flow, aliases, symbols);
  Builder builder(root->getContext());

  for (Function *function : llvm::reverse(graph.getCalleesFirst())) {
    if (!function->hasKnownCallers)
      continue;
    FunctionOpInterface op = function->op;
    const FunctionEffects &own = effects.at(function);
    BitVector isDistinct(op.getNumArguments());
    SmallVector<uint64_t> alignments(op.getNumArguments(), 1);
    for (unsigned position : llvm::seq(op.getNumArguments())) {
      if (isAddress(op.getArgument(position))) {
        isDistinct.set(position);
        alignments[position] = kMaxAlignment;
      }
    }
    for (Operation *call : function->calls) {
      prover.proveDistinct(
          call, own,
          effectsByOp.lookup(call->getParentOfType<FunctionOpInterface>()),
          isDistinct);
      OperandRange operands = getPassedOperands(call);
      for (auto [operand, alignment] : llvm::zip_equal(operands, alignments))
        if (alignment > 1)
          alignment = std::min(alignment, prover.getAlignment(operand));
    }

    FactWriter writer(op);
    writer.addEffects(own);
    for (unsigned position : isDistinct.set_bits())
      function->hasGained |=
          writer.add(position, LLVM::LLVMDialect::getNoAliasAttrName());
    for (auto [position, alignment] : llvm::enumerate(alignments))
      if (alignment > 1 &&
          alignment > prover.getAlignment(op.getArgument(position)))
        writer.add(position, LLVM::LLVMDialect::getAlignAttrName(),
                   builder.getI64IntegerAttr(alignment));
  }
}
