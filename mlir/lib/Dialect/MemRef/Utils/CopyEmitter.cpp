//===- CopyEmitter.cpp - The code of a strided copy -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The code is written for sizes and strides that are all dynamic. Arithmetic,
// branches and loops fold as they are created, so only what the plan leaves
// open remains:
//
//   if there are only a few elements, copy one at a time. Otherwise:
//     if the last loop has stride 1 on both sides:
//       merge the loops before it into it, where they are contiguous
//       if no run overlaps its own source: copy each run
//     else if the two sides are apart, and no target is written twice:
//       merge loops, and move the densest of each side to the end
//       copy each plane of the last two loops, in blocks if it transposes
//     if they overlap: copy one element at a time, in row-major order
//
// A long run is one array copy, and so is one of a static length, which later
// compilers expand. A short run of n elements is copied as its first and its
// last c, for the power of two with c <= n <= 2c. The choice of c is made once
// for all runs of a plane.
//
// If a stride is a multiple of a large power of two, all rows fall into a few
// sets of the cache. A processor fetches the lines of its pending accesses
// early, and they then evict each other before they are used. So such a loop is
// paced: stores to the stack fill the queue between one row and the next.
//
// The bulky pieces take all their sizes and strides as arguments, so that the
// copies of a module can share them.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/CopyEmitter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::memref;

using BinaryOp = CopyEmitter::BinaryOp;
using LoopHint = CopyEmitter::LoopHint;
using Part = CopyEmitter::Part;
using Strategy = CopyPlan::Strategy;

/// A run of more bytes than this is long.
static constexpr int64_t kShortRunBytes = 128;
/// The copy of a run of this many bytes costs no more than the loop around it.
static constexpr int64_t kTinyRunBytes = 16;
/// It does not pay to merge this few runs at run time, nor to add to more.
static constexpr int64_t kFewRuns = 16;
/// Nor to reorder this few elements.
static constexpr int64_t kFewElements = 256;
/// The tests cost as much as copying this many elements, for each outer loop.
static constexpr int64_t kElementsPerTest = 12;
/// Vectors can load and store elements that are at most this far apart.
static constexpr int64_t kMaxVectorStride = 4;
/// A block reads `kBlockWidth` pieces of the source, few enough to stay in the
/// cache even if they all fall into one set of it.
static constexpr int64_t kBlockHeight = 64, kBlockWidth = 16;
/// Rows conflict in the cache if their stride is a multiple of this many bytes.
static constexpr int64_t kWriteConflictBytes = 1024, kReadConflictBytes = 4096;
/// A longer run than this paces itself.
static constexpr int64_t kPacedRunBytes = 64;
/// With this many stores after each row, a processor has fewer rows pending
/// than a set of its cache has lines.
static constexpr int64_t kPacingStores = 14;

/// Returns the largest piece for runs of at most `limit` elements. A run takes
/// two pieces, but one of 1 or 2 elements is a single piece.
static int64_t largestPiece(int64_t limit) {
  return limit <= 2 ? limit : limit / 2;
}

CopyEmitter::~CopyEmitter() = default;

namespace {
/// An integer or a condition: `value`, or else `constant`.
struct Scalar {
  Scalar(int64_t constant = 0) : constant(constant) {}
  Scalar(Value value) : value(value) {}

  bool is(int64_t other) const { return !value && constant == other; }
  bool isAtMost(int64_t limit) const { return !value && constant <= limit; }
  bool isAbove(int64_t limit) const { return !value && constant > limit; }

  Value value;
  int64_t constant = 0;
};

struct Loop {
  Scalar size, targetStride, sourceStride;
};
using Loops = SmallVector<Loop, 4>;

/// An element of the target, and the one that it is copied from.
struct Position {
  Value target, source;
};

class Writer {
public:
  Writer(CopyEmitter &emitter, const CopyPlan &plan, bool areApart)
      : emitter(emitter), plan(plan), areApart(areApart) {}

  void write();

private:
  // Arithmetic that folds.
  Value get(Scalar scalar) {
    return scalar.value ? scalar.value
                        : emitter.createConstant(scalar.constant);
  }
  Scalar apply(BinaryOp op, Scalar lhs, Scalar rhs);
  Scalar add(Scalar a, Scalar b) { return apply(BinaryOp::Add, a, b); }
  Scalar sub(Scalar a, Scalar b) { return apply(BinaryOp::Sub, a, b); }
  Scalar mul(Scalar a, Scalar b) { return apply(BinaryOp::Mul, a, b); }
  Scalar equal(Scalar a, Scalar b) { return apply(BinaryOp::Equal, a, b); }
  Scalar less(Scalar a, Scalar b) { return apply(BinaryOp::Less, a, b); }
  Scalar both(Scalar lhs, Scalar rhs);
  Scalar either(Scalar lhs, Scalar rhs);
  Scalar select(Scalar condition, Scalar lhs, Scalar rhs);
  Loop select(Scalar condition, const Loop &lhs, const Loop &rhs);
  Scalar magnitude(Scalar stride);
  Value advance(Value pointer, Scalar distance) {
    return distance.is(0) ? pointer
                          : emitter.createAdvance(pointer, get(distance));
  }
  Position advance(Position at, const Loop &loop, Scalar index);

  // Control flow that folds.
  void branch(Scalar condition, function_ref<void()> then,
              function_ref<void()> otherwise);
  void repeat(Scalar begin, Scalar end, int64_t step, LoopHint hint,
              function_ref<void(Scalar)> body);
  /// Runs `body` at each position of `loops`. `hint` is for the last loop.
  void forEach(Position at, ArrayRef<Loop> loops, LoopHint hint,
               function_ref<void(Position)> body);
  using Method = void (Writer::*)(Position, Loops);
  /// Runs `method` in a part that does not depend on any constant in `loops`.
  void share(StringRef job, Part part, Method method, Position at, Loops loops);
  std::string getName(StringRef job) const;

  // Tests and changes of loops at run time.
  Scalar isRun(const Loop &loop);
  Scalar areSidesApart(Position at, ArrayRef<Loop> loops);
  Scalar mayReorder(Position at, ArrayRef<Loop> loops);
  Scalar areRunsApart(Position at, ArrayRef<Loop> loops);
  bool canPace() const { return plan.mayPace && emitter.hasStack(); }
  Scalar needsPacing(const Loop &rows, Scalar length);
  void mergeIntoLast(MutableArrayRef<Loop> loops, bool keepStrides);
  void moveDensestToEnd(MutableArrayRef<Loop> loops, Scalar Loop::*stride);

  // The pieces of a copy.
  void copyAll(Position at, const Loops &loops);
  void copyMany(Position at, const Loops &loops);
  void copyElements(Position at, Loops loops);
  void paceOr(Position at, ArrayRef<Loop> loops, Scalar length,
              function_ref<void()> otherwise);
  void copyPaced(Position at, Loops loops);
  void copyColumns(Position at, Loops loops);
  void copyOverlapping(Position at, const Loops &loops);
  void mergeRuns(MutableArrayRef<Loop> loops);
  void copyRuns(Position at, const Loops &loops);
  void copyRunsOfPlane(Position at, Loops loops);
  void copyShortRuns(Position at, const Loop &rows, Scalar length, int64_t min,
                     int64_t max, Value variable);
  void copyBlocks(Position at, const Loop &rows, const Loop &columns);
  void copyAnyPlane(Position at, Loops loops);
  void copyAnyStrides(Position at, Loops loops);

  CopyEmitter &emitter;
  const CopyPlan &plan;
  bool areApart;
};
} // namespace

//===----------------------------------------------------------------------===//
// Arithmetic and control flow
//===----------------------------------------------------------------------===//

Scalar Writer::apply(BinaryOp op, Scalar lhs, Scalar rhs) {
  if (!lhs.value && !rhs.value) {
    uint64_t a = lhs.constant, b = rhs.constant;
    switch (op) {
    case BinaryOp::Add:
      return a + b;
    case BinaryOp::Sub:
      return a - b;
    case BinaryOp::Mul:
      return a * b;
    case BinaryOp::And:
      return a & b;
    case BinaryOp::Or:
      return a | b;
    case BinaryOp::Xor:
      return a ^ b;
    case BinaryOp::Equal:
      return a == b;
    case BinaryOp::Less:
      return lhs.constant < rhs.constant;
    }
  }
  if (op == BinaryOp::Add || op == BinaryOp::Mul) {
    if (!lhs.value)
      std::swap(lhs, rhs);
    if (rhs.is(op == BinaryOp::Add ? 0 : 1))
      return lhs;
    if (rhs.is(0))
      return rhs;
  }
  if (op == BinaryOp::Sub && rhs.is(0))
    return lhs;
  Value left = get(lhs);
  return emitter.createBinary(op, left, get(rhs));
}

Scalar Writer::both(Scalar lhs, Scalar rhs) {
  if (lhs.is(true) || rhs.is(false))
    return rhs;
  return rhs.is(true) || lhs.is(false) ? lhs : apply(BinaryOp::And, lhs, rhs);
}

Scalar Writer::either(Scalar lhs, Scalar rhs) {
  if (lhs.is(false) || rhs.is(true))
    return rhs;
  return rhs.is(false) || lhs.is(true) ? lhs : apply(BinaryOp::Or, lhs, rhs);
}

Scalar Writer::select(Scalar condition, Scalar lhs, Scalar rhs) {
  if (condition.is(false))
    return rhs;
  if (condition.is(true) ||
      (lhs.value == rhs.value && lhs.constant == rhs.constant))
    return lhs;
  Value left = get(lhs);
  return emitter.createSelect(condition.value, left, get(rhs));
}

Loop Writer::select(Scalar condition, const Loop &lhs, const Loop &rhs) {
  return {select(condition, lhs.size, rhs.size),
          select(condition, lhs.targetStride, rhs.targetStride),
          select(condition, lhs.sourceStride, rhs.sourceStride)};
}

Scalar Writer::magnitude(Scalar stride) {
  Scalar isNegative = less(stride, 0);
  return select(isNegative, sub(0, stride), stride);
}

Position Writer::advance(Position at, const Loop &loop, Scalar index) {
  return {advance(at.target, mul(index, loop.targetStride)),
          advance(at.source, mul(index, loop.sourceStride))};
}

void Writer::branch(Scalar condition, function_ref<void()> then,
                    function_ref<void()> otherwise) {
  if (condition.value)
    emitter.createBranch(condition.value, then, otherwise);
  else if (condition.constant)
    then();
  else if (otherwise)
    otherwise();
}

void Writer::repeat(Scalar begin, Scalar end, int64_t step, LoopHint hint,
                    function_ref<void(Scalar)> body) {
  if (!begin.value && end.isAtMost(begin.constant + step)) {
    if (begin.constant < end.constant)
      body(begin);
    return;
  }
  Value first = get(begin), last = get(end);
  emitter.createLoop(first, last, get(step), hint,
                     [&](Value index) { body(index); });
}

void Writer::forEach(Position at, ArrayRef<Loop> loops, LoopHint hint,
                     function_ref<void(Position)> body) {
  if (loops.empty())
    return body(at);
  repeat(0, loops.front().size, 1, loops.size() == 1 ? hint : LoopHint::Keep,
         [&](Scalar index) {
           forEach(advance(at, loops.front(), index), loops.drop_front(), hint,
                   body);
         });
}

std::string Writer::getName(StringRef job) const {
  std::string type;
  llvm::raw_string_ostream(type) << plan.elementType;
  if (!llvm::all_of(type, llvm::isAlnum))
    type = "t" + llvm::utohexstr(llvm::xxh3_64bits(type), /*LowerCase=*/true);
  StringRef suffix = plan.isPlain || canPace() ? "" : "_unpaced";
  return ("strided_copy_" + type + "_" + job + suffix).str();
}

void Writer::share(StringRef job, Part part, Method method, Position at,
                   Loops loops) {
  SmallVector<Value> arguments = {at.target, at.source};
  for (const Loop &loop : loops)
    arguments.append(
        {get(loop.size), get(loop.targetStride), get(loop.sourceStride)});
  emitter.createPart(getName(job), part, arguments, [&](ValueRange values) {
    for (size_t i = 0; i < loops.size(); ++i)
      loops[i] = {values[3 * i + 2], values[3 * i + 3], values[3 * i + 4]};
    (this->*method)({values[0], values[1]}, loops);
  });
}

//===----------------------------------------------------------------------===//
// Tests and changes of loops
//===----------------------------------------------------------------------===//

Scalar Writer::isRun(const Loop &loop) {
  Scalar isTargetDense = equal(loop.targetStride, 1);
  return both(isTargetDense, equal(loop.sourceStride, 1));
}

/// Returns whether one side ends before the other starts.
Scalar Writer::areSidesApart(Position at, ArrayRef<Loop> loops) {
  if (areApart)
    return true;
  auto getBounds = [&](Value first, Scalar Loop::*stride) {
    Scalar low = 0, high = 1;
    for (const Loop &loop : loops) {
      Scalar reach = mul(sub(loop.size, 1), loop.*stride);
      Scalar isDown = less(loop.*stride, 0);
      low = add(low, select(isDown, reach, 0));
      high = add(high, select(isDown, 0, reach));
    }
    Value begin = advance(first, low);
    return std::make_pair(begin, advance(first, high));
  };
  auto [targetBegin, targetEnd] = getBounds(at.target, &Loop::targetStride);
  auto [sourceBegin, sourceEnd] = getBounds(at.source, &Loop::sourceStride);
  Value isBefore = emitter.createPrecedes(targetEnd, sourceBegin);
  return either(isBefore, emitter.createPrecedes(sourceEnd, targetBegin));
}

/// Returns whether the order of the elements does not matter: the sides are
/// apart, and each stride of the target steps over all that the shorter reach.
Scalar Writer::mayReorder(Position at, ArrayRef<Loop> loops) {
  SmallVector<Scalar> strides, reaches;
  for (const Loop &loop : loops) {
    strides.push_back(magnitude(loop.targetStride));
    reaches.push_back(mul(sub(loop.size, 1), strides.back()));
  }
  Scalar result = areSidesApart(at, loops);
  for (size_t i = 0; i < loops.size(); ++i) {
    Scalar reach = 0;
    for (size_t j = 0; j < loops.size(); ++j)
      if (j != i)
        reach = add(reach, select(less(strides[i], strides[j]), 0, reaches[j]));
    Scalar stepsOver = less(reach, strides[i]);
    if (!stepsOver.is(true))
      result = both(result, either(stepsOver, equal(loops[i].size, 1)));
  }
  return result;
}

/// Returns whether all runs end before their sources start, or all start after
/// their sources end. That suffices to keep the order of the accesses to each
/// element, and also holds for two tiles of one matrix that are side by side.
Scalar Writer::areRunsApart(Position at, ArrayRef<Loop> loops) {
  if (areApart)
    return true;
  // The runs whose targets are highest and lowest, relative to their sources.
  Position high = at, low = at;
  for (const Loop &loop : loops.drop_back()) {
    Scalar last = sub(loop.size, 1);
    Scalar falls = less(loop.targetStride, loop.sourceStride);
    high = advance(high, loop, select(falls, 0, last));
    low = advance(low, loop, select(falls, last, 0));
  }
  Scalar length = loops.back().size;
  Value isBefore =
      emitter.createPrecedes(advance(high.target, length), high.source);
  return either(isBefore, emitter.createPrecedes(advance(low.source, length),
                                                 low.target));
}

/// Returns whether `rows` of `length` elements are short, and evict each other.
Scalar Writer::needsPacing(const Loop &rows, Scalar length) {
  int64_t limit = kPacedRunBytes / plan.elementBytes;
  if (!canPace() || limit == 0 || rows.size.isAtMost(kFewRuns) ||
      length.isAbove(limit))
    return false;
  auto isMultiple = [&](Scalar stride, int64_t bytes) {
    Scalar lowestBit = apply(BinaryOp::And, stride, sub(0, stride));
    return less(bytes / plan.elementBytes - 1, lowestBit);
  };
  Scalar result = isMultiple(rows.targetStride, kWriteConflictBytes);
  result = either(result, isMultiple(rows.sourceStride, kReadConflictBytes));
  if (result.is(false))
    return false;
  result = both(result, less(kFewRuns, rows.size));
  return both(result, less(length, limit + 1));
}

/// Merges into the last loop those before it, up to the first that does not
/// step over it, and gives them size 1. Unless `keepStrides`, a last loop of
/// size 1 takes the strides of the next. The order of the elements is kept.
void Writer::mergeIntoLast(MutableArrayRef<Loop> loops, bool keepStrides) {
  Loop &last = loops.back();
  Scalar merges = true;
  for (Loop &outer : llvm::reverse(loops.drop_back())) {
    Scalar fits = equal(outer.targetStride, mul(last.size, last.targetStride));
    fits = both(fits,
                equal(outer.sourceStride, mul(last.size, last.sourceStride)));
    if (fits.is(false))
      return;
    if (&outer != loops.begin())
      fits = either(fits, equal(outer.size, 1));
    if (!keepStrides) {
      Scalar isUnit = equal(last.size, 1);
      fits = either(fits, isUnit);
      last.targetStride = select(isUnit, outer.targetStride, last.targetStride);
      last.sourceStride = select(isUnit, outer.sourceStride, last.sourceStride);
    }
    merges = both(merges, fits);
    last.size = select(merges, mul(last.size, outer.size), last.size);
    outer.size = select(merges, 1, outer.size);
  }
}

/// Swaps loops so that the last has the shortest `stride` of those that repeat.
void Writer::moveDensestToEnd(MutableArrayRef<Loop> loops,
                              Scalar Loop::*stride) {
  Loop &last = loops.back();
  for (Loop &other : llvm::reverse(loops.drop_back())) {
    Scalar distance = magnitude(other.*stride);
    Scalar swaps = less(distance, magnitude(last.*stride));
    swaps = either(swaps, equal(last.size, 1));
    swaps = both(swaps, less(1, other.size));
    Loop densest = select(swaps, other, last);
    other = select(swaps, last, other);
    last = densest;
  }
}

//===----------------------------------------------------------------------===//
// The pieces of a copy
//===----------------------------------------------------------------------===//

void Writer::copyElements(Position at, Loops loops) {
  auto isShort = [](Scalar stride) {
    return stride.isAtMost(kMaxVectorStride) &&
           stride.constant >= -kMaxVectorStride;
  };
  bool isDense = !loops.empty() && isShort(loops.back().targetStride) &&
                 isShort(loops.back().sourceStride);
  forEach(at, loops, isDense ? LoopHint::Vectorize : LoopHint::Unroll,
          [&](Position element) {
            emitter.createElementCopy(element.target, element.source);
          });
}

/// Copies a run of `length` at each position of `loops`, in order, if the last
/// of them needs pacing. Runs `otherwise` if it does not.
void Writer::paceOr(Position at, ArrayRef<Loop> loops, Scalar length,
                    function_ref<void()> otherwise) {
  branch(
      loops.empty() ? false : needsPacing(loops.back(), length),
      [&] {
        forEach(at, loops.drop_back(), LoopHint::Keep, [&](Position plane) {
          share("paced", Part::Separate, &Writer::copyPaced, plane,
                {loops.back(), {length, 1, 1}});
        });
      },
      otherwise);
}

void Writer::copyPaced(Position at, Loops loops) {
  int64_t limit = kPacedRunBytes / plan.elementBytes;
  copyShortRuns(at, loops.front(), loops.back().size, 1, largestPiece(limit),
                emitter.createVariable());
}

/// Like `copyElements`, where the last loop may be long and have any stride.
void Writer::copyColumns(Position at, Loops loops) {
  paceOr(at, loops, 1, [&] { copyElements(at, loops); });
}

void Writer::copyOverlapping(Position at, const Loops &loops) {
  share("in_order_" + std::to_string(loops.size()), Part::Separate,
        &Writer::copyColumns, at, loops);
}

/// Makes the runs of `loops` longer and then the planes higher, where that may
/// save more than it costs.
void Writer::mergeRuns(MutableArrayRef<Loop> loops) {
  Scalar numRuns = 1;
  for (const Loop &loop : loops.drop_back())
    numRuns = loop.size.value || numRuns.isAbove(kFewRuns)
                  ? Scalar(kFewRuns + 1)
                  : mul(numRuns, loop.size);
  if (numRuns.isAtMost(kFewRuns))
    return;
  if (!loops.back().size.isAbove(kShortRunBytes / plan.elementBytes))
    mergeIntoLast(loops, /*keepStrides=*/true);
  if (loops.size() > 2 && !loops.end()[-2].size.isAbove(kFewRuns))
    mergeIntoLast(loops.drop_back(), /*keepStrides=*/false);
}

void Writer::copyRuns(Position at, const Loops &loops) {
  Scalar length = loops.back().size;
  if (loops.size() == 1 || !length.value ||
      4 * plan.elementBytes > kShortRunBytes) {
    bool isTiny = length.isAtMost(kTinyRunBytes / plan.elementBytes);
    ArrayRef<Loop> rows = ArrayRef(loops).drop_back();
    return paceOr(at, rows, length, [&] {
      forEach(at, rows, isTiny ? LoopHint::Unroll : LoopHint::Keep,
              [&](Position run) {
                emitter.createArrayCopy(run.target, run.source, get(length));
              });
    });
  }
  forEach(at, ArrayRef(loops).drop_back(2), LoopHint::Keep,
          [&](Position plane) {
            copyRunsOfPlane(plane, Loops(ArrayRef(loops).take_back(2)));
          });
}

void Writer::copyRunsOfPlane(Position at, Loops loops) {
  const Loop &rows = loops.front();
  SmallVector<Value> arguments = {at.target,
                                  at.source,
                                  get(rows.size),
                                  get(rows.targetStride),
                                  get(rows.sourceStride),
                                  get(loops.back().size)};
  emitter.createPart(
      getName("runs"), Part::Separate, arguments, [&](ValueRange values) {
        Position first = {values[0], values[1]};
        Loop loop = {values[2], values[3], values[4]};
        Value length = values[5];
        int64_t limit = kShortRunBytes / plan.elementBytes;
        branch(
            less(limit, length),
            [&] {
              forEach(first, loop, LoopHint::Keep, [&](Position run) {
                emitter.createArrayCopy(run.target, run.source, length);
              });
            },
            [&] {
              paceOr(first, loop, length, [&] {
                copyShortRuns(first, loop, length, 1, largestPiece(limit),
                              /*variable=*/nullptr);
              });
            });
      });
}

/// Copies runs in pieces whose size is a power of two from `min` to `max`.
/// Paces them by stores to `variable`, unless that is null.
void Writer::copyShortRuns(Position at, const Loop &rows, Scalar length,
                           int64_t min, int64_t max, Value variable) {
  if (min < max) {
    int64_t middle = min << ((llvm::Log2_64(max / min) + 1) / 2);
    // A run of 2c elements takes pieces of c, but one of 2 is a single piece.
    branch(
        less(length, middle == 2 ? 2 : middle + 1),
        [&] { copyShortRuns(at, rows, length, min, middle / 2, variable); },
        [&] { copyShortRuns(at, rows, length, middle, max, variable); });
    return;
  }
  if (min == 1 && !variable)
    return copyElements(at, {rows});
  Scalar rest = min == 1 ? 0 : sub(length, min);
  forEach(at, rows, LoopHint::Keep, [&](Position run) {
    if (min == 1) {
      emitter.createElementCopy(run.target, run.source);
    } else {
      emitter.createArrayCopy(run.target, run.source, get(min));
      Position end = {advance(run.target, rest), advance(run.source, rest)};
      emitter.createArrayCopy(end.target, end.source, get(min));
    }
    for (int64_t i = 0; variable && i < kPacingStores; ++i)
      emitter.createVolatileStore(variable);
  });
}

/// Copies a plane whose source is densest along `rows`.
void Writer::copyBlocks(Position at, const Loop &rows, const Loop &columns) {
  Scalar width = apply(BinaryOp::And, columns.size, -kBlockWidth);
  // A compiler that sees all strides would vectorize across the rows of a
  // block, with scatters that thrash the cache. It cannot if neighbors swap.
  bool swapsRows = !rows.targetStride.value;
  Loop blockColumns = columns;
  blockColumns.size = kBlockWidth;
  repeat(0, rows.size, kBlockHeight, LoopHint::Keep, [&](Scalar row) {
    Loop blockRows = rows;
    blockRows.size = kBlockHeight;
    if (rows.size.value || rows.size.constant % kBlockHeight != 0) {
      Scalar rest = sub(rows.size, row);
      blockRows.size = select(less(rest, kBlockHeight), rest, kBlockHeight);
    }
    Position band = advance(at, rows, row);
    repeat(0, width, kBlockWidth, LoopHint::Keep, [&](Scalar column) {
      Position block = advance(band, columns, column);
      repeat(0, blockRows.size, 1, LoopHint::Keep, [&](Scalar index) {
        if (swapsRows) {
          Scalar neighbor = apply(BinaryOp::Xor, index, 1);
          index = select(less(neighbor, blockRows.size), neighbor, index);
        }
        copyElements(advance(block, rows, index), {blockColumns});
      });
    });
    repeat(width, columns.size, 1, LoopHint::Keep, [&](Scalar column) {
      copyColumns(advance(band, columns, column), {blockRows});
    });
  });
}

void Writer::copyAnyPlane(Position at, Loops loops) {
  const Loop &rows = loops.front(), &columns = loops.back();
  branch(
      isRun(columns), [&] { copyRunsOfPlane(at, loops); },
      [&] {
        Scalar distance = magnitude(rows.sourceStride);
        Scalar transposes = less(distance, magnitude(columns.sourceStride));
        // Blocks also make the longer loop the inner one of a narrow plane.
        Scalar isNarrow = less(columns.size, kBlockWidth);
        Scalar blocks = either(transposes, isNarrow);
        branch(
            both(blocks, less(1, rows.size)),
            [&] { copyBlocks(at, rows, columns); },
            [&] { copyColumns(at, loops); });
      });
}

void Writer::copyAnyStrides(Position at, Loops loops) {
  branch(
      mayReorder(at, loops),
      [&] {
        Loops sorted = loops;
        MutableArrayRef<Loop> outer = MutableArrayRef(sorted).drop_back();
        mergeIntoLast(sorted, /*keepStrides=*/false);
        mergeIntoLast(outer, /*keepStrides=*/false);
        moveDensestToEnd(sorted, &Loop::targetStride);
        moveDensestToEnd(outer, &Loop::sourceStride);
        forEach(at, outer.drop_back(), LoopHint::Keep, [&](Position plane) {
          share("plane", Part::Separate, &Writer::copyAnyPlane, plane,
                Loops(ArrayRef(sorted).take_back(2)));
        });
      },
      [&] { copyOverlapping(at, loops); });
}

void Writer::copyMany(Position at, const Loops &loops) {
  if (plan.strategy != Strategy::AtRunTime &&
      (plan.strategy == Strategy::Blocks || !plan.reordered.empty())) {
    Loops best = plan.reordered.empty() ? loops : Loops();
    for (const CopyPlan::Loop &loop : plan.reordered) {
      best.push_back(loops[loop.dims.back()]);
      for (unsigned position : ArrayRef(loop.dims).drop_back())
        best.back().size = mul(best.back().size, loops[position].size);
    }
    auto copyBest = [&] {
      if (plan.strategy == Strategy::Elements)
        return copyColumns(at, best);
      if (plan.strategy == Strategy::Runs) {
        mergeRuns(best);
        return copyRuns(at, best);
      }
      forEach(at, ArrayRef(best).drop_back(2), LoopHint::Keep,
              [&](Position plane) {
                copyBlocks(plane, best.end()[-2], best.back());
              });
    };
    return branch(mayReorder(at, best), copyBest,
                  [&] { copyOverlapping(at, loops); });
  }
  if (plan.strategy == Strategy::Elements)
    return copyColumns(at, loops);

  branch(
      isRun(loops.back()),
      [&] {
        Loops runs = loops;
        runs.back().targetStride = runs.back().sourceStride = 1;
        mergeRuns(runs);
        branch(
            areRunsApart(at, runs), [&] { copyRuns(at, runs); },
            [&] { copyOverlapping(at, runs); });
      },
      [&] {
        if (loops.size() == 1 || plan.hasAtMost(kFewElements))
          return copyColumns(at, loops);
        share((areApart ? "strided_apart_" : "strided_") +
                  std::to_string(loops.size()),
              Part::Separate, &Writer::copyAnyStrides, at, loops);
      });
}

/// Copies `loops`, which are those of the plan and are not empty.
void Writer::copyAll(Position at, const Loops &loops) {
  if (plan.strategy == Strategy::Elements || loops.size() == 1 ||
      plan.reordered.size() == 1 || !loops.back().size.value)
    return copyMany(at, loops);
  Scalar count = 1;
  for (const Loop &loop : loops)
    count = mul(count, loop.size);
  int64_t numOuter = loops.size() - 1;
  branch(
      less(count, kElementsPerTest * numOuter),
      [&] {
        forEach(at, loops, LoopHint::Keep, [&](Position element) {
          emitter.createElementCopy(element.target, element.source);
        });
      },
      [&] { copyMany(at, loops); });
}

//===----------------------------------------------------------------------===//
// The whole copy
//===----------------------------------------------------------------------===//

void Writer::write() {
  if (plan.strategy == Strategy::Nothing)
    return;
  // A copy that looks at its strides anyway gains little from its constants.
  bool isGeneric = plan.strategy == Strategy::AtRunTime &&
                   plan.loops.size() > 1 && !plan.hasAtMost(kFewElements);

  // The fields are the two offsets, and the size and the strides of each loop.
  // Those that are not constant become arguments, and the others the name.
  SmallVector<Value> arguments = {
      emitter.getAlignedPointer(CopyEmitter::Side::Target),
      emitter.getAlignedPointer(CopyEmitter::Side::Source)};
  SmallVector<Scalar> fields;
  std::string name;
  auto addField = [&](StringRef separator, Scalar field, bool isArgument) {
    if (isArgument)
      field = get(field);
    fields.push_back(field);
    name += separator;
    if (field.value) {
      arguments.push_back(field.value);
      name += 'n';
      return;
    }
    name += field.constant < 0 ? "m" : "";
    name += std::to_string(std::abs(field.constant));
  };
  auto addOffset = [&](StringRef separator, int64_t offset,
                       CopyEmitter::Side side) {
    addField(separator,
             ShapedType::isStatic(offset) ? Scalar(offset)
                                          : emitter.getOffset(side),
             isGeneric || offset != 0);
  };
  addOffset("at", plan.targetOffset, CopyEmitter::Side::Target);
  addOffset("x", plan.sourceOffset, CopyEmitter::Side::Source);
  for (const CopyPlan::Loop &loop : plan.loops) {
    Scalar size = 1;
    for (unsigned dim : loop.dims)
      size = mul(size, ShapedType::isStatic(plan.shape[dim])
                           ? Scalar(plan.shape[dim])
                           : emitter.getSize(dim));
    addField("_", size, isGeneric);
    auto addStride = [&](int64_t stride, CopyEmitter::Side side) {
      addField("x",
               ShapedType::isStatic(stride)
                   ? Scalar(stride)
                   : emitter.getStride(side, loop.dims.back()),
               isGeneric);
    };
    addStride(loop.targetStride, CopyEmitter::Side::Target);
    addStride(loop.sourceStride, CopyEmitter::Side::Source);
  }
  for (const CopyPlan::Loop &loop : plan.reordered)
    for (auto [index, position] : llvm::enumerate(loop.dims))
      name += (index == 0 ? "_d" : "d") + std::to_string(position);
  name += plan.isPlain ? "_plain" : areApart ? "_apart" : "";

  auto copy = [&](ValueRange values) {
    size_t next = 2;
    for (Scalar &field : fields)
      if (field.value)
        field = values[next++];
    // The pointers of an empty memref may be null, and must not move.
    Loops loops;
    Scalar hasElements = true;
    for (size_t i = 2; i < fields.size(); i += 3) {
      loops.push_back({fields[i], fields[i + 1], fields[i + 2]});
      if (!plan.isPlain)
        hasElements = both(hasElements, less(0, fields[i]));
    }
    branch(
        hasElements,
        [&] {
          copyAll(
              {advance(values[0], fields[0]), advance(values[1], fields[1])},
              loops);
        },
        nullptr);
  };
  if (plan.isContiguous() && areApart &&
      (!fields[2].value || (fields[0].is(0) && fields[1].is(0)))) {
    Position at = {advance(arguments[0], fields[0]),
                   advance(arguments[1], fields[1])};
    emitter.createArrayCopy(at.target, at.source, get(fields[2]));
  } else if (plan.loops.empty()) {
    copy(arguments);
  } else {
    bool isSmall = plan.strategy != Strategy::AtRunTime &&
                   (plan.strategy == Strategy::Elements ||
                    arguments.size() <= 4 || plan.loops.size() <= 2);
    emitter.createPart(getName(name), isSmall ? Part::Small : Part::Large,
                       arguments, copy);
  }
}

void memref::emitCopy(CopyEmitter &emitter, const CopyPlan &plan,
                      bool areApart) {
  Writer(emitter, plan, areApart).write();
}
