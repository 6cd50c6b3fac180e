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
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/Forwarding/StoreForwarding.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/RegionKindInterface.h"
#include <numeric>

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::forwarding;

/// A `Repeat` costs a walk over its events, so loops that are nested deeper
/// than this are opaque instead. The same goes for a `Fork`, which is left out.
static constexpr unsigned kMaxDepth = 12;
/// An access of more bytes than this is only compared with its equals.
static constexpr int64_t kMaxAccessSize = 512;
/// The copied elements that are followed, for a function and for each event.
static constexpr int64_t kBaseCopyBudget = 1 << 16;
static constexpr int64_t kCopyBudgetPerEvent = 2;

namespace {
class TraceBuilder {
public:
  TraceBuilder(Trace &trace, const ForwardingOptions &options)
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
  Root createRoot(Value value);
  void capture(Value value);
  unsigned getBucket(unsigned root, Polynomial base, Polynomial unit,
                     bool isExact);
  /// Returns the address of all bytes of `range`, if it can be compared.
  std::optional<Address> getExactAddress(const MemoryRange &range);
  Address getElementAddress(Value memref, ArrayRef<Polynomial> indices);
  /// Returns an address for some bytes of `range`.
  Address getInexactAddress(const MemoryRange &range);
  /// Returns the address of a plain access. If that is no modest range of
  /// bytes, it is equal only to one with the same base, indices and type.
  Address getAddress(const IndexedAccess &access);
  void followCopy(CopyOp op, Copy &copy);

  Trace &trace;
  const ForwardingOptions &options;
  AddressResolver resolver;
  PolynomialPool &pool;
  DenseMap<Value, unsigned> rootIds;
  /// The `Root::group` for each `memref.distinct_objects`.
  DenseMap<Operation *, unsigned> groups;
  DenseMap<std::tuple<unsigned, int64_t, unsigned, unsigned>, unsigned>
      bucketIds;
  /// The innermost region that may run in another thread.
  Region *concurrentRegion = nullptr;
  unsigned loopDepth = 0, forkDepth = 0;
  bool mayHaveBarrier = false;
};
} // namespace

//===----------------------------------------------------------------------===//
// Roots and addresses
//===----------------------------------------------------------------------===//

Root TraceBuilder::createRoot(Value value) {
  Root root{value, classifyRoot(value)};
  root.isShared = mayBeSharedByThreads(value);
  // An op that does more than allocate may also hand the buffer to others.
  Operation *op = value.getDefiningOp();
  root.isPrivate = root.kind == RootKind::NoAliasArgument ||
                   (op && op->getNumResults() == 1 &&
                    hasSingleEffect<MemoryEffects::Allocate>(op, value));
  auto use = value.getDefiningOp<GetGlobalOp>();
  auto global = use && options.symbols
                    ? options.symbols->lookupNearestSymbolFrom<GlobalOp>(
                          op, use.getNameAttr())
                    : nullptr;
  if (global && global.getConstant()) {
    root.isConstant = true;
    root.data = global.getConstantInitValue();
    root.bytes = ConstantBytes::get(global);
    root.byteOrder = getByteOrder(global);
  }
  return root;
}

/// Returns the op like `memref.distinct_objects` that every use of `value` goes
/// through, if there is one.
static Operation *getOnlyDistinctObjectsUser(Value value) {
  while (value.hasOneUse()) {
    Operation *user = *value.user_begin();
    if (user->hasTrait<OpTrait::DistinctObjectsTrait>())
      return user;
    value = getViewOf(*value.use_begin());
    if (!value)
      break;
  }
  return nullptr;
}

unsigned TraceBuilder::getRoot(Value value) {
  auto [it, isNew] = rootIds.try_emplace(value, trace.roots.size());
  if (isNew) {
    Root root = createRoot(value);
    root.group = it->second;
    if (root.kind == RootKind::Argument)
      if (Operation *distinct = getOnlyDistinctObjectsUser(value))
        root.group = groups.try_emplace(distinct, root.group).first->second;
    trace.roots.push_back(root);
  }
  if (concurrentRegion &&
      !concurrentRegion->isAncestor(value.getParentRegion()))
    trace.roots[it->second].isShared = true;
  return it->second;
}

void TraceBuilder::capture(Value value) {
  unsigned root = getRoot(resolver.getRoot(value));
  trace.roots[root].isPrivate = false;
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

Address TraceBuilder::getInexactAddress(const MemoryRange &range) {
  unsigned root = getRoot(range.root);
  if (range.start && range.size && range.start->isConstant() &&
      range.size->isConstant() && isModest(range.start->constant) &&
      llvm::isUInt<31>(range.size->constant))
    return {range.start->constant, static_cast<unsigned>(range.size->constant),
            getBucket(root, 0, 1, /*isExact=*/false)};
  return {0, 0, getBucket(root, pool.getVariable({}), 1, /*isExact=*/false)};
}

std::optional<Address> TraceBuilder::getExactAddress(const MemoryRange &range) {
  if (!range.start || !range.size || !range.isDense)
    return std::nullopt;
  Polynomial unit = 1, base(0, range.start->terms);
  int64_t start = range.start->constant, size = range.size->constant;
  if (!range.size->isConstant()) {
    unit = *range.size;
    size = 1;
    start = pool.getCoefficient(*range.start, unit);
    base = pool.subtract(*range.start, pool.multiply(unit, start));
  }
  if (size <= 0 || size > kMaxAccessSize || !isModest(start))
    return std::nullopt;

  unsigned id = getBucket(getRoot(range.root), base, unit, /*isExact=*/true);
  Bucket &bucket = trace.buckets[id];
  if (bucket.granule != size || start % size != 0)
    bucket.granule = std::gcd(bucket.granule, std::gcd(start, size));
  // Only bounds on both sides show that the arithmetic has not wrapped.
  if (range.mayWrap && !(bucket.bounds.first && bucket.bounds.second))
    bucket.bounds = {};
  return Address{start, static_cast<unsigned>(size), id};
}

Address TraceBuilder::getElementAddress(Value memref,
                                        ArrayRef<Polynomial> indices) {
  MemoryRange range = resolver.getElement(memref, indices);
  std::optional<Address> address = getExactAddress(range);
  return address ? *address : getInexactAddress(range);
}

Address TraceBuilder::getAddress(const IndexedAccess &access) {
  MemoryRange range = resolver.getRange(access);
  if (std::optional<Address> address = getExactAddress(range))
    return *address;

  SmallVector<uint64_t> name = {
      reinterpret_cast<uintptr_t>(access.base->get().getAsOpaquePointer()),
      reinterpret_cast<uintptr_t>(access.type.getAsOpaquePointer())};
  for (Polynomial index : resolver.getIndices(access))
    name.append({static_cast<uint64_t>(index.constant), index.terms});
  Address address = *getExactAddress(
      {range.root, pool.getVariable(name), Polynomial(1), /*isDense=*/true});
  if (Address bytes = getInexactAddress(range); bytes.size != 0)
    trace.buckets[address.bucket].bounds = {bytes.start,
                                            bytes.start + bytes.size - 1};
  return address;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Returns true if `op` is an `affine.for` whose two bounds are the same.
static bool isEmptyRangeLoop(Operation *op) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  return loop && loop.getLowerBoundMap() == loop.getUpperBoundMap() &&
         llvm::equal(loop.getLowerBoundOperands(),
                     loop.getUpperBoundOperands());
}

bool TraceBuilder::addAccess(Operation *op) {
  // Any other access stays, and its effects say what it orders.
  std::optional<IndexedAccess> access = getIndexedAccess(op);
  if (!access || !access->value)
    return false;
  bool isLoad = access->value.getDefiningOp() == op;
  // No store reaches a load that never runs.
  if (options.onlyAffine && isLoad && isEmptyRangeLoop(op->getParentOp()))
    return false;
  if (!isLoad && isAddress(access->value))
    capture(access->value);
  add(isLoad ? Event::Load : Event::Store, op, getAddress(*access));
  return true;
}

void TraceBuilder::addEffects(Operation *op) {
  SmallVector<BufferAccess, 4> accesses;
  // What is still read after a dealloc was not in the allocation.
  if (!isa<DeallocOp>(op))
    collectOwnAccesses(op, accesses);
  // An atomic also orders the accesses of other threads.
  if (isa<AtomicRMWOp, GenericAtomicRMWOp>(op)) {
    add(Event::ReadAny, op);
    add(Event::WriteAny, op);
  }
  for (const BufferAccess &access : accesses) {
    Address address;
    mayHaveBarrier |= !access.buffer && !access.isInside;
    if (access.buffer) {
      MemoryRange range = resolver.getRange(access.buffer);
      if (!access.isInside)
        range.start = std::nullopt;
      address = getInexactAddress(range);
    }
    // An op that does not say what it does may read all that it writes.
    if (!access.isWrite || !isa<MemoryEffectOpInterface>(op))
      add(access.buffer ? Event::Read : Event::ReadAny, op, address);
    if (access.isWrite)
      add(access.buffer ? Event::Write : Event::WriteAny, op, address);
  }

  for (OpOperand &operand : op->getOpOperands()) {
    Value value = operand.get();
    if (!isAddress(value))
      continue;
    // In a graph region, the resolver may have to take a view for a root.
    UseKind kind = classifyUse(operand);
    if (mayEscape(kind) ||
        (kind == UseKind::View &&
         resolver.getRoot(getViewOf(operand)) != resolver.getRoot(value)))
      capture(value);
  }
}

void TraceBuilder::addOp(Operation *op) {
  if (addAccess(op))
    return;
  if (isa<AssumeAlignmentOp>(op) ||
      op->hasTrait<OpTrait::DistinctObjectsTrait>()) {
    for (Value operand : op->getOperands()) {
      unsigned root = getRoot(resolver.getRoot(operand));
      trace.roots[root].hasAssumption = true;
    }
    return;
  }
  if (auto copy = dyn_cast<CopyOp>(op)) {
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
  return isa<affine::AffineForOp, affine::AffineIfOp, AllocaScopeOp,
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

void TraceBuilder::followCopy(CopyOp op, Copy &copy) {
  ArrayRef<int64_t> shape = copy.shape;
  SmallVector<int64_t> strides = computeSuffixProduct(shape);
  for (int64_t i = 0, e = ShapedType::getNumElements(shape); i < e; ++i) {
    auto indices = llvm::to_vector_of<Polynomial>(delinearize(i, strides));
    copy.elements.emplace_back(getElementAddress(op.getSource(), indices),
                               getElementAddress(op.getTarget(), indices));
  }
}

void TraceBuilder::finish() {
  for (Root &root : trace.roots)
    root.isShared |= mayHaveBarrier && root.kind == RootKind::NoAliasArgument;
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
    auto op = cast<CopyOp>(event.op);
    BaseMemRefType source = op.getSource().getType(),
                   target = op.getTarget().getType();
    auto type = cast<ShapedType>(
        cast<ShapedType>(source).hasStaticShape() ? source : target);
    if (!source.hasRank() || !target.hasRank() || !type.hasStaticShape() ||
        type.getNumElements() > budget ||
        (!isRead[trace.getRoot(copy.target)] &&
         !trace.roots[trace.getRoot(copy.source)].isTemporary()))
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
