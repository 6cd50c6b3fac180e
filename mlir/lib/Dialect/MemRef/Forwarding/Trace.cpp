//===- Trace.cpp - What a function does to memory -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Trace.h"
#include "BlockOrder.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Forwarding/StoreForwarding.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/Analysis/AddressResolver.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include <numeric>

using namespace mlir;
using namespace mlir::memref::forwarding;
using ptr::isAddress;
using ptr::Polynomial;

/// A `Repeat` costs a walk over its events, so loops that are nested deeper
/// than this are opaque instead. The same goes for a `Fork`, which is left out.
static constexpr unsigned kMaxDepth = 12;
/// An access of more bytes than this is not followed.
static constexpr int64_t kMaxAccessSize = 512;
/// The copied elements that are followed, for a function and for each event.
static constexpr int64_t kBaseCopyBudget = 1 << 16;
static constexpr int64_t kCopyBudgetPerEvent = 2;

namespace {
class TraceBuilder {
public:
  TraceBuilder(Trace &trace, const memref::ForwardingOptions &options)
      : trace(trace), options(options), pool(resolver.getPool()) {
    trace.buckets.emplace_back();
  }

  void addRegion(Region &region);
  /// Finishes the trace, with what takes the whole function to know.
  void finish();

private:
  void addOp(Operation *op);
  bool addAccess(Operation *op);
  void addEffects(Operation *op);
  void addRegions(Operation *op);
  void addBlocks(Region &region);
  /// Adds a block in which no op is known to run before another.
  void addUnordered(Block &block);
  void add(Event::Kind kind, Operation *op = nullptr, Address address = {}) {
    trace.events.push_back({kind, /*link=*/0, op, address});
  }
  /// Adds the events that `body` adds as ones that may run again.
  void addRepeated(function_ref<void()> body);

  unsigned getRoot(Value value);
  Root::Kind classify(Value root, ElementsAttr &data);
  void capture(Value value);
  unsigned getBucket(unsigned root, Polynomial base, Polynomial unit,
                     bool isExact);
  /// Returns the address of a single access.
  Address getExactAddress(const ptr::MemoryRange &range);
  /// Returns an address for some bytes of `range`.
  Address getInexactAddress(const ptr::MemoryRange &range);
  /// Returns the address of an affine access of `type`. If that is no range of
  /// bytes, it is equal only to one with the same memref, indices and type.
  Address getAffineAddress(Value memref, AffineMap map, ValueRange operands,
                           Type type);
  void followCopy(memref::CopyOp op, Copy &copy);

  Trace &trace;
  const memref::ForwardingOptions &options;
  ptr::AddressResolver resolver;
  ptr::PolynomialPool &pool;
  DenseMap<Value, unsigned> rootIds;
  /// The `Root::group` for each `memref.distinct_objects`.
  DenseMap<Operation *, unsigned> groups;
  DenseMap<std::tuple<unsigned, int64_t, unsigned, unsigned>, unsigned>
      bucketIds;
  /// The innermost region that may run in another thread.
  Region *concurrentRegion = nullptr;
  unsigned loopDepth = 0, forkDepth = 0;
};
} // namespace

//===----------------------------------------------------------------------===//
// Roots and addresses
//===----------------------------------------------------------------------===//

Root::Kind TraceBuilder::classify(Value root, ElementsAttr &data) {
  if (auto argument = dyn_cast<BlockArgument>(root)) {
    Block *block = argument.getOwner();
    return block->isEntryBlock() &&
                   isa<FunctionOpInterface>(block->getParentOp())
               ? Root::Argument
               : Root::Unknown;
  }
  Operation *op = root.getDefiningOp();
  if (op->getNumResults() == 1 &&
      hasSingleEffect<MemoryEffects::Allocate>(op, root))
    return Root::Private;
  auto use = dyn_cast<memref::GetGlobalOp>(op);
  if (!use)
    return hasEffect<MemoryEffects::Allocate>(op, root) ? Root::Allocation
                                                        : Root::Unknown;
  if (options.symbols)
    if (auto global =
            options.symbols->lookupNearestSymbolFrom<memref::GlobalOp>(
                op, use.getNameAttr()))
      data = global.getConstantInitValue();
  return data ? Root::Constant : Root::Global;
}

/// Returns the `memref.distinct_objects` that every use of `value` goes
/// through, if there is one.
static Operation *getOnlyDistinctObjectsUser(Value value) {
  while (value.hasOneUse()) {
    Operation *user = *value.user_begin();
    if (isa<memref::DistinctObjectsOp>(user))
      return user;
    if (!isa<memref::AssumeAlignmentOp>(user))
      break;
    value = user->getResult(0);
  }
  return nullptr;
}

unsigned TraceBuilder::getRoot(Value value) {
  auto [it, isNew] = rootIds.try_emplace(value, trace.roots.size());
  if (isNew) {
    Root root{value, Root::Unknown};
    root.kind = classify(value, root.data);
    root.group = it->second;
    if (root.kind == Root::Argument)
      if (Operation *distinct = getOnlyDistinctObjectsUser(value))
        root.group = groups.try_emplace(distinct, root.group).first->second;
    // On a GPU, the threads of a kernel share an allocation in some spaces.
    auto type = dyn_cast<BaseMemRefType>(value.getType());
    root.isShared = type && type.getMemorySpace();
    trace.roots.push_back(root);
  }
  if (concurrentRegion &&
      !concurrentRegion->isAncestor(value.getParentRegion()))
    trace.roots[it->second].isShared = true;
  return it->second;
}

void TraceBuilder::capture(Value value) {
  Root &root = trace.roots[getRoot(resolver.getRoot(value))];
  if (root.kind == Root::Private)
    root.kind = Root::Allocation;
}

unsigned TraceBuilder::getBucket(unsigned root, Polynomial base,
                                 Polynomial unit, bool isExact) {
  unsigned &fixed = trace.roots[root].fixedBucket;
  bool isFixed = isExact && base == 0;
  if (isFixed && fixed && trace.buckets[fixed].unit == unit)
    return fixed;

  unsigned &id =
      bucketIds[{root, base.constant, base.terms, unit.terms * 2 + isExact}];
  if (id)
    return id;
  id = trace.buckets.size();
  trace.buckets.push_back({root, isExact, unit, pool.getBounds(base, unit)});
  if (isFixed && !fixed)
    fixed = id;
  return id;
}

/// Keeps sums of addresses from overflowing.
static bool isModest(int64_t value) { return llvm::isInt<48>(value); }

Address TraceBuilder::getInexactAddress(const ptr::MemoryRange &range) {
  unsigned root = getRoot(range.root);
  if (range.start && range.size && range.start->isConstant() &&
      range.size->isConstant() && isModest(range.start->constant) &&
      llvm::isUInt<31>(range.size->constant))
    return {range.start->constant, static_cast<unsigned>(range.size->constant),
            getBucket(root, 0, 1, /*isExact=*/false)};
  return {0, 0, getBucket(root, pool.getVariable({}), 1, /*isExact=*/false)};
}

Address TraceBuilder::getExactAddress(const ptr::MemoryRange &range) {
  if (!range.start)
    return getInexactAddress(range);
  Polynomial unit = 1, base(0, range.start->terms);
  int64_t start = range.start->constant, size = range.size->constant;
  if (!range.size->isConstant()) {
    unit = *range.size;
    size = 1;
    start = pool.getCoefficient(*range.start, unit);
    base = pool.subtract(*range.start, pool.multiply(unit, start));
  }
  if (size > kMaxAccessSize || !isModest(start))
    return getInexactAddress(range);

  unsigned id = getBucket(getRoot(range.root), base, unit, /*isExact=*/true);
  int64_t &granule = trace.buckets[id].granule;
  if (granule != size || (start & (size - 1)) != 0)
    granule = std::gcd(granule, std::gcd(start, size));
  return {start, static_cast<unsigned>(size), id};
}

Address TraceBuilder::getAffineAddress(Value memref, AffineMap map,
                                       ValueRange operands, Type type) {
  auto indices = llvm::map_to_vector(map.getResults(), [&](AffineExpr expr) {
    return resolver.evaluate(expr, operands, map.getNumDims());
  });
  auto vector = dyn_cast<VectorType>(type);
  if (vector && vector.getRank() == 1 && !vector.isScalable() &&
      cast<MemRefType>(memref.getType()).isLastDimUnitStride()) {
    ptr::MemoryRange range = resolver.getElement(memref, indices);
    if (range.start && range.size && range.size->isConstant()) {
      range.size = pool.multiply(*range.size, vector.getNumElements());
      return getExactAddress(range);
    }
  }

  SmallVector<uint64_t> name = {
      reinterpret_cast<uintptr_t>(memref.getAsOpaquePointer()),
      reinterpret_cast<uintptr_t>(type.getAsOpaquePointer())};
  for (Polynomial index : indices)
    name.append({static_cast<uint64_t>(index.constant), index.terms});
  return getExactAddress(
      {resolver.getRoot(memref), pool.getVariable(name), Polynomial(1)});
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

template <typename OpTy>
static bool isVolatileOrAtomic(Operation *op) {
  auto access = dyn_cast<OpTy>(op);
  return access && (access.getVolatile_() ||
                    access.getOrdering() != ptr::AtomicOrdering::not_atomic);
}

/// Returns true if `op` is an `affine.for` whose two bounds are the same.
static bool isEmptyRangeLoop(Operation *op) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  return loop && loop.getLowerBoundMap() == loop.getUpperBoundMap() &&
         llvm::equal(loop.getLowerBoundOperands(),
                     loop.getUpperBoundOperands());
}

bool TraceBuilder::addAccess(Operation *op) {
  // These stay, and their effects say what they order.
  if (isVolatileOrAtomic<ptr::LoadOp>(op) ||
      isVolatileOrAtomic<ptr::StoreOp>(op))
    return false;

  bool isLoad = op->getNumResults() != 0;
  // No store reaches a load that never runs.
  if (options.onlyAffine && isLoad && isEmptyRangeLoop(op->getParentOp()))
    return false;
  std::optional<ptr::MemoryRange> range = resolver.getAccess(op);
  Address address;
  if (isa<affine::AffineVectorLoadOp, affine::AffineVectorStoreOp>(op) ||
      (range && !range->start && isa<affine::AffineMapAccessInterface>(op))) {
    Value memref = op->getOperand(isLoad ? 0 : 1);
    auto map = cast<AffineMapAttr>(cast<affine::AffineMapAccessInterface>(op)
                                       .getAffineMapAttrForMemRef(memref)
                                       .getValue());
    Value value = isLoad ? op->getResult(0) : getStoredValue(op);
    address = getAffineAddress(memref, map.getValue(),
                               op->getOperands().drop_front(isLoad ? 1 : 2),
                               value.getType());
  } else if (range) {
    address = getExactAddress(*range);
  } else {
    return false;
  }

  if (!isLoad && isAddress(getStoredValue(op)))
    capture(getStoredValue(op));
  add(isLoad ? Event::Load : Event::Store, op, address);
  return true;
}

void TraceBuilder::addEffects(Operation *op) {
  SmallVector<MemoryEffects::EffectInstance, 4> effects;
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (interface)
    interface.getEffects(effects);
  // An atomic also orders the accesses of other threads.
  if ((!interface && !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>()) ||
      isa<memref::AtomicRMWOp, memref::GenericAtomicRMWOp>(op)) {
    add(Event::ReadAny, op);
    add(Event::WriteAny, op);
  }

  for (const MemoryEffects::EffectInstance &effect : effects) {
    if (isa<MemoryEffects::Allocate>(effect.getEffect()))
      continue;
    bool isRead = isa<MemoryEffects::Read>(effect.getEffect());
    Value value = effect.getValue();
    if (!isAddress(value)) {
      add(isRead ? Event::ReadAny : Event::WriteAny, op);
      continue;
    }
    // The rows of a vector may continue past the end of its memref.
    ptr::MemoryRange range = resolver.getRange(value);
    if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<VectorType>) ||
        isa<MemoryEffects::Free>(effect.getEffect()))
      range.start = std::nullopt;
    add(isRead ? Event::Read : Event::Write, op, getInexactAddress(range));
  }

  // Any use of an address but to access it, view it or measure it lets it
  // escape.
  for (OpOperand &operand : op->getOpOperands()) {
    Value value = operand.get();
    if (!isAddress(value) ||
        isa<memref::DimOp, memref::IsNullOp, memref::RankOp>(op))
      continue;
    bool hasAddressResult = llvm::any_of(op->getResults(), isAddress);
    bool isAccessed = llvm::any_of(effects, [&](const auto &effect) {
      return effect.template getEffectValue<OpOperand *>() == &operand;
    });
    bool isViewed =
        hasAddressResult && isAddress(op->getResult(0)) &&
        resolver.getRoot(op->getResult(0)) == resolver.getRoot(value);
    // A tensor may be bufferized to the memref that it was made from.
    bool mayBeReturned =
        (hasAddressResult && !isa<memref::ReshapeOp>(op)) ||
        llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>);
    if (!isViewed && (!isAccessed || mayBeReturned))
      capture(value);
  }
}

void TraceBuilder::addOp(Operation *op) {
  if (addAccess(op) || isa<affine::AffinePrefetchOp, memref::PrefetchOp>(op))
    return;
  // The resolver follows each operand of these to its result.
  if (isa<memref::AssumeAlignmentOp, memref::DistinctObjectsOp>(op)) {
    for (Value operand : op->getOperands()) {
      unsigned root = getRoot(resolver.getRoot(operand));
      trace.roots[root].hasAssumption = true;
    }
    return;
  }
  if (auto copy = dyn_cast<memref::CopyOp>(op)) {
    trace.events.push_back(
        {Event::Copy, static_cast<unsigned>(trace.copies.size()), op});
    trace.copies.push_back(
        {getInexactAddress(resolver.getRange(copy.getSource())),
         getInexactAddress(resolver.getRange(copy.getTarget())),
         {}});
    return;
  }
  addEffects(op);
  if (op->getNumRegions() != 0)
    addRegions(op);
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

void TraceBuilder::addRepeated(function_ref<void()> body) {
  size_t first = trace.events.size();
  add(Event::Repeat);
  add(loopDepth++ < kMaxDepth ? Event::Enter : Event::EnterOpaque);
  body();
  --loopDepth;
  add(Event::Leave);
  trace.events[first].link = trace.events.size();
}

/// Returns true if the regions of `op` run in its own thread, before it ends.
/// No interface says so: `acc.parallel` has all those of `scf.if`.
static bool isSequential(Operation *op) {
  return isa<affine::AffineForOp, affine::AffineIfOp, memref::AllocaScopeOp,
             scf::ExecuteRegionOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp,
             scf::WhileOp>(op);
}

void TraceBuilder::addRegions(Operation *op) {
  // The iterations of a parallel loop see what was known before it.
  bool isParallel =
      isa<affine::AffineParallelOp, scf::ForallOp, scf::ParallelOp>(op);
  bool isKnown = isParallel || isSequential(op);
  bool forks = isa<affine::AffineIfOp, scf::IfOp, scf::IndexSwitchOp>(op) &&
               !op->getRegions().back().empty() && forkDepth < kMaxDepth;
  auto addEach = [&] {
    for (Region &region : op->getRegions()) {
      bool rewinds = forks && &region != &op->getRegions().back();
      forkDepth += rewinds;
      Region *outer = concurrentRegion;
      if (isParallel || !isKnown)
        concurrentRegion = &region;
      add(isKnown ? Event::Enter : Event::EnterOpaque);
      addRegion(region);
      add(Event::Leave);
      concurrentRegion = outer;
      forkDepth -= rewinds;
      if (rewinds)
        add(Event::Rewind);
    }
  };

  if (forks) {
    add(Event::Fork);
    addEach();
    return add(Event::Join);
  }
  auto branch = dyn_cast<RegionBranchOpInterface>(op);
  bool runsOnce = isKnown && !isParallel && !isa<LoopLikeOpInterface>(op) &&
                  !branch.hasLoop();
  if (runsOnce)
    return addEach();
  addRepeated(addEach);
  // The op may access its operands while and after its regions run.
  if (!isKnown)
    addEffects(op);
}

void TraceBuilder::addUnordered(Block &block) {
  for (Operation &op : block) {
    add(Event::EnterOpaque);
    addEffects(&op);
    if (op.getNumRegions() != 0)
      addRegions(&op);
    add(Event::Leave);
  }
}

void TraceBuilder::addBlocks(Region &region) {
  SmallVector<OrderedBlock> order = orderBlocks(region);
  // For each open loop, its `Repeat` and the position of its last block.
  SmallVector<std::pair<size_t, unsigned>> loops;
  unsigned depth = 0;
  for (auto [position, entry] : llvm::enumerate(order)) {
    for (; depth > entry.depth; --depth)
      add(Event::Leave);
    if (entry.loopEnd) {
      loops.emplace_back(trace.events.size(), *entry.loopEnd);
      add(Event::Repeat);
      ++loopDepth;
    }
    add(loopDepth <= kMaxDepth ? Event::Enter : Event::EnterOpaque);
    ++depth;
    for (Operation &op : *entry.block)
      addOp(&op);
    for (; !loops.empty() && loops.back().second == position; --loopDepth)
      trace.events[loops.pop_back_val().first].link = trace.events.size();
  }
  for (; depth > 0; --depth)
    add(Event::Leave);

  DenseSet<Block *> reachable;
  for (const OrderedBlock &entry : order)
    reachable.insert(entry.block);
  for (Block &block : region)
    if (!reachable.contains(&block))
      addUnordered(block);
}

void TraceBuilder::addRegion(Region &region) {
  if (region.empty())
    return;
  if (!region.hasOneBlock())
    return addBlocks(region);
  if (mayBeGraphRegion(region))
    return addUnordered(region.front());
  for (Operation &op : region.front())
    addOp(&op);
}

//===----------------------------------------------------------------------===//
// Copies
//===----------------------------------------------------------------------===//

void TraceBuilder::followCopy(memref::CopyOp op, Copy &copy) {
  ArrayRef<int64_t> shape = copy.shape;
  SmallVector<int64_t> strides = computeSuffixProduct(shape);
  for (int64_t i = 0, e = ShapedType::getNumElements(shape); i < e; ++i) {
    auto indices = llvm::to_vector_of<Polynomial>(delinearize(i, strides));
    copy.elements.emplace_back(
        getExactAddress(resolver.getElement(op.getSource(), indices)),
        getExactAddress(resolver.getElement(op.getTarget(), indices)));
  }
}

void TraceBuilder::finish() {
  if (options.onlyAffine || trace.copies.empty())
    return;

  // Following a copy helps if its target is read, or its source may then go.
  std::vector<bool> isRead(trace.roots.size());
  for (const Event &event : trace.events)
    if (event.kind == Event::Load)
      isRead[trace.getRoot(event.address)] = true;
  for (const Copy &copy : trace.copies)
    isRead[trace.getRoot(copy.source)] = true;

  int64_t budget = kBaseCopyBudget + kCopyBudgetPerEvent * trace.events.size();
  for (const Event &event : trace.events) {
    if (event.kind != Event::Copy)
      continue;
    Copy &copy = trace.copies[event.link];
    auto op = cast<memref::CopyOp>(event.op);
    BaseMemRefType source = op.getSource().getType(),
                   target = op.getTarget().getType();
    auto type = cast<ShapedType>(
        cast<ShapedType>(source).hasStaticShape() ? source : target);
    if (!source.hasRank() || !target.hasRank() || !type.hasStaticShape() ||
        type.getNumElements() > budget ||
        (!isRead[trace.getRoot(copy.target)] &&
         trace.roots[trace.getRoot(copy.source)].kind != Root::Private))
      continue;
    budget -= type.getNumElements();
    copy.shape = type.getShape();
    followCopy(op, copy);
  }
}

Trace::Trace(Operation *function, const ForwardingOptions &options) {
  TraceBuilder builder(*this, options);
  for (Region &region : function->getRegions()) {
    events.push_back({Event::EnterOpaque});
    builder.addRegion(region);
    events.push_back({Event::Leave});
  }
  builder.finish();
}
