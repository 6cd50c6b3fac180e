//===- AddressResolver.cpp - Addresses as root plus offset ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/StridedExtent.h"
#include "mlir/IR/SymbolicLayout.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::memref;

using Sign = PolynomialPool::Sign;

/// A function for `PolynomialPool::getApplication` that is no kind of division.
static constexpr int kOpaque = static_cast<int>(AffineExprKind::Add);

static std::optional<int64_t> getConstant(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || !op->hasTrait<OpTrait::ConstantLike>())
    return std::nullopt;
  // The generic matcher has to fold the op.
  IntegerAttr attr;
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    attr = dyn_cast<IntegerAttr>(constant.getValue());
  else
    matchPattern(value, m_Constant(&attr));
  return attr ? attr.getValue().trySExtValue() : std::nullopt;
}

/// Returns true if `result` is computed from the operands of its op in a way
/// that the resolver follows.
static bool isTransparent(OpResult result) {
  Operation *op = result.getOwner();
  if (isAddress(result))
    return isa<AllocOp, AllocaOp, GetGlobalOp>(op) || getViewedOperand(result);
  // Arithmetic in a narrower type wraps where that on addresses does not.
  return result.getType().isIndex() &&
         isa<affine::AffineApplyOp, arith::AddIOp, arith::MulIOp, arith::SubIOp,
             DimOp, ExtractStridedMetadataOp, TypeSizeOpInterface>(op);
}

/// Returns the values that the transparent `result` is computed from.
static SmallVector<Value> getInputs(OpResult result) {
  Operation *op = result.getOwner();
  if (op->hasTrait<OpTrait::DistinctObjectsTrait>())
    return {op->getOperand(result.getResultNumber())};
  SmallVector<Value> inputs(op->getOperands());
  if (auto view = dyn_cast<ViewEffectOpInterface>(op))
    if (Value described = view.getMetadataSource();
        described != view.getViewedOperand().get())
      inputs.push_back(described);
  return inputs;
}

//===----------------------------------------------------------------------===//
// Order of evaluation
//===----------------------------------------------------------------------===//

bool AddressResolver::isResolved(Value value) const {
  if (isAddress(value))
    return views.contains(value);
  auto result = dyn_cast<OpResult>(value);
  return !result || !isTransparent(result) || integers.contains(value);
}

void AddressResolver::resolve(Value value) {
  SmallVector<Value> stack = {value};
  // Only in a graph region or in dead code can a value wait for itself.
  llvm::SmallDenseSet<Value> waiting;
  while (!stack.empty()) {
    Value current = stack.back();
    if (isResolved(current)) {
      stack.pop_back();
      continue;
    }

    auto result = dyn_cast<OpResult>(current);
    bool follow = result && isTransparent(result);
    if (follow && !waiting.contains(current)) {
      follow = opsLeft != 0;
      opsLeft -= follow;
    }
    if (follow) {
      size_t depth = stack.size();
      for (Value input : getInputs(result))
        if (!isResolved(input))
          stack.push_back(input);
      if (stack.size() != depth) {
        if (waiting.insert(current).second)
          continue;
        stack.truncate(depth);
        follow = false;
      }
    }

    if (isAddress(current)) {
      View view;
      view.root = current;
      view = follow ? computeView(result) : withTypeMetadata(view, current);
      views[current] = new (allocator) View(view);
    } else {
      Polynomial integer =
          follow ? computeInteger(result) : getUnknown(current);
      integers[current] = integer;
      if (follow && integersMayWrap && !integer.isConstant() &&
          (!isa<affine::AffineApplyOp>(result.getOwner()) ||
           llvm::any_of(result.getOwner()->getOperands(), [&](Value operand) {
             return mayWrap.contains(operand);
           })))
        mayWrap.insert(current);
    }
    stack.pop_back();
  }
}

AddressResolver::View AddressResolver::getView(Value value) {
  if (const View *view = views.lookup(value))
    return *view;
  resolve(value);
  return *views.lookup(value);
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

Polynomial AddressResolver::getUnknown(Value value, unsigned part, Sign sign) {
  return pool.getVariable(
      {reinterpret_cast<uintptr_t>(value.getAsOpaquePointer()), part}, sign);
}

std::optional<AddressResolver::Quantity>
AddressResolver::getQuantity(Polynomial variable) {
  // Only `getUnknown` makes names of this length.
  ArrayRef<uint64_t> name = pool.getName(variable);
  if (name.size() != 2)
    return std::nullopt;
  Value value = Value::getFromOpaquePointer(
      llvm::bit_cast<const void *>(static_cast<uintptr_t>(name.front())));
  if (!isAddress(value))
    return Quantity{value, std::nullopt};
  auto type = dyn_cast<MemRefType>(value.getType());
  for (unsigned dim = 0; type && dim < type.getRank(); ++dim)
    if (getSize(value, dim) == variable)
      return Quantity{value, dim};
  return std::nullopt;
}

/// Returns the bounds of `value` if it is an induction variable.
static std::optional<PolynomialPool::Bounds> getLoopBounds(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !value.getType().isIndex())
    return std::nullopt;
  // A dialect conversion detaches the blocks whose arguments it replaces.
  auto loop = dyn_cast_if_present<LoopLikeOpInterface>(
      argument.getOwner()->getParentOp());
  if (!loop || loop.getSingleInductionVar() != value ||
      getConstantIntValue(loop.getSingleStep().value_or(value)).value_or(0) <=
          0)
    return std::nullopt;
  if (loop.hasUnsignedBounds())
    return std::nullopt;
  PolynomialPool::Bounds bounds = {
      getConstantIntValue(loop.getSingleLowerBound().value_or(value)),
      getConstantIntValue(loop.getSingleUpperBound().value_or(value))};
  if (bounds.second)
    bounds.second = llvm::checkedSub<int64_t>(*bounds.second, 1);
  return bounds;
}

Polynomial AddressResolver::getInteger(Value value) {
  if (std::optional<int64_t> constant = getConstant(value))
    return *constant;
  auto it = integers.find(value);
  if (it != integers.end())
    return it->second;
  if (isResolved(value)) {
    Polynomial variable = getUnknown(value);
    if (std::optional<PolynomialPool::Bounds> bounds = getLoopBounds(value))
      pool.setBounds(variable, *bounds);
    return integers[value] = variable;
  }
  resolve(value);
  return integers.lookup(value);
}

/// Returns the size of a type that no target pads or resizes.
static std::optional<int64_t> getFixedSize(Type type) {
  if (type.isIntOrFloat()) {
    unsigned width = type.getIntOrFloatBitWidth();
    if (width >= 8 && llvm::isPowerOf2_32(width))
      return width / 8;
    return std::nullopt;
  }
  std::optional<int64_t> element;
  if (auto complex = dyn_cast<ComplexType>(type))
    if ((element = getFixedSize(complex.getElementType())))
      return 2 * *element;
  auto vector = dyn_cast<VectorType>(type);
  if (vector && !vector.isScalable() &&
      llvm::isPowerOf2_64(vector.getNumElements()) &&
      (element = getFixedSize(vector.getElementType())) &&
      (vector.getRank() == 0 ? 1 : vector.getShape().back()) * *element >= 16)
    return vector.getNumElements() * *element;
  return std::nullopt;
}

Polynomial AddressResolver::getTypeSize(Type type) {
  if (std::optional<int64_t> size = getFixedSize(type))
    return *size;
  return pool.getVariable(
      {reinterpret_cast<uintptr_t>(type.getAsOpaquePointer())},
      Sign::NonNegative);
}

Polynomial AddressResolver::evaluate(AffineExpr expr, ValueRange operands,
                                     unsigned numDims) {
  auto getOperand = [&](AffineExpr input, bool isDivided) {
    auto dim = dyn_cast<AffineDimExpr>(input);
    Value operand =
        operands[dim ? dim.getPosition()
                     : numDims + cast<AffineSymbolExpr>(input).getPosition()];
    Polynomial value = getInteger(operand);
    // A sum or product that may have wrapped is not divided term by term.
    return isDivided && mayWrap.contains(operand)
               ? pool.getApplication(kOpaque, value, 0)
               : value;
  };
  return evaluate(expr, getOperand, /*isDivided=*/false);
}

Polynomial AddressResolver::evaluate(AffineExpr expr, InputFn getInput,
                                     bool isDivided) {
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Constant)
    return cast<AffineConstantExpr>(expr).getValue();
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return getInput(expr, isDivided);

  isDivided |= kind != AffineExprKind::Add && kind != AffineExprKind::Mul;
  Polynomial lhs = evaluate(binary.getLHS(), getInput, isDivided);
  Polynomial rhs = evaluate(binary.getRHS(), getInput, isDivided);
  if (kind == AffineExprKind::Add)
    return pool.add(lhs, rhs);
  if (kind == AffineExprKind::Mul)
    return pool.multiply(lhs, rhs);
  if (!rhs.isConstant() || rhs.constant <= 0)
    return pool.getApplication(static_cast<int>(kind), lhs, rhs);
  // With one kind of division, an index that is split and joined cancels out.
  if (kind == AffineExprKind::CeilDiv)
    lhs = pool.add(lhs, rhs.constant - 1);
  Polynomial quotient = pool.floorDivide(lhs, rhs.constant);
  if (kind == AffineExprKind::Mod)
    return pool.subtract(lhs, pool.multiply(quotient, rhs));
  return quotient;
}

Polynomial AddressResolver::computeInteger(OpResult result) {
  return TypeSwitch<Operation *, Polynomial>(result.getOwner())
      .Case([&](affine::AffineApplyOp op) {
        AffineMap map = op.getAffineMap();
        return evaluate(map.getResult(0), op.getOperands(), map.getNumDims());
      })
      .Case([&](arith::AddIOp op) {
        return pool.add(getInteger(op.getLhs()), getInteger(op.getRhs()));
      })
      .Case([&](arith::MulIOp op) {
        return pool.multiply(getInteger(op.getLhs()), getInteger(op.getRhs()));
      })
      .Case([&](arith::SubIOp op) {
        return pool.subtract(getInteger(op.getLhs()), getInteger(op.getRhs()));
      })
      .Case([&](DimOp op) {
        View view = getView(op.getSource());
        Polynomial dim = getInteger(op.getIndex());
        if (dim.isConstant() &&
            static_cast<uint64_t>(dim.constant) < view.sizes.size())
          return view.sizes[dim.constant];
        return getUnknown(result, /*part=*/0, Sign::NonNegative);
      })
      .Case([&](ExtractStridedMetadataOp op) {
        View view = getView(op.getSource());
        if (result == op.getOffset())
          return view.offset;
        size_t dim = result.getResultNumber() - 2, rank = view.sizes.size();
        return dim < rank ? view.sizes[dim] : view.strides[dim - rank];
      })
      .Case([&](TypeSizeOpInterface op) {
        return getTypeSize(op.getElementType());
      });
}

//===----------------------------------------------------------------------===//
// Views
//===----------------------------------------------------------------------===//

const AddressResolver::StaticLayout &
AddressResolver::getStaticLayout(MemRefType type) {
  std::unique_ptr<StaticLayout> &layout = layouts[type];
  if (layout)
    return *layout;
  layout = std::make_unique<StaticLayout>();
  layout->isStrided =
      succeeded(type.getStridesAndOffset(layout->strides, layout->offset));
  if (layout->isStrided && type.hasStaticShape() &&
      !ShapedType::isDynamic(layout->offset) &&
      !ShapedType::isDynamicShape(layout->strides)) {
    auto copy = [&](ArrayRef<int64_t> values) -> ArrayRef<Polynomial> {
      return ArrayRef<Polynomial>(llvm::to_vector_of<Polynomial>(values))
          .copy(allocator);
    };
    layout->complete = View{Value(),
                            0,
                            /*isStrided=*/true,
                            layout->offset,
                            copy(type.getShape()),
                            copy(layout->strides)};
  }
  return *layout;
}

AddressResolver::View
AddressResolver::withMetadata(View view, Value value, Polynomial offset,
                              ArrayRef<Polynomial> sizes,
                              ArrayRef<Polynomial> strides) {
  auto type = cast<MemRefType>(value.getType());
  const StaticLayout &layout = getStaticLayout(type);
  auto overrule = [&](ArrayRef<Polynomial> values, ArrayRef<int64_t> statics) {
    MutableArrayRef<Polynomial> copy = values.copy(allocator);
    for (auto [value, known] : llvm::zip_equal(copy, statics))
      if (!ShapedType::isDynamic(known))
        value = known;
    return copy;
  };
  view.isStrided = true;
  view.offset = ShapedType::isDynamic(layout.offset) ? offset : layout.offset;
  view.sizes = overrule(sizes, type.getShape());
  MutableArrayRef<Polynomial> newStrides = overrule(strides, layout.strides);
  // The dynamic strides of the identity layout follow from the sizes.
  if (type.getLayout().isIdentity())
    for (size_t dim = newStrides.size(); dim-- > 1;)
      newStrides[dim - 1] = pool.multiply(newStrides[dim], view.sizes[dim]);
  // So do those that are tied.
  if (type.getLayout().hasSizeSymbols()) {
    SymbolicLayout tied = *SymbolicLayout::get(type);
    auto getTiedSize = [&](AffineExpr size, bool /*isDivided*/) {
      return view.sizes[cast<AffineSymbolExpr>(size).getPosition()];
    };
    for (auto [stride, expr] : llvm::zip_equal(newStrides, tied.strides))
      if (!stride.isConstant() && tied.isTiedToSizes(expr))
        stride = evaluate(expr, getTiedSize, /*isDivided=*/false);
  }
  view.strides = newStrides;
  return view;
}

AddressResolver::View
AddressResolver::withTypeMetadata(View view, Value value,
                                  ValueRange dynamicSizes) {
  auto type = dyn_cast<MemRefType>(value.getType());
  const StaticLayout *layout = type ? &getStaticLayout(type) : nullptr;
  if (!layout || !layout->isStrided || layout->complete) {
    View result = layout ? layout->complete.value_or(View()) : View();
    result.mayWrap = view.mayWrap;
    result.root = view.root;
    result.pointer = view.pointer;
    result.distinctObject = view.distinctObject;
    return result;
  }

  unsigned part = 1;
  auto nextSize = dynamicSizes.begin();
  SmallVector<Polynomial> sizes;
  for (int64_t size : type.getShape()) {
    if (!ShapedType::isDynamic(size))
      sizes.push_back(size);
    else if (dynamicSizes.empty())
      sizes.push_back(getUnknown(value, part++, Sign::NonNegative));
    else
      sizes.push_back(getInteger(*nextSize++));
  }
  SmallVector<Polynomial> strides(sizes.size());
  if (!type.getLayout().isIdentity())
    for (Polynomial &stride : strides)
      stride = getUnknown(value, part++);
  return withMetadata(view, value, getUnknown(value, part), sizes, strides);
}

AddressResolver::View AddressResolver::applyEffect(OpResult result,
                                                   Value sourceValue) {
  View source = getView(sourceValue), view = source;
  Operation *op = result.getOwner();
  if (op->hasTrait<OpTrait::DistinctObjectsTrait>())
    view.distinctObject = result;
  auto type = dyn_cast<MemRefType>(result.getType());
  const StaticLayout *layout = type ? &getStaticLayout(type) : nullptr;
  // This is the common case, in which the effect has nothing to add.
  if (layout && layout->complete && getSourceWithSamePointer(result))
    return withTypeMetadata(view, result);

  if (auto viewOp = dyn_cast<ViewEffectOpInterface>(op);
      viewOp && viewOp.getMetadataSource() != sourceValue) {
    sourceValue = viewOp.getMetadataSource();
    source = getView(sourceValue);
    view.isStrided = source.isStrided;
    view.offset = source.offset;
    view.sizes = source.sizes;
    view.strides = source.strides;
    view.mayWrap |= source.mayWrap;
  }

  // What is not known becomes a variable. These parts are not those that
  // `withTypeMetadata` uses.
  unsigned part = -1;
  ViewEffect effect = getViewEffect(result);
  SmallVector<Polynomial, 16> symbols;
  auto getSymbol = [&](AffineExpr input, bool isDivided) {
    unsigned position = cast<AffineSymbolExpr>(input).getPosition();
    Polynomial value = symbols[position];
    Value operand = effect.getSymbols()[position].operand;
    return isDivided && !value.isConstant() &&
                   (!operand || mayWrap.contains(operand))
               ? pool.getApplication(kOpaque, value, 0)
               : value;
  };
  auto get = [&](AffineExpr expr, Sign sign = Sign::Unknown) {
    return expr ? evaluate(expr, getSymbol, /*isDivided=*/false)
                : getUnknown(result, part--, sign);
  };
  auto compute = [&](const ViewEffect::Symbol &symbol) -> Polynomial {
    // A cast from an unranked memref may promise the wrong rank.
    bool isKnown = symbol.dim < source.sizes.size();
    switch (symbol.kind) {
    case ViewEffect::Symbol::SourceOffset:
      return source.isStrided ? source.offset : get({});
    case ViewEffect::Symbol::SourceSize:
      return isKnown ? source.sizes[symbol.dim] : get({}, Sign::NonNegative);
    case ViewEffect::Symbol::SourceStride:
      return isKnown ? source.strides[symbol.dim] : get({});
    case ViewEffect::Symbol::SourceElementSize:
      // A pointer has no element type, so the op gives it.
      if (auto typed = dyn_cast<TypeSizeOpInterface>(op))
        return getTypeSize(typed.getElementType());
      return getTypeSize(
          cast<BaseMemRefType>(sourceValue.getType()).getElementType());
    case ViewEffect::Symbol::Operand:
      view.mayWrap |= mayWrap.contains(symbol.operand);
      return getInteger(symbol.operand);
    case ViewEffect::Symbol::Equal:
      return get(symbol.ofOperands);
    case ViewEffect::Symbol::Select:
      break;
    }
    Polynomial size = get(symbol.size), ifUnit = get(symbol.ifUnit),
               otherwise = get(symbol.otherwise);
    if (size.isConstant())
      return size == 1 ? ifUnit : otherwise;
    // The two may be equal whenever the size is 1.
    if (ifUnit == otherwise || ifUnit == pool.multiply(otherwise, size))
      return otherwise;
    return get({});
  };
  for (const ViewEffect::Symbol &symbol : effect.getSymbols())
    symbols.push_back(compute(symbol));
  view.pointer = pool.add(view.pointer, get(effect.shift));

  // An unranked type hides the metadata, but may keep it.
  if (effect.keepsMetadata && !type)
    return view;
  if (!layout || !layout->isStrided || layout->complete)
    return withTypeMetadata(view, result);
  size_t rank = type.getRank();
  if (effect.keepsMetadata && source.isStrided && source.sizes.size() == rank)
    return withMetadata(view, result, source.offset, source.sizes,
                        source.strides);

  effect.sizes.resize(rank);
  effect.strides.resize(rank);
  SmallVector<Polynomial, 4> sizes, strides;
  for (auto [size, stride] : llvm::zip_equal(effect.sizes, effect.strides)) {
    sizes.push_back(get(size, Sign::NonNegative));
    strides.push_back(get(stride));
  }
  return withMetadata(view, result, get(effect.offset), sizes, strides);
}

AddressResolver::View AddressResolver::computeView(OpResult result) {
  Operation *op = result.getOwner();
  View view;
  view.root = result;
  if (auto alloc = dyn_cast<AllocOp>(op))
    return withTypeMetadata(view, result, alloc.getDynamicSizes());
  if (auto alloca = dyn_cast<AllocaOp>(op))
    return withTypeMetadata(view, result, alloca.getDynamicSizes());
  if (auto global = dyn_cast<GetGlobalOp>(op)) {
    Operation *table = SymbolTable::getNearestSymbolTable(op);
    view.root = globals.try_emplace({table, global.getNameAttr()}, result)
                    .first->second;
    return withTypeMetadata(view, result);
  }

  return applyEffect(result, getViewedOperand(result)->get());
}

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

Polynomial AddressResolver::getSize(Value memref, unsigned dim) {
  View view = getView(memref);
  return view.isStrided ? view.sizes[dim] : getUnknown(memref, dim);
}

namespace {
/// The arithmetic of `getExtremePosition`, for strides whose sign is known.
struct PolynomialArithmetic {
  Polynomial add(Polynomial lhs, Polynomial rhs) const {
    return pool.add(lhs, rhs);
  }
  Polynomial multiply(Polynomial lhs, Polynomial rhs) const {
    return pool.multiply(lhs, rhs);
  }
  Polynomial decrement(Polynomial number) const { return pool.add(number, -1); }
  Polynomial clamp(Extreme extreme, Polynomial reach, Polynomial stride) const {
    bool ascends = pool.isNonNegative(stride);
    return ascends == (extreme == Extreme::Highest) ? reach : Polynomial(0);
  }

  PolynomialPool &pool;
};
} // namespace

MemoryRange AddressResolver::getBox(const View &view, Type elementType,
                                    Polynomial offset,
                                    ArrayRef<Polynomial> sizes) {
  SmallVector<Polynomial, 4> spans, strides;
  Polynomial count = 1;
  bool isDense = true;
  for (auto [size, stride] :
       llvm::zip(llvm::reverse(sizes), llvm::reverse(view.strides))) {
    if (size == 1)
      continue;
    if (!stride.isConstant() && !pool.isNonNegative(stride))
      return makeRange(view);
    spans.push_back(size);
    strides.push_back(stride);
    isDense &= stride == count;
    count = pool.multiply(count, size);
  }

  // In elements, from the first one.
  PolynomialArithmetic arithmetic{pool};
  Polynomial lowest = getExtremePosition(arithmetic, Extreme::Lowest,
                                         Polynomial(0), spans, strides);
  Polynomial highest = getExtremePosition(arithmetic, Extreme::Highest,
                                          Polynomial(0), spans, strides);
  Polynomial elementSize = getTypeSize(elementType);
  Polynomial start = pool.add(
      view.pointer, pool.multiply(pool.add(offset, lowest), elementSize));
  if (count == 0)
    return makeRange(view, start, Polynomial(0), /*isDense=*/true);
  Polynomial extent = pool.add(pool.subtract(highest, lowest), 1);
  return makeRange(view, start, pool.multiply(extent, elementSize), isDense);
}

static Type getElementType(Value memref) {
  return cast<BaseMemRefType>(memref.getType()).getElementType();
}

MemoryRange AddressResolver::getRange(Value value) {
  View view = getView(value);
  if (!isa<BaseMemRefType>(value.getType()))
    return makeRange(view, view.pointer);
  if (!view.isStrided)
    return makeRange(view);
  return getBox(view, getElementType(value), view.offset, view.sizes);
}

Polynomial AddressResolver::getOffset(const View &view,
                                      ArrayRef<Polynomial> indices) {
  Polynomial offset = view.offset;
  for (auto [index, stride] : llvm::zip_equal(indices, view.strides))
    offset = pool.add(offset, pool.multiply(index, stride));
  return offset;
}

MemoryRange AddressResolver::getElement(Value memref,
                                        ArrayRef<Polynomial> indices) {
  View view = getView(memref);
  if (!view.isStrided)
    return makeRange(view);
  return getBox(view, getElementType(memref), getOffset(view, indices), {});
}

SmallVector<Polynomial, 4>
AddressResolver::getIndices(const IndexedAccess &access) {
  SmallVector<Polynomial, 4> indices;
  if (!access.map)
    for (Value index : access.indices)
      indices.push_back(getInteger(index));
  else
    for (AffineExpr expr : access.map.getResults())
      indices.push_back(
          evaluate(expr, access.indices, access.map.getNumDims()));
  return indices;
}

MemoryRange AddressResolver::getRange(const IndexedAccess &access) {
  Value base = access.base->get();
  if (!access.type)
    return getRange(base);
  View view = getView(base);
  if (!isa<BaseMemRefType>(base.getType()))
    return makeRange(view, view.pointer, getTypeSize(access.type),
                     /*isDense=*/true);
  if (!view.isStrided)
    return makeRange(view);

  Type element = getElementType(base);
  SmallVector<Polynomial, 4> sizes;
  if (access.type != element) {
    auto vector = cast<VectorType>(access.type);
    if (vector.isScalable() ||
        vector.getRank() > static_cast<int64_t>(view.sizes.size()))
      return makeRange(view);
    llvm::append_range(sizes, vector.getShape());
  }
  MemoryRange range =
      getBox(view, element, getOffset(view, getIndices(access)), sizes);
  // A vector may pack its elements more tightly than an array does.
  range.isDense &= access.type == element || getFixedSize(element);
  range.mayWrap |= llvm::any_of(
      access.indices, [&](Value index) { return mayWrap.contains(index); });
  return range;
}

bool AddressResolver::areInterleaved(Value lhs, Value rhs) {
  View left = getView(lhs), right = getView(rhs);
  if (left.root != right.root || !left.isStrided || !right.isStrided)
    return false;
  std::optional<int64_t> leftSize = getFixedSize(getElementType(lhs));
  if (!leftSize || leftSize != getFixedSize(getElementType(rhs)))
    return false;

  // A dimension whose stride is a multiple of the period does not change where
  // in the period an element is.
  auto getRangeInPeriod = [&](const View &view, Value memref, int64_t period) {
    SmallVector<Polynomial, 4> sizes(view.sizes);
    for (auto [size, stride] : llvm::zip_equal(sizes, view.strides))
      if (stride.isConstant() && stride.constant % period == 0)
        size = 1;
    return getBox(view, getElementType(memref), view.offset, sizes);
  };
  return llvm::any_of(left.strides, [&](Polynomial period) {
    if (!period.isConstant() || period.constant <= 1 ||
        !llvm::isInt<32>(period.constant))
      return false;
    MemoryRange first = getRangeInPeriod(left, lhs, period.constant);
    MemoryRange second = getRangeInPeriod(right, rhs, period.constant);
    if (!first.size || !first.size->isConstant() || !second.size ||
        !second.size->isConstant())
      return false;
    Polynomial distance = pool.subtract(*second.start, *first.start);
    int64_t bytes = period.constant * *leftSize;
    int64_t start = llvm::mod(distance.constant, bytes);
    return distance.isConstant() && first.size->constant <= start &&
           second.size->constant <= bytes - start;
  });
}
