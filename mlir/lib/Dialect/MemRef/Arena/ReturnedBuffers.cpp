//===- ReturnedBuffers.cpp - Let callers allocate results -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A buffer that a function returns outlives the arena of that call. But if all
// callers are known, each can allocate it just before the call, and plan it as
// one of its own. The pure ops that compute its sizes from the arguments, and
// the result from the buffer, are repeated there. Nothing is copied, and what
// freed the buffer still does. Callees come first, so a buffer moves up through
// all functions that return it.
//
//===----------------------------------------------------------------------===//

#include "ReturnedBuffers.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

/// How many ops a caller may have to repeat for one result.
static constexpr unsigned kMaxOps = 32;

namespace {
/// The results of a function that its callers can make.
struct MovedResults {
  explicit MovedResults(func::ReturnOp op);

  /// Adds the ops that compute `value` from `alloc` and the arguments. Returns
  /// false if that is not possible.
  bool add(Value value, Operation *alloc, unsigned &budget);

  func::ReturnOp terminator;
  llvm::BitVector results;
  /// Each comes after those that it uses.
  SetVector<Operation *> ops;
};
} // namespace

MovedResults::MovedResults(func::ReturnOp op)
    : terminator(op), results(op->getNumOperands()) {
  Block *entry = &op->getParentRegion()->front();
  for (OpOperand &result : op->getOpOperands()) {
    if (!isa<BaseMemRefType>(result.get().getType()))
      continue;
    auto alloc = skipViews(result.get()).getDefiningOp<AllocOp>();
    if (!alloc || alloc->getBlock() != entry)
      continue;
    size_t before = ops.size();
    unsigned budget = kMaxOps;
    if (add(result.get(), alloc, budget)) {
      results.set(result.getOperandNumber());
      continue;
    }
    while (ops.size() > before)
      ops.pop_back();
  }
}

bool MovedResults::add(Value value, Operation *alloc, unsigned &budget) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return value.getParentBlock()->isEntryBlock();
  if (ops.contains(op))
    return true;
  // The operands of an affine op need not be valid for it at the call.
  bool canRepeat = op->getNumRegions() == 0 && isPure(op) &&
                   (isa<affine::AffineApplyOp>(op) ||
                    op->getName().getDialectNamespace() != "affine");
  if (budget == 0 || (op != alloc && !canRepeat))
    return false;
  --budget;
  if (!llvm::all_of(op->getOperands(),
                    [&](Value operand) { return add(operand, alloc, budget); }))
    return false;
  ops.insert(op);
  return true;
}

static void rewriteCall(func::CallOp call, func::FuncOp callee,
                        const MovedResults &moved) {
  OpBuilder builder(call);
  IRMapping mapping;
  mapping.map(callee.getArguments(), call.getOperands());
  SmallVector<Value> operands(call.getOperands());
  for (Operation *op : moved.ops) {
    Operation *clone = builder.clone(*op, mapping);
    if (isa<AllocOp>(clone))
      operands.push_back(clone->getResult(0));
    if (auto apply = dyn_cast<affine::AffineApplyOp>(clone)) {
      if (std::optional<SmallVector<Value, 8>> values = affine::expandAffineMap(
              builder, apply.getLoc(), apply.getAffineMap(),
              apply->getOperands())) {
        mapping.map(op->getResult(0), values->front());
        apply.erase();
      }
    }
  }

  SmallVector<Value> kept;
  SmallVector<Attribute> resultAttrs;
  ArrayAttr oldResultAttrs = call.getResAttrsAttr();
  for (OpResult result : call->getResults()) {
    unsigned position = result.getResultNumber();
    if (moved.results.test(position)) {
      result.replaceAllUsesWith(
          mapping.lookup(moved.terminator->getOperand(position)));
      continue;
    }
    kept.push_back(result);
    if (oldResultAttrs && position < oldResultAttrs.size())
      resultAttrs.push_back(oldResultAttrs[position]);
  }
  auto replacement =
      func::CallOp::create(builder, call.getLoc(), call.getCalleeAttr(),
                           TypeRange(ValueRange(kept)), operands);
  replacement->setAttrs(call->getAttrDictionary());
  if (oldResultAttrs)
    replacement.setResAttrsAttr(builder.getArrayAttr(resultAttrs));
  if (ArrayAttr attributes = call.getArgAttrsAttr()) {
    SmallVector<Attribute> extended(attributes.getValue());
    extended.resize(operands.size(), builder.getDictionaryAttr({}));
    replacement.setArgAttrsAttr(builder.getArrayAttr(extended));
  }
  for (OpResult result : replacement->getResults())
    kept[result.getResultNumber()].replaceAllUsesWith(result);
  call.erase();
}

static void rewriteCallee(func::FuncOp function, const MovedResults &moved) {
  Builder builder(function.getContext());
  moved.terminator->eraseOperands(moved.results);
  // The type of a `func.func` takes any arguments and results.
  (void)function.eraseResults(moved.results);
  for (Operation *op : moved.ops) {
    auto alloc = dyn_cast<AllocOp>(op);
    if (!alloc)
      continue;
    NamedAttrList attributes;
    attributes.append("llvm.noalias", builder.getUnitAttr());
    if (llvm::isPowerOf2_64(alloc.getAlignment().value_or(0)))
      attributes.append("llvm.align", alloc.getAlignmentAttr());
    unsigned position = function.getNumArguments();
    (void)function.insertArgument(
        position, alloc.getType(),
        attributes.getDictionary(builder.getContext()), alloc.getLoc());
    alloc.getResult().replaceAllUsesWith(function.getArgument(position));
  }
  for (Operation *op : llvm::reverse(moved.ops))
    if (op->use_empty())
      op->erase();
}

/// Returns the `func.return` of `function`, if it has exactly one.
static func::ReturnOp getOnlyReturn(func::FuncOp function) {
  func::ReturnOp found;
  for (Block &block : function.getBody())
    if (auto op = dyn_cast<func::ReturnOp>(block.back()))
      if (std::exchange(found, op))
        return nullptr;
  return found;
}

bool arena::moveReturnedBuffers(const Functions &functions) {
  DenseMap<const Function *, SmallVector<Operation *, 1>> callsOfFunction;
  for (const Function *function : functions.getBottomUp())
    for (const Function::Call &call : function->calls)
      callsOfFunction[call.callee].push_back(function->timeline[call.time].op);

  bool changed = false;
  for (Function *function : functions.getBottomUp()) {
    if (!function->isPlanned || !function->isCalled || function->isVisible ||
        function->hasOtherUses || function->isRecursive)
      continue;
    auto op = cast<func::FuncOp>(function->op.getOperation());
    func::ReturnOp terminator = getOnlyReturn(op);
    if (!terminator)
      continue;
    MovedResults moved(terminator);
    if (moved.results.none())
      continue;
    for (Operation *call : callsOfFunction[function])
      rewriteCall(cast<func::CallOp>(call), op, moved);
    rewriteCallee(op, moved);
    changed = true;
  }
  return changed;
}
