//===- BufferEscape.cpp - Untracked uses of buffers -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BufferEscape.h"
#include "PointerLifetime.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;

bool bufferization::isStoredBy(Operation *op, OpOperand &value) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface || !interface.hasEffect<MemoryEffects::Write>())
    return false;
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffects(effects);
  return llvm::none_of(effects, [&](MemoryEffects::EffectInstance &effect) {
    return effect.getEffectValue<OpOperand *>() == &value;
  });
}

bool bufferization::hasEscaped(
    const BufferViewFlowAnalysis::ValueSetT &aliases) {
  for (Value alias : aliases)
    for (OpOperand &use : alias.getUses())
      if (isa<BaseMemRefType>(alias.getType()) &&
          isStoredBy(use.getOwner(), use) &&
          (hasSingleEffect<MemoryEffects::Write>(use.getOwner()) ||
           isa<ptr::StoreOp>(use.getOwner())))
        return true;
  return findPointerTaker(aliases);
}

bool bufferization::mayBeFreed(
    const BufferViewFlowAnalysis::ValueSetT &aliases) {
  return llvm::any_of(aliases, [](Value alias) {
    return llvm::any_of(alias.getUsers(), [&](Operation *user) {
      // A function pass cannot look into a callee.
      return isa<DeallocOp, CallOpInterface>(user) ||
             hasEffect<MemoryEffects::Free>(user, alias);
    });
  });
}
