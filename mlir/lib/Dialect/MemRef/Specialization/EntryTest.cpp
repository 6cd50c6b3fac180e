//===- EntryTest.cpp - Choose a body by a test on entry -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function whose loops would gain from static strides or from `llvm.noalias`
// becomes a test and two calls: of its old body, and of a copy with those
// facts.
//
// The copy is a function of its own because the test proves only that ranges of
// bytes are apart. That is what `llvm.noalias` says for the time of one call,
// whereas `memref.distinct_objects` would tell LLVM that whole allocations are.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/StridedExtent.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// A dimension up to this size may be unrolled, as those of weights are.
static constexpr int64_t kMaxUnrolledSize = 64;

/// More pairs of ranges than the first number are compared in a loop, and more
/// than the second are not compared.
static constexpr size_t kMaxInlinePairs = 24, kMaxPairs = 16384;

namespace {
/// An argument or a global whose bytes are compared.
struct Buffer {
  /// The position of the argument, if there is no `global`.
  unsigned position;
  FlatSymbolRefAttr global;
  MemRefType type;
  BufferEffects effects;
  bool getsNoAlias = false;
  /// The `memref.distinct_objects` that all of its accesses go through.
  Operation *distinctObjects = nullptr;
};

struct Plan {
  /// The types of the arguments of the copy.
  SmallVector<Type> types;
  /// Each of the first `numWritten` is compared with all that follow it.
  SmallVector<Buffer> buffers;
  size_t numWritten = 0;
};

/// The bytes from `start` to `start + reach`. Addresses wrap around.
struct ByteRange {
  Value start, reach;
};
} // namespace

//===----------------------------------------------------------------------===//
// Planning
//===----------------------------------------------------------------------===//

/// Returns `type` with the strides of a contiguous memref, as far as they pay.
///
/// The stride of a row of an output or of a long input stays dynamic. Padded
/// rows then pass the test too, and LLVM vectorizes along the row. If it knew
/// the stride, it would unroll the row, and gather from several of them.
static MemRefType getLikelyType(MemRefType type, bool isWritten) {
  SmallVector<int64_t> strides;
  int64_t offset;
  if (type.getRank() == 0 || type.getLayout().isIdentity() || isTied(type) ||
      failed(type.getStridesAndOffset(strides, offset)) ||
      llvm::is_contained(type.getShape(), 0))
    return type;
  // Another dimension may be the contiguous one.
  if (strides.back() != 1 && llvm::is_contained(strides, 1))
    return type;

  SmallVector<int64_t> likely = strides;
  int64_t count = 1;
  for (int64_t dim = type.getRank() - 1; dim >= 0; --dim) {
    int64_t size = type.getDimSize(dim);
    if (size == 1 && dim != type.getRank() - 1)
      continue;
    if (ShapedType::isStatic(strides[dim]) && strides[dim] != count)
      return type;
    bool isShort = ShapedType::isStatic(size) && size <= kMaxUnrolledSize;
    if (count > kMaxShortRow && (isWritten || !isShort))
      break;
    likely[dim] = count;
    if (ShapedType::isDynamic(size) || llvm::MulOverflow(count, size, count))
      break;
  }
  if (likely == strides)
    return type;
  return MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), offset, likely));
}

/// Returns the least and the most bytes that an element may take, on any target
/// and after any emulation.
static std::optional<std::pair<int64_t, int64_t>> getSizeBounds(Type element) {
  Polynomial fixed = AddressResolver().getTypeSize(element);
  if (fixed.isConstant())
    return std::pair<int64_t, int64_t>(fixed.constant, fixed.constant);
  auto vector = dyn_cast<VectorType>(element);
  Type scalar = vector ? vector.getElementType() : element;
  if (!scalar.isIntOrIndexOrFloat() || (vector && vector.isScalable()))
    return std::nullopt;
  // A target may pad a short vector to the size of a register.
  int64_t size = llvm::PowerOf2Ceil(DataLayout().getTypeSize(scalar));
  if (vector && vector.getRank() != 0) {
    int64_t row = llvm::PowerOf2Ceil(vector.getShape().back());
    size = std::max<int64_t>(size * row, 16) *
           (vector.getNumElements() / vector.getShape().back());
  }
  return std::pair<int64_t, int64_t>(0, size);
}

static Operation *getDistinctObjectsOp(Value argument) {
  Operation *found = nullptr;
  WalkResult result =
      walkBufferUses(argument, [&](OpOperand &use, UseKind kind) {
        if (!found && isa<DistinctObjectsOp>(use.getOwner())) {
          found = use.getOwner();
          return WalkResult::skip();
        }
        return kind < UseKind::Access ? WalkResult::advance()
                                      : WalkResult::interrupt();
      });
  return result.wasInterrupted() ? nullptr : found;
}

/// Returns true if a loop gains from knowing that the two are apart.
static bool gainsFromPair(const Buffer &lhs, const Buffer &rhs) {
  return (lhs.getsNoAlias || rhs.getsNoAlias) &&
         lhs.effects.hasAny(BufferEffects::InLoop) &&
         rhs.effects.hasAny(BufferEffects::InLoop) &&
         (!lhs.distinctObjects || lhs.distinctObjects != rhs.distinctObjects);
}

/// Chooses the buffers to compare, unless no loop gains from that.
static void planRanges(FunctionOpInterface function,
                       const FunctionEffects &effects, Plan &plan) {
  // All that is accessed, and that the test cannot locate.
  BufferEffects others = effects.unknown;
  if (effects.synchronizes)
    others.flags |= BufferEffects::Accessed;
  SmallVector<Buffer> written, read;
  std::optional<Attribute> space;
  auto add = [&](unsigned position, FlatSymbolRefAttr global, Type anyType,
                 BufferEffects own) {
    auto type = dyn_cast<MemRefType>(anyType);
    if (!type || !type.isStrided() || own.hasAny(BufferEffects::Beyond) ||
        !getSizeBounds(type.getElementType()) ||
        (type.getMemorySpace() && !isa<IntegerAttr>(type.getMemorySpace())) ||
        space.value_or(type.getMemorySpace()) != type.getMemorySpace()) {
      others.flags |= own.flags;
      return;
    }
    space = type.getMemorySpace();
    (own.hasAny(BufferEffects::Written) ? written : read)
        .push_back(Buffer{position, global, type, own});
  };
  for (auto [position, own] : llvm::enumerate(effects.arguments))
    if (own.hasAny(BufferEffects::Accessed) &&
        !function.getArgAttr(position, LLVM::LLVMDialect::getNoAliasAttrName()))
      add(position, nullptr, plan.types[position], own);
  for (auto [name, global] : effects.globals)
    add(0, cast<FlatSymbolRefAttr>(name), global.use.getType(), global.effects);

  size_t numWritten = written.size();
  SmallVector<Buffer> buffers = std::move(written);
  llvm::append_range(buffers, read);
  if (numWritten * buffers.size() > kMaxPairs)
    return;
  for (Buffer &buffer : buffers) {
    if (buffer.global)
      continue;
    buffer.getsNoAlias = !buffer.effects.conflictsWith(others);
    buffer.distinctObjects =
        getDistinctObjectsOp(function.getArgument(buffer.position));
  }
  bool gains = llvm::any_of(llvm::seq(numWritten), [&](size_t first) {
    return llvm::any_of(llvm::drop_begin(buffers, first + 1),
                        [&](const Buffer &other) {
                          return gainsFromPair(buffers[first], other);
                        });
  });
  if (gains) {
    plan.buffers = std::move(buffers);
    plan.numWritten = numWritten;
  }
}

static std::optional<Plan> makePlan(FunctionOpInterface function,
                                    const FunctionEffects &effects) {
  Plan plan;
  for (auto [type, own] :
       llvm::zip_equal(function.getArgumentTypes(), effects.arguments)) {
    auto memref = dyn_cast<MemRefType>(type);
    plan.types.push_back(type);
    if (memref && own.hasAny(BufferEffects::InLoop))
      plan.types.back() =
          getLikelyType(memref, own.hasAny(BufferEffects::Written));
  }
  planRanges(function, effects, plan);
  if (plan.buffers.empty() &&
      llvm::equal(plan.types, function.getArgumentTypes()))
    return std::nullopt;
  return plan;
}

//===----------------------------------------------------------------------===//
// The test
//===----------------------------------------------------------------------===//

namespace {
/// Builds a conjunction without branches. An empty or null memref is never
/// accessed, so its range may pass or fail.
class TestBuilder {
public:
  TestBuilder(OpBuilder &builder, Location loc) : builder(builder), loc(loc) {}

  Value build(ValueRange arguments, const FunctionEffects &effects,
              const Plan &plan);

  /// The arithmetic of `getExtremePosition`, for dynamic strides that are not
  /// negative. Minima and maxima would double the time of the test.
  Value add(Value lhs, Value rhs) { return apply<arith::AddIOp>(lhs, rhs); }
  Value multiply(Value lhs, Value rhs) {
    return apply<arith::MulIOp>(lhs, rhs);
  }
  Value decrement(Value number) { return apply<arith::SubIOp>(number, get(1)); }
  Value clamp(Extreme extreme, Value reach, Value stride) {
    bool ascends = getConstantIntValue(stride).value_or(0) >= 0;
    return ascends == (extreme == Extreme::Highest) ? reach : get(0);
  }

private:
  struct Metadata {
    Value offset;
    SmallVector<Value> sizes, strides;
  };

  /// Requires that `memref` can be cast to `type`, and that no dynamic stride
  /// is negative or, if it `hasWrittenRows`, lets them overlap. Returns its
  /// metadata, with the contiguous dimension last.
  Metadata testLayout(Value memref, MemRefType type, bool hasWrittenRows);
  /// Returns an extreme position of the dimensions from `firstDim` on.
  Value getPosition(Extreme extreme, const Metadata &metadata,
                    size_t firstDim = 0) {
    return getExtremePosition(*this, extreme, get(0),
                              ArrayRef(metadata.sizes).drop_front(firstDim),
                              ArrayRef(metadata.strides).drop_front(firstDim));
  }
  ByteRange getRange(Value memref, const Metadata &metadata);
  /// Requires that `count` elements of `size` bytes fit in a signed index.
  void limitCount(Value count, int64_t size, Value pointer);
  Value areApart(ByteRange lhs, ByteRange rhs);
  void testRangesInLoop(ArrayRef<ByteRange> ranges, size_t numWritten);

  Value get(OpFoldResult number) {
    return getValueOrCreateConstantIndexOp(builder, loc, number);
  }
  Value get(int64_t number) { return get(builder.getIndexAttr(number)); }
  template <typename OpTy>
  Value apply(Value lhs, Value rhs) {
    return builder.createOrFold<OpTy>(loc, lhs, rhs);
  }
  Value compare(arith::CmpIPredicate predicate, Value lhs, Value rhs) {
    return builder.createOrFold<arith::CmpIOp>(loc, predicate, lhs, rhs);
  }
  void require(Value condition) {
    holds = holds ? apply<arith::AndIOp>(holds, condition) : condition;
  }

  OpBuilder &builder;
  Location loc;
  Value holds;
  /// The bits of all limited counts, of which the top `countShift` must be 0.
  Value counts;
  unsigned countShift = 0;
};
} // namespace

/// Returns true if the first stride of `type` is 1, and the last is not.
static bool isColumnMajor(MemRefType type) {
  SmallVector<int64_t> strides = type.getStridesAndOffset().first;
  return !strides.empty() && strides.front() == 1 && strides.back() != 1;
}

TestBuilder::Metadata TestBuilder::testLayout(Value memref, MemRefType type,
                                              bool hasWrittenRows) {
  auto op = ExtractStridedMetadataOp::create(builder, loc, memref);
  Metadata metadata = {get(op.getConstifiedMixedOffset()),
                       getValueOrCreateConstantIndexOp(
                           builder, loc, op.getConstifiedMixedSizes()),
                       getValueOrCreateConstantIndexOp(
                           builder, loc, op.getConstifiedMixedStrides())};
  if (cast<MemRefType>(memref.getType()).getLayout().isIdentity())
    return metadata;

  SmallVector<int64_t> strides = type.getStridesAndOffset().first;
  SmallVector<int64_t> shape(type.getShape());
  if (isColumnMajor(type)) {
    std::reverse(shape.begin(), shape.end());
    std::reverse(strides.begin(), strides.end());
    std::reverse(metadata.sizes.begin(), metadata.sizes.end());
    std::reverse(metadata.strides.begin(), metadata.strides.end());
  }
  for (int64_t dim = type.getRank() - 1; dim >= 0; --dim) {
    Value &stride = metadata.strides[dim];
    if (getConstantIntValue(stride))
      continue;
    if (ShapedType::isStatic(strides[dim])) {
      Value expected = get(strides[dim]);
      require(compare(arith::CmpIPredicate::eq, stride, expected));
      stride = expected;
    } else if (shape[dim] != 1) {
      // The loop passes take different indices to reach different elements.
      Value below = hasWrittenRows
                        ? getPosition(Extreme::Highest, metadata, dim + 1)
                        : get(-1);
      require(compare(arith::CmpIPredicate::sgt, stride, below));
    }
  }
  return metadata;
}

ByteRange TestBuilder::getRange(Value memref, const Metadata &metadata) {
  auto [least, most] =
      *getSizeBounds(cast<MemRefType>(memref.getType()).getElementType());
  Value lowest = getPosition(Extreme::Lowest, metadata);
  Value span =
      apply<arith::SubIOp>(getPosition(Extreme::Highest, metadata), lowest);
  Value first = add(metadata.offset, lowest);
  Value reach = multiply(span, get(most));
  reach = add(reach, get(most - 1));
  if (least != most) {
    require(compare(arith::CmpIPredicate::sge, first, get(0)));
    reach = add(reach, multiply(first, get(most - least)));
  }
  Value pointer = ExtractAlignedPointerAsIndexOp::create(builder, loc, memref);
  limitCount(least == most ? span : add(span, first), most, pointer);
  return {add(pointer, multiply(first, get(least))), reach};
}

/// The width of an index is not known here, so a shift finds it. A bit of
/// `pointer` keeps that from being folded in 64 bits.
void TestBuilder::limitCount(Value count, int64_t size, Value pointer) {
  unsigned shift = llvm::Log2_64_Ceil(std::max<int64_t>(size, 1)) + 1;
  std::optional<int64_t> known = getConstantIntValue(count);
  if (known && *known < (int64_t(1) << 32 >> shift))
    return;
  counts = apply<arith::OrIOp>(
      counts ? counts : apply<arith::AndIOp>(pointer, get(1)), count);
  countShift = std::max(countShift, shift);
}

/// The last byte of `lhs` is before `rhs`, or so far behind its start that both
/// fit in between. This is right even if an index is narrower than an address,
/// as the sum of the reaches does not wrap.
Value TestBuilder::areApart(ByteRange lhs, ByteRange rhs) {
  Value distance = apply<arith::SubIOp>(add(lhs.start, lhs.reach), rhs.start);
  return compare(arith::CmpIPredicate::ugt, distance,
                 add(lhs.reach, rhs.reach));
}

void TestBuilder::testRangesInLoop(ArrayRef<ByteRange> ranges,
                                   size_t numWritten) {
  int64_t count = ranges.size();
  auto type = MemRefType::get({count}, builder.getIndexType());
  Value starts = AllocaOp::create(builder, loc, type);
  Value reaches = AllocaOp::create(builder, loc, type);
  for (auto [position, range] : llvm::enumerate(ranges)) {
    Value index = get(int64_t(position));
    StoreOp::create(builder, loc, range.start, starts, index);
    StoreOp::create(builder, loc, range.reach, reaches, index);
  }
  auto load = [&](Value index) {
    return ByteRange{LoadOp::create(builder, loc, starts, index),
                     LoadOp::create(builder, loc, reaches, index)};
  };

  Value zero = get(int64_t(0)), one = get(1), end = get(count);
  Value endOfWritten = get(int64_t(numWritten));
  Value yes = arith::ConstantIntOp::create(builder, loc, 1, /*width=*/1);
  auto outer = scf::ForOp::create(builder, loc, zero, endOfWritten, one,
                                  ValueRange(yes));
  builder.setInsertionPointToStart(outer.getBody());
  ByteRange written = load(outer.getInductionVar());
  Value next = add(outer.getInductionVar(), one);
  Value soFar = outer.getRegionIterArgs().front();
  auto inner =
      scf::ForOp::create(builder, loc, next, end, one, ValueRange(soFar));
  scf::YieldOp::create(builder, loc, inner.getResults());
  builder.setInsertionPointToStart(inner.getBody());
  Value apart = areApart(written, load(inner.getInductionVar()));
  scf::YieldOp::create(
      builder, loc,
      apply<arith::AndIOp>(inner.getRegionIterArgs().front(), apart));
  builder.setInsertionPointAfter(outer);
  require(outer.getResult(0));
}

Value TestBuilder::build(ValueRange arguments, const FunctionEffects &effects,
                         const Plan &plan) {
  SmallVector<std::optional<Metadata>> metadata(arguments.size());
  for (auto [argument, type, own, tested] :
       llvm::zip_equal(arguments, plan.types, effects.arguments, metadata))
    if (argument.getType() != type)
      tested = testLayout(argument, cast<MemRefType>(type),
                          own.hasAny(BufferEffects::Written));

  SmallVector<ByteRange> ranges;
  for (const Buffer &buffer : plan.buffers) {
    Value memref = buffer.global
                       ? Value(GetGlobalOp::create(builder, loc, buffer.type,
                                                   buffer.global))
                       : arguments[buffer.position];
    if (!buffer.global && metadata[buffer.position]) {
      ranges.push_back(getRange(memref, *metadata[buffer.position]));
      continue;
    }
    // Any other layout may have its strides in any order.
    MemRefType type = buffer.type;
    bool hasWrittenRows = buffer.effects.hasAny(BufferEffects::Written) &&
                          (type.isLastDimUnitStride() || isColumnMajor(type)) &&
                          !isTied(type);
    ranges.push_back(
        getRange(memref, testLayout(memref, type, hasWrittenRows)));
  }
  if (counts) {
    Value shift = get(int64_t(countShift));
    Value low =
        apply<arith::ShRUIOp>(apply<arith::ShLIOp>(counts, shift), shift);
    require(compare(arith::CmpIPredicate::eq, low, counts));
  }

  size_t numPairs = plan.numWritten * ranges.size() -
                    plan.numWritten * (plan.numWritten + 1) / 2;
  if (numPairs > kMaxInlinePairs) {
    testRangesInLoop(ranges, plan.numWritten);
    return holds;
  }
  for (size_t first : llvm::seq(plan.numWritten))
    for (size_t second : llvm::seq(first + 1, ranges.size()))
      if (plan.buffers[first].getsNoAlias || plan.buffers[second].getsNoAlias)
        require(areApart(ranges[first], ranges[second]));
  return holds;
}

/// Erases the ops of `block` that folding has left unused, and repeated
/// constants.
static void tidy(Block &block) {
  DenseMap<Attribute, Value> constants;
  for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block)))
    if (isOpTriviallyDead(&op))
      op.erase();
  for (auto op :
       llvm::make_early_inc_range(block.getOps<arith::ConstantOp>())) {
    auto [it, isNew] = constants.try_emplace(op.getValue(), op.getResult());
    if (!isNew) {
      op.getResult().replaceAllUsesWith(it->second);
      op.erase();
    }
  }
}

//===----------------------------------------------------------------------===//
// The two bodies
//===----------------------------------------------------------------------===//

/// Returns a private function that has taken the body of `function`.
static func::FuncOp outlineBody(func::FuncOp function) {
  auto body = cast<func::FuncOp>(function->cloneWithoutRegions());
  body.getBody().takeBody(function.getBody());
  body.setPrivate();
  body.setNoInline(false);
  body->removeAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName());
  // LLVM takes no visibility on an internal function.
  body->removeAttr("visibility_");
  body->setAttr(
      "llvm.linkage",
      LLVM::LinkageAttr::get(function.getContext(), LLVM::Linkage::Internal));
  // These may say how the outer function is called.
  body.removeResAttrsAttr();
  for (auto [position, argument] : llvm::enumerate(body.getArguments()))
    if (!isAddress(argument))
      body.setArgAttrs(position, ArrayRef<NamedAttribute>());
  return body;
}

/// Gives `function` a subprogram of its own, if it has debug information.
static void renewSubprogram(Operation *function) {
  auto loc = function->getLoc()
                 ->findInstanceOf<FusedLocWith<LLVM::DISubprogramAttr>>();
  if (!loc)
    return;
  MLIRContext *context = function->getContext();
  LLVM::DISubprogramAttr old = loc.getMetadata();
  Attribute renewed = LLVM::DISubprogramAttr::get(
      context, old.getRecId(), old.getIsRecSelf(),
      DistinctAttr::create(UnitAttr::get(context)), old.getCompileUnit(),
      old.getScope(), old.getName(), old.getLinkageName(), old.getFile(),
      old.getLine(), old.getScopeLine(), old.getSubprogramFlags(),
      old.getType(), old.getRetainedNodes(), old.getAnnotations());
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](LLVM::DISubprogramAttr attr) -> Attribute {
    return attr == old ? renewed : Attribute(attr);
  });
  replacer.recursivelyReplaceElementsIn(function, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/true);
}

static void addNoAlias(FunctionOpInterface copy, const Plan &plan) {
  FactWriter writer(copy);
  for (const Buffer &buffer : plan.buffers)
    if (buffer.getsNoAlias)
      writer.add(buffer.position, LLVM::LLVMDialect::getNoAliasAttrName());
}

FunctionOpInterface specialization::addEntryTest(
    FunctionOpInterface op, const FunctionEffects &effects,
    SymbolTable &symbols, const FrozenRewritePatternSet &patterns) {
  auto function = dyn_cast<func::FuncOp>(op.getOperation());
  if (!function || op->hasAttr(kSpecializedAttrName) ||
      op->hasAttr("func.varargs"))
    return nullptr;
  std::optional<Plan> plan = makePlan(op, effects);
  if (!plan)
    return nullptr;

  OpBuilder builder(op.getContext());
  op->setAttr(kSpecializedAttrName, builder.getUnitAttr());
  func::FuncOp general = outlineBody(function);
  FactWriter(general).addEffects(effects);
  func::FuncOp copy = general.clone();
  renewSubprogram(general);
  renewSubprogram(copy);
  // To inline the copy would lose `llvm.noalias`. LLVM keeps it when it does.
  copy.setNoInline(true);
  addNoAlias(copy, *plan);
  general.setSymName((function.getSymName() + "_general").str());
  copy.setSymName((function.getSymName() + "_specialized").str());
  symbols.insert(general, std::next(op->getIterator()));
  symbols.insert(copy, std::next(op->getIterator()));
  refineArguments(copy, plan->types, patterns);

  Location loc = op.getLoc();
  Block *entry = function.addEntryBlock();
  builder.setInsertionPointToStart(entry);
  Value holds =
      TestBuilder(builder, loc).build(entry->getArguments(), effects, *plan);
  auto choice =
      scf::IfOp::create(builder, loc, function.getResultTypes(), holds,
                        /*addThenBlock=*/true, /*addElseBlock=*/true);
  func::ReturnOp::create(builder, loc, choice.getResults());
  auto addCall = [&](Block *block, func::FuncOp callee) {
    builder.setInsertionPointToStart(block);
    SmallVector<Value> operands(entry->getArguments());
    for (auto [operand, type] :
         llvm::zip_equal(operands, callee.getArgumentTypes()))
      if (operand.getType() != type)
        operand = CastOp::create(builder, loc, type, operand);
    auto call = func::CallOp::create(builder, loc, callee, operands);
    scf::YieldOp::create(builder, loc, call.getResults());
  };
  addCall(&choice.getThenRegion().front(), copy);
  addCall(&choice.getElseRegion().front(), general);
  tidy(*entry);
  return copy;
}
