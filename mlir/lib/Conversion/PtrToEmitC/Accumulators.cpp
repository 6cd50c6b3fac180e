//===- Accumulators.cpp - Reductions that GCC vectorizes ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop that sums into an element of one argument, and reads another, may read
// what it has just written. Clang tests for that at run time and vectorizes the
// loop. GCC does not, and is many times slower.
//
// So such a loop gets a second version that sums into a variable. It runs if
// the loop is long, and the element is outside of each range that the loop
// reads. Each address is linear in the induction variable and stays in one
// allocation, so the first and the last iteration give its range.
//
// In a small filter, the loop to vectorize is the one around the sum. With
// dynamic strides, GCC would need more tests for that than it is willing to
// make. So that loop also gets a second version, with pragmas for GCC. It runs
// if the strides along it are 1, and the corners of each window that it reads
// lie on one side of the row that it writes.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// A shorter loop gains nothing from vectors.
static constexpr int64_t kMinTrips = 16;

/// GCC vectorizes a smaller filter by itself, and a larger one is not unrolled.
static constexpr uint64_t kMinTaps = 8, kMaxTaps = 32;

/// Bounds the search for the argument that a pointer is an offset from.
static constexpr unsigned kMaxOffsets = 8;

namespace {
struct Reduction {
  ptr::LoadOp load;
  ptr::StoreOp store;
  SmallVector<ptr::LoadOp> inputs;
  /// The ops that compute indices and addresses, in order.
  SmallVector<Operation *> addressOps;
};
} // namespace

/// Returns true if a compiler knows nothing of what `pointer` may alias.
static bool isPlainArgument(Value pointer) {
  for (unsigned depth = 0; depth < kMaxOffsets; ++depth)
    if (auto element = pointer.getDefiningOp<ptr::ElementPtrOp>())
      pointer = element.getBase();
  return memref::classifyRoot(pointer) == memref::RootKind::Argument;
}

template <typename OpTy>
static bool isPlainAccess(OpTy op) {
  Type type = op.getValue().getType();
  return !op.getVolatile_() &&
         op.getOrdering() == ptr::AtomicOrdering::not_atomic &&
         op.getAlignment().value_or(8) >= 8 &&
         (type.isF32() || type.isF64() ||
          (type.isSignlessInteger() && emitc::isSupportedIntegerType(type)));
}

static bool isPlainLoop(scf::ForOp loop) {
  return !loop.getNumResults() && !loop.getUnsignedCmp() &&
         loop.getStep().getType().isIndex() && isOneInteger(loop.getStep());
}

/// Matches the body of a perfect `nest` that updates one element, and only uses
/// addresses that are linear.
static std::optional<Reduction> findReduction(ArrayRef<scf::ForOp> nest) {
  if (!llvm::all_of(nest, isPlainLoop))
    return std::nullopt;

  // The degree of each value as a polynomial of the induction variables.
  constexpr unsigned kNotLinear = 2;
  DenseMap<Value, unsigned> degrees;
  for (scf::ForOp outer : nest)
    degrees[outer.getInductionVar()] = 1;
  scf::ForOp loop = nest.back();
  auto getDegree = [&](Value value) {
    if (degrees.contains(value))
      return degrees[value];
    return value.getParentBlock() == loop.getBody() ? kNotLinear : 0u;
  };
  Reduction reduction;
  for (Operation &op : loop.getBody()->without_terminator()) {
    auto load = dyn_cast<ptr::LoadOp>(op);
    auto store = dyn_cast<ptr::StoreOp>(op);
    if (load && isPlainAccess(load) && !reduction.store &&
        getDegree(load.getPtr()) < kNotLinear) {
      reduction.inputs.push_back(load);
    } else if (store && isPlainAccess(store) && !reduction.store) {
      reduction.store = store;
    } else if (op.getNumRegions() || !isMemoryEffectFree(&op)) {
      return std::nullopt;
    } else if (isa<arith::AddIOp, arith::ConstantOp, arith::MulIOp,
                   arith::SubIOp, ptr::ElementPtrOp>(op) &&
               isa<IndexType, PtrType>(op.getResult(0).getType())) {
      unsigned degree = 0;
      for (Value operand : op.getOperands())
        degree = isa<arith::MulIOp>(op) ? degree + getDegree(operand)
                                        : std::max(degree, getDegree(operand));
      degrees[op.getResult(0)] = std::min(degree, kNotLinear);
      if (degree < kNotLinear)
        reduction.addressOps.push_back(&op);
    }
  }
  if (!reduction.store)
    return std::nullopt;

  Value address = reduction.store.getPtr();
  auto *load = llvm::find_if(reduction.inputs, [&](ptr::LoadOp input) {
    return input.getPtr() == address &&
           input.getType() == reduction.store.getValue().getType();
  });
  if (load == reduction.inputs.end())
    return std::nullopt;
  reduction.load = *load;
  reduction.inputs.erase(load);
  if (!isPlainArgument(address) ||
      llvm::none_of(reduction.inputs, [](ptr::LoadOp input) {
        return isPlainArgument(input.getPtr());
      }))
    return std::nullopt;
  return reduction;
}

/// Returns the indices and addresses that change in `loop`.
static DenseSet<Value> getVarying(const Reduction &reduction, scf::ForOp loop) {
  DenseSet<Value> varying = {loop.getInductionVar()};
  for (Operation *op : reduction.addressOps)
    if (llvm::any_of(op->getOperands(),
                     [&](Value operand) { return varying.contains(operand); }))
      varying.insert(op->getResult(0));
  return varying;
}

/// Computes the addresses of the iteration `index` before the loop.
static IRMapping getAddresses(OpBuilder &builder, scf::ForOp loop,
                              const Reduction &reduction, Value index) {
  IRMapping mapping;
  mapping.map(loop.getInductionVar(), index);
  for (Operation *op : reduction.addressOps)
    builder.clone(*op, mapping);
  return mapping;
}

/// Tests that no input of `loop`, which runs, meets the sum.
static Value testApart(OpBuilder &builder, scf::ForOp loop,
                       Reduction &reduction, CTarget &target) {
  std::string isApart = target.define("is_apart", [](StringRef name) {
    return "/* Clang makes this test itself. */\nstatic inline bool " +
           name.str() + R"((const void *sum, const void *first,
                                 const void *last) {
  uintptr_t s = (uintptr_t) sum, f = (uintptr_t) first, l = (uintptr_t) last;
#ifdef __clang__
  return false;
#endif
  return (s + 8 <= f && s + 8 <= l) || (f + 8 <= s && l + 8 <= s);
})";
  });
  Location loc = loop.getLoc();
  Value end =
      arith::SubIOp::create(builder, loc, loop.getUpperBound(), loop.getStep());
  IRMapping first =
      getAddresses(builder, loop, reduction, loop.getLowerBound());
  IRMapping last = getAddresses(builder, loop, reduction, end);
  auto use = [&](ptr::LoadOp load, const IRMapping &at) {
    return usePointer(builder, loc, at.lookupOrDefault(Value(load.getPtr())),
                      load.getType(), Effect::Read);
  };
  Value all;
  for (ptr::LoadOp input : reduction.inputs) {
    Value apart = createCall(
        builder, loc, builder.getI1Type(), isApart,
        {use(reduction.load, first), use(input, first), use(input, last)});
    all = all ? builder.createOrFold<arith::AndIOp>(loc, all, apart) : apart;
  }
  return all;
}

/// Creates the version of `loop` that sums into a variable.
static void accumulate(OpBuilder &builder, scf::ForOp loop,
                       Reduction &reduction) {
  Location loc = loop.getLoc();
  IRMapping before =
      getAddresses(builder, loop, reduction, loop.getLowerBound());
  Value start = builder.clone(*reduction.load, before)->getResult(0);
  Value stored = reduction.store.getValue();
  auto body = [&](OpBuilder &inner, Location, Value index, ValueRange sum) {
    IRMapping mapping;
    mapping.map(loop.getInductionVar(), index);
    mapping.map(Value(reduction.load.getValue()), sum.front());
    for (Operation &op : loop.getBody()->without_terminator())
      if (&op != reduction.load.getOperation() && !isa<ptr::StoreOp>(op))
        inner.clone(op, mapping);
    scf::YieldOp::create(inner, loc, mapping.lookupOrDefault(stored));
  };
  auto version =
      scf::ForOp::create(builder, loc, loop.getLowerBound(),
                         loop.getUpperBound(), loop.getStep(), start, body);
  builder.clone(*reduction.store, before)->setOperand(0, version.getResult(0));
}

static void addVersion(scf::ForOp loop, Reduction &reduction, CTarget &target) {
  OpBuilder builder(loop);
  Location loc = loop.getLoc();
  Value lower = loop.getLowerBound(), upper = loop.getUpperBound();
  Value no =
      arith::ConstantOp::create(builder, loc, builder.getBoolAttr(false));
  Value least = arith::ConstantIndexOp::create(builder, loc, kMinTrips);
  Value trips = builder.createOrFold<arith::SubIOp>(loc, upper, lower);
  Value runs = builder.createOrFold<arith::CmpIOp>(
      loc, arith::CmpIPredicate::slt, lower, upper);
  Value isLong = builder.createOrFold<arith::CmpIOp>(
      loc, arith::CmpIPredicate::sge, trips, least);
  auto test = scf::IfOp::create(
      builder, loc, builder.createOrFold<arith::AndIOp>(loc, runs, isLong),
      [&](OpBuilder &inner, Location) {
        scf::YieldOp::create(inner, loc,
                             testApart(inner, loop, reduction, target));
      },
      [&](OpBuilder &inner, Location) {
        scf::YieldOp::create(inner, loc, no);
      });
  auto choice = scf::IfOp::create(builder, loc, test.getResult(0),
                                  /*withElseRegion=*/true);
  builder.setInsertionPoint(choice.thenYield());
  accumulate(builder, loop, reduction);
  loop->moveBefore(choice.elseYield());
}

static void versionSum(scf::ForOp loop, CTarget &target) {
  std::optional<APInt> trips = loop.getStaticTripCount();
  std::optional<Reduction> reduction = findReduction(loop);
  if (!reduction || (trips && trips->ult(kMinTrips)) ||
      !reduction->load.getType().isInteger() ||
      getVarying(*reduction, loop).contains(reduction->store.getPtr()))
    return;
  addVersion(loop, *reduction, target);
}

namespace {
/// A loop along a row, around one or two short loops that sum into its element.
class Filter {
public:
  Filter(scf::ForOp row, CTarget &target)
      : nest({row}), b(row.getLoc(), row), target(target) {}

  bool match() {
    uint64_t taps = 1;
    scf::ForOp row = nest.front();
    while (auto inner = dyn_cast<scf::ForOp>(nest.back().getBody()->front())) {
      std::optional<APInt> trips = inner.getStaticTripCount();
      if (nest.size() == 3 || !isa<scf::YieldOp>(inner->getNextNode()) ||
          !getConstantIntValue(inner.getLowerBound()) ||
          !getConstantIntValue(inner.getUpperBound()) || !trips)
        return false;
      taps *= trips->getLimitedValue(kMaxTaps + 1);
      nest.push_back(inner);
    }
    std::optional<Reduction> found;
    if (taps < kMinTaps || taps > kMaxTaps || !(found = findReduction(nest)))
      return false;
    reduction = std::move(*found);
    for (scf::ForOp loop : nest) {
      varying.push_back(getVarying(reduction, loop));
      if (varying.back().contains(reduction.store.getPtr()) != (loop == row))
        return false;
    }
    for (Operation *op : reduction.addressOps) {
      if (!isa<arith::MulIOp>(op) || !varying[0].contains(op->getResult(0)))
        continue;
      for (Value factor : op->getOperands())
        if (row.isDefinedOutsideOfLoop(factor) && !getConstantIntValue(factor))
          strides.insert(factor);
    }
    return !strides.empty();
  }

  void addVersion() {
    scf::ForOp row = nest.front();
    Value one = row.getStep();
    Value mayRun = b.createOrFold<arith::CmpIOp>(
        arith::CmpIPredicate::slt, row.getLowerBound(), row.getUpperBound());
    for (Value stride : strides) {
      Value isOne =
          arith::CmpIOp::create(b, arith::CmpIPredicate::eq, stride, one);
      mayRun = b.createOrFold<arith::AndIOp>(mayRun, isOne);
      unitStrides.map(stride, one);
    }
    Value no = arith::ConstantOp::create(b, b.getBoolAttr(false));
    auto test = scf::IfOp::create(b, b.getI1Type(), mayRun,
                                  /*withElseRegion=*/true);
    auto choice =
        scf::IfOp::create(b, test.getResult(0), /*withElseRegion=*/true);
    b.setInsertionPointToStart(test.thenBlock());
    scf::YieldOp::create(b, testApart());
    b.setInsertionPointToStart(test.elseBlock());
    scf::YieldOp::create(b, no);
    b.setInsertionPoint(choice.thenYield());
    createRow();
    row->moveBefore(choice.elseYield());
  }

private:
  void cloneAndFold(Operation *op, IRMapping &mapping) {
    Operation *clone = b.clone(*op, mapping);
    SmallVector<Value> results;
    if (failed(b.tryFold(clone, results)) || results.empty())
      return;
    mapping.map(op->getResults(), results);
    clone->erase();
  }

  /// Computes the addresses in the last iteration of the loops whose bits are
  /// set in `corner`, and in the first of the others.
  IRMapping getCorner(unsigned corner, Value column = {}) {
    IRMapping mapping = unitStrides;
    for (auto [depth, loop] : llvm::enumerate(nest)) {
      Value index = loop.getLowerBound();
      if (corner >> depth & 1)
        index =
            b.createOrFold<arith::SubIOp>(loop.getUpperBound(), loop.getStep());
      mapping.map(loop.getInductionVar(), !depth && column ? column : index);
    }
    for (Operation *op : reduction.addressOps)
      cloneAndFold(op, mapping);
    return mapping;
  }

  /// Tests that no iteration of the row touches what another one writes.
  Value testApart() {
    std::string side = target.define("side", [](StringRef name) {
      return "/* 1 if p is below a row, 2 if above. Clang makes this test "
             "itself. */\nstatic inline int32_t " +
             name.str() + R"((const void *p, const void *first,
                                const void *last, size_t size) {
  uintptr_t at = (uintptr_t) p, f = (uintptr_t) first, l = (uintptr_t) last;
#ifdef __clang__
  return 0;
#endif
  return f >= l ? 0 : (at + size <= f) | (l + size <= at) << 1;
})";
    });
    SmallVector<IRMapping> corners;
    for (unsigned corner = 0; corner < 1u << nest.size(); ++corner)
      corners.push_back(getCorner(corner));
    auto use = [&](ptr::LoadOp load, unsigned corner) {
      // An unused load is not emitted, but spares the pointer a test for null.
      b.clone(*load, corners[corner]);
      return usePointer(b, b.getLoc(),
                        corners[corner].lookupOrDefault(Value(load.getPtr())),
                        load.getType(), Effect::Read);
    };
    Value zero = arith::ConstantOp::create(b, b.getI32IntegerAttr(0)), all;
    for (ptr::LoadOp input : reduction.inputs) {
      unsigned bits =
          std::max(input.getType().getIntOrFloatBitWidth(),
                   reduction.load.getType().getIntOrFloatBitWidth());
      Value size = arith::ConstantIndexOp::create(b, llvm::divideCeil(bits, 8));
      unsigned fixed = 0;
      for (auto [depth, values] : llvm::enumerate(varying))
        fixed |= !values.contains(input.getPtr()) << depth;
      Value sides;
      for (unsigned corner = 0; corner < corners.size(); ++corner) {
        if (corner & fixed)
          continue;
        Value here = createCall(b, b.getLoc(), b.getI32Type(), side,
                                {use(input, corner), use(reduction.load, 0),
                                 use(reduction.load, 1), size});
        sides = sides ? b.createOrFold<arith::AndIOp>(sides, here) : here;
      }
      Value apart =
          arith::CmpIOp::create(b, arith::CmpIPredicate::ne, sides, zero);
      all = all ? b.createOrFold<arith::AndIOp>(all, apart) : apart;
    }
    return all;
  }

  /// Creates an empty copy of `loop`, and gives it a pragma of GCC.
  scf::ForOp createLoop(scf::ForOp loop, ValueRange inits, StringRef key,
                        StringRef pragma) {
    std::string macro = target.define(key, [&](StringRef name) {
      return "#if defined(__clang__) || __GNUC__ < 8\n#define " + name.str() +
             "\n#else\n#define " + name.str() + " _Pragma(\"GCC " +
             pragma.str() + "\")\n#endif";
    });
    auto copy = scf::ForOp::create(b, loop.getLowerBound(),
                                   loop.getUpperBound(), loop.getStep(), inits);
    copy->setDiscardableAttr(kPragmaAttrName, b.getStringAttr(macro));
    b.setInsertionPointToStart(copy.getBody());
    return copy;
  }

  /// Creates the loops from `depth` on, and returns what they make of `sum`.
  Value createSum(unsigned depth, Value sum, IRMapping &mapping) {
    if (depth == nest.size()) {
      mapping.map(Value(reduction.load.getValue()), sum);
      for (Operation &op : nest.back().getBody()->without_terminator())
        if (&op != reduction.load.getOperation() && !isa<ptr::StoreOp>(op))
          cloneAndFold(&op, mapping);
      return mapping.lookupOrDefault(Value(reduction.store.getValue()));
    }
    OpBuilder::InsertionGuard guard(b);
    scf::ForOp loop = createLoop(nest[depth], sum, "unroll",
                                 "unroll " + llvm::utostr(kMaxTaps));
    mapping.map(nest[depth].getInductionVar(), loop.getInductionVar());
    scf::YieldOp::create(
        b, createSum(depth + 1, loop.getRegionIterArg(0), mapping));
    return loop.getResult(0);
  }

  void createRow() {
    Value column = createLoop(nest[0], ValueRange(), "independent", "ivdep")
                       .getInductionVar();
    IRMapping first = getCorner(0, column), mapping = unitStrides;
    mapping.map(nest[0].getInductionVar(), column);
    Value start = b.clone(*reduction.load, first)->getResult(0);
    Value sum = createSum(1, start, mapping);
    b.clone(*reduction.store, first)->setOperand(0, sum);
  }

  SmallVector<scf::ForOp> nest;
  ImplicitLocOpBuilder b;
  CTarget &target;
  Reduction reduction;
  /// What changes in each loop of the nest.
  SmallVector<DenseSet<Value>> varying;
  SetVector<Value> strides;
  IRMapping unitStrides;
};
} // namespace

void ptr_to_emitc::versionReductions(ModuleOp module, CTarget &target) {
  SmallVector<scf::ForOp> loops;
  module.walk([&](scf::ForOp loop) { loops.push_back(loop); });
  for (scf::ForOp loop : loops) {
    Filter filter(loop, target);
    if (filter.match())
      filter.addVersion();
    else
      versionSum(loop, target);
  }
}

void ptr_to_emitc::placePragmas(emitc::FuncOp function) {
  function.walk([](emitc::ForOp loop) {
    OpBuilder builder(loop);
    if (auto macro = dyn_cast_if_present<StringAttr>(
            loop->removeDiscardableAttr(kPragmaAttrName)))
      emitc::VerbatimOp::create(builder, loop.getLoc(), macro.getValue());
  });
}
