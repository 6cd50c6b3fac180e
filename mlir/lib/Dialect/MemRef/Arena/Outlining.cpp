//===- Outlining.cpp - Keep the buffers of a loop apart -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM and C compilers know that two allocations do not overlap. Of two parts
// of an arena they rarely do, once an index is not constant. They then neither
// vectorize a loop nor keep a sum in a register. Nothing that holds for a whole
// function can tell them, as the buffers do overlap at other times.
//
// But the buffers of one loop are live together, and so apart. That is what
// `llvm.noalias`, or `restrict` in C, says for the time of one call, and LLVM
// keeps it when it inlines the call. So each outermost loop that allocates
// nothing becomes a function. It takes whole buffers, and makes its views
// again.
//
//===----------------------------------------------------------------------===//

#include "Outlining.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::memref;

/// LLVM unrolls the loops over fewer elements than this, in all of their
/// buffers, and then sees which bytes each access has.
static constexpr int64_t kMinElements = 64;
/// How many views in a row are repeated in the new function.
static constexpr unsigned kMaxViews = 8;
/// The attributes of a function that say which instructions its ops may become.
static constexpr StringLiteral kTargetAttrNames[] = {
    "passthrough", "target_cpu", "target_features", "tune_cpu", "vscale_range"};

/// Returns true if `loop` does the same in a function of its own.
static bool canMove(Operation *loop) {
  WalkResult result = loop->walk<WalkOrder::PreOrder>([](Operation *op) {
    // The length of such a vector may depend on the mode of the function.
    if (llvm::any_of(op->getOperandTypes(), [](Type type) {
          auto vector = dyn_cast<VectorType>(type);
          return vector && vector.isScalable();
        }))
      return WalkResult::interrupt();
    bool isKnown = op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
    if (auto interface = dyn_cast<MemoryEffectOpInterface>(op)) {
      SmallVector<MemoryEffects::EffectInstance, 4> effects;
      interface.getEffects(effects);
      isKnown =
          llvm::all_of(effects, [](const MemoryEffects::EffectInstance &e) {
            return isa<MemoryEffects::Read, MemoryEffects::Write>(
                e.getEffect());
          });
    }
    return isKnown && !isa<CallOpInterface>(op) &&
                   (op->getNumRegions() == 0 || waitsForRegions(op))
               ? WalkResult::advance()
               : WalkResult::interrupt();
  });
  return !result.wasInterrupted();
}

namespace {
/// What a loop takes from the function around it.
struct Inputs {
  explicit Inputs(Operation *loop) {
    used.insert_range(loop->getOperands());
    getUsedValuesDefinedAbove(loop->getRegions(), used);
    for (Value value : used)
      add(value, kMaxViews);
  }

  void add(Value value, unsigned viewsLeft) {
    Operation *op = value.getDefiningOp();
    if (op && repeated.contains(op))
      return;
    bool isView = op && viewsLeft != 0 && getViewedOperand(value) &&
                  op->getNumRegions() == 0 && isMemoryEffectFree(op);
    if (!isView && !(op && (op->hasTrait<OpTrait::ConstantLike>() ||
                            isa<GetGlobalOp>(op)))) {
      arguments.insert(value);
      return;
    }
    for (Value operand : op->getOperands())
      add(operand, viewsLeft - 1);
    repeated.insert(op);
  }

  SetVector<Value> used, arguments;
  /// The constants and the views that lead from `arguments` to `used`.
  SetVector<Operation *> repeated;
};
} // namespace

/// Returns true if `arguments` reach each planned buffer in one way only, and
/// if it helps to say so.
static bool shouldOutline(ArrayRef<Value> arguments, Block *entry,
                          function_ref<bool(Value)> isPlanned,
                          function_ref<bool(Value)> mayBePlanned) {
  int64_t numMemRefs = 0, numElements = 0;
  for (Value argument : arguments) {
    auto type = dyn_cast<MemRefType>(argument.getType());
    if (type ? !type.isStrided()
             : !argument.getType().isIntOrIndexOrFloat() &&
                   !isa<VectorType>(argument.getType()))
      return false;
    if (!type)
      continue;
    ++numMemRefs;
    int64_t count = 1;
    for (int64_t size : type.getShape())
      count =
          std::min(kMinElements, count * (ShapedType::isDynamic(size)
                                              ? kMinElements
                                              : std::min(size, kMinElements)));
    numElements += count;
  }
  if (numMemRefs < 2 || numElements < kMinElements ||
      llvm::none_of(arguments, isPlanned))
    return false;
  // What the callers have planned is apart from the buffers of this function.
  return llvm::all_of(arguments, [&](Value argument) {
    return isPlanned(argument) ||
           (isa<BlockArgument>(argument) &&
            argument.getParentBlock() == entry) ||
           !mayBePlanned(argument);
  });
}

static func::FuncOp outline(Operation *loop, const Inputs &inputs,
                            StringRef name,
                            function_ref<bool(Value)> isPlanned) {
  OpBuilder builder(loop->getContext());
  Location loc = loop->getLoc();
  ValueRange arguments = inputs.arguments.getArrayRef();
  auto function = func::FuncOp::create(
      loc, name, builder.getFunctionType(arguments.getTypes(), {}));
  function.setPrivate();
  function->setAttr(
      "llvm.linkage",
      LLVM::LinkageAttr::get(loop->getContext(), LLVM::Linkage::Internal));
  DictionaryAttr noAlias = builder.getDictionaryAttr(
      builder.getNamedAttr("llvm.noalias", builder.getUnitAttr()));
  SmallVector<DictionaryAttr> attributes;
  for (Value argument : arguments)
    attributes.push_back(isPlanned(argument) ? noAlias
                                             : builder.getDictionaryAttr({}));
  function.setAllArgAttrs(attributes);

  Block *body = function.addEntryBlock();
  builder.setInsertionPointToEnd(body);
  IRMapping mapping;
  mapping.map(arguments, body->getArguments());
  for (Operation *op : inputs.repeated)
    builder.clone(*op, mapping);
  loop->moveBefore(func::ReturnOp::create(builder, loc));
  loop->walk([&](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      if (Value value = mapping.lookupOrNull(operand.get()))
        operand.set(value);
  });
  return function;
}

bool arena::outlineLoops(FunctionOpInterface function, SymbolTable &symbols,
                         unsigned &budget, function_ref<bool(Value)> isPlanned,
                         function_ref<bool(Value)> mayBePlanned) {
  SmallVector<Operation *> loops;
  function.getFunctionBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (budget == 0)
      return WalkResult::interrupt();
    if (op->getNumRegions() == 0 || !waitsForRegions(op))
      return WalkResult::skip();
    bool isLoop = isa<LoopLikeOpInterface>(op) ||
                  op->getName().getDialectNamespace() == "linalg";
    if (!isLoop || op->getNumResults() != 0 || !canMove(op))
      return WalkResult::advance();
    loops.push_back(op);
    --budget;
    return WalkResult::skip();
  });

  unsigned count = 0;
  for (Operation *loop : loops) {
    Inputs inputs(loop);
    ArrayRef<Value> arguments = inputs.arguments.getArrayRef();
    if (!shouldOutline(arguments, &function.front(), isPlanned, mayBePlanned))
      continue;
    OpBuilder builder(loop->getContext());
    builder.setInsertionPointAfter(loop);
    func::FuncOp callee = outline(
        loop, inputs, (function.getName() + "_loop" + Twine(count++)).str(),
        isPlanned);
    for (StringRef name : kTargetAttrNames)
      if (Attribute value = function->getAttr(name))
        callee->setAttr(name, value);
    symbols.insert(callee, function->getIterator());
    func::CallOp::create(builder, callee.getLoc(), callee, arguments);
  }
  return count != 0;
}

Value arena::createAlignedView(OpBuilder &builder, Location loc, Value padded,
                               MemRefType type, llvm::Align alignment) {
  Value address = ExtractAlignedPointerAsIndexOp::create(builder, loc, padded);
  Value zero = arith::ConstantIndexOp::create(builder, loc, 0);
  Value negated = arith::SubIOp::create(builder, loc, zero, address);
  Value mask =
      arith::ConstantIndexOp::create(builder, loc, alignment.value() - 1);
  Value shift = arith::AndIOp::create(builder, loc, negated, mask);
  Value view = ViewOp::create(builder, loc, type, padded, shift, ValueRange());
  return AssumeAlignmentOp::create(builder, loc, view,
                                   static_cast<uint32_t>(alignment.value()));
}
