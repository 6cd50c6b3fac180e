//===- Rewrite.cpp - Replace allocations by views of arenas ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An arena is made in the entry block, with the unit and the start of each of
// its sections. A buffer becomes a view where it was allocated, so that its
// sizes are at hand. Only arith ops compute offsets, as affine ops could not
// take all values.
//
//===----------------------------------------------------------------------===//

#include "Outlining.h"
#include "Plan.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/Utils/LayoutExtent.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

static std::string getName(const Quantity &quantity,
                           FunctionOpInterface function) {
  auto argument = dyn_cast<BlockArgument>(quantity.value);
  if (!argument)
    return "size";
  unsigned position = argument.getArgNumber();
  if (!quantity.dim)
    return llvm::formatv("arg{0}", position).str();
  if (auto names = function.getArgAttrOfType<ArrayAttr>(
          position, ptr::PtrDialect::kDimsAttrName))
    if (auto name = cast<StringAttr>(names[*quantity.dim]); !name.empty())
      return name.str();
  return llvm::formatv("arg{0}_dim{1}", position, *quantity.dim).str();
}

ptr::ArenaSize arena::describeBytes(const Arena &arena,
                                    ByteCount Section::*field,
                                    FunctionOpInterface function) {
  MLIRContext *context = function->getContext();
  ptr::ArenaSize result = {getAffineConstantExpr(0, context), {}};
  // The symbols are in the order of the arguments.
  SmallVector<Quantity> quantities;
  auto find = [&](const Quantity &quantity) {
    return llvm::find_if(quantities, [&](const Quantity &other) {
      return other.value == quantity.value && other.dim == quantity.dim;
    });
  };
  for (const Section &section : arena.sections)
    if (const Unit *unit = section.size.unit)
      for (const Unit::Term &term : unit->terms)
        for (const Quantity &factor : term.factors)
          if (find(factor) == quantities.end())
            quantities.push_back(factor);
  auto getOrder = [](const Quantity &quantity) {
    auto argument = dyn_cast<BlockArgument>(quantity.value);
    return std::make_pair(argument ? argument.getArgNumber() : ~0u,
                          quantity.dim);
  };
  llvm::sort(quantities, [&](const Quantity &lhs, const Quantity &rhs) {
    return getOrder(lhs) < getOrder(rhs);
  });
  for (const Quantity &quantity : quantities)
    result.symbols.push_back(
        StringAttr::get(context, getName(quantity, function)));

  int64_t fixed = 0;
  for (const Section &section : arena.sections) {
    const ByteCount &bytes = section.*field;
    fixed += bytes.fixed;
    if (!bytes.unit)
      continue;
    for (const Unit::Term &term : bytes.unit->terms) {
      AffineExpr product = getAffineConstantExpr(1, context);
      for (const Quantity &factor : term.factors)
        product = product * getAffineSymbolExpr(
                                find(factor) - quantities.begin(), context);
      result.bytes = result.bytes + product * term.coefficient *
                                        static_cast<int64_t>(bytes.perUnit);
    }
  }
  result.bytes = result.bytes + fixed;
  return result;
}

static MemRefType getArenaType(const Arena &arena, MLIRContext *context) {
  int64_t size = ShapedType::kDynamic;
  if (arena.isStatic())
    size = arena.sections.front().size.fixed;
  return MemRefType::get({size}, IntegerType::get(context, 8), AffineMap(),
                         arena.memorySpace);
}

namespace {
/// Creates arithmetic on indices, in which null stands for 0.
struct IndexBuilder : ImplicitLocOpBuilder {
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(*this, getLoc(), value);
  }
  Value add(Value lhs, Value rhs) {
    if (!lhs || !rhs)
      return lhs ? lhs : rhs;
    return arith::AddIOp::create(*this, getLoc(), lhs, rhs);
  }
  Value add(Value lhs, uint64_t rhs) {
    return rhs == 0 ? lhs : add(lhs, constant(rhs));
  }
  Value multiply(Value lhs, int64_t rhs) {
    if (rhs == 0 || rhs == 1)
      return rhs == 0 ? Value() : lhs;
    return arith::MulIOp::create(*this, getLoc(), lhs, constant(rhs));
  }
  Value roundUp(Value value, llvm::Align alignment) {
    Value sum = add(value, alignment.value() - 1);
    return arith::AndIOp::create(*this, getLoc(), sum,
                                 constant(-int64_t(alignment.value())));
  }

  /// Returns whether an odd number of iterations of `loop` have ended.
  Value isOddIteration(LoopLikeOpInterface loop);

  /// `call`, if not null, gives the arguments that the unit is in terms of.
  Value getUnit(const Unit &unit, Operation *call);

  /// The unit and the start of a section.
  struct SectionValues {
    Value unit, start;
  };

  /// Returns the size of the dynamic `arena`, and fills `sections`.
  Value getSize(const Arena &arena, Operation *call,
                SmallVectorImpl<SectionValues> &sections);
};

class PlanRewriter {
public:
  PlanRewriter(const Plan &plan, SymbolTableCollection &symbols, bool isManual,
               bool hasOutlinedLoops)
      : plan(plan), function(plan.function->op), symbols(symbols),
        isManual(isManual), hasOutlinedLoops(hasOutlinedLoops),
        builder(function.getLoc(), function.getContext()) {}

  void run();

private:
  /// Where a buffer is. Without an arena, it is left.
  struct Place {
    Value arena;
    IndexBuilder::SectionValues section;
  };

  Value createAlloc(const Arena &arena, Value size);
  void createDealloc(Value memref);
  Value createGlobal(const Arena &arena);
  Value createArgument(const Arena &arena);
  Value createArena(const Arena &arena);
  Value createOffset(const Buffer &buffer, const Place &place);
  void replaceAlloc(AllocOp op, Value arena, Value offset);
  void passArena(const Buffer &buffer, Value arena, Value offset);

  Place &getPlace(const Buffer &buffer) {
    return places[&buffer - plan.buffers.data()];
  }

  const Plan &plan;
  FunctionOpInterface function;
  SymbolTableCollection &symbols;
  bool isManual;
  bool hasOutlinedLoops;
  IndexBuilder builder;
  std::vector<Place> places;
  /// The offsets of the static buffers so far, which are in the entry block.
  DenseMap<uint64_t, Value> constants;
};
} // namespace

Value IndexBuilder::isOddIteration(LoopLikeOpInterface loop) {
  Value variable = *loop.getSingleInductionVar();
  auto materialize = [&](OpFoldResult number) -> Value {
    if (auto value = dyn_cast<Value>(number))
      return value;
    int64_t value = cast<IntegerAttr>(cast<Attribute>(number)).getInt();
    return arith::ConstantOp::create(*this, getLoc(),
                                     getIntegerAttr(variable.getType(), value));
  };
  Value lower = materialize(*loop.getSingleLowerBound());
  Value distance = arith::SubIOp::create(*this, getLoc(), variable, lower);
  Value step = materialize(*loop.getSingleStep());
  Value count = arith::DivUIOp::create(*this, getLoc(), distance, step);
  Value one = materialize(getIndexAttr(1));
  Value bit = arith::AndIOp::create(*this, getLoc(), count, one);
  return arith::CmpIOp::create(*this, getLoc(), arith::CmpIPredicate::eq, bit,
                               one);
}

Value IndexBuilder::getUnit(const Unit &unit, Operation *call) {
  Value sum;
  for (const Unit::Term &term : unit.terms) {
    Value product;
    for (const Quantity &factor : term.factors) {
      Value value = factor.value;
      if (call)
        value = call->getOperand(cast<BlockArgument>(value).getArgNumber());
      if (factor.dim)
        value = DimOp::create(*this, getLoc(), value, constant(*factor.dim));
      if (product)
        value = arith::MulIOp::create(*this, getLoc(), product, value);
      product = value;
    }
    sum = add(sum, multiply(product, term.coefficient));
  }
  if (!unit.hasNegativeTerm() &&
      unit.allQuantities(
          [](const Quantity &quantity) { return quantity.dim.has_value(); }))
    return sum;
  return arith::MaxSIOp::create(*this, getLoc(), sum, constant(0));
}

Value IndexBuilder::getSize(const Arena &arena, Operation *call,
                            SmallVectorImpl<SectionValues> &sections) {
  Value size;
  for (const Section &section : arena.sections) {
    const ByteCount &bytes = section.size;
    Value unit = bytes.unit ? getUnit(*bytes.unit, call) : Value();
    sections.push_back({unit, size});
    if (section.isRounded && !call)
      sections.back().start = roundUp(size, arena.alignment);
    size = add(add(size, multiply(unit, bytes.perUnit)), bytes.fixed);
  }
  return size;
}

//===----------------------------------------------------------------------===//
// Arenas
//===----------------------------------------------------------------------===//

Value PlanRewriter::createAlloc(const Arena &arena, Value size) {
  auto alloc =
      AllocOp::create(builder, getArenaType(arena, builder.getContext()),
                      size ? ValueRange(size) : ValueRange(),
                      arena.alignment == 1
                          ? IntegerAttr()
                          : builder.getI64IntegerAttr(arena.alignment.value()));
  if (isManual)
    alloc->setAttr(bufferization::BufferizationDialect::kManualDeallocation,
                   builder.getUnitAttr());
  return alloc;
}

void PlanRewriter::createDealloc(Value memref) {
  auto dealloc = memref::DeallocOp::create(builder, memref);
  if (isManual)
    dealloc->setAttr(bufferization::BufferizationDialect::kManualDeallocation,
                     builder.getUnitAttr());
}

Value PlanRewriter::createGlobal(const Arena &arena) {
  MemRefType type = getArenaType(arena, builder.getContext());
  OpBuilder detached(builder.getContext());
  auto global = GlobalOp::create(
      detached, function.getLoc(), (function.getName() + "_arena").str(),
      builder.getStringAttr("private"), type,
      /*initial_value=*/builder.getUnitAttr(), /*constant=*/false,
      builder.getI64IntegerAttr(arena.alignment.value()));
  StringAttr name = symbols.getSymbolTable(function->getParentOp())
                        .insert(global, function->getIterator());
  return GetGlobalOp::create(builder, type, name.getValue());
}

Value PlanRewriter::createArgument(const Arena &arena) {
  NamedAttrList attributes;
  attributes.append("llvm.align",
                    builder.getI64IntegerAttr(arena.alignment.value()));
  attributes.append("llvm.noalias", builder.getUnitAttr());
  if (!arena.memorySpace && arena.sections.front().size.fixed != 0)
    attributes.append("llvm.nonnull", builder.getUnitAttr());
  if (plan.isEntryPoint)
    attributes.append(
        ptr::ArenaSize::kAttrName,
        describeBytes(arena, &Section::size, function).getAttribute());
  unsigned position = function.getNumArguments();
  // The type of a `func.func` takes any argument.
  (void)function.insertArgument(
      position, getArenaType(arena, builder.getContext()),
      attributes.getDictionary(builder.getContext()), function.getLoc());
  return function.getArgument(position);
}

/// Up to this size, the time to allocate an arena matters.
static constexpr uint64_t kMaxSmallArena = 16384;
/// Up to this alignment, the padding of an arena does not.
static constexpr uint64_t kMaxPaddedAlignment = 256;

/// Returns the alignment at which the static `arena` is to start in memory with
/// that much padding, or nothing if it is to be used as it is.
static llvm::MaybeAlign getPadding(const Arena &arena) {
  if (!arena.isStatic() || arena.alignment > kMaxPaddedAlignment)
    return std::nullopt;
  // LLVM replaces an argument that is a constant address before it inlines the
  // call, and so loses `llvm.noalias`. It cannot tell this bit of the address.
  if (arena.kind == ArenaKind::Global)
    return llvm::Align(2 * arena.alignment.value());
  // A plain `malloc` is faster than `aligned_alloc`, and LLVM can follow its
  // result through a view, but not through an aligned `memref.alloc`.
  if (arena.kind == ArenaKind::Heap &&
      arena.sections.front().size.fixed <= kMaxSmallArena)
    return arena.alignment;
  return std::nullopt;
}

Value PlanRewriter::createArena(const Arena &arena) {
  builder.setInsertionPoint(arena.start);
  SmallVector<IndexBuilder::SectionValues, 1> sections;
  Value size;
  if (arena.isStatic())
    sections.emplace_back();
  else
    size = builder.getSize(arena, /*call=*/nullptr, sections);

  llvm::MaybeAlign padding =
      hasOutlinedLoops ? getPadding(arena) : std::nullopt;
  Arena padded;
  if (padding) {
    padded.memorySpace = arena.memorySpace;
    if (arena.kind == ArenaKind::Global)
      padded.alignment = arena.alignment;
    padded.sections.emplace_back().size.fixed =
        arena.sections.front().size.fixed + padding->value() -
        padded.alignment.value();
  }

  Value value;
  switch (arena.kind) {
  case ArenaKind::Heap:
    value = createAlloc(padding ? padded : arena, size);
    for (Block &block : function.getFunctionBody()) {
      if (!isa<func::ReturnOp>(block.back()))
        continue;
      builder.setInsertionPoint(&block.back());
      createDealloc(value);
    }
    break;
  case ArenaKind::Global:
    value = createGlobal(padding ? padded : arena);
    break;
  case ArenaKind::Argument:
    value = createArgument(arena);
    break;
  }
  if (padding) {
    builder.setInsertionPoint(arena.start);
    value =
        createAlignedView(builder, builder.getLoc(), value,
                          getArenaType(arena, builder.getContext()), *padding);
  }
  for (auto [section, values] : llvm::zip_equal(arena.sections, sections))
    for (Buffer *buffer : section.buffers)
      getPlace(*buffer) = {value, values};
  return value;
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

Value PlanRewriter::createOffset(const Buffer &buffer, const Place &place) {
  if (!place.section.unit) {
    Value &constant = constants[buffer.offset.fixed];
    if (!constant) {
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPoint(
          plan.function->timeline[buffer.time].context.top);
      constant = builder.constant(buffer.offset.fixed);
    }
    return constant;
  }
  Value offset = builder.multiply(place.section.unit, buffer.offset.perUnit);
  if (buffer.isRounded)
    offset = builder.roundUp(offset, buffer.alignment);
  offset = builder.add(builder.add(place.section.start, offset),
                       buffer.offset.fixed);
  return offset ? offset : builder.constant(0);
}

/// The affine ops take the size of an allocation for a symbol, but not that of
/// a `memref.reinterpret_cast`.
static void forwardSizes(AllocOp op) {
  walkBufferUses(op.getResult(), [&](OpOperand &use, UseKind) {
    if (isa<CastOp>(use.getOwner()))
      return WalkResult::advance();
    auto dim = dyn_cast<DimOp>(use.getOwner());
    std::optional<int64_t> index = dim ? dim.getConstantIndex() : std::nullopt;
    MemRefType type = op.getType();
    if (!index || *index < 0 || *index >= type.getRank())
      return WalkResult::skip();
    OpBuilder builder(dim);
    Value size = type.isDynamicDim(*index)
                     ? op.getDynamicSizes()[type.getDynamicDimIndex(*index)]
                     : arith::ConstantIndexOp::create(builder, dim.getLoc(),
                                                      type.getDimSize(*index))
                           .getResult();
    dim.getResult().replaceAllUsesWith(size);
    return WalkResult::skip();
  });
}

void PlanRewriter::replaceAlloc(AllocOp op, Value arena, Value offset) {
  MemRefType type = op.getType();
  Location loc = op.getLoc();
  Value view;
  if (type.getLayout().isIdentity()) {
    view = ViewOp::create(builder, type, arena, offset, op.getDynamicSizes());
  } else {
    forwardSizes(op);
    SmallVector<Value> operands(op->getOperands());
    Value extent =
        computeLayoutExtents(builder, loc, type, operands).front().size;
    auto flatType =
        MemRefType::get({ShapedType::kDynamic}, type.getElementType(),
                        AffineMap(), type.getMemorySpace());
    Value flat = ViewOp::create(builder, flatType, arena, offset, extent);
    AffineMap map = *getStridedMetadataMap(type);
    SmallVector<OpFoldResult> metadata;
    for (AffineExpr expr : map.getResults()) {
      if (auto constant = dyn_cast<AffineConstantExpr>(expr))
        metadata.push_back(builder.getIndexAttr(constant.getValue()));
      else
        metadata.push_back(
            affine::expandAffineExpr(builder, loc, expr, {}, operands));
    }
    ArrayRef<OpFoldResult> all = metadata;
    view = ReinterpretCastOp::create(builder, type, flat, all.front(),
                                     all.slice(1, type.getRank()),
                                     all.take_back(type.getRank()));
  }
  op.getResult().replaceAllUsesWith(view);
  op.erase();
}

/// Without an `arena`, the call gets an allocation of its own.
void PlanRewriter::passArena(const Buffer &buffer, Value arena, Value offset) {
  auto call = cast<func::CallOp>(buffer.op);
  const Arena &callee = *buffer.calleeArena;
  SmallVector<IndexBuilder::SectionValues, 1> sections;
  Value size =
      callee.isStatic() ? Value() : builder.getSize(callee, call, sections);
  Value operand;
  if (arena) {
    operand =
        ViewOp::create(builder, getArenaType(callee, call.getContext()), arena,
                       offset, size ? ValueRange(size) : ValueRange());
  } else {
    operand = createAlloc(callee, size);
    builder.setInsertionPointAfter(call);
    createDealloc(operand);
  }
  call.getOperandsMutable().append(operand);
  if (ArrayAttr attributes = call.getArgAttrsAttr()) {
    SmallVector<Attribute> extended(attributes.getValue());
    extended.resize(call.getNumOperands(), builder.getDictionaryAttr({}));
    call.setArgAttrsAttr(builder.getArrayAttr(extended));
  }
}

void PlanRewriter::run() {
  places.resize(plan.buffers.size());
  SmallVector<Value> arenas;
  arenas.reserve(plan.arenas.size());
  for (const Arena &arena : plan.arenas)
    arenas.push_back(createArena(arena));
  // Its callers can now see what the function writes.
  if (llvm::any_of(plan.arenas, [](const Arena &arena) {
        return arena.kind != ArenaKind::Heap;
      })) {
    function->removeAttr("llvm.readnone");
    function->removeAttr("memory_effects");
  }

  Value spareOffset;
  for (const Buffer &buffer : plan.buffers) {
    const Place &place = getPlace(buffer);
    builder.setInsertionPoint(buffer.op);
    builder.setLoc(buffer.op->getLoc());
    Value offset = place.arena ? createOffset(buffer, place) : Value();
    if (buffer.isSpare) {
      spareOffset = offset;
      continue;
    }
    if (buffer.isCarried && offset) {
      Value isOdd = builder.isOddIteration(
          cast<LoopLikeOpInterface>(buffer.op->getParentOp()));
      offset = arith::SelectOp::create(builder, isOdd, spareOffset, offset);
    }
    if (buffer.calleeArena)
      passArena(buffer, place.arena, offset);
    else if (place.arena)
      replaceAlloc(cast<AllocOp>(buffer.op), place.arena, offset);
  }

  for (const Plan::Deallocation &deallocation : plan.deallocations) {
    SmallVector<Value> earlier;
    for (unsigned index : deallocation.arenas)
      earlier.push_back(arenas[index]);
    spareArenas(deallocation.op, deallocation.operands, earlier);
  }
}

void arena::applyPlan(const Plan &plan, SymbolTableCollection &symbols,
                      bool isManual, bool hasOutlinedLoops) {
  PlanRewriter(plan, symbols, isManual, hasOutlinedLoops).run();
}
