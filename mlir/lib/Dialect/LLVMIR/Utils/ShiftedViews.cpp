//===- ShiftedViews.cpp - Views that one pointer cannot free --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No choice of allocator lets the aligned pointer of a shifted view be freed.
// This check only reports such a use. The memref dialect may have been lowered
// first, so it knows views and frees in both forms.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/StandIns.h"
#include "mlir/Dialect/LLVMIR/Utils/SinglePointers.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

using namespace mlir;

static bool isZero(Value value) {
  auto cast = value.getDefiningOp<UnrealizedConversionCastOp>();
  if (cast && cast->getNumOperands() == 1)
    value = cast->getOperand(0);
  return matchPattern(value, m_Zero());
}

/// Returns true if the aligned pointer of `view` is known to be computed from
/// that of its source.
static bool isShifted(Value view) {
  if (auto insert = view.getDefiningOp<LLVM::InsertValueOp>()) {
    auto gep = insert.getValue().getDefiningOp<LLVM::GEPOp>();
    if (!gep || !insert.getPosition().equals({int64_t(1)}) ||
        gep.getRawConstantIndices().size() != 1)
      return false;
    return gep.getDynamicIndices().empty()
               ? gep.getRawConstantIndices().front() != 0
               : !isZero(gep.getDynamicIndices().front());
  }
  OpOperand *source = getViewedOperand(view);
  if (!source || !isa<MemRefType>(view.getType()) ||
      !isa<MemRefType>(source->get().getType()))
    return false;
  ViewEffect effect = getViewEffect(view);
  if (!effect.shift || effect.shift == 0)
    return false;
  auto symbol = dyn_cast<AffineSymbolExpr>(effect.shift);
  Value bytes =
      symbol ? effect.getSymbols()[symbol.getPosition()].operand : Value();
  return !bytes || !isZero(bytes);
}

static bool isFree(OpOperand &use) {
  if (auto call = dyn_cast<LLVM::CallOp>(use.getOwner())) {
    StringRef callee = LLVM::getFinalCallee(call);
    return callee == "free" || callee == "_mlir_memref_to_llvm_free";
  }
  return hasEffect<MemoryEffects::Free>(use.getOwner(), use.get());
}

static bool isReturn(OpOperand &use) {
  return use.getOwner()->hasTrait<OpTrait::ReturnLike>() &&
         isa<FunctionOpInterface>(use.getOwner()->getParentOp());
}

/// Returns the values of the same function that get the allocated pointer of
/// `use`.
static SmallVector<Value> getReceivers(OpOperand &use) {
  Operation *op = use.getOwner();
  if (Value view = getViewOf(use))
    return {view};
  auto extract = dyn_cast<LLVM::ExtractValueOp>(op);
  if ((extract && extract.getPosition().equals({int64_t(0)})) ||
      isa<LLVM::AddrSpaceCastOp, LLVM::InsertValueOp, SelectLikeOpInterface,
          UnrealizedConversionCastOp>(op))
    return llvm::to_vector_of<Value>(op->getResults());
  if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    if (auto argument =
            branch.getSuccessorBlockArgument(use.getOperandNumber()))
      return {*argument};
    return {};
  }

  RegionBranchSuccessorMapping mapping;
  auto exit = dyn_cast<RegionBranchTerminatorOpInterface>(op);
  if (auto branch =
          dyn_cast<RegionBranchOpInterface>(exit ? op->getParentOp() : op))
    branch.getSuccessorOperandInputMapping(
        mapping, exit ? RegionBranchPoint(exit) : RegionBranchPoint::parent());
  return mapping.lookup(&use);
}

/// Returns true if `predicate` holds for a use of `value`, or of what receives
/// it in its function. Skips the values in `visited`.
static bool hasUse(Value value, DenseSet<Value> &visited,
                   function_ref<bool(OpOperand &)> predicate) {
  SmallVector<Value> worklist = {value};
  while (!worklist.empty()) {
    Value next = worklist.pop_back_val();
    if (!visited.insert(next).second)
      continue;
    for (OpOperand &use : next.getUses()) {
      if (predicate(use))
        return true;
      llvm::append_range(worklist, getReceivers(use));
    }
  }
  return false;
}

/// Returns true if `view` is of a heap buffer that its function allocates, and
/// neither frees nor returns as a whole.
static bool isOnlyHandle(Value view) {
  Value buffer = skipViews(view);
  auto allocation = buffer.getDefiningOp<MemoryEffectOpInterface>();
  if (!allocation)
    return false;
  auto effect = allocation.getEffectOnValue<MemoryEffects::Allocate>(buffer);
  return effect && isa<SideEffects::DefaultResource>(effect->getResource()) &&
         llvm::none_of(buffer.getUses(), [](OpOperand &use) {
           return isFree(use) || isReturn(use);
         });
}

LogicalResult
LLVM::verifyNoShiftedViewIsFreed(Operation *root,
                                 ArrayRef<Operation *> boundaries) {
  DenseMap<Operation *, SmallVector<Operation *, 1>> callsOf;
  for (Operation *op : boundaries)
    callsOf.try_emplace(op);
  DenseMap<Operation *, Operation *> calleeOf;
  SmallVector<Value> views;
  SymbolTableCollection symbolTables;
  root->walk([&](Operation *op) {
    if (op->getNumResults() != 0 && isShifted(op->getResult(0)))
      views.push_back(op->getResult(0));
    auto call = dyn_cast<CallOpInterface>(op);
    if (!call || isa<Value>(call.getCallableForCallee()))
      return;
    auto found = callsOf.find(call.resolveCallableInTable(&symbolTables));
    if (found == callsOf.end())
      return;
    found->second.push_back(op);
    calleeOf[op] = found->first;
  });

  // A search that finds something ends the check, so these can be shared.
  DenseSet<Value> notFreed, notReturned, harmless;
  for (Value view : views) {
    bool isExported = false;
    auto isFreedBeyond = [&](OpOperand &use) {
      Operation *op = use.getOwner();
      unsigned index = use.getOperandNumber();
      auto type = dyn_cast<MemRefType>(use.get().getType());
      if (!type || !type.isStrided())
        return false;
      if (auto callee =
              dyn_cast_or_null<FunctionOpInterface>(calleeOf.lookup(op)))
        return !callee.isExternal() && index < callee.getNumArguments() &&
               hasUse(callee.getArgument(index), notFreed, isFree);
      auto calls = callsOf.find(op->getParentOp());
      if (!isReturn(use) || calls == callsOf.end())
        return false;

      bool isOwner = isOnlyHandle(view);
      if (llvm::any_of(calls->second, [&](Operation *call) {
            Value result = call->getResult(index);
            return hasUse(result, notFreed, isFree) ||
                   (isOwner && hasUse(result, notReturned, isReturn));
          }))
        return true;
      isExported = isOwner && SymbolTable::getSymbolVisibility(calls->first) ==
                                  SymbolTable::Visibility::Public;
      return isExported;
    };
    if (!hasUse(view, harmless, isFreedBeyond))
      continue;
    if (isExported)
      return emitError(view.getLoc(), "a caller in another module cannot free "
                                      "a bare pointer to this view");
    return emitError(view.getLoc(),
                     "a bare pointer to this view cannot stand for the "
                     "allocated pointer, which is needed after a call");
  }
  return success();
}
