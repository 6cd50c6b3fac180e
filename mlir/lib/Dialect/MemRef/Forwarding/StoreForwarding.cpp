//===- StoreForwarding.cpp - Stores to loads, in one walk -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The function is first turned into a trace of memory events, in which each
// address is a root, a bucket and a constant. Two addresses in one bucket can
// be compared by their constants; all others may be equal if their roots may
// be.
//
// One walk over the trace keeps a cell for each address whose content is known.
// A write replaces the cells at its own address. It must also invalidate all
// cells that it cannot be compared with, and does so in constant time: it only
// notes the time, and a cell holds if it is newer than each such note.
//
// A cell is visible in what its block dominates. On entry to a loop, the writes
// in it are noted ahead, as they may come before any of its loads.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Forwarding/StoreForwarding.h"
#include "Rewrites.h"
#include "Trace.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::memref::forwarding;
using memref::AliasClasses;

/// What the second opinion may cost, for a function and for each event, and
/// what one question costs beside the distance.
static constexpr int64_t kBaseQuestionBudget = 1 << 18;
static constexpr int64_t kQuestionBudgetPerEvent = 1;
static constexpr int64_t kQuestionCost = 32;
/// A copy is not replaced by stores if that may take more new loads than this.
static constexpr int64_t kMaxExpandedLoads = 256;
/// The ranges that are remembered as written in one root.
static constexpr size_t kMaxRanges = 8;

namespace {

/// The time of the last access whose key is not a given one.
class LastAccess {
public:
  void record(unsigned now, unsigned newKey) {
    if (newKey != key) {
      otherTime = time;
      otherKey = key;
    }
    time = now;
    key = newKey;
  }

  /// Returns the time and the key.
  std::pair<unsigned, unsigned> except(unsigned own) const {
    return own == key ? std::pair(otherTime, otherKey) : std::pair(time, key);
  }

private:
  unsigned time = 0, key = 0, otherTime = 0, otherKey = 0;
};

/// When memory was last read, or last written, in ways that name no cell.
class History {
public:
  explicit History(const Trace &trace)
      : trace(trace), byBucket(trace.roots.size()) {}

  void record(unsigned now, Address address) {
    unsigned root = trace.getRoot(address);
    byBucket[root].record(now, address.bucket);
    AliasClasses classes = trace.roots[root].getClasses();
    for (unsigned i = 0; classes.in && i < AliasClasses::NumClasses; ++i)
      if (classes.isIn(i))
        byClass[i].record(now, trace.roots[root].group);
  }
  void recordAny(unsigned now) { any = now; }

  unsigned byUnknownOp(const Root &root) const {
    return !root.isConstant && (!root.isPrivate || root.isShared) ? any : 0;
  }
  unsigned byOtherBucket(Address address) const {
    return byBucket[trace.getRoot(address)].except(address.bucket).first;
  }
  unsigned byAnyBucket(Address address) const {
    return byBucket[trace.getRoot(address)].except(0).first;
  }
  /// Returns the time and the group of the root.
  std::pair<unsigned, unsigned> byOtherRoot(unsigned root) const {
    std::pair<unsigned, unsigned> latest = {0, 0};
    AliasClasses classes = trace.roots[root].getClasses();
    for (unsigned i = 0; classes.meets && i < AliasClasses::NumClasses; ++i)
      if (classes.mayMeet(i))
        latest = std::max(latest, byClass[i].except(trace.roots[root].group));
    return latest;
  }

private:
  const Trace &trace;
  std::vector<LastAccess> byBucket;
  LastAccess byClass[AliasClasses::NumClasses];
  unsigned any = 0;
};

/// What was stored at an address, or loaded from it.
struct Cell {
  Content content;
  int64_t start = 0;
  unsigned size = 0;
  unsigned event = 0, time = 0, scope = 0;
  /// Whether it is a store that no load of its own bucket may have seen.
  bool isUnread = false;
};

/// The writes through other buckets, as seen from the fixed bucket of a root.
struct WrittenRanges {
  struct Range {
    int64_t begin, end;
    unsigned time;
  };

  void record(Range range) {
    llvm::erase_if(ranges, [&](Range old) {
      return old.begin >= range.begin && old.end <= range.end;
    });
    if (ranges.size() == kMaxRanges) {
      ranges[1].begin = std::min(ranges[0].begin, ranges[1].begin);
      ranges[1].end = std::max(ranges[0].end, ranges[1].end);
      ranges.erase(ranges.begin());
    }
    ranges.push_back(range);
  }

  unsigned getLatest(Address address) const {
    for (Range range : llvm::reverse(ranges))
      if (range.begin < address.start + address.size &&
          address.start < range.end)
        return range.time;
    return 0;
  }

  SmallVector<Range, 0> ranges;
};

class Forwarder {
public:
  Forwarder(const Trace &trace, const memref::ForwardingOptions &options,
            Rewrites &rewrites)
      : trace(trace), options(options), rewrites(rewrites), reads(trace),
        writes(trace), writtenRanges(trace.roots.size()),
        questionBudget(kBaseQuestionBudget +
                       kQuestionBudgetPerEvent * trace.events.size()) {}

  void run();

private:
  /// Whether an access may have come between a cell and now.
  enum class Interference { None, Unclear, Likely };

  void load(const Event &event);
  void store(Address address, Content content, bool isStoreOp);
  void copy(const Event &event);
  /// Applies the writes of `event`, and forgets what they write.
  void clobber(const Event &event);
  void recordRead(Address address);
  void recordWrite(Address address);

  /// Returns the cell that is exactly at `address`, if its value is visible.
  Cell *findCell(Address address);
  /// Returns that cell if it still holds.
  Cell *findValidCell(Address address, Operation *load = nullptr);
  /// Puts a new cell at `address`, or none without `content`. Calls `replaced`
  /// on each cell that was there.
  void setCell(Address address, Content content, bool isUnread = false,
               function_ref<void(Cell &)> replaced = nullptr);
  /// Notes that `address` holds `value`. The cells that it overlaps stay.
  void setLoadedCell(Address address, Value value);
  /// Returns the cell that was in `slot`.
  Cell &setSlot(std::pair<unsigned, int64_t> slot, unsigned id);
  void rewind();
  void join();
  Interference getInterference(const History &history, const Cell &cell,
                               Address address, unsigned byOtherBucket);
  /// Asks the second opinion whether nothing interferes between `cell` and
  /// `op`.
  bool confirm(const Cell &cell, Operation *op);

  const Trace &trace;
  const memref::ForwardingOptions &options;
  Rewrites &rewrites;

  /// The current event, and a clock that every read and write advances.
  unsigned index = 0, now = 0;
  History reads, writes;
  std::vector<WrittenRanges> writtenRanges;

  /// Cell 0 is none. There is a slot for each granule of each bucket.
  std::vector<Cell> cells = {{}};
  using Slot = std::pair<unsigned, int64_t>;
  DenseMap<Slot, unsigned> slots;
  /// The cells of loads that overlap a cell of another extent, by first slot
  /// and size. They have no slots, and hold until one that they cover is
  /// written.
  DenseMap<std::pair<Slot, unsigned>, unsigned> overlays;
  /// The same for the stores that were unread when they lost their slots, as to
  /// a store that may not run.
  DenseMap<std::pair<Slot, unsigned>, unsigned> hiddenStores;
  /// When each slot was last written, since there has been an overlay.
  DenseMap<Slot, unsigned> setTimes;

  struct Fork {
    /// The size of `undoLog` at its start.
    size_t mark;
    /// The slots that its finished parts have set.
    SmallVector<Slot, 0> changed;
  };
  SmallVector<Fork> forks;
  /// The slots that were set in open forks, with what they held.
  SmallVector<std::pair<Slot, unsigned>> undoLog;

  /// The open scopes, each with the time before which no cell is visible in it.
  SmallVector<std::pair<unsigned, unsigned>> scopes = {{0, 0}};
  std::vector<bool> isOpen = {true};
  /// The end of the outermost events that may run again.
  unsigned repeatEnd = 0;

  int64_t questionBudget;
  DenseMap<std::pair<unsigned, unsigned>, bool> rootsMayAlias;
};

} // namespace

//===----------------------------------------------------------------------===//
// Cells
//===----------------------------------------------------------------------===//

Cell *Forwarder::findCell(Address address) {
  const Bucket &bucket = trace.buckets[address.bucket];
  if (!bucket.isExact)
    return nullptr;
  auto find = [&](unsigned id, function_ref<bool(Slot)> holds) -> Cell * {
    Cell &cell = cells[id];
    if (cell.start != address.start || cell.size != address.size ||
        !isOpen[cell.scope] || cell.time <= scopes.back().second)
      return nullptr;
    for (int64_t at = 0; at < address.size; at += bucket.granule)
      if (!holds({address.bucket, address.start + at}))
        return nullptr;
    return &cell;
  };
  Slot first = {address.bucket, address.start};
  unsigned id = slots.lookup(first);
  if (Cell *cell =
          find(id, [&](Slot slot) { return slots.lookup(slot) == id; }))
    return cell;
  id = overlays.lookup({first, address.size});
  return find(
      id, [&](Slot slot) { return setTimes.lookup(slot) < cells[id].time; });
}

Cell &Forwarder::setSlot(Slot slot, unsigned id) {
  unsigned old = std::exchange(slots[slot], id);
  if (!forks.empty())
    undoLog.emplace_back(slot, old);
  return cells[old];
}

void Forwarder::rewind() {
  while (undoLog.size() > forks.back().mark) {
    auto [slot, old] = undoLog.pop_back_val();
    slots[slot] = old;
    forks.back().changed.push_back(slot);
  }
}

void Forwarder::join() {
  Fork fork = forks.pop_back_val();
  for (Slot slot : fork.changed)
    setSlot(slot, 0);
  if (forks.empty())
    undoLog.clear();
}

void Forwarder::setCell(Address address, Content content, bool isUnread,
                        function_ref<void(Cell &)> replaced) {
  const Bucket &bucket = trace.buckets[address.bucket];
  if (!bucket.isExact)
    return;
  unsigned id = content ? cells.size() : 0;
  if (content)
    cells.push_back({content, address.start, address.size, index, ++now,
                     scopes.back().first, isUnread});
  for (int64_t at = 0; at < address.size; at += bucket.granule) {
    Slot slot = {address.bucket, address.start + at};
    if (!overlays.empty() && trace.events[index].kind != Event::Load)
      setTimes[slot] = now;
    Cell &old = setSlot(slot, id);
    if (old.isUnread && replaced)
      replaced(old);
    if (old.isUnread && !rewrites.isRemoved(old.event))
      hiddenStores[{{address.bucket, old.start}, old.size}] =
          &old - cells.data();
    // From here on, no load would find it.
    old.isUnread = false;
  }
}

void Forwarder::setLoadedCell(Address address, Value value) {
  const Bucket &bucket = trace.buckets[address.bucket];
  if (!bucket.isExact)
    return;
  bool overlapsOther = false;
  for (int64_t at = 0; at < address.size; at += bucket.granule) {
    Cell &old = cells[slots.lookup({address.bucket, address.start + at})];
    old.isUnread = false;
    overlapsOther |= old.size != 0 &&
                     (old.start != address.start || old.size != address.size);
  }
  if (!overlapsOther)
    return setCell(address, {value});
  overlays[{{address.bucket, address.start}, address.size}] = cells.size();
  cells.push_back({{value},
                   address.start,
                   address.size,
                   index,
                   ++now,
                   scopes.back().first});
}

Forwarder::Interference Forwarder::getInterference(const History &history,
                                                   const Cell &cell,
                                                   Address address,
                                                   unsigned byOtherBucket) {
  unsigned root = trace.getRoot(address);
  if (history.byUnknownOp(trace.roots[root]) > cell.time)
    return Interference::Likely;
  auto [byOtherRoot, other] = history.byOtherRoot(root);
  if (byOtherRoot <= cell.time && byOtherBucket <= cell.time)
    return Interference::None;
  if (!options.isUndisturbed)
    return Interference::Likely;
  // Views may be declared distinct although their roots may alias.
  if (byOtherRoot <= cell.time || trace.roots[root].hasAssumption)
    return Interference::Unclear;

  auto [it, isNew] = rootsMayAlias.try_emplace({root, other});
  if (isNew)
    it->second =
        options.mayAlias(trace.roots[root].value, trace.roots[other].value);
  return it->second ? Interference::Likely : Interference::Unclear;
}

bool Forwarder::confirm(const Cell &cell, Operation *op) {
  auto getMemRef = [](Operation *access) -> Value {
    if (auto read = dyn_cast<affine::AffineReadOpInterface>(access))
      return read.getMemRef();
    if (auto write = dyn_cast<affine::AffineWriteOpInterface>(access))
      return write.getMemRef();
    return {};
  };
  Operation *earlier = trace.events[cell.event].op;
  unsigned end = earlier->getBlock() == op->getBlock()
                     ? index
                     : std::max(index, repeatEnd);
  int64_t cost = kQuestionCost + end - cell.event;
  if (cost > questionBudget || !getMemRef(op) ||
      getMemRef(op) != getMemRef(earlier))
    return false;
  questionBudget -= cost;
  return options.isUndisturbed(earlier, op);
}

Cell *Forwarder::findValidCell(Address address, Operation *load) {
  Cell *cell = findCell(address);
  if (!cell)
    return nullptr;
  unsigned root = trace.getRoot(address);
  bool isFixed = address.bucket == trace.roots[root].fixedBucket;
  unsigned byOtherBucket = isFixed ? writtenRanges[root].getLatest(address)
                                   : writes.byOtherBucket(address);
  Interference interference =
      getInterference(writes, *cell, address, byOtherBucket);
  if (interference == Interference::None ||
      (interference == Interference::Unclear && load && confirm(*cell, load)))
    return cell;
  return nullptr;
}

//===----------------------------------------------------------------------===//
// Events
//===----------------------------------------------------------------------===//

void Forwarder::recordRead(Address address) {
  reads.record(++now, address);
  Rewrites::Facts &facts = rewrites.facts[trace.getRoot(address)];
  facts.endOfReads = std::max({facts.endOfReads, index, repeatEnd});
  ++facts.numReaders;
}

void Forwarder::recordWrite(Address address) {
  writes.record(++now, address);
  const Bucket &bucket = trace.buckets[address.bucket];
  unsigned fixed = trace.roots[bucket.root].fixedBucket;
  if (!fixed || fixed == address.bucket)
    return;

  WrittenRanges::Range range = {std::numeric_limits<int64_t>::min(),
                                std::numeric_limits<int64_t>::max(), now};
  auto [low, high] = bucket.bounds;
  if (bucket.unit == trace.buckets[fixed].unit) {
    if (low && llvm::isInt<62>(*low))
      range.begin = *low + address.start;
    if (high && llvm::isInt<62>(*high))
      range.end = *high + address.start + address.size;
  }
  writtenRanges[bucket.root].record(range);
}

/// Returns `value` as a value of `type` with the same bits, if that is simple.
static Value castBits(Value value, Type type, Operation *before) {
  if (value.getType() == type)
    return value;
  if (!type.isSignlessIntOrFloat() || !value.getType().isSignlessIntOrFloat() ||
      type.getIntOrFloatBitWidth() != value.getType().getIntOrFloatBitWidth())
    return {};
  OpBuilder builder(before);
  return arith::BitcastOp::create(builder, before->getLoc(), type, value);
}

void Forwarder::load(const Event &event) {
  Value result = memref::getIndexedAccess(event.op)->value, known;
  bool isRemovable = mayRemove(options, event.op);
  if (isRemovable && !options.onlyAffine && result.use_empty())
    return rewrites.remove(index);

  Cell *cell = findValidCell(event.address, event.op);
  if (cell && !isRemovable) {
    cell->isUnread = false;
    return recordRead(event.address);
  }
  if (cell)
    known = castBits(rewrites.materialize(cell->content), result.getType(),
                     event.op);
  if (known && trace.events[cell->event].kind == Event::Load) {
    ++rewrites.statistics.mergedLoads;
  } else if (known) {
    ++rewrites.statistics.forwardedLoads;
    rewrites.facts[trace.getRoot(event.address)].wasForwardedFrom = true;
  } else if ((known = rewrites.readConstant(event.address, result.getType(),
                                            event.op))) {
    setCell(event.address, {known});
  } else {
    recordRead(event.address);
    return setLoadedCell(event.address, result);
  }
  result.replaceAllUsesWith(known);
  rewrites.remove(index);
}

void Forwarder::store(Address address, Content content, bool isStoreOp) {
  recordWrite(address);
  Operation *op = trace.events[index].op;
  auto removeIfDead = [&](const Cell &old, unsigned lastRead) {
    if (old.start < address.start ||
        old.start + old.size > address.start + address.size ||
        trace.events[old.event].op->getBlock() != op->getBlock() ||
        old.time <= scopes.back().second || rewrites.isRemoved(old.event))
      return;
    Interference interference = getInterference(reads, old, address, lastRead);
    if (interference == Interference::None ||
        (interference == Interference::Unclear && confirm(old, op))) {
      rewrites.remove(old.event);
      ++rewrites.statistics.deadStores;
    }
  };
  // No load has marked a hidden store as read, so each one counts.
  if (unsigned id =
          hiddenStores.lookup({{address.bucket, address.start}, address.size});
      id && reads.byAnyBucket(address) <= cells[id].time)
    removeIfDead(cells[id], /*lastRead=*/0);
  setCell(address, content, isStoreOp && mayRemove(options, op),
          [&](Cell &old) { removeIfDead(old, reads.byOtherBucket(address)); });
}

void Forwarder::copy(const Event &event) {
  const Copy &copy = trace.copies[event.link];
  Type type =
      cast<memref::CopyOp>(event.op).getSource().getType().getElementType();
  bool isAllKnown = true;
  std::vector<Content> contents;
  for (auto [element, addresses] : llvm::enumerate(copy.elements)) {
    Cell *cell = findValidCell(addresses.first);
    if (cell && rewrites.getType(cell->content) == type) {
      contents.push_back(cell->content);
      continue;
    }
    isAllKnown = false;
    contents.push_back(rewrites.defer(index, element));
    setCell(addresses.first, contents.back());
  }
  recordRead(copy.source);

  if (copy.elements.empty())
    recordWrite(copy.target);
  for (auto [addresses, content] : llvm::zip_equal(copy.elements, contents))
    store(addresses.second, content, /*isStoreOp=*/false);
  if (isAllKnown && llvm::count_if(contents, [](Content content) {
                      return content.deferred;
                    }) <= kMaxExpandedLoads)
    rewrites.copiedContents[event.link] = std::move(contents);
}

void Forwarder::clobber(const Event &event) {
  if (event.kind == Event::Store || event.kind == Event::Write) {
    recordWrite(event.address);
    setCell(event.address, {});
  } else if (event.kind == Event::Copy) {
    recordWrite(trace.copies[event.link].target);
  } else if (event.kind == Event::WriteAny) {
    writes.recordAny(++now);
  }
}

void Forwarder::run() {
  for (; index < trace.events.size(); ++index) {
    const Event &event = trace.events[index];
    switch (event.kind) {
    case Event::Load:
      load(event);
      break;
    case Event::Store:
      store(event.address, {memref::getIndexedAccess(event.op)->value},
            /*isStoreOp=*/true);
      break;
    case Event::Copy:
      copy(event);
      break;
    case Event::Read:
      recordRead(event.address);
      break;
    case Event::ReadAny:
      reads.recordAny(++now);
      break;
    case Event::Write:
    case Event::WriteAny:
      clobber(event);
      break;
    case Event::Enter:
    case Event::EnterOpaque:
      scopes.emplace_back(isOpen.size(), event.kind == Event::EnterOpaque
                                             ? now
                                             : scopes.back().second);
      isOpen.push_back(true);
      break;
    case Event::Leave:
      isOpen[scopes.pop_back_val().first] = false;
      break;
    case Event::Fork:
      forks.push_back({undoLog.size(), {}});
      break;
    case Event::Rewind:
      rewind();
      break;
    case Event::Join:
      join();
      break;
    case Event::Repeat:
      repeatEnd = std::max(repeatEnd, event.link);
      if (trace.events[index + 1].kind != Event::EnterOpaque)
        for (unsigned later = index + 1; later < event.link; ++later)
          clobber(trace.events[later]);
      break;
    }
  }
}

void memref::forwardStores(Operation *function,
                           const ForwardingOptions &options,
                           ForwardingStatistics &statistics) {
  Trace trace(function, options);
  Rewrites rewrites(trace, statistics);
  Forwarder(trace, options, rewrites).run();
  removeDeadBuffers(trace, options, rewrites);
}
