//===- PointerLifetime.cpp - Buffers that a ptr refers to -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PointerLifetime.h"
#include "BufferEscape.h"
#include "mlir/Dialect/MemRef/Utils/MemRefUtils.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

/// Returns true for a pointer, a vector or tensor of pointers, and the metadata
/// of a memref, which holds its allocated pointer.
static bool holdsPointer(Type type) {
  if (isa<VectorType, TensorType>(type))
    type = getElementTypeOrSelf(type);
  return isa<PtrType, ptr::PtrMetadataType>(type);
}

/// Returns true if a result of `op` may point into a memref operand. A load
/// returns what is in the memref instead.
static bool takesPointer(Operation *op) {
  return llvm::any_of(op->getResultTypes(),
                      llvm::IsaPred<PtrType, ptr::PtrMetadataType>) &&
         !hasSingleEffect<MemoryEffects::Read>(op) && op->getNumRegions() == 0;
}

Operation *bufferization::findPointerTaker(
    const BufferViewFlowAnalysis::ValueSetT &aliases) {
  for (Value alias : aliases)
    for (Operation *user : alias.getUsers())
      if (isa<BaseMemRefType>(alias.getType()) && takesPointer(user))
        return user;
  return nullptr;
}

/// Returns an op through which a result of `taker`, or an address that is made
/// from one, may be used after `block`.
static Operation *findEscape(Operation *taker, Block *block) {
  SetVector<Value> derived;
  auto add = [&](ValueRange values) {
    for (Value value : values)
      if (holdsPointer(value.getType()) ||
          isa<BaseMemRefType, PtrLikeTypeInterface>(value.getType()))
        derived.insert(value);
  };
  auto addInputsOf = [&](Operation *op) {
    add(op->getResults());
    for (Region &region : op->getRegions())
      add(region.getArguments());
  };

  for (Value result : taker->getResults())
    if (holdsPointer(result.getType()))
      derived.insert(result);
  // The list grows on the way.
  for (size_t next = 0; next < derived.size();) {
    for (OpOperand &use : derived[next++].getUses()) {
      Operation *user = use.getOwner();
      bool isTerminator = user->hasTrait<OpTrait::IsTerminator>();
      if (!block->findAncestorOpInBlock(*user) ||
          bufferization::isStoredBy(user, use) ||
          (isTerminator && user->getBlock() == block))
        return user;
      for (Block *successor : user->getSuccessors())
        add(successor->getArguments());
      if (isTerminator)
        addInputsOf(user->getParentOp());
      else if (user->getNumRegions() != 0 ||
               !hasEffect<OpOperand *, MemoryEffects::Read>(user, &use))
        addInputsOf(user);
    }
  }
  return nullptr;
}

/// Returns the memref that `value` is a view of, also through
/// `memref.distinct_objects`.
static Value getBase(Value value) {
  Value base = memref::getViewBase(value);
  while (auto op = base.getDefiningOp<memref::DistinctObjectsOp>())
    base = memref::getViewBase(
        op->getOperand(cast<OpResult>(base).getResultNumber()));
  return base;
}

/// Returns false for a memref that the deallocation never frees.
static bool mayBeOwned(Value base) {
  if (auto argument = dyn_cast<BlockArgument>(base))
    return !argument.getOwner()->isEntryBlock() ||
           !isa<FunctionOpInterface>(argument.getOwner()->getParentOp());
  Operation *op = base.getDefiningOp();
  if (isa<memref::AllocaOp>(op))
    return false;
  return op->getNumRegions() != 0 || !isMemoryEffectFree(op) ||
         llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
}

LogicalResult bufferization::verifyPointerLifetimes(Operation *root) {
  WalkResult result = root->walk([](Operation *op) -> WalkResult {
    if (!takesPointer(op))
      return WalkResult::advance();
    for (Value operand : op->getOperands()) {
      if (!isa<BaseMemRefType>(operand.getType()))
        continue;
      Value base = getBase(operand);
      Operation *escape =
          mayBeOwned(base) ? findEscape(op, base.getParentBlock()) : nullptr;
      if (!escape)
        continue;
      InFlightDiagnostic error = op->emitError(
          "this pointer may outlive its buffer, which may be freed at the end "
          "of the block that defines it");
      error.attachNote(escape->getLoc()) << "pass the memref here instead";
      return error;
    }
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}
