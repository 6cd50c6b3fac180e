//===- AddressFlowGraph.cpp - Build the graph of AddressFlow --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value has one node for itself, and others for the memory behind it: what is
// held there, and what is written there through this value. What is held flows
// with the value. What is written flows against it, back to the allocation, the
// global or the argument that it came from, and is held from there on. So a
// store reaches every load through an alias, and no set of aliases is needed.
//
//===----------------------------------------------------------------------===//

#include "AddressFlowGraph.h"
#include "TableSlots.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "llvm/ADT/MapVector.h"
#include <array>

using namespace mlir;
using namespace mlir::memref;

using EdgeKind = AddressFlowGraph::EdgeKind;
using Span = AddressFlow::Span;
using Step = AddressFlowGraph::Step;

/// How many loads away from a value memory is told apart. The last depth also
/// stands for all greater ones.
static constexpr unsigned kMaxDepth = 2;

/// A remainder or a mask up to this size only tests an alignment.
static constexpr uint64_t kMaxAlignment = 4096;

static bool isMemRef(Type type) { return isa<BaseMemRefType>(type); }

/// Returns true if memory may be accessed through a value of this type.
static bool isPointer(Type type) {
  if (isa<VectorType, TensorType>(type))
    type = getElementTypeOrSelf(type);
  return !type.isIntOrIndexOrFloat() && !isa<ComplexType>(type);
}

static bool mayHoldAddress(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    type = vector.getElementType();
  return !isa<FloatType, ComplexType>(type) && !type.isInteger(1);
}

static bool mayHoldAddress(Value value) {
  Type type = value.getType();
  return mayHoldAddress(type) &&
         (isPointer(type) || !matchPattern(value, m_Constant()));
}

/// Returns true if code that cannot be seen is taken to derive a result of this
/// type from its operands. An integer is most likely data, and a memref is new.
static bool mayBeDerivedUnseen(Value result) {
  return isAddress(result) && !isMemRef(result.getType());
}

/// Skips the views and the conversions that `value` is the result of.
static Value getOriginalAddress(Value value) {
  for (unsigned steps = 0; steps < 8; ++steps) {
    Operation *op = value.getDefiningOp();
    if (OpOperand *source = getViewedOperand(value))
      value = source->get();
    else if (op && op->getNumOperands() == 1 && isMemoryEffectFree(op))
      value = op->getOperand(0);
    else
      break;
  }
  return value;
}

/// Returns true if `op` takes the low bits of an integer, or the distance
/// between two addresses in one buffer.
static bool losesAddress(Operation *op) {
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    auto mod = dyn_cast<AffineBinaryOpExpr>(apply.getAffineMap().getResult(0));
    auto modulus = mod && mod.getKind() == AffineExprKind::Mod
                       ? dyn_cast<AffineConstantExpr>(mod.getRHS())
                       : AffineConstantExpr();
    return modulus && uint64_t(modulus.getValue()) <= kMaxAlignment;
  }
  if (op->getNumOperands() != 2 || op->getNumResults() != 1 ||
      isPointer(op->getResult(0).getType()))
    return false;
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  if (isa<arith::AndIOp>(op) && matchPattern(lhs, m_Constant()))
    std::swap(lhs, rhs);
  APInt constant;
  if (isa<arith::AndIOp, arith::RemSIOp, arith::RemUIOp>(op))
    return matchPattern(rhs, m_ConstantInt(&constant)) &&
           constant.ule(kMaxAlignment);
  bool isDifference =
      isa<arith::SubIOp>(op) ||
      (isAddress(lhs) && isAddress(rhs) && isMemoryEffectFree(op));
  return isDifference && getOriginalAddress(lhs) == getOriginalAddress(rhs);
}

namespace {
/// The nodes of a value. It is null for one that cannot hold an address.
struct Place {
  explicit operator bool() const { return first; }
  /// At depth 0, this is the value itself.
  unsigned held(unsigned depth) const {
    return first + std::min(depth, kMaxDepth);
  }
  /// Only a pointer has these, from depth 1 on.
  unsigned written(unsigned depth) const { return held(depth) + kMaxDepth; }

  unsigned first = 0;
  bool isPointer = false;
};

/// One side of a call.
struct Signature {
  SmallVector<Place> arguments, results;
};

struct Function : Signature {
  /// A node through which an address may get to the callers.
  struct Exit {
    /// Returns the node on one side of a call, or 0.
    unsigned getNode(const Signature &side) const {
      ArrayRef<Place> places = isResult ? side.results : side.arguments;
      Place place = position < places.size() ? places[position] : Place();
      if (isResult)
        return place ? place.held(depth) : 0;
      return place.isPointer ? place.written(depth) : 0;
    }

    bool isResult;
    unsigned position, depth, bit;
  };

  SmallVector<Exit> exits;
  bool isCalled = false, isReferenced = false;
};

class GraphBuilder {
public:
  GraphBuilder(AddressFlowGraph &graph, Operation *scope)
      : graph(graph), scope(scope) {}

  void build(AddressFlow::DescribeFn describe);

private:
  Place addPlace(bool isPointer) {
    return {graph.addNodes(1 + (isPointer ? 2 : 1) * kMaxDepth), isPointer};
  }
  Place addPlace(Type type) {
    return mayHoldAddress(type) ? addPlace(isPointer(type)) : Place();
  }
  Place getPlace(Value value);
  /// Returns the place of a value as the owner of `use` sees it.
  Place getOperand(OpOperand &use);
  /// The same, but a memref gets a place of its own for this use.
  Place getEscapingOperand(OpOperand &use);
  /// Returns the place between the inputs and the outputs of `op`.
  Place getInside(Operation *op);
  Place getGlobal(Operation *user, SymbolRefAttr name);
  Place addGlobal(bool isUsed);

  void mark(Place place, unsigned flags) {
    if (place)
      graph.nodes[place.first].fate.flags |= flags;
  }
  void markContentsUsed(Place place);
  /// Makes `to` a copy of `from`. What is written through it goes back at
  /// `levelBack`, which defaults to that of `step`.
  void copy(Place from, Place to, Step step = {},
            std::optional<unsigned> levelBack = std::nullopt);
  void load(Place pointer, Place value, Operation *op);
  void store(Place value, Place pointer, Operation *op);
  /// Lets the memory of `place` hold what is written to it.
  void addMemory(Place place, const Step &step);
  void addMemory(Value root) {
    addMemory(
        getPlace(root),
        {EdgeKind::Local, graph.getLevel(root.getParentBlock(), Span::Block)});
  }

  void addOp(Operation *op);
  void findSuccessorInputs(Operation *op);
  Step getTerminatorStep(Operation *op);
  /// Returns false unless `use` is only passed on, or is the source of a view.
  bool addForwarding(OpOperand &use);
  /// Returns true if `op` gives the address of a global.
  bool addSymbolUses(Operation *op);
  void addInputs(Operation *op, ArrayRef<OpOperand *> operands, Place inside);
  void addOutputs(Operation *op, Place inside, bool isGlobal);

  /// Returns null if the symbol is outside of the scope.
  Operation *lookupSymbol(Operation *user, SymbolRefAttr name);
  Function &getFunction(FunctionOpInterface op);
  Function &getIndirectCallee(FunctionType type);
  void addExits(Function &function, TypeRange resultTypes);
  void addCall(CallOpInterface call);
  void addUnseenCall(CallOpInterface call, const Signature &caller,
                     FunctionOpInterface declaration);
  /// Returns the index of the new call.
  unsigned connect(Operation *call, const Signature &caller, Function &callee);
  void addUnseenCallers(FunctionOpInterface op, Function &function);

  AddressFlowGraph &graph;
  Operation *scope;
  SymbolTableCollection symbols;
  /// All memory whose address is not followed back to where it comes from.
  Place elsewhere;
  DenseSet<Value> forwardedTo;
  DenseMap<Operation *, Place> insides;
  DenseMap<Attribute, Place> globals;
  TableSlots slots;
  /// For each slot, the last store so far and what it stores.
  DenseMap<TableSlots::Slot, std::pair<Operation *, Place>> lastStores;
  llvm::MapVector<Operation *, std::unique_ptr<Function>> functions;
  /// For each type, a function that calls all referenced ones of that type.
  DenseMap<Type, std::unique_ptr<Function>> indirectCallees;
};
} // namespace

//===----------------------------------------------------------------------===//
// Places
//===----------------------------------------------------------------------===//

Place GraphBuilder::getPlace(Value value) {
  if (!mayHoldAddress(value))
    return {};
  unsigned &node = graph.nodeOfValue[value];
  if (!node) {
    node = addPlace(value.getType()).first;
    graph.nodes[node].value = value;
  }
  return {node, isPointer(value.getType())};
}

Place GraphBuilder::getOperand(OpOperand &use) {
  Value value = use.get();
  Place place = getPlace(value);
  Block *block = value.getParentBlock(), *user = use.getOwner()->getBlock();
  if (!place || user == block || block->getParent()->hasOneBlock() ||
      block->getParent()->findAncestorBlockInRegion(*user) == block)
    return place;
  Place later = addPlace(place.isPointer);
  copy(place, later,
       {EdgeKind::Local, graph.getLevel(block, Span::DominatedBlocks),
        use.getOwner(), isMemRef(value.getType())},
       graph.getLevel(block, Span::Region));
  return later;
}

Place GraphBuilder::getEscapingOperand(OpOperand &use) {
  Place place = getOperand(use);
  if (!isMemRef(use.get().getType()))
    return place;
  Place own = addPlace(/*isPointer=*/true);
  copy(place, own);
  graph.nodeOfUse[&use] = own.first;
  return own;
}

Place GraphBuilder::getInside(Operation *op) {
  if (op->getNumRegions() == 0)
    return addPlace(/*isPointer=*/true);
  Place &inside = insides[op];
  if (!inside)
    inside = addPlace(/*isPointer=*/true);
  return inside;
}

Place GraphBuilder::addGlobal(bool isUsed) {
  Place global = addPlace(/*isPointer=*/true);
  addMemory(global, {EdgeKind::Global, AddressFate::kForever});
  if (isUsed)
    markContentsUsed(global);
  return global;
}

Place GraphBuilder::getGlobal(Operation *user, SymbolRefAttr name) {
  Place &global = globals[name];
  if (!global)
    global = addGlobal(/*isUsed=*/false);
  auto symbol = dyn_cast_or_null<SymbolOpInterface>(lookupSymbol(user, name));
  if (!symbol || !symbol.isPrivate())
    markContentsUsed(global);
  return global;
}

void GraphBuilder::markContentsUsed(Place place) {
  for (unsigned depth = 1; place && depth <= kMaxDepth; ++depth)
    graph.nodes[place.held(depth)].fate.flags |= AddressFate::Used;
}

void GraphBuilder::copy(Place from, Place to, Step step,
                        std::optional<unsigned> levelBack) {
  if (!from || !to)
    return;
  graph.addEdge(from.first, to.first, step);
  for (unsigned depth = 1; depth <= kMaxDepth; ++depth) {
    graph.addEdge(from.held(depth), to.held(depth),
                  {EdgeKind::Local, step.level, step.op});
    if (from.isPointer && to.isPointer)
      graph.addEdge(to.written(depth), from.written(depth),
                    {EdgeKind::Local, levelBack.value_or(step.level)});
  }
}

void GraphBuilder::load(Place pointer, Place value, Operation *op) {
  // Ops are added in order, so a last store in this block hides all others.
  std::optional<TableSlots::Slot> slot = slots.getPrivateSlot(op);
  auto last = slot ? lastStores.find(*slot) : lastStores.end();
  bool isKnown = last != lastStores.end() &&
                 last->second.first->getBlock() == op->getBlock();
  for (unsigned depth = 0; depth <= kMaxDepth; ++depth)
    graph.addEdge(isKnown ? last->second.second.held(depth)
                          : pointer.held(depth + 1),
                  value.held(depth), {});
}

void GraphBuilder::store(Place value, Place pointer, Operation *op) {
  mark(value, AddressFate::Stored);
  if (std::optional<TableSlots::Slot> slot = slots.getPrivateSlot(op))
    lastStores[*slot] = {op, value};
  if (Value table = slots.getRefilledTable(op)) {
    Place place = getPlace(table);
    unsigned level = graph.getLevel(op->getBlock(), Span::Block);
    for (unsigned depth = 0; depth <= kMaxDepth; ++depth)
      graph.addEdge(value.held(depth), place.held(depth + 1),
                    {EdgeKind::Local, level, op});
    return;
  }
  if (!pointer.isPointer)
    pointer = elsewhere;
  for (unsigned depth = 0; depth <= kMaxDepth; ++depth)
    graph.addEdge(value.held(depth), pointer.written(depth + 1),
                  {EdgeKind::Local, AddressFate::kHere, op});
}

void GraphBuilder::addMemory(Place place, const Step &step) {
  for (unsigned depth = 1; place.isPointer && depth <= kMaxDepth; ++depth)
    graph.addEdge(place.written(depth), place.held(depth), step);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

void GraphBuilder::findSuccessorInputs(Operation *op) {
  RegionBranchSuccessorMapping mapping;
  if (auto regionBranch = dyn_cast<RegionBranchOpInterface>(op)) {
    regionBranch.getSuccessorOperandInputMapping(mapping);
  } else if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    for (auto [index, block] : llvm::enumerate(op->getSuccessors())) {
      SuccessorOperands operands = branch.getSuccessorOperands(index);
      for (BlockArgument argument :
           block->getArguments().drop_front(operands.getProducedOperandCount()))
        mapping[&op->getOpOperand(
                    operands.getOperandIndex(argument.getArgNumber()))]
            .push_back(argument);
    }
  } else if (auto select = dyn_cast<SelectLikeOpInterface>(op)) {
    for (OpOperand &use : op->getOpOperands())
      if (use.get() == select.getTrueValue() ||
          use.get() == select.getFalseValue())
        mapping[&use].push_back(op->getResult(0));
  }
  for (auto &[use, inputs] : mapping) {
    forwardedTo.insert_range(inputs);
    llvm::append_range(graph.successorInputs[use], inputs);
  }
}

Step GraphBuilder::getTerminatorStep(Operation *op) {
  if (op->getNumSuccessors() != 0)
    return {EdgeKind::Local, graph.getLevel(op->getBlock(), Span::Region), op};
  Operation *parent = op->getParentOp();
  if (isa<FunctionOpInterface>(parent))
    return {EdgeKind::Local, AddressFate::kCallers, op};
  return {EdgeKind::Local, graph.getLevel(parent->getBlock(), Span::Block), op};
}

bool GraphBuilder::addForwarding(OpOperand &use) {
  if (!mayHoldAddress(use.get()))
    return true;
  if (Value view = getViewOf(use)) {
    bool fromMemRef = isMemRef(use.get().getType());
    bool toMemRef = isMemRef(view.getType());
    Place source = toMemRef ? getOperand(use) : getEscapingOperand(use);
    if (toMemRef && !fromMemRef)
      mark(source, AddressFate::Detached);
    copy(source, getPlace(view),
         {toMemRef && !fromMemRef ? EdgeKind::MakesMemRef : EdgeKind::Local});
    return true;
  }

  Operation *op = use.getOwner();
  bool isTerminator = op->hasTrait<OpTrait::IsTerminator>();
  SmallVector<Place, 2> targets;
  if (auto it = graph.successorInputs.find(&use);
      it != graph.successorInputs.end()) {
    for (Value input : it->second)
      targets.push_back(getPlace(input));
  } else if (isTerminator && op != scope && op->getNumSuccessors() == 0) {
    auto function = dyn_cast<FunctionOpInterface>(op->getParentOp());
    if (function && function.getNumResults() == op->getNumOperands())
      targets.push_back(getFunction(function).results[use.getOperandNumber()]);
  }
  if (targets.empty())
    return false;

  Place source = getOperand(use);
  Step step = isTerminator ? getTerminatorStep(op) : Step();
  step.isTracked = isMemRef(use.get().getType());
  if (isTerminator && !step.isTracked)
    mark(source, AddressFate::Detached);
  for (Place target : targets)
    copy(source, target, step);
  return true;
}

bool GraphBuilder::addSymbolUses(Operation *op) {
  if (!isa<SymbolUserOpInterface>(op))
    return false;
  bool isGlobal = false;
  op->getAttrDictionary().walk([&](SymbolRefAttr name) {
    auto function =
        dyn_cast_or_null<FunctionOpInterface>(lookupSymbol(op, name));
    if (function && !function.isExternal())
      getFunction(function).isReferenced = true;
    if (function)
      return;
    for (Value result : op->getResults()) {
      if (!isPointer(result.getType()))
        continue;
      copy(getGlobal(op, name), getPlace(result));
      isGlobal = true;
    }
  });
  return isGlobal;
}

/// Returns true if the integer operands of `op` only say how large a buffer is,
/// or where in it something is.
static bool takesOnlySizes(Operation *op) {
  if (op->getNumRegions() != 0)
    return false;
  return llvm::any_of(op->getResults(), [&](Value result) {
    Type type = result.getType();
    return (isMemRef(type) && llvm::any_of(op->getOperandTypes(), isPointer)) ||
           (isPointer(type) && classifyRoot(result) == RootKind::Allocation);
  });
}

void GraphBuilder::addInputs(Operation *op, ArrayRef<OpOperand *> operands,
                             Place inside) {
  SmallVector<MemoryEffects::EffectInstance, 4> effects;
  if (auto interface = dyn_cast<MemoryEffectOpInterface>(op))
    interface.getEffects(effects);
  auto addEffect = [&](MemoryEffects::Effect *effect, Place place) {
    mark(place, AddressFate::Used);
    if (isa<MemoryEffects::Free>(effect))
      mark(place, AddressFate::Freed);
    if (isa<MemoryEffects::Write>(effect))
      store(inside, place, op);
    else
      load(place, inside, op);
  };
  bool writesAnywhere = false;
  for (const MemoryEffects::EffectInstance &effect : effects) {
    if (SymbolRefAttr name = effect.getSymbolRef())
      addEffect(effect.getEffect(), getGlobal(op, name));
    else if (!effect.getValue())
      writesAnywhere |= isa<MemoryEffects::Write>(effect.getEffect());
  }

  std::optional<IndexedAccess> access = getIndexedAccess(op);
  bool skipIntegers = takesOnlySizes(op);
  for (OpOperand *use : operands) {
    Value value = use->get();
    bool isIndex = access && value != access->value &&
                   llvm::is_contained(access->indices, value);
    if (!isPointer(value.getType()) && (skipIntegers || isIndex))
      continue;
    UseKind kind = isAddress(value) ? classifyUse(*use) : UseKind::Unknown;
    if (kind == UseKind::Metadata || kind == UseKind::NullTest)
      continue;
    Place place = mayEscape(kind) ? getEscapingOperand(*use) : getOperand(*use);

    bool isAccessed = false;
    for (const MemoryEffects::EffectInstance &effect : effects) {
      if (effect.getEffectValue<OpOperand *>() == use) {
        addEffect(effect.getEffect(), place);
        isAccessed = true;
      }
    }
    if (isAccessed && kind == UseKind::Capture) {
      mark(place, AddressFate::InFlight);
      for (Value result : op->getResults())
        if (Place holder = getPlace(result))
          graph.addEdge(place.first, holder.first, {EdgeKind::Weak});
    }
    if (isAccessed)
      continue;

    copy(place, inside);
    if (hasUnknownEffects(op)) {
      mark(place, AddressFate::Used | AddressFate::KeptByUnknown |
                      AddressFate::FreedByUnknown);
      markContentsUsed(place);
    }
    if (!place.isPointer)
      continue;
    if (writesAnywhere)
      mark(place, AddressFate::Used | AddressFate::Stored);
    // From here on, a pointer of unknown origin may be this one.
    for (unsigned depth = 1; depth <= kMaxDepth; ++depth)
      graph.addEdge(elsewhere.held(depth), place.written(depth), {});
  }
}

void GraphBuilder::addOutputs(Operation *op, Place inside, bool isGlobal) {
  SmallVector<Value> outputs(op->getResults());
  for (Region &region : op->getRegions())
    llvm::append_range(outputs, region.getArguments());
  bool isPure = op->getNumRegions() == 0 && isMemoryEffectFree(op);
  bool isOpaque = op->getNumRegions() == 0 && hasUnknownEffects(op);
  bool hasKnownOrigin =
      isGlobal || op->hasTrait<OpTrait::ConstantLike>() ||
      (isPure && llvm::any_of(op->getOperandTypes(), isPointer));
  bool makesMemRef = isPure && llvm::none_of(op->getOperandTypes(), isMemRef);

  for (Value output : outputs) {
    Place place = getPlace(output);
    if (!place || forwardedTo.contains(output))
      continue;
    bool isBuffer = isMemRef(output.getType());
    // The offset of a pointer may be an address, and a memref that is made of a
    // pointer has a second one.
    if (isBuffer && !makesMemRef && getViewedOperand(output))
      continue;
    if (place.isPointer && classifyRoot(output) == RootKind::Allocation) {
      addMemory(output);
      store(inside, place, op);
      continue;
    }
    if (place.isPointer && !hasKnownOrigin)
      copy(elsewhere, place);
    if (isOpaque && !mayBeDerivedUnseen(output))
      continue;
    if (isBuffer)
      mark(inside, AddressFate::Detached);
    copy(inside, place,
         {isBuffer && makesMemRef ? EdgeKind::MakesMemRef : EdgeKind::Local});
  }

  if (op == scope || !op->hasTrait<OpTrait::IsTerminator>() ||
      isa<BranchOpInterface>(op))
    return;
  mark(inside, AddressFate::Detached);
  Step step = getTerminatorStep(op);
  copy(inside, getInside(op->getParentOp()), step);
  for (Block *successor : op->getSuccessors())
    for (Value argument : successor->getArguments())
      copy(inside, getPlace(argument), step);
}

void GraphBuilder::addOp(Operation *op) {
  for (Region &region : op->getRegions()) {
    unsigned depth = graph.depths.lookup(op->getBlock()) + 1;
    for (Block &block : region)
      graph.depths[&block] = depth;
  }
  if (auto function = dyn_cast<FunctionOpInterface>(op)) {
    if (!function.isExternal())
      getFunction(function);
    return;
  }
  std::optional<IndexedAccess> access = getIndexedAccess(op);
  if (access && access->value && !mayHoldAddress(access->value)) {
    mark(getOperand(*access->base), AddressFate::Used);
    return;
  }

  findSuccessorInputs(op);
  SmallVector<OpOperand *> operands;
  for (OpOperand &use : op->getOpOperands())
    if (!addForwarding(use))
      operands.push_back(&use);
  if (auto call = dyn_cast<CallOpInterface>(op)) {
    addCall(call);
    return;
  }
  bool isGlobal = addSymbolUses(op);
  if (losesAddress(op))
    return;

  // Floats are not followed, so an address that is hidden in one may be
  // anywhere.
  if (isa<arith::BitcastOp>(op) && !mayHoldAddress(op->getResult(0)) &&
      !operands.empty()) {
    store(getOperand(*operands.front()), elsewhere, op);
    return;
  }

  // Most ops compute an integer, or have nothing to do with addresses.
  if (op->getNumRegions() == 0 && isMemoryEffectFree(op) &&
      llvm::none_of(op->getResultTypes(), isPointer)) {
    if (operands.empty())
      return;
    if (op->getNumResults() == 1) {
      if (Place result = getPlace(op->getResult(0)))
        addInputs(op, operands, result);
      return;
    }
  }
  Place inside = getInside(op);
  addInputs(op, operands, inside);
  addOutputs(op, inside, isGlobal);
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

static FunctionType getSignatureType(FunctionOpInterface op) {
  return FunctionType::get(op->getContext(), op.getArgumentTypes(),
                           op.getResultTypes());
}

Operation *GraphBuilder::lookupSymbol(Operation *user, SymbolRefAttr name) {
  Operation *table = SymbolTable::getNearestSymbolTable(user);
  return table && scope->isAncestor(table) ? symbols.lookupSymbolIn(table, name)
                                           : nullptr;
}

void GraphBuilder::addExits(Function &function, TypeRange resultTypes) {
  // Exits that share a bit are not told apart.
  unsigned count = 0;
  auto add = [&](bool isResult, unsigned position, unsigned depth) {
    Function::Exit exit = {isResult, position, depth,
                           AddressFlowGraph::kMemRefExit};
    unsigned node = exit.getNode(function);
    if (!node)
      return;
    if (depth != 0 || !isMemRef(resultTypes[position]))
      exit.bit = 1 + count++ % 63;
    graph.nodes[node].fate.exits |= uint64_t(1) << exit.bit;
    function.exits.push_back(exit);
  };
  for (auto [position, type] : llvm::enumerate(resultTypes)) {
    function.results.push_back(addPlace(type));
    for (unsigned depth = 0; depth <= kMaxDepth; ++depth)
      add(/*isResult=*/true, position, depth);
  }
  for (unsigned position : llvm::seq<unsigned>(function.arguments.size()))
    for (unsigned depth = 1; depth <= kMaxDepth; ++depth)
      add(/*isResult=*/false, position, depth);
}

Function &GraphBuilder::getFunction(FunctionOpInterface op) {
  std::unique_ptr<Function> &function = functions[op];
  if (function)
    return *function;
  function = std::make_unique<Function>();
  for (Value argument : op.front().getArguments()) {
    function->arguments.push_back(getPlace(argument));
    addMemory(function->arguments.back(),
              {EdgeKind::Local, AddressFate::kCallers});
  }
  addExits(*function, op.getResultTypes());
  return *function;
}

Function &GraphBuilder::getIndirectCallee(FunctionType type) {
  std::unique_ptr<Function> &function = indirectCallees[type];
  if (function)
    return *function;
  function = std::make_unique<Function>();
  for (Type input : type.getInputs())
    function->arguments.push_back(addPlace(input));
  addExits(*function, type.getResults());
  return *function;
}

unsigned GraphBuilder::connect(Operation *call, const Signature &caller,
                               Function &callee) {
  callee.isCalled = true;
  unsigned index = graph.calls.size();
  graph.calls.emplace_back().op = call;
  Step enter = {EdgeKind::Enter};
  enter.call = index;
  for (auto [from, to] : llvm::zip(caller.arguments, callee.arguments))
    for (unsigned depth = 0; from && to && depth <= kMaxDepth; ++depth)
      graph.addEdge(from.held(depth), to.held(depth), enter);
  for (auto [from, to] : llvm::zip(caller.results, callee.results))
    for (unsigned depth = 1;
         from.isPointer && to.isPointer && depth <= kMaxDepth; ++depth)
      graph.addEdge(from.written(depth), to.written(depth), enter);

  for (const Function::Exit &exit : callee.exits) {
    unsigned node = exit.getNode(caller);
    if (!node)
      continue;
    graph.calls[index].exits.emplace_back(exit.bit, node);
    graph.addEdge(exit.getNode(callee), node,
                  {EdgeKind::Leave, AddressFate::kCallers, nullptr,
                   exit.bit == AddressFlowGraph::kMemRefExit});
  }
  return index;
}

void GraphBuilder::addUnseenCall(CallOpInterface call, const Signature &caller,
                                 FunctionOpInterface declaration) {
  Place inside = getInside(call);
  std::array<ArrayAttr, 2> attributes = {
      call.getArgAttrsAttr(),
      declaration ? declaration.getArgAttrsAttr() : ArrayAttr()};
  auto has = [&](size_t position, StringRef name) {
    return llvm::any_of(attributes, [&](ArrayAttr list) {
      auto attrs = list && position < list.size()
                       ? dyn_cast<DictionaryAttr>(list[position])
                       : DictionaryAttr();
      return attrs && attrs.contains(name);
    });
  };
  for (auto [position, place] : llvm::enumerate(caller.arguments)) {
    mark(place, AddressFate::Used);
    markContentsUsed(place);
    if (!has(position, "llvm.nofree") && !has(position, "llvm.readonly") &&
        !has(position, "llvm.readnone"))
      mark(place, AddressFate::FreedByUnknown);
    if (has(position, "llvm.nocapture"))
      continue;
    mark(place, AddressFate::KeptByUnknown);
    if (!declaration)
      mark(place, AddressFate::KeptByHidden);
    copy(place, inside);
  }
  for (auto [result, place] : llvm::zip(call->getResults(), caller.results)) {
    if (mayBeDerivedUnseen(result))
      copy(inside, place);
    if (place.isPointer && !isMemRef(result.getType()))
      copy(elsewhere, place);
  }
}

void GraphBuilder::addCall(CallOpInterface call) {
  Signature caller;
  OperandRange operands = call.getArgOperands();
  if (!operands.empty())
    for (OpOperand &use : call->getOpOperands().slice(
             operands.getBeginOperandIndex(), operands.size()))
      caller.arguments.push_back(getEscapingOperand(use));
  for (Value result : call->getResults()) {
    caller.results.push_back(getPlace(result));
    addMemory(result);
  }

  auto name = dyn_cast_if_present<SymbolRefAttr>(call.getCallableForCallee());
  if (!name)
    connect(call, caller,
            getIndirectCallee(FunctionType::get(call->getContext(),
                                                operands.getTypes(),
                                                call->getResultTypes())));
  auto callee = dyn_cast_or_null<FunctionOpInterface>(
      name ? lookupSymbol(call, name) : nullptr);
  if (!callee || callee.isExternal()) {
    addUnseenCall(call, caller, callee);
    return;
  }
  graph.callsOfFunction[callee].push_back(
      connect(call, caller, getFunction(callee)));
  // The body does not show what becomes of variadic operands.
  if (operands.size() > callee.getNumArguments())
    addUnseenCall(call, caller, /*declaration=*/nullptr);
}

void GraphBuilder::addUnseenCallers(FunctionOpInterface op,
                                    Function &function) {
  bool areAllSeen = op.getOperation() != scope && op.isPrivate() &&
                    function.isCalled && !function.isReferenced &&
                    !op->hasAttr("llvm.emit_c_interface");
  if (areAllSeen)
    return;
  unsigned outside = graph.addNodes(1);
  graph.nodes[outside].fate.flags = AddressFate::Used;
  for (const Function::Exit &exit : function.exits)
    graph.addEdge(exit.getNode(function), outside,
                  {EdgeKind::Leave, AddressFate::kCallers, nullptr,
                   exit.bit == AddressFlowGraph::kMemRefExit});

  if (!function.isReferenced)
    return;
  auto indirect = indirectCallees.find(getSignatureType(op));
  if (indirect != indirectCallees.end())
    graph.callsOfFunction[op].push_back(
        connect(/*call=*/nullptr, *indirect->second, function));
}

void GraphBuilder::build(AddressFlow::DescribeFn describe) {
  elsewhere = addGlobal(/*isUsed=*/true);
  auto markOperand = [&](OpOperand &operand, unsigned flags) {
    mark(getOperand(operand), flags);
  };
  scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!describe || !describe(op, markOperand))
      addOp(op);
  });
  for (auto &[op, function] : functions)
    addUnseenCallers(cast<FunctionOpInterface>(op), *function);
}

AddressFlowGraph::AddressFlowGraph(Operation *scope,
                                   AddressFlow::DescribeFn describe)
    : nodes(1), edges(1) {
  GraphBuilder(*this, scope).build(describe);
}
