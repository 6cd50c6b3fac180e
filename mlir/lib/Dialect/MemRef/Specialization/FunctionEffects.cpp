//===- FunctionEffects.cpp - What functions do with memory ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function is summarized once, after its callees. An argument is followed
// forward, through views, control flow and calls, to all that is done with it.
// Each access is followed backward, to learn which other memory is touched. A
// recursive call is an op with unknown effects.
//
//===----------------------------------------------------------------------===//

#include "FunctionEffects.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/MemRef/Analysis/AddressFlow.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// Further globals count as unknown memory, which keeps the summaries small.
static constexpr size_t kMaxGlobals = 64;

/// What may happen to a buffer whose address is not followed.
static constexpr unsigned kAnything =
    BufferEffects::Accessed | BufferEffects::Freed | BufferEffects::Beyond |
    BufferEffects::Kept;

/// A later pass may turn a return into a copy, so it counts as a read.
static constexpr unsigned kReturned =
    BufferEffects::Returned | BufferEffects::Read;

namespace {
class Summarizer {
public:
  Summarizer(const FunctionGraph &graph, const AddressFlow &flow,
             const EffectsMap &known, SymbolTableCollection &symbols,
             BufferAliasAnalysis &aliases)
      : graph(graph), flow(flow), known(known), symbols(symbols),
        aliases(aliases) {}

  FunctionEffects run(FunctionOpInterface function);

private:
  /// Returns null unless `op` calls a function that has its summary.
  const FunctionEffects *getCalleeEffects(Operation *op) const;
  void findLoopBlocks(Operation *op);
  unsigned getLoopFlag(Operation *op) const;

  BufferEffects followArgument(Value argument);
  /// Returns the flags of one use, and appends what the buffer flows to.
  unsigned followUse(OpOperand &use, SmallVectorImpl<Value> &next);

  void addOp(Operation *op, bool isOnDevice);
  bool touchesNoBuffer(Operation *op);
  /// Gives `flags` to the globals or the unknown memory that `buffer` may be.
  void addAccess(Value buffer, unsigned flags);
  void addGlobal(GetGlobalOp use, unsigned flags);

  const FunctionGraph &graph;
  const AddressFlow &flow;
  const EffectsMap &known;
  SymbolTableCollection &symbols;
  BufferAliasAnalysis &aliases;

  FunctionEffects effects;
  /// The flags that each origin has been given.
  DenseMap<Value, unsigned> added;
  DenseSet<Block *> loopBlocks;
};
} // namespace

const FunctionEffects *Summarizer::getCalleeEffects(Operation *op) const {
  if (!isa_and_present<func::CallOp>(op))
    return nullptr;
  auto it = known.find(graph.getCallee(op));
  return it == known.end() ? nullptr : &it->second;
}

void Summarizer::findLoopBlocks(Operation *op) {
  for (Region &region : op->getRegions()) {
    if (isa<LoopLikeOpInterface>(op) || getLoopFlag(op)) {
      loopBlocks.insert_range(llvm::make_pointer_range(region));
    } else if (!region.empty() && !region.hasOneBlock()) {
      for (auto it = llvm::scc_begin(&region.front()); !it.isAtEnd(); ++it)
        if (it.hasCycle())
          loopBlocks.insert_range(*it);
    }
  }
}

unsigned Summarizer::getLoopFlag(Operation *op) const {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  bool isInLoop = loopBlocks.contains(op->getBlock()) ||
                  (structured && structured.getNumLoops() != 0);
  return isInLoop ? unsigned(BufferEffects::InLoop) : 0;
}

//===----------------------------------------------------------------------===//
// Arguments
//===----------------------------------------------------------------------===//

/// Returns true if each element of the view `op` is one of its source.
static bool staysInside(Operation *op) {
  return isa<AssumeAlignmentOp, CastOp, CollapseShapeOp, DistinctObjectsOp,
             ExpandShapeOp, MemorySpaceCastOp, SubViewOp, TransposeOp>(op);
}

static unsigned getFlags(const BufferAccess &access) {
  unsigned flags =
      access.isWrite ? BufferEffects::Written : BufferEffects::Read;
  return access.isInside ? flags : flags | BufferEffects::Beyond;
}

unsigned Summarizer::followUse(OpOperand &use, SmallVectorImpl<Value> &next) {
  Operation *op = use.getOwner();
  switch (classifyUse(use)) {
  case UseKind::View: {
    Value view = getViewOf(use);
    next.push_back(view);
    return staysInside(op) || view.use_empty()
               ? 0
               : unsigned(BufferEffects::Beyond);
  }
  case UseKind::Metadata:
    return 0;
  case UseKind::NullTest:
    return BufferEffects::TestedForNull;
  case UseKind::Access: {
    SmallVector<BufferAccess> accesses;
    collectOwnAccesses(op, accesses);
    unsigned flags = 0;
    for (const BufferAccess &access : accesses)
      if (access.buffer == use.get())
        flags |= getFlags(access);
    flags |= getLoopFlag(op);
    return flags;
  }
  case UseKind::Free:
    return kAnything & ~unsigned(BufferEffects::Kept);
  case UseKind::Forward: {
    if (isa<func::ReturnOp, gpu::ReturnOp>(op))
      return kReturned;
    ArrayRef<Value> inputs = flow.getSuccessorInputs(use);
    llvm::append_range(next, inputs);
    return !inputs.empty() && llvm::all_of(inputs, isAddress) ? 0 : kAnything;
  }
  case UseKind::Call: {
    const FunctionEffects *callee = getCalleeEffects(op);
    if (!callee)
      return kAnything;
    BufferEffects inside = callee->arguments[use.getOperandNumber()];
    if (inside.hasAny(BufferEffects::Returned))
      llvm::copy_if(op->getResults(), std::back_inserter(next), isAddress);
    unsigned flags = inside.flags & ~unsigned(BufferEffects::Returned);
    // A callee with a loop gets a test of its own.
    if (inside.hasAny(BufferEffects::InLoop | BufferEffects::InCalleeLoop))
      return (flags & ~unsigned(BufferEffects::InLoop)) |
             BufferEffects::InCalleeLoop;
    if (inside.hasAny(BufferEffects::Accessed))
      flags |= getLoopFlag(op);
    return flags;
  }
  case UseKind::Capture:
  case UseKind::Unknown:
    return kAnything;
  }
  llvm_unreachable("unknown kind of use");
}

BufferEffects Summarizer::followArgument(Value argument) {
  BufferEffects result;
  if (!isAddress(argument))
    return result;
  SmallVector<Value> worklist = {argument};
  llvm::SmallDenseSet<Value> visited;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    if (!isAddress(value) || !visited.insert(value).second)
      continue;
    for (OpOperand &use : value.getUses())
      result.flags |= followUse(use, worklist);
  }
  if (effects.spawns)
    result.flags |= BufferEffects::Kept;
  return result;
}

//===----------------------------------------------------------------------===//
// Other memory
//===----------------------------------------------------------------------===//

void Summarizer::addGlobal(GetGlobalOp use, unsigned flags) {
  effects.returnsUnknown |= (flags & BufferEffects::Returned) != 0;
  flags &= ~unsigned(BufferEffects::Returned | BufferEffects::Beyond);
  auto global =
      symbols.lookupNearestSymbolFrom<GlobalOp>(use, use.getNameAttr());
  if (!flags || (global && global.getConstant()))
    return;
  if (effects.globals.size() == kMaxGlobals &&
      !effects.globals.count(use.getNameAttr())) {
    effects.unknown.flags |= flags;
    return;
  }
  FunctionEffects::Global &entry = effects.globals[use.getNameAttr()];
  entry.use = use;
  entry.effects.flags |= flags;
}

void Summarizer::addAccess(Value buffer, unsigned flags) {
  SmallVector<Value> worklist = {buffer};
  while (!worklist.empty()) {
    for (Value origin : aliases.getOrigins(worklist.pop_back_val())) {
      unsigned &old = added[origin];
      if ((old | flags) == old)
        continue;
      old |= flags;
      RootKind kind = classifyRoot(origin);
      Operation *op = origin.getDefiningOp();
      if (kind == RootKind::Global)
        addGlobal(cast<GetGlobalOp>(op), flags);
      if (kind != RootKind::Unknown)
        continue;
      const FunctionEffects *callee = getCalleeEffects(op);
      if (!callee || callee->returnsUnknown) {
        effects.unknown.flags |= flags;
        effects.returnsUnknown |= (flags & BufferEffects::Returned) != 0;
        continue;
      }
      for (auto [operand, inside] :
           llvm::zip_equal(op->getOperands(), callee->arguments))
        if (inside.hasAny(BufferEffects::Returned))
          worklist.push_back(operand);
    }
  }
}

/// Returns true for the ops whose effects are on something other than buffers.
bool Summarizer::touchesNoBuffer(Operation *op) {
  if (isa<cf::AssertOp, gpu::PrintfOp, vector::PrintOp>(op))
    return true;
  auto call = dyn_cast<func::CallOp>(op);
  Operation *callee =
      call ? symbols.lookupNearestSymbolFrom(op, call.getCalleeAttr())
           : nullptr;
  return callee && callee->hasAttr(LLVM::LLVMDialect::getReadnoneAttrName());
}

/// Returns true if `op` reads and writes an element in one step.
static bool isAtomic(Operation *op, ArrayRef<BufferAccess> accesses) {
  if (isa<AtomicRMWOp, GenericAtomicRMWOp>(op))
    return true;
  return getIndexedAccess(op) && accesses.size() > 1;
}

void Summarizer::addOp(Operation *op, bool isOnDevice) {
  if (isa<func::ReturnOp, gpu::ReturnOp>(op)) {
    for (Value result : llvm::make_filter_range(op->getOperands(), isAddress))
      addAccess(result, kReturned);
    return;
  }
  if (const FunctionEffects *callee = getCalleeEffects(op)) {
    for (auto [operand, inside] :
         llvm::zip_equal(op->getOperands(), callee->arguments))
      if (inside.hasAny(BufferEffects::Accessed))
        addAccess(operand, inside.flags & BufferEffects::Accessed);
    for (const auto &[name, global] : callee->globals)
      addGlobal(global.use, global.effects.flags & BufferEffects::Accessed);
    effects.unknown.flags |= callee->unknown.flags;
    effects.synchronizes |= callee->synchronizes;
    effects.spawns |= callee->spawns;
    return;
  }
  if (touchesNoBuffer(op))
    return;

  SmallVector<BufferAccess> accesses;
  collectOwnAccesses(op, accesses);
  // Barriers, shuffles and the like.
  if (isOnDevice && isa_and_present<gpu::GPUDialect>(op->getDialect()) &&
      !isa<gpu::LaunchFuncOp, gpu::LaunchOp>(op) &&
      llvm::none_of(op->getOperands(), isAddress)) {
    effects.synchronizes |= !accesses.empty();
    return;
  }
  if (op->getNumRegions() != 0 && !waitsForRegions(op)) {
    effects.spawns = true;
    effects.unknown.flags |= BufferEffects::Accessed;
  }
  effects.synchronizes |= isAtomic(op, accesses);
  for (const BufferAccess &access : accesses) {
    unsigned flags = getFlags(access);
    flags |= getLoopFlag(op);
    if (access.buffer)
      addAccess(access.buffer, flags);
    else
      effects.unknown.flags |= flags;
  }
}

FunctionEffects Summarizer::run(FunctionOpInterface function) {
  bool isOnDevice = isa<gpu::GPUModuleOp>(function->getParentOp());
  function->walk<WalkOrder::PreOrder>([&](Operation *op) {
    findLoopBlocks(op);
    if (op != function.getOperation())
      addOp(op, isOnDevice);
  });
  for (unsigned position : llvm::seq(function.getNumArguments()))
    effects.arguments.push_back(followArgument(function.getArgument(position)));
  return std::move(effects);
}

EffectsMap specialization::computeEffects(const FunctionGraph &graph,
                                          const AddressFlow &flow) {
  EffectsMap all;
  SymbolTableCollection symbols;
  for (Function *function : graph.getCalleesFirst()) {
    BufferAliasAnalysis aliases;
    FunctionEffects effects =
        Summarizer(graph, flow, all, symbols, aliases).run(function->op);
    all[function] = std::move(effects);
  }
  return all;
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

FactWriter::FactWriter(FunctionOpInterface function) : function(function) {
  function.getAllArgAttrs(attrs);
}

FactWriter::~FactWriter() { function.setAllArgAttrs(attrs); }

bool FactWriter::add(unsigned position, StringRef name, Attribute value) {
  // The LLVM dialect rejects the attributes on its other kinds of pointers.
  Value argument = function.getArgument(position);
  if (!isAddress(argument) || LLVM::isCompatibleType(argument.getType()))
    return false;
  // The lowering of a `gpu.func` would put them on the address of a descriptor.
  if (isa<gpu::GPUFuncOp>(function) &&
      isa<UnrankedMemRefType>(argument.getType()))
    return false;
  NamedAttrList list(attrs[position]);
  bool isNew =
      !list.set(name, value ? value : UnitAttr::get(function.getContext()));
  attrs[position] = list.getDictionary(function.getContext());
  return isNew;
}

void FactWriter::addEffects(const FunctionEffects &effects) {
  using Dialect = LLVM::LLVMDialect;
  for (auto [position, argument] : llvm::enumerate(effects.arguments)) {
    if (!argument.hasAny(BufferEffects::Written) &&
        !function.getArgAttr(position, Dialect::getReadnoneAttrName()) &&
        !function.getArgAttr(position, Dialect::getWriteOnlyAttrName()))
      add(position, Dialect::getReadonlyAttrName());
    if (!argument.hasAny(BufferEffects::Kept | BufferEffects::Returned |
                         BufferEffects::TestedForNull))
      add(position, Dialect::getNoCaptureAttrName());
    if (!argument.hasAny(BufferEffects::Freed))
      add(position, Dialect::getNoFreeAttrName());
  }
}
