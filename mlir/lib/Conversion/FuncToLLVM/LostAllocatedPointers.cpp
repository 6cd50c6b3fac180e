//===- LostAllocatedPointers.cpp - Freeing a bare pointer -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The search goes backward from each use of an allocated pointer, along the
// flow of SSA values through views, branches, calls and memory. The memref
// dialect may have been lowered first, so it knows each op in both forms.
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/FuncToLLVM/LostAllocatedPointers.h"
#include "mlir/Conversion/LLVMCommon/AlignedAlloc.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;

/// Returns true for a memref, for what one is lowered to, and for any type that
/// may wrap one.
static bool mayHoldPointer(Value value) {
  return !value.getType().isIntOrIndexOrFloat() &&
         !isa<FunctionType, TensorType, VectorType>(value.getType());
}

/// Any other memref keeps its descriptor.
static bool isStridedMemRef(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && memref.isStrided();
}

/// Returns true if `op` needs the allocated pointers of its operands.
static bool needsAllocatedPointer(Operation *op) {
  if (auto call = dyn_cast<LLVM::CallOp>(op))
    return call.getCallee() == "free" ||
           call.getCallee() == "_mlir_memref_to_llvm_free";
  if (auto take = dyn_cast<ptr::FromMemRefOp>(op))
    return take.getKind() == ptr::PointerKind::allocated;
  if (isa<LLVM::PtrToIntOp>(op))
    return op->getOperand(0).getDefiningOp<LLVM::ExtractValueOp>();
  return isa<bufferization::DeallocOp, memref::ExtractAllocatedPointerAsIndexOp,
             ptr::GetMetadataOp>(op) ||
         hasEffect<MemoryEffects::Free>(op);
}

namespace {
class PointerFlow {
public:
  PointerFlow(Operation *root, const DenseSet<Operation *> &bareFunctions);

  /// Calls `found` for each value that one of `sinks` may come from, with
  /// whether that is by way of a bare signature. `hasCrossed` is set if `sinks`
  /// are already behind one.
  void findSources(ArrayRef<Value> sinks, bool hasCrossed,
                   function_ref<void(Value, bool)> found) const;
  /// Returns the ops that define the sources behind a bare signature.
  SetVector<Operation *> findOrigins(ArrayRef<Value> sinks,
                                     bool hasCrossed) const;

  /// The values whose allocated pointer is needed here.
  SmallVector<Value> needed;
  /// The values that a bare function returns to callers elsewhere.
  SmallVector<Value> exported;
  /// The values that are passed to a bare function elsewhere.
  SmallVector<Value> passedOut;

private:
  struct Source {
    Value value;
    bool isBare;
    /// The call that it is an operand of, or is returned from.
    Operation *call;
  };

  void addFlow(ValueRange from, ValueRange to, bool isBare = false,
               Operation *call = nullptr);
  void addRegionFlow(RegionBranchOpInterface op);
  /// For ops whose exact flow is not worth modeling.
  void addFlowByType(ValueRange from, ValueRange to);
  void addCall(CallOpInterface call, FunctionOpInterface callee);
  void addIndirectCalls(ArrayRef<Operation *> calls,
                        ArrayRef<Operation *> callees);
  void addReturn(Operation *op, Operation *function);

  const DenseSet<Operation *> &bareFunctions;
  DenseMap<Value, SmallVector<Source>> sources;
  /// The memrefs of each type that are written to memory.
  DenseMap<Type, SmallVector<Value>> stored;
  DenseMap<Operation *, SmallVector<Operation *>> returns;
};
} // namespace

void PointerFlow::addFlow(ValueRange from, ValueRange to, bool isBare,
                          Operation *call) {
  for (auto [source, target] : llvm::zip(from, to))
    if (mayHoldPointer(source))
      sources[target].push_back(
          {source, isBare && isStridedMemRef(source.getType()), call});
}

void PointerFlow::addFlowByType(ValueRange from, ValueRange to) {
  for (Value source : llvm::make_filter_range(from, mayHoldPointer))
    for (Value target : to)
      if (source.getType() == target.getType())
        addFlow(source, target);
}

void PointerFlow::addRegionFlow(RegionBranchOpInterface op) {
  for (RegionBranchPoint point : op.getAllRegionBranchPoints()) {
    SmallVector<RegionSuccessor> successors;
    op.getSuccessorRegions(point, successors);
    for (RegionSuccessor next : successors)
      addFlow(op.getSuccessorOperands(point, next), next.getSuccessorInputs());
  }
}

void PointerFlow::addCall(CallOpInterface call, FunctionOpInterface callee) {
  if (!callee)
    return;
  bool isBare = bareFunctions.contains(callee);
  if (callee.isExternal()) {
    if (isBare)
      llvm::append_range(passedOut, call.getArgOperands());
    return;
  }
  addFlow(call.getArgOperands(), callee.getArguments(), isBare, call);
  for (Operation *returnOp : returns[callee])
    addFlow(returnOp->getOperands(), call->getResults(), isBare, call);
}

/// Each of `calls` may reach each of `callees`. The flow goes by way of the
/// first of either list, which keeps it linear.
void PointerFlow::addIndirectCalls(ArrayRef<Operation *> calls,
                                   ArrayRef<Operation *> callees) {
  if (callees.empty())
    return;
  bool isBare = bareFunctions.contains(callees.front());
  ValueRange arguments =
      cast<FunctionOpInterface>(callees.front()).getArguments();
  ValueRange results = calls.front()->getResults();
  for (Operation *call : calls) {
    addFlow(cast<CallOpInterface>(call).getArgOperands(), arguments, isBare);
    addFlow(results, call->getResults());
  }
  for (Operation *callee : callees) {
    addFlow(arguments, cast<FunctionOpInterface>(callee).getArguments());
    for (Operation *returnOp : returns[callee])
      addFlow(returnOp->getOperands(), results, isBare);
  }
}

void PointerFlow::addReturn(Operation *op, Operation *function) {
  returns[function].push_back(op);
  if (!cast<SymbolOpInterface>(function).isPublic())
    return;
  if (bareFunctions.contains(function))
    llvm::append_range(exported, op->getOperands());
  // A caller elsewhere may free what stays a descriptor in any convention.
  bool isForC = !bareFunctions.contains(function) &&
                function->hasAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName());
  for (Value value : op->getOperands())
    if (isa<BaseMemRefType>(value.getType()) &&
        (isForC || !isStridedMemRef(value.getType())))
      needed.push_back(value);
}

PointerFlow::PointerFlow(Operation *root,
                         const DenseSet<Operation *> &bareFunctions)
    : bareFunctions(bareFunctions) {
  SymbolTableCollection symbols;
  SmallVector<CallOpInterface> calls;
  DenseMap<Type, SetVector<Operation *>> addressTaken;
  root->walk([&](Operation *op) {
    Operation *parent = op->getParentOp();
    if (needsAllocatedPointer(op)) {
      llvm::append_range(needed, op->getOperands());
      if (auto realloc = dyn_cast<memref::ReallocOp>(op))
        addFlow(realloc.getSource(), realloc.getResult());
      else if (isa<ptr::GetMetadataOp>(op))
        addFlow(op->getOperands(), op->getResults());
    } else if (isa<ptr::FromPtrOp>(op)) {
      // The allocated pointer is in the metadata, if there is any.
      addFlow(op->getOperands().drop_front(), op->getResults());
    } else if (auto call = dyn_cast<CallOpInterface>(op)) {
      calls.push_back(call);
    } else if (auto address = dyn_cast<func::ConstantOp>(op)) {
      auto function = symbols.lookupNearestSymbolFrom<FunctionOpInterface>(
          op, address.getValueAttr());
      if (function && !function.isExternal())
        addressTaken[address.getType()].insert(function);
    } else if (op->hasTrait<OpTrait::ReturnLike>() &&
               isa<FunctionOpInterface>(parent)) {
      addReturn(op, parent);
    } else if (auto branch = dyn_cast<BranchOpInterface>(op)) {
      for (auto [i, successor] : llvm::enumerate(op->getSuccessors()))
        addFlow(branch.getSuccessorOperands(i).getForwardedOperands(),
                successor->getArguments().drop_front(
                    branch.getSuccessorOperands(i).getProducedOperandCount()));
    } else if (auto branch = dyn_cast<RegionBranchOpInterface>(op)) {
      addRegionFlow(branch);
    } else if (hasSingleEffect<MemoryEffects::Write>(op) &&
               op->getNumOperands() > 1 &&
               isa<BaseMemRefType, LLVM::LLVMStructType>(
                   op->getOperand(0).getType())) {
      stored[op->getOperand(0).getType()].push_back(op->getOperand(0));
    } else if (auto view = dyn_cast<ViewLikeOpInterface>(op)) {
      addFlow(view.getViewSource(), view.getViewDest());
    } else if (auto extract = dyn_cast<LLVM::ExtractValueOp>(op)) {
      if (extract.getPosition().front() == 0)
        addFlow(extract.getContainer(), extract.getRes());
    } else if (auto insert = dyn_cast<LLVM::InsertValueOp>(op)) {
      addFlow(insert.getPosition().front() == 0 ? insert.getValue()
                                                : insert.getContainer(),
              insert.getRes());
    } else if (isa<UnrealizedConversionCastOp, LLVM::AddrSpaceCastOp,
                   memref::DistinctObjectsOp>(op)) {
      addFlow(op->getOperands(), op->getResults());
    } else if (isMemoryEffectFree(op)) {
      addFlowByType(op->getOperands(), op->getResults());
    } else if (!isa<MemoryEffectOpInterface>(op)) {
      for (Value operand : op->getOperands())
        for (Value result : op->getResults())
          addFlow(operand, result);
    }
  });

  llvm::MapVector<Type, SmallVector<Operation *>> indirectCalls;
  for (CallOpInterface call : calls) {
    if (auto pointer = dyn_cast<Value>(call.getCallableForCallee()))
      indirectCalls[pointer.getType()].push_back(call);
    else
      addCall(call, dyn_cast_or_null<FunctionOpInterface>(
                        call.resolveCallableInTable(&symbols)));
  }
  for (auto &[type, callsOfType] : indirectCalls)
    addIndirectCalls(callsOfType, addressTaken[type].getArrayRef());
}

void PointerFlow::findSources(ArrayRef<Value> sinks, bool hasCrossed,
                              function_ref<void(Value, bool)> found) const {
  // Each value with whether a signature was crossed, and with the call through
  // whose result its function was entered.
  SetVector<std::tuple<Value, int, Operation *>> reached;
  DenseSet<std::pair<Type, int>> loaded;
  for (Value sink : sinks)
    reached.insert({sink, hasCrossed, nullptr});
  for (size_t i = 0; i < reached.size(); ++i) {
    auto [value, crossed, call] = reached[i];
    Operation *op = value.getDefiningOp();
    found(value, crossed);
    if (op && hasSingleEffect<MemoryEffects::Read>(op) &&
        loaded.insert({value.getType(), crossed}).second)
      for (Value source : stored.lookup(value.getType()))
        reached.insert({source, crossed, nullptr});

    auto it = sources.find(value);
    if (it == sources.end())
      continue;
    const Source &first = it->second.front();
    if (call && first.call && !op) {
      Value operand =
          cast<CallOpInterface>(call)
              .getArgOperands()[cast<BlockArgument>(value).getArgNumber()];
      reached.insert({operand, crossed || first.isBare, nullptr});
      continue;
    }
    // A body is walked once for each call only while that stays linear.
    bool isAffordable = reached.size() < 16 * sources.size();
    for (const Source &source : it->second) {
      Operation *next = source.call && op ? source.call : call;
      reached.insert({source.value, crossed || source.isBare,
                      isAffordable ? next : nullptr});
    }
  }
}

SetVector<Operation *> PointerFlow::findOrigins(ArrayRef<Value> sinks,
                                                bool hasCrossed) const {
  SetVector<Operation *> origins;
  findSources(sinks, hasCrossed, [&](Value value, bool crossed) {
    if (crossed && value.getDefiningOp())
      origins.insert(value.getDefiningOp());
  });
  return origins;
}

/// Undoes the aligning up of the pointer that `insert` puts into a descriptor,
/// if that is how `memref.alloc` lowers, and asks for aligned memory instead.
static LogicalResult useAlignedAlloc(LLVM::InsertValueOp insert) {
  // aligned = bumped - bumped % alignment, with bumped = allocated + bump.
  Value allocated, alignment;
  auto bumped = m_Op<LLVM::AddOp>(
      m_Op<LLVM::PtrToIntOp>(matchers::m_Any(&allocated)), matchers::m_Any());
  auto aligned = m_Op<LLVM::IntToPtrOp>(m_Op<LLVM::SubOp>(
      bumped,
      m_Op<LLVM::URemOp>(matchers::m_Any(), matchers::m_Any(&alignment))));
  if (!matchPattern(insert.getValue(), aligned))
    return success();
  auto spaceCast = allocated.getDefiningOp<LLVM::AddrSpaceCastOp>();
  auto call = (spaceCast ? spaceCast.getArg() : allocated)
                  .getDefiningOp<LLVM::CallOp>();
  bool isGeneric = call && call.getCallee() == "_mlir_memref_to_llvm_alloc";
  if (!isGeneric && (!call || call.getCallee() != "malloc"))
    return success();

  ImplicitLocOpBuilder builder(call.getLoc(), call);
  Value size = call.getOperand(0);
  Type type = size.getType();
  Operation *table = SymbolTable::getNearestSymbolTable(call);
  FailureOr<LLVM::LLVMFuncOp> function =
      isGeneric
          ? LLVM::lookupOrCreateGenericAlignedAllocFn(builder, table, type)
          : LLVM::lookupOrCreateAlignedAllocFn(builder, table, type);
  if (failed(function))
    return failure();

  // By default the alignment is the size of an element, which need not be a
  // power of two. The size has the alignment added, so it can be rounded down.
  Value zero = LLVM::ZeroOp::create(builder, type);
  Value negated = LLVM::SubOp::create(builder, zero, alignment);
  alignment = LLVM::AndOp::create(builder, alignment, negated);
  Value excess = LLVM::URemOp::create(builder, size, alignment);
  size = LLVM::SubOp::create(builder, size, excess);
  insert.getValueMutable().assign(allocated);
  call.setCallee(function->getName());
  call.getCalleeOperandsMutable().assign(ValueRange{alignment, size});
  return success();
}

/// If `op` is, or was lowered from, a `memref.alloc` that aligns the result of
/// `malloc` up, makes its two pointers equal.
static LogicalResult makePointersEqual(Operation *op) {
  if (isa<memref::AllocOp, memref::ReallocOp>(op)) {
    Type element =
        cast<MemRefType>(op->getResult(0).getType()).getElementType();
    if (op->hasAttr("alignment") || !element.isSignlessIntOrIndexOrFloat())
      op->setAttr(LLVM::kAlignedAllocAttrName, UnitAttr::get(op->getContext()));
  } else if (auto insert = dyn_cast<LLVM::InsertValueOp>(op)) {
    return useAlignedAlloc(insert);
  }
  return success();
}

/// Returns true if `op` is, or was lowered from, a `memref.view` with a shift.
static bool shiftsPointer(Operation *op) {
  if (auto view = dyn_cast<memref::ViewOp>(op))
    return !matchPattern(view.getByteShift(), m_Zero());
  auto insert = dyn_cast<LLVM::InsertValueOp>(op);
  if (!insert || insert.getPosition().front() != 1)
    return false;
  auto gep = insert.getValue().getDefiningOp<LLVM::GEPOp>();
  if (!gep || gep.getDynamicIndices().size() != 1)
    return false;
  Value shift = gep.getDynamicIndices().front();
  if (auto cast = shift.getDefiningOp<UnrealizedConversionCastOp>())
    shift = cast.getOperand(0);
  return !matchPattern(shift, m_Zero());
}

LogicalResult
mlir::keepAllocatedPointers(Operation *root,
                            const DenseSet<Operation *> &bareFunctions) {
  PointerFlow flow(root, bareFunctions);
  bool isValid = true;
  for (Operation *op : flow.findOrigins(flow.needed, /*hasCrossed=*/false)) {
    isValid &= succeeded(makePointersEqual(op));
    if (shiftsPointer(op)) {
      isValid = false;
      op->emitError("a bare pointer to this view cannot stand for the "
                    "allocated pointer, which is needed after a call");
    }
  }

  // What is not freed here may be freed in another module.
  DenseSet<Value> freed;
  flow.findSources(flow.needed, /*hasCrossed=*/false,
                   [&](Value value, bool) { freed.insert(value); });
  for (Operation *op : flow.findOrigins(flow.passedOut, /*hasCrossed=*/true))
    if (!freed.contains(op->getResult(0)))
      isValid &= succeeded(makePointersEqual(op));
  for (Operation *op : flow.findOrigins(flow.exported, /*hasCrossed=*/true)) {
    isValid &= succeeded(makePointersEqual(op));
    auto view = dyn_cast<memref::ViewOp>(op);
    if (view && shiftsPointer(op) && !freed.contains(view.getSource()) &&
        view.getSource().getDefiningOp<memref::AllocOp>()) {
      isValid = false;
      op->emitError(
          "a caller in another module cannot free a bare pointer to this view");
    }
  }
  return success(isValid);
}

DenseSet<Value> mlir::findNeededAllocatedPointers(Operation *root) {
  DenseSet<Operation *> bareFunctions;
  PointerFlow flow(root, bareFunctions);
  DenseSet<Value> values;
  flow.findSources(flow.needed, /*hasCrossed=*/false,
                   [&](Value value, bool) { values.insert(value); });
  return values;
}
