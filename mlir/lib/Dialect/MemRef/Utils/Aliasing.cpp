//===- Aliasing.cpp - What may touch a buffer -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/Aliasing.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns the operand that `value` is a view of, or null if it is no view. A
/// result of `memref.distinct_objects` counts as a view of its operand.
static Value getViewedValue(Value value) {
  auto result = dyn_cast<OpResult>(value);
  if (!result)
    return {};
  Operation *op = result.getOwner();
  if (op->hasTrait<OpTrait::DistinctObjectsTrait>())
    return op->getOperand(result.getResultNumber());
  auto view = dyn_cast<ViewLikeOpInterface>(op);
  return view && view.getViewDest() == value ? view.getViewSource() : Value();
}

/// Returns true unless each known stride steps over all that the smaller ones
/// reach.
static bool stridesOverlap(ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  SmallVector<std::pair<int64_t, int64_t>> dims;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides))
    if (size != 1 && !ShapedType::isDynamic(stride))
      dims.emplace_back(std::abs(stride),
                        ShapedType::isDynamic(size) ? 2 : size);
  llvm::sort(dims);
  int64_t reach = 0;
  for (auto [stride, size] : dims) {
    if (stride <= reach)
      return true;
    reach += (size - 1) * stride;
  }
  return false;
}

bool memref::mayOverlapItself(Value memref) {
  for (; memref; memref = getViewedValue(memref)) {
    auto type = dyn_cast<MemRefType>(memref.getType());
    SmallVector<int64_t> strides;
    int64_t offset;
    if (type && type.getLayout().isIdentity())
      return false;
    if (type && succeeded(type.getStridesAndOffset(strides, offset)) &&
        stridesOverlap(type.getShape(), strides))
      return true;
    if (memref.getDefiningOp<ReinterpretCastOp>())
      return ShapedType::isDynamicShape(strides) ||
             (type.getRank() > 1 && !type.hasStaticShape());
  }
  return false;
}

void memref::collectBufferAccesses(Operation *op,
                                   SmallVectorImpl<BufferAccess> &accesses) {
  op->walk([&](Operation *nested) {
    if (auto interface = dyn_cast<MemoryEffectOpInterface>(nested)) {
      SmallVector<MemoryEffects::EffectInstance> effects;
      interface.getEffects(effects);
      for (const MemoryEffects::EffectInstance &effect : effects)
        if (!isa<MemoryEffects::Allocate>(effect.getEffect()))
          accesses.push_back({nested, effect.getValue(),
                              !isa<MemoryEffects::Read>(effect.getEffect())});
    } else if (!nested->hasTrait<OpTrait::HasRecursiveMemoryEffects>()) {
      accesses.push_back({nested, Value(), /*isWrite=*/true});
      for (Value operand : nested->getOperands())
        if (isa<BaseMemRefType>(operand.getType()))
          accesses.push_back({nested, operand, /*isWrite=*/true});
    }
  });
}

/// Returns the value that `value` is a view of through any number of views.
static Value getViewedBase(Value value) {
  while (Value source = getViewedValue(value))
    value = source;
  return value;
}

/// Returns true if the two are views of different results of one
/// `memref.distinct_objects` that is not in `loop`.
static bool areDeclaredDistinct(Value lhs, Value rhs, Operation *loop) {
  llvm::SmallDenseMap<Operation *, Value> lhsResults;
  for (; lhs; lhs = getViewedValue(lhs)) {
    Operation *op = lhs.getDefiningOp();
    if (op && op->hasTrait<OpTrait::DistinctObjectsTrait>() &&
        !(loop && loop->isAncestor(op)))
      lhsResults[op] = lhs;
  }
  for (; rhs; rhs = getViewedValue(rhs)) {
    Value result = lhsResults.lookup(rhs.getDefiningOp());
    if (result && result != rhs)
      return true;
  }
  return false;
}

/// Returns true if `user` may make `memref` reachable other than through views.
static bool mayCapture(Operation *user, Value memref) {
  auto interface = dyn_cast<MemoryEffectOpInterface>(user);
  if (!interface || user->hasTrait<OpTrait::IsTerminator>())
    return true;
  if (isa<DimOp, RankOp>(user))
    return false;
  SmallVector<MemoryEffects::EffectInstance> effects;
  interface.getEffectsOnValue(memref, effects);
  return effects.empty();
}

bool BufferAliasAnalysis::isPrivate(Value base) {
  auto [it, isNew] = privateAllocations.try_emplace(base, false);
  Operation *op = base.getDefiningOp();
  if (!isNew || !op || !hasEffect<MemoryEffects::Allocate>(op, base))
    return it->second;

  SmallVector<Value> views = {base};
  while (!views.empty()) {
    Value view = views.pop_back_val();
    for (Operation *user : view.getUsers()) {
      size_t numViews = views.size();
      for (Value result : user->getResults())
        if (getViewedValue(result) == view)
          views.push_back(result);
      if (views.size() == numViews && mayCapture(user, view))
        return false;
    }
  }
  return it->second = true;
}

bool BufferAliasAnalysis::isDistinctArgument(Value value) const {
  auto argument = dyn_cast<BlockArgument>(value);
  return sharedArguments && argument && argument.getOwner()->isEntryBlock() &&
         isa<FunctionOpInterface>(argument.getOwner()->getParentOp()) &&
         !sharedArguments->contains(argument);
}

AliasResult BufferAliasAnalysis::aliasImpl(Value lhs, Value rhs) {
  if (lhs == rhs)
    return AliasResult::MustAlias;
  auto lhsGlobal = lhs.getDefiningOp<GetGlobalOp>();
  auto rhsGlobal = rhs.getDefiningOp<GetGlobalOp>();
  if (lhsGlobal && rhsGlobal)
    return lhsGlobal.getName() == rhsGlobal.getName() ? AliasResult::MustAlias
                                                      : AliasResult::NoAlias;

  // Any other value may have been made from the other side.
  auto isOrigin = [&](Value value) {
    Operation *op = value.getDefiningOp();
    return isDistinctArgument(value) ||
           (op && (isa<GetGlobalOp>(op) ||
                   hasEffect<MemoryEffects::Allocate>(op, value)));
  };
  if (isOrigin(lhs) && isOrigin(rhs))
    return AliasResult::NoAlias;
  return LocalAliasAnalysis::aliasImpl(lhs, rhs);
}

bool BufferAliasAnalysis::mayAlias(Value lhs, Value rhs, Operation *loop) {
  if (!lhs)
    std::swap(lhs, rhs);
  if (!lhs)
    return true;
  if (areDeclaredDistinct(lhs, rhs, loop))
    return false;
  lhs = getViewedBase(lhs);
  if (!rhs)
    return !isPrivate(lhs) && !isDistinctArgument(lhs);
  rhs = getViewedBase(rhs);
  return lhs == rhs ||
         (!isPrivate(lhs) && !isPrivate(rhs) && !alias(lhs, rhs).isNo());
}

BufferAliasAnalysis
BufferAliasAnalysis::withDistinctArguments(Operation *root) {
  BufferAliasAnalysis analysis;
  analysis.sharedArguments.emplace();

  // Only what is below the root may be looked at, as other threads own the
  // rest.
  SmallVector<std::pair<CallOpInterface, Region *>> calls;
  SymbolTableCollection symbols;
  if (root->hasTrait<OpTrait::SymbolTable>())
    root->walk([&](Operation *op) {
      // Any call may reach a function whose address is taken.
      SymbolRefAttr name;
      if (op->getNumResults() == 1 && matchPattern(op, m_Constant(&name)))
        if (auto function =
                symbols.lookupNearestSymbolFrom<FunctionOpInterface>(op, name))
          analysis.sharedArguments->insert(function.args_begin(),
                                           function.args_end());
      auto call = dyn_cast<CallOpInterface>(op);
      if (!call)
        return;
      auto callee = dyn_cast_or_null<FunctionOpInterface>(
          call.resolveCallableInTable(&symbols));
      if (callee && !callee.isExternal())
        calls.emplace_back(call, &callee.getFunctionBody());
    });

  for (bool changed = true; changed;) {
    changed = false;
    for (auto [call, body] : calls) {
      OperandRange operands = call.getArgOperands();
      for (auto [i, operand, argument] :
           llvm::enumerate(operands, body->getArguments())) {
        if (!isa<BaseMemRefType>(operand.getType()) ||
            analysis.sharedArguments->contains(argument))
          continue;
        Value base = getViewedBase(operand);
        Operation *op = base.getDefiningOp();
        bool isShared = !analysis.isDistinctArgument(base) &&
                        !(op && hasEffect<MemoryEffects::Allocate>(op, base));
        for (auto [j, other] : llvm::enumerate(operands))
          isShared |= i != j && isa<BaseMemRefType>(other.getType()) &&
                      analysis.mayAlias(operand, other);
        if (isShared)
          changed |= analysis.sharedArguments->insert(argument).second;
      }
    }
  }
  return analysis;
}
