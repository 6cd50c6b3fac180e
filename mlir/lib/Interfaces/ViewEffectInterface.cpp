//===- ViewEffectInterface.cpp - What a view does -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Interfaces/ViewEffectInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;

#include "mlir/Interfaces/ViewEffectInterface.cpp.inc"

AffineExpr ViewEffect::add(const Symbol &symbol) {
  symbols.push_back(symbol);
  return getAffineSymbolExpr(symbols.size() - 1, context);
}

AffineExpr ViewEffect::getOperand(OpFoldResult operand) {
  if (auto attr = dyn_cast_if_present<Attribute>(operand))
    return getConstant(cast<IntegerAttr>(attr).getInt());
  return add({Symbol::Operand, /*dim=*/0, dyn_cast_if_present<Value>(operand)});
}

bool mlir::isAddress(Value value) {
  if (!value)
    return false;
  // The first two tests only save the lookup of the interface.
  Type type = value.getType();
  return isa<MemRefType>(type) || (!isa<IndexType, IntegerType>(type) &&
                                   isa<PtrLikeTypeInterface>(type));
}

OpOperand *mlir::getViewedOperand(Value view) {
  auto result = dyn_cast<OpResult>(view);
  if (!result || !isAddress(result))
    return nullptr;
  Operation *op = result.getOwner();
  OpOperand *source = nullptr;
  if (auto viewOp = dyn_cast<ViewEffectOpInterface>(op)) {
    if (result.getResultNumber() == 0)
      source = &viewOp.getViewedOperand();
  } else if (auto viewLike = dyn_cast<ViewLikeOpInterface>(op)) {
    auto operands = op->getOpOperands();
    OpOperand *found = llvm::find_if(operands, [&](OpOperand &operand) {
      return operand.get() == viewLike.getViewSource();
    });
    if (found != operands.end() && viewLike.getViewDest() == view)
      source = found;
  } else if (op->hasTrait<OpTrait::DistinctObjectsTrait>()) {
    source = &op->getOpOperand(result.getResultNumber());
  }
  return source && isAddress(source->get()) ? source : nullptr;
}

Value mlir::getViewOf(OpOperand &use) {
  Operation *op = use.getOwner();
  if (op->getNumResults() == 0)
    return {};
  Value view = op->getResult(0);
  if (auto viewLike = dyn_cast<ViewLikeOpInterface>(op))
    view = viewLike.getViewDest();
  else if (op->hasTrait<OpTrait::DistinctObjectsTrait>())
    view = op->getResult(use.getOperandNumber());
  return getViewedOperand(view) == &use ? view : Value();
}

ViewEffect mlir::getViewEffect(Value view) {
  assert(getViewedOperand(view) && "expected a view");
  Operation *op = view.getDefiningOp();
  ViewEffect effect(op->getContext());
  auto viewLike = dyn_cast<ViewLikeOpInterface>(op);
  effect.keepsMetadata = op->hasTrait<OpTrait::DistinctObjectsTrait>();
  if (effect.keepsMetadata || (viewLike && viewLike.preservesAlignedPointer()))
    effect.shift = effect.getConstant(0);
  if (auto viewOp = dyn_cast<ViewEffectOpInterface>(op))
    viewOp.describeView(effect);
  return effect;
}

Value mlir::getSourceWithSamePointer(Value view) {
  OpOperand *source = getViewedOperand(view);
  if (!source)
    return {};
  auto from = dyn_cast<BaseMemRefType>(source->get().getType());
  auto to = dyn_cast<BaseMemRefType>(view.getType());
  // In another memory space, the same byte may have another address.
  if (!from || !to || from.getMemorySpace() != to.getMemorySpace())
    return {};
  auto viewLike = view.getDefiningOp<ViewLikeOpInterface>();
  if (viewLike && viewLike.preservesAlignedPointer())
    return source->get();
  AffineExpr shift = getViewEffect(view).shift;
  return shift && shift == 0 ? source->get() : Value();
}

Value mlir::skipViews(Value value, function_ref<bool(Value)> shouldSkip) {
  // A cycle comes back to the mark, once the marks are far enough apart.
  Value start = value, mark = value;
  for (uint64_t steps = 1;; ++steps) {
    OpOperand *source = getViewedOperand(value);
    if (!source || (shouldSkip && !shouldSkip(value)))
      return value;
    value = source->get();
    if (value == mark)
      return start;
    if (llvm::isPowerOf2_64(steps))
      mark = value;
  }
}

Value mlir::skipViewsWithSamePointer(Value value) {
  return skipViews(value, [](Value view) {
    return static_cast<bool>(getSourceWithSamePointer(view));
  });
}
