//===- ArenaPlanner.cpp - Pack buffers into one arena ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finding the smallest arena is NP-hard, but one as small as the live bytes
// nearly always exists, and that bound tells a search when to stop.
//
// The buffers are split into phases at the times where nothing is live, and
// each phase is planned alone. An order of its buffers gives a plan: each takes
// the lowest offset that the earlier ones leave free. Some order gives the best
// plan. The search starts with the largest buffer first, and then repeatedly
// moves a buffer that ends above the bound, or one near it in time, to another
// place in the order. It keeps a move unless more bytes are then above the
// bound, and now and then even so, to leave a local minimum.
//
// That takes time for each pair of buffers that are live together. A phase with
// too many pairs is planned as a heap would: in the order of time, with each
// buffer in the smallest gap that holds it.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Planning/ArenaPlanner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <queue>
#include <random>
#include <set>

using namespace mlir;
using namespace mlir::memref;

/// How many pairs of buffers one order, and the whole search, may compare: a
/// fixed number, and some more for each buffer.
static constexpr uint64_t kFixedPairs = 1 << 21, kPairsPerBuffer = 32;
static constexpr uint64_t kFixedSteps = 1 << 24, kStepsPerBuffer = 64;

namespace {
/// A buffer that is not empty, with its place in the input.
struct Item : ArenaBuffer {
  size_t index;
};

/// The items of a phase are sorted by their first time.
using Phase = ArrayRef<Item>;
using Offsets = SmallVector<uint64_t>;
} // namespace

/// Calls `start` with the position of each item in the order of time, and `end`
/// before the first start at which the item is dead.
static void sweep(ArrayRef<Item> items, function_ref<void(size_t)> start,
                  function_ref<void(size_t)> end) {
  using Ending = std::pair<uint64_t, size_t>;
  std::priority_queue<Ending, SmallVector<Ending>, std::greater<>> live;
  for (auto [position, item] : llvm::enumerate(items)) {
    for (; !live.empty() && live.top().first < item.first; live.pop())
      end(live.top().second);
    live.emplace(item.last, position);
    start(position);
  }
}

/// Returns the most bytes live at once, with each size rounded up to `unit`.
static uint64_t getLiveBytes(ArrayRef<Item> items, llvm::Align unit) {
  uint64_t live = 0, most = 0;
  sweep(
      items,
      [&](size_t i) {
        live += llvm::alignTo(items[i].size, unit);
        most = std::max(most, live);
      },
      [&](size_t i) { live -= llvm::alignTo(items[i].size, unit); });
  return most;
}

static uint64_t countPairs(Phase phase) {
  uint64_t live = 0, pairs = 0;
  sweep(phase, [&](size_t) { pairs += live++; }, [&](size_t) { --live; });
  return pairs;
}

static uint64_t getHeight(Phase phase, ArrayRef<uint64_t> offsets) {
  uint64_t height = 0;
  for (auto [item, offset] : llvm::zip_equal(phase, offsets))
    height = std::max(height, offset + item.size);
  return height;
}

/// Plans `phase` as a heap would. All alignments are multiples of `unit`.
static Offsets placeInTimeOrder(Phase phase, llvm::Align unit) {
  // The gaps, which never touch. The last one has no end.
  std::map<uint64_t, uint64_t> endOfGap;
  std::set<std::pair<uint64_t, uint64_t>> gapsBySize;
  auto add = [&](uint64_t begin, uint64_t end) {
    if (begin == end)
      return;
    endOfGap.emplace(begin, end);
    gapsBySize.emplace(end - begin, begin);
  };
  auto remove = [&](auto gap) {
    gapsBySize.erase({gap->second - gap->first, gap->first});
    return endOfGap.erase(gap);
  };
  add(0, std::numeric_limits<uint64_t>::max());

  Offsets offsets(phase.size());
  auto allocate = [&](size_t i) {
    uint64_t size = llvm::alignTo(phase[i].size, unit);
    llvm::Align alignment = phase[i].alignment;
    auto fit = gapsBySize.lower_bound({size, 0});
    if (llvm::offsetToAlignment(fit->second, alignment) > fit->first - size)
      fit =
          gapsBySize.lower_bound({size + alignment.value() - unit.value(), 0});
    auto [length, begin] = *fit;
    offsets[i] = llvm::alignTo(begin, alignment);
    remove(endOfGap.find(begin));
    add(begin, offsets[i]);
    add(offsets[i] + size, begin + length);
  };
  auto release = [&](size_t i) {
    uint64_t begin = offsets[i];
    uint64_t end = begin + llvm::alignTo(phase[i].size, unit);
    auto next = endOfGap.lower_bound(end);
    if (next->first == end) {
      end = next->second;
      next = remove(next);
    }
    if (next != endOfGap.begin() && std::prev(next)->second == begin) {
      begin = std::prev(next)->first;
      remove(std::prev(next));
    }
    add(begin, end);
  };
  sweep(phase, allocate, release);
  return offsets;
}

namespace {
/// The plan that an order of the items of a phase gives. After a change of the
/// order, only the items that it affects are placed again.
class OrderedPlan {
public:
  /// Places the largest item first. The plan is meant to end at `target`.
  OrderedPlan(Phase phase, uint64_t target);

  /// Looks for a plan that ends at the target, for about `budget` steps.
  /// Returns the lowest that it has seen.
  Offsets search(uint64_t budget);

  uint64_t getNumSteps() const { return steps; }

private:
  /// An item is placed before those of a greater rank.
  using Rank = std::pair<uint64_t, size_t>;
  Rank getRank(size_t item) const { return {priorities[item], item}; }

  /// Returns the lowest offset for `item` that those before it leave free.
  uint64_t findOffset(size_t item);
  void setOffset(size_t item, uint64_t offset);
  /// Gives `item` a new place in the order, and adds the old offsets to
  /// `moved`.
  void reorder(size_t item, uint64_t priority);

  Phase phase;
  uint64_t target;
  /// The items that are live together with each.
  std::vector<SmallVector<unsigned, 8>> neighbors;
  SmallVector<uint64_t> priorities;
  Offsets offsets;
  /// The items that end above the target, and by how much in all.
  SmallVector<size_t> high, positionInHigh;
  uint64_t excess = 0;
  SmallVector<std::pair<size_t, uint64_t>> moved;
  uint64_t steps = 0;
};
} // namespace

OrderedPlan::OrderedPlan(Phase phase, uint64_t target)
    : phase(phase), target(target), neighbors(phase.size()),
      priorities(phase.size()), offsets(phase.size()),
      positionInHigh(phase.size()) {
  for (size_t i = 0; i < phase.size(); ++i) {
    for (size_t j = i + 1; j < phase.size() && phase[j].first <= phase[i].last;
         ++j) {
      neighbors[i].push_back(j);
      neighbors[j].push_back(i);
    }
  }
  auto order = llvm::to_vector(llvm::seq(phase.size()));
  llvm::sort(order, [&](size_t lhs, size_t rhs) {
    return std::tie(phase[rhs].size, lhs) < std::tie(phase[lhs].size, rhs);
  });
  // There is room between the priorities.
  for (auto [position, item] : llvm::enumerate(order))
    priorities[item] = (uint64_t(1) << 62) + (uint64_t(position) << 24);
  for (size_t item : order)
    setOffset(item, findOffset(item));
}

uint64_t OrderedPlan::findOffset(size_t item) {
  SmallVector<std::pair<uint64_t, uint64_t>, 32> taken;
  for (size_t other : neighbors[item])
    if (getRank(other) < getRank(item))
      taken.emplace_back(offsets[other], offsets[other] + phase[other].size);
  steps += neighbors[item].size() + 1;
  llvm::sort(taken, [](auto &lhs, auto &rhs) { return lhs.first < rhs.first; });
  uint64_t offset = 0;
  for (auto [begin, end] : taken) {
    if (offset + phase[item].size <= begin)
      break;
    offset = std::max(offset, llvm::alignTo(end, phase[item].alignment));
  }
  return offset;
}

void OrderedPlan::setOffset(size_t item, uint64_t offset) {
  auto getExcess = [&] {
    return std::max(offsets[item] + phase[item].size, target) - target;
  };
  if (uint64_t before = getExcess()) {
    excess -= before;
    positionInHigh[high.back()] = positionInHigh[item];
    high[positionInHigh[item]] = high.back();
    high.pop_back();
  }
  offsets[item] = offset;
  if (uint64_t after = getExcess()) {
    excess += after;
    positionInHigh[item] = high.size();
    high.push_back(item);
  }
}

void OrderedPlan::reorder(size_t item, uint64_t priority) {
  Rank before = getRank(item);
  priorities[item] = priority;
  std::priority_queue<Rank, SmallVector<Rank, 64>, std::greater<>> pending;
  pending.push(getRank(item));
  for (size_t other : neighbors[item])
    if ((getRank(other) < before) != (getRank(other) < getRank(item)))
      pending.push(getRank(other));
  while (!pending.empty()) {
    Rank rank = pending.top();
    while (!pending.empty() && pending.top() == rank)
      pending.pop();
    size_t next = rank.second;
    uint64_t offset = findOffset(next);
    if (offset == offsets[next])
      continue;
    moved.emplace_back(next, offsets[next]);
    setOffset(next, offset);
    for (size_t other : neighbors[next])
      if (rank < getRank(other))
        pending.push(getRank(other));
  }
}

Offsets OrderedPlan::search(uint64_t budget) {
  // The standard fixes the output of this engine, but not of distributions.
  std::minstd_rand random;
  auto pick = [&](const auto &items) { return items[random() % items.size()]; };
  Offsets best = offsets;
  uint64_t bestHeight = getHeight(phase, best), stepsAtCheck = 0;
  auto keepIfBest = [&] {
    stepsAtCheck = steps;
    if (uint64_t height = getHeight(phase, offsets); height < bestHeight)
      std::tie(best, bestHeight) = std::tie(offsets, height);
  };

  for (steps = 0; excess && steps < budget;) {
    size_t item = pick(high);
    for (unsigned hops = random() % 4; hops; --hops)
      item = pick(neighbors[item]);
    size_t other = pick(neighbors[item]);
    uint64_t distance = 1 + random() % (1 << 24);
    uint64_t oldPriority = priorities[item], oldExcess = excess;
    moved.clear();
    reorder(item, getRank(other) < getRank(item)
                      ? priorities[other] - distance
                      : priorities[other] + distance);
    // A rise of 2^n thousandths of the target is kept one time in 2^n.
    uint64_t tolerance = (target / 1024) << llvm::countr_zero(random() | 1024);
    if (excess > oldExcess && excess - oldExcess > tolerance) {
      priorities[item] = oldPriority;
      for (auto [changed, offset] : moved)
        setOffset(changed, offset);
    } else if (excess < oldExcess && steps - stepsAtCheck >= phase.size()) {
      keepIfBest();
    }
  }
  keepIfBest();
  return best;
}

std::optional<ArenaPlan> memref::planArena(ArrayRef<ArenaBuffer> buffers,
                                           ArenaStrategy strategy,
                                           ArenaBudget *shared) {
  ArenaPlan plan;
  plan.offsets.resize(buffers.size());
  SmallVector<Item> items;
  uint64_t total = 0;
  llvm::MaybeAlign unit;
  for (auto [index, buffer] : llvm::enumerate(buffers)) {
    assert(buffer.first <= buffer.last && "a buffer dies before it is live");
    plan.alignment = std::max(plan.alignment, buffer.alignment);
    if (!buffer.size)
      continue;
    items.push_back({buffer, index});
    unit = std::min(unit.value_or(buffer.alignment), buffer.alignment);
    total = llvm::SaturatingAdd(total, buffer.size, buffer.alignment.value());
  }
  if (!llvm::isUInt<63>(total))
    return std::nullopt;
  if (items.empty())
    return plan;
  llvm::sort(items, [](const Item &lhs, const Item &rhs) {
    return std::tie(lhs.first, lhs.index) < std::tie(rhs.first, rhs.index);
  });
  plan.liveBytes = getLiveBytes(items, llvm::Align());

  // Padding to the least alignment cannot be avoided, and a thousandth more is
  // not worth a search.
  uint64_t target = getLiveBytes(items, *unit);
  target += target / 1024;
  ArenaBudget own;
  ArenaBudget &budget = shared ? *shared : own;
  uint64_t numInAll = std::max(budget.numBuffers, items.size());

  for (ArrayRef<Item> rest = items; !rest.empty();) {
    size_t length = 1;
    for (uint64_t last = rest.front().last;
         length < rest.size() && rest[length].first <= last; ++length)
      last = std::max(last, rest[length].last);
    Phase phase = rest.take_front(length);
    rest = rest.drop_front(length);

    Offsets offsets;
    if (countPairs(phase) >
        (kFixedPairs / numInAll + kPairsPerBuffer) * length) {
      offsets = placeInTimeOrder(phase, *unit);
    } else {
      OrderedPlan ordered(phase, std::max(target, plan.size));
      uint64_t share = (kFixedSteps / numInAll + kStepsPerBuffer) * length;
      // A small phase has few orders to try.
      uint64_t steps = std::min(share + budget.reserve / 4,
                                uint64_t(4096) * length * length);
      offsets = ordered.search(strategy == ArenaStrategy::Search ? steps : 0);
      uint64_t borrowed = std::max(ordered.getNumSteps(), share) - share;
      budget.reserve -= std::min(budget.reserve, borrowed);
    }
    plan.size = std::max(plan.size, getHeight(phase, offsets));
    for (auto [item, offset] : llvm::zip_equal(phase, offsets))
      plan.offsets[item.index] = offset;
  }
  return plan;
}
