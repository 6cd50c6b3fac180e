//===- AllocatedPointers.cpp - Memrefs that may be freed ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The need for an allocated pointer spreads backward, from the uses that read
// it to the values that a memref is a view or a copy of. A use that passes a
// memref on in an unknown way needs the pointer as soon as a memref of unknown
// origin does. So an op that is not modeled can only cost a parameter.
//
//===----------------------------------------------------------------------===//

#include "AllocatedPointers.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

using namespace mlir;
using memref::UseKind;

static bool isMemRef(Value value) {
  return isa<BaseMemRefType>(value.getType());
}

static bool readsAllocatedPointer(Operation *op) {
  if (auto take = dyn_cast<ptr::FromMemRefOp>(op))
    return take.getKind() == ptr::PointerKind::allocated;
  return isa<memref::ExtractAllocatedPointerAsIndexOp, ptr::GetMetadataOp>(op);
}

namespace {
class NeedFinder {
public:
  NeedFinder(const DenseMap<Operation *, ArrayRef<Operation *>> &calls,
             function_ref<bool(Operation *)> keepsDescriptors)
      : calls(calls), keepsDescriptors(keepsDescriptors) {}

  DenseSet<Value> run(Operation *root);

private:
  void addFlow(OpOperand &use, Value target);
  void addCalls(FunctionOpInterface function, ArrayRef<Operation *> callOps);
  void addControlFlow(Operation *op);
  void addUse(OpOperand &use);
  /// Returns true if `use` passes a descriptor to or from `function`, which is
  /// null for an indirect call.
  bool passesDescriptor(OpOperand &use, Operation *function) const;

  const DenseMap<Operation *, ArrayRef<Operation *>> &calls;
  function_ref<bool(Operation *)> keepsDescriptors;
  SymbolTableCollection symbols;
  DenseMap<Value, SmallVector<Value, 2>> sources;
  /// The uses that `sources` accounts for.
  DenseSet<OpOperand *> modeled;
  SmallVector<Value> worklist, escaped;
};
} // namespace

void NeedFinder::addFlow(OpOperand &use, Value target) {
  if (!isMemRef(target))
    return;
  sources[target].push_back(use.get());
  modeled.insert(&use);
}

void NeedFinder::addCalls(FunctionOpInterface function,
                          ArrayRef<Operation *> callOps) {
  for (Operation *call : callOps) {
    auto launch = dyn_cast<gpu::LaunchFuncOp>(call);
    MutableOperandRange operands =
        launch ? launch.getKernelOperandsMutable()
               : cast<CallOpInterface>(call).getArgOperandsMutable();
    for (auto [use, argument] : llvm::zip(operands, function.getArguments()))
      addFlow(use, argument);
  }

  // The returns flow by way of the first call, which keeps this linear.
  for (Block &block : function.getFunctionBody()) {
    if (!block.back().hasTrait<OpTrait::ReturnLike>())
      continue;
    for (OpOperand &use : block.back().getOpOperands()) {
      modeled.insert(&use);
      if (!callOps.empty())
        addFlow(use, callOps.front()->getResult(use.getOperandNumber()));
    }
  }
  for (Operation *call : callOps)
    if (isa<CallOpInterface>(call))
      for (auto [result, first] :
           llvm::zip(call->getResults(), callOps.front()->getResults()))
        sources[result].push_back(first);
}

void NeedFinder::addControlFlow(Operation *op) {
  if (auto branch = dyn_cast<RegionBranchOpInterface>(op)) {
    RegionBranchSuccessorMapping mapping;
    branch.getSuccessorOperandInputMapping(mapping);
    for (auto &[use, targets] : mapping)
      for (Value target : targets)
        addFlow(*use, target);
  } else if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    for (OpOperand &use : op->getOpOperands())
      if (auto target =
              branch.getSuccessorBlockArgument(use.getOperandNumber()))
        addFlow(use, *target);
  } else if (isa<SelectLikeOpInterface>(op)) {
    for (OpOperand &use : op->getOpOperands())
      if (isMemRef(use.get()))
        addFlow(use, op->getResult(0));
  }
}

bool NeedFinder::passesDescriptor(OpOperand &use, Operation *function) const {
  return !ptr::MemRefPassing::getSplitType(use.get().getType()) ||
         (function && (!isa<func::FuncOp, gpu::GPUFuncOp>(function) ||
                       keepsDescriptors(function)));
}

void NeedFinder::addUse(OpOperand &use) {
  Operation *op = use.getOwner();
  bool isNeeded = readsAllocatedPointer(op);
  if (auto launch = dyn_cast<gpu::LaunchFuncOp>(op)) {
    isNeeded = passesDescriptor(
        use, symbols.lookupNearestSymbolFrom(op, launch.getKernel()));
  } else if (auto call = dyn_cast<CallOpInterface>(op)) {
    bool isDirect = isa<SymbolRefAttr>(call.getCallableForCallee());
    isNeeded = passesDescriptor(
        use, isDirect ? call.resolveCallableInTable(&symbols) : nullptr);
  } else if (op->hasTrait<OpTrait::ReturnLike>() &&
             isa<FunctionOpInterface>(op->getParentOp())) {
    isNeeded = passesDescriptor(use, op->getParentOp());
  } else {
    UseKind kind = memref::classifyUse(use);
    // Another module may load a memref that is stored.
    isNeeded |=
        kind == UseKind::Free || kind == UseKind::Unknown ||
        (kind == UseKind::Capture && memref::getIndexedAccess(op).has_value());
    if (kind == UseKind::View)
      addFlow(use, getViewOf(use));
    else if (memref::mayEscape(kind))
      escaped.push_back(use.get());
  }
  if (isNeeded)
    worklist.push_back(use.get());
}

/// Returns true if `memref`, which has no sources, cannot be one that escaped.
static bool hasKnownOrigin(Value memref) {
  if (auto argument = dyn_cast<BlockArgument>(memref))
    return isa<FunctionOpInterface>(argument.getOwner()->getParentOp());
  Operation *op = memref.getDefiningOp();
  return isa<CallOpInterface, memref::GetGlobalOp, memref::NullOp>(op) ||
         hasEffect<MemoryEffects::Allocate>(op, memref);
}

DenseSet<Value> NeedFinder::run(Operation *root) {
  for (auto [function, callOps] : calls)
    addCalls(cast<FunctionOpInterface>(function), callOps);
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    addControlFlow(op);
    for (OpOperand &use : op->getOpOperands())
      if (isMemRef(use.get()) && !modeled.contains(&use))
        addUse(use);
  });

  DenseSet<Value> needed;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    if (!needed.insert(value).second)
      continue;
    if (auto found = sources.find(value); found != sources.end()) {
      llvm::append_range(worklist, found->second);
    } else if (!hasKnownOrigin(value)) {
      llvm::append_range(worklist, escaped);
      escaped.clear();
    }
  }
  return needed;
}

DenseSet<Value> ptr::findNeededAllocatedPointers(
    Operation *root, const DenseMap<Operation *, ArrayRef<Operation *>> &calls,
    function_ref<bool(Operation *)> keepsDescriptors) {
  return NeedFinder(calls, keepsDescriptors).run(root);
}
