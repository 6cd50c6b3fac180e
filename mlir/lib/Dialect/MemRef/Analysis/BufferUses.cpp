//===- BufferUses.cpp - What uses do with a buffer ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns true if `result` may be a view of an operand, a tensor that is
/// bufferized to one, or the token of an access that is still running.
static bool mayHoldOperand(OpResult result) {
  Type type = result.getType();
  if (auto vector = dyn_cast<VectorType>(type))
    type = vector.getElementType();
  return !type.isIntOrIndexOrFloat() && !isa<ComplexType>(type) &&
         !hasEffect<MemoryEffects::Allocate>(result.getOwner(), Value(result));
}

/// Classifies `use` by the `effects` of its owner.
static UseKind
classifyByEffects(OpOperand &use,
                  ArrayRef<MemoryEffects::EffectInstance> effects) {
  Operation *op = use.getOwner();
  bool isAccessed = false, hasUnnamedEffect = false;
  for (const MemoryEffects::EffectInstance &effect : effects) {
    hasUnnamedEffect |= !effect.getValue();
    if (effect.getEffectValue<OpOperand *>() != &use)
      continue;
    if (isa<MemoryEffects::Free>(effect.getEffect()))
      return UseKind::Free;
    isAccessed = true;
  }
  if (isAccessed) {
    // The view that an op makes is of another operand.
    bool isKept = llvm::any_of(op->getResults(), [](OpResult result) {
      return mayHoldOperand(result) && !getViewedOperand(result);
    });
    return isKept ? UseKind::Capture : UseKind::Access;
  }

  // The lack of an effect is not enough for just any op, which might store the
  // address. An input of a destination-style op then only gives a shape.
  auto destinationStyle = dyn_cast<DestinationStyleOpInterface>(op);
  bool isShape = destinationStyle && destinationStyle.isDpsInput(&use) &&
                 op->getNumResults() == 0 && !hasUnnamedEffect;
  return isShape ? UseKind::Metadata : UseKind::Capture;
}

UseKind memref::classifyUse(OpOperand &use) {
  Operation *op = use.getOwner();
  if (std::optional<IndexedAccess> access = getIndexedAccess(op))
    return access->base == &use ? UseKind::Access : UseKind::Capture;
  if (getViewOf(use))
    return UseKind::View;
  if (isa<affine::AffinePrefetchOp, DimOp, PrefetchOp, RankOp>(op))
    return UseKind::Metadata;
  if (isa<IsNullOp>(op))
    return UseKind::NullTest;
  if (isa<affine::AffineDmaStartOp, DmaStartOp>(op))
    return UseKind::Capture;
  if (isa<CallOpInterface>(op))
    return UseKind::Call;
  if (op->hasTrait<OpTrait::IsTerminator>() ||
      isa<RegionBranchOpInterface, SelectLikeOpInterface>(op))
    return UseKind::Forward;

  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface)
    return UseKind::Unknown;
  SmallVector<MemoryEffects::EffectInstance, 4> effects;
  interface.getEffects(effects);
  return classifyByEffects(use, effects);
}

WalkResult memref::walkBufferUses(
    Value buffer, function_ref<WalkResult(OpOperand &, UseKind)> callback) {
  SmallVector<Value> worklist = {buffer};
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      UseKind kind = classifyUse(use);
      WalkResult result = callback(use, kind);
      if (result.wasInterrupted())
        return result;
      if (kind != UseKind::View || result.wasSkipped())
        continue;
      // A view has one source, so a cycle can only lead back to the start.
      if (Value view = getViewOf(use); view != buffer)
        worklist.push_back(view);
    }
  }
  return WalkResult::advance();
}

bool memref::waitsForRegions(Operation *op) {
  // No interface says so: `async.execute` has all those of
  // `scf.execute_region`.
  static constexpr StringLiteral kSynchronousDialects[] = {
      "affine", "linalg", "memref", "scf", "vector"};
  return isa<LoopLikeOpInterface>(op) ||
         llvm::is_contained(kSynchronousDialects,
                            op->getName().getDialectNamespace());
}
