//===- Deallocations.cpp - The ops that free planned buffers --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All views of an arena have its allocated pointer, and buffers that take turns
// may have one aligned pointer too. Deallocation compares these pointers, so it
// may now take one planned buffer for another. That does no harm while it only
// decides what is freed: no planned buffer is, and a comparison with any other
// allocation has the result that it had. A deallocation that may get either
// kind compares its operand with the arena.
//
//===----------------------------------------------------------------------===//

#include "Deallocations.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

std::optional<MutableArrayRef<OpOperand>>
arena::getFreedOperands(Operation *op) {
  if (isa<memref::DeallocOp>(op))
    return op->getOpOperands();
  if (auto dealloc = dyn_cast<bufferization::DeallocOp>(op))
    return op->getOpOperands().take_front(dealloc.getMemrefs().size());
  return std::nullopt;
}

bool arena::identifiesAllocations(Operation *op) {
  if (auto from = dyn_cast<ptr::FromMemRefOp>(op))
    return from.getKind() == ptr::PointerKind::allocated;
  return isa<bufferization::DeallocOp, ExtractAllocatedPointerAsIndexOp>(op);
}

//===----------------------------------------------------------------------===//
// Ownership tests
//===----------------------------------------------------------------------===//

/// Returns true if `op` and the ops in it have no effect but to free.
static bool onlyFrees(Operation &op) {
  WalkResult result = op.walk([](Operation *nested) {
    return getFreedOperands(nested) || isa<scf::IfOp>(nested) ||
                   isMemoryEffectFree(nested)
               ? WalkResult::advance()
               : WalkResult::interrupt();
  });
  return !result.wasInterrupted();
}

/// Returns true if `branch` only decides whether a block runs that frees.
static bool onlyFrees(cf::CondBranchOp branch) {
  Block *block = branch.getTrueDest();
  auto join = dyn_cast<cf::BranchOp>(block->back());
  return join && join.getDest() == branch.getFalseDest() &&
         llvm::equal(join.getDestOperands(), branch.getFalseDestOperands()) &&
         llvm::all_of(*block, [](Operation &op) { return onlyFrees(op); });
}

namespace {
/// Finds what depends on the pointers of memrefs: integers, and the tables in
/// which `-bufferization-lower-deallocations` passes them to its helper.
class Dependents {
public:
  void addSource(Value source) { add(nullptr, source); }

  /// Returns the values on which more depends than what is freed.
  DenseSet<Value> findObserved();

private:
  void add(Value source, Value dependent) {
    auto [it, isNew] = sources.try_emplace(dependent);
    if (source)
      it->second.push_back(source);
    if (isNew)
      worklist.push_back(dependent);
  }
  /// These return false if they cannot follow what depends on `source`.
  bool addIntegers(Value source, ValueRange dependents);
  bool addTable(Value source, Value memref);
  bool followInteger(OpOperand &use);
  bool followTable(OpOperand &use);

  DenseMap<Value, SmallVector<Value, 2>> sources;
  SmallVector<Value> worklist;
  DenseSet<Operation *> mappedOps;
  RegionBranchSuccessorMapping successorInputs;
};
} // namespace

bool Dependents::addIntegers(Value source, ValueRange dependents) {
  if (!llvm::all_of(dependents.getTypes(),
                    [](Type type) { return type.isIntOrIndex(); }))
    return false;
  for (Value dependent : dependents)
    add(source, dependent);
  return true;
}

bool Dependents::addTable(Value source, Value memref) {
  Value table = skipViews(memref);
  if (!isa_and_present<AllocOp, AllocaOp>(table.getDefiningOp()))
    return false;
  add(source, table);
  return true;
}

bool Dependents::followInteger(OpOperand &use) {
  Operation *op = use.getOwner();
  Value value = use.get();
  if (auto store = dyn_cast<StoreOp>(op))
    return !llvm::is_contained(store.getIndices(), value) &&
           addTable(value, store.getMemRef());
  if (isa<scf::IfOp>(op))
    return onlyFrees(*op) && addIntegers(value, op->getResults());
  if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    if (std::optional<BlockArgument> argument =
            branch.getSuccessorBlockArgument(use.getOperandNumber()))
      return addIntegers(value, *argument);
    auto conditional = dyn_cast<cf::CondBranchOp>(op);
    return conditional && onlyFrees(conditional);
  }

  bool isTerminator = op->hasTrait<OpTrait::IsTerminator>();
  if (!isTerminator && op->getNumRegions() == 0)
    return (isa<bufferization::DeallocOp>(op) || isMemoryEffectFree(op)) &&
           addIntegers(value, op->getResults());
  auto branch =
      dyn_cast<RegionBranchOpInterface>(isTerminator ? op->getParentOp() : op);
  if (branch && mappedOps.insert(branch).second)
    branch.getSuccessorOperandInputMapping(successorInputs);
  auto inputs = successorInputs.find(&use);
  return inputs != successorInputs.end() && addIntegers(value, inputs->second);
}

bool Dependents::followTable(OpOperand &use) {
  Operation *op = use.getOwner();
  Value table = use.get();
  if (Value view = getViewOf(use); view && isa<MemRefType>(view.getType())) {
    add(table, view);
    return true;
  }
  if (auto store = dyn_cast<StoreOp>(op))
    return store.getValueToStore() != table;
  if (auto call = dyn_cast<func::CallOp>(op))
    return call.getCallee().starts_with("dealloc_helper") &&
           call.getNumResults() == 0 &&
           llvm::all_of(call.getOperands(),
                        [&](Value other) { return addTable(table, other); });
  return isa<LoadOp, memref::DeallocOp>(op) &&
         addIntegers(table, op->getResults());
}

DenseSet<Value> Dependents::findObserved() {
  SmallVector<Value> found;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    bool isTable = isAddress(value);
    if (!llvm::all_of(value.getUses(), [&](OpOperand &use) {
          return isTable ? followTable(use) : followInteger(use);
        }))
      found.push_back(value);
  }
  DenseSet<Value> observed;
  while (!found.empty())
    if (Value value = found.pop_back_val(); observed.insert(value).second)
      llvm::append_range(found, sources[value]);
  return observed;
}

void arena::findOwnershipTests(const Timeline &timeline,
                               DenseSet<Operation *> &tests) {
  SmallVector<Operation *> candidates;
  Dependents dependents;
  for (const Timeline::Point &point : timeline.getPoints()) {
    if (!isa<bufferization::DeallocOp, ExtractAlignedPointerAsIndexOp,
             ExtractAllocatedPointerAsIndexOp>(point.op))
      continue;
    candidates.push_back(point.op);
    for (Value result : point.op->getResults())
      dependents.addSource(result);
  }
  DenseSet<Value> observed = dependents.findObserved();
  for (Operation *op : candidates)
    if (llvm::none_of(op->getResults(),
                      [&](Value result) { return observed.contains(result); }))
      tests.insert(op);
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

/// Returns whether `condition` holds and `memref` is in none of `arenas`. Null
/// stands for true.
static Value createIsElsewhere(OpBuilder &builder, Location loc, Value memref,
                               ArrayRef<Value> arenas, Value condition) {
  auto getSpace = [](Value value) {
    return cast<BaseMemRefType>(value.getType()).getMemorySpace();
  };
  Value pointer;
  for (Value arena : arenas) {
    if (getSpace(arena) != getSpace(memref))
      continue;
    if (!pointer)
      pointer = ExtractAllocatedPointerAsIndexOp::create(builder, loc, memref);
    Value other = ExtractAllocatedPointerAsIndexOp::create(builder, loc, arena);
    Value differs = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::ne, pointer, other);
    condition =
        condition ? builder.createOrFold<arith::AndIOp>(loc, condition, differs)
                  : differs;
  }
  return condition;
}

void arena::spareArenas(Operation *dealloc, ArrayRef<InArena> operands,
                        ArrayRef<Value> arenas) {
  OpBuilder builder(dealloc);
  Location loc = dealloc->getLoc();
  auto op = dyn_cast<bufferization::DeallocOp>(dealloc);
  if (!op) {
    if (operands.front() == InArena::Always) {
      dealloc->erase();
    } else if (Value condition = createIsElsewhere(
                   builder, loc, dealloc->getOperand(0), arenas, nullptr)) {
      auto guard = scf::IfOp::create(builder, loc, condition,
                                     /*withElseRegion=*/false);
      dealloc->moveBefore(guard.thenYield());
    }
    return;
  }

  SmallVector<Value> memrefs, conditions;
  for (auto [place, memref, condition] :
       llvm::zip_equal(operands, op.getMemrefs(), op.getConditions())) {
    if (place == InArena::Always)
      continue;
    memrefs.push_back(memref);
    conditions.push_back(
        place == InArena::Never
            ? condition
            : createIsElsewhere(builder, loc, memref, arenas, condition));
  }
  op.getMemrefsMutable().assign(memrefs);
  op.getConditionsMutable().assign(conditions);
  if (memrefs.empty() && op->use_empty())
    op.erase();
}
