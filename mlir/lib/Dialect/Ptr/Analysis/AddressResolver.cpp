//===- AddressResolver.cpp - Addresses as root plus offset ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The resolver runs the program's descriptor arithmetic on polynomials. The
// rules for each op are those in the tables of docs/MemRefPointers.md.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/Analysis/AddressResolver.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::ptr;

using Sign = PolynomialPool::Sign;

bool ptr::isAddress(Value value) {
  return value && isa<BaseMemRefType, PtrType>(value.getType());
}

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
  if (isAddress(result)) {
    if (auto view = dyn_cast<ViewLikeOpInterface>(op))
      return view.getViewDest() == result && isAddress(view.getViewSource());
    return matchMemRefPointer(result).has_value() ||
           isa<memref::AllocOp, memref::AllocaOp, memref::DistinctObjectsOp,
               memref::GetGlobalOp, CastOp, FromPtrOp, ToMemRefOp>(op);
  }
  // Arithmetic in a narrower type wraps where that on addresses does not.
  return result.getType().isIndex() &&
         isa<affine::AffineApplyOp, arith::AddIOp, arith::MulIOp, arith::SubIOp,
             memref::DimOp, memref::ExtractStridedMetadataOp, TypeOffsetOp>(op);
}

/// Returns the value whose metadata `op` takes, if it is a `ptr.from_ptr` and
/// that value is known.
static Value getMetadataSource(Operation *op) {
  auto wrap = dyn_cast<FromPtrOp>(op);
  if (!wrap || !wrap.getMetadata())
    return {};
  auto metadata = wrap.getMetadata().getDefiningOp<GetMetadataOp>();
  return metadata ? metadata->getOperand(0) : Value();
}

/// Returns the values that the transparent `result` is computed from.
static SmallVector<Value> getInputs(OpResult result) {
  Operation *op = result.getOwner();
  if (isa<memref::DistinctObjectsOp>(op))
    return {op->getOperand(result.getResultNumber())};
  SmallVector<Value> inputs(op->getOperands());
  if (Value source = getMetadataSource(op))
    inputs.push_back(source);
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
      if (follow && !integer.isConstant() &&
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

/// Returns the bounds of `value` if it is an induction variable.
static std::optional<PolynomialPool::Bounds> getLoopBounds(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !value.getType().isIndex())
    return std::nullopt;
  auto loop = dyn_cast<LoopLikeOpInterface>(argument.getOwner()->getParentOp());
  if (!loop || loop.getSingleInductionVar() != value ||
      getConstantIntValue(loop.getSingleStep().value_or(value)).value_or(0) <=
          0)
    return std::nullopt;
  // The bounds are compared as signed numbers.
  if (auto forOp = dyn_cast<scf::ForOp>(loop.getOperation());
      forOp && forOp.getUnsignedCmp())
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
                                     unsigned numDims, bool isDivided) {
  // A sum or product that may have wrapped is not divided term by term.
  auto getOperand = [&](unsigned position) {
    Polynomial value = getInteger(operands[position]);
    return isDivided && !value.isConstant() &&
                   mayWrap.contains(operands[position])
               ? pool.getApplication(/*function=*/0, value, 0)
               : value;
  };
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Constant)
    return cast<AffineConstantExpr>(expr).getValue();
  if (kind == AffineExprKind::DimId)
    return getOperand(cast<AffineDimExpr>(expr).getPosition());
  if (kind == AffineExprKind::SymbolId)
    return getOperand(numDims + cast<AffineSymbolExpr>(expr).getPosition());

  auto binary = cast<AffineBinaryOpExpr>(expr);
  isDivided |= kind != AffineExprKind::Add && kind != AffineExprKind::Mul;
  Polynomial lhs = evaluate(binary.getLHS(), operands, numDims, isDivided);
  Polynomial rhs = evaluate(binary.getRHS(), operands, numDims, isDivided);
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
      .Case([&](memref::DimOp op) {
        View view = getView(op.getSource());
        Polynomial dim = getInteger(op.getIndex());
        if (dim.isConstant() &&
            static_cast<uint64_t>(dim.constant) < view.sizes.size())
          return view.sizes[dim.constant];
        return getUnknown(result, /*part=*/0, Sign::NonNegative);
      })
      .Case([&](memref::ExtractStridedMetadataOp op) {
        View view = getView(op.getSource());
        if (result == op.getOffset())
          return view.offset;
        size_t dim = result.getResultNumber() - 2, rank = view.sizes.size();
        return dim < rank ? view.sizes[dim] : view.strides[dim - rank];
      })
      .Case([&](TypeOffsetOp op) { return getTypeSize(op.getElementType()); });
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
  view.strides = overrule(strides, layout.strides);
  return view;
}

AddressResolver::View
AddressResolver::withTypeMetadata(View view, Value value,
                                  ValueRange dynamicSizes) {
  auto type = dyn_cast<MemRefType>(value.getType());
  const StaticLayout *layout = type ? &getStaticLayout(type) : nullptr;
  if (!layout || !layout->isStrided || layout->complete) {
    View result = layout ? layout->complete.value_or(View()) : View();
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
  Polynomial rowMajor = 1;
  for (size_t dim = sizes.size(); dim-- > 0;) {
    strides[dim] =
        type.getLayout().isIdentity() ? rowMajor : getUnknown(value, part++);
    rowMajor = pool.multiply(rowMajor, sizes[dim]);
  }
  return withMetadata(view, value, getUnknown(value, part), sizes, strides);
}

bool AddressResolver::computeMetadata(Operation *op, const View &source,
                                      Polynomial &offset,
                                      SmallVectorImpl<Polynomial> &sizes,
                                      SmallVectorImpl<Polynomial> &strides) {
  auto mix = [&](ArrayRef<int64_t> statics, ValueRange dynamics) {
    auto next = dynamics.begin();
    return llvm::map_to_vector<4>(statics, [&](int64_t value) {
      return ShapedType::isDynamic(value) ? getInteger(*next++)
                                          : Polynomial(value);
    });
  };

  if (auto cast = dyn_cast<memref::ReinterpretCastOp>(op)) {
    offset = mix(cast.getStaticOffsets(), cast.getOffsets()).front();
    sizes = mix(cast.getStaticSizes(), cast.getSizes());
    strides = mix(cast.getStaticStrides(), cast.getStrides());
    return true;
  }
  if (auto wrap = dyn_cast<ToMemRefOp>(op)) {
    AffineMap map = *memref::getStridedMetadataMap(wrap.getType());
    for (auto [i, expr] : llvm::enumerate(map.getResults())) {
      Polynomial value = evaluate(expr, wrap.getMetadataOperands(), 0);
      if (i == 0)
        offset = value;
      else
        (i <= map.getNumResults() / 2 ? sizes : strides).push_back(value);
    }
    return true;
  }
  if (Value described = getMetadataSource(op)) {
    View view = getView(described);
    offset = view.offset;
    sizes.assign(view.sizes.begin(), view.sizes.end());
    strides.assign(view.strides.begin(), view.strides.end());
    return view.isStrided;
  }
  if (!source.isStrided)
    return false;

  offset = source.offset;
  return TypeSwitch<Operation *, bool>(op)
      .Case<memref::CastOp, memref::MemorySpaceCastOp>([&](Operation *) {
        sizes.assign(source.sizes.begin(), source.sizes.end());
        strides.assign(source.strides.begin(), source.strides.end());
        // A cast from an unranked memref may promise the wrong rank.
        return static_cast<int64_t>(sizes.size()) ==
               cast<MemRefType>(op->getResult(0).getType()).getRank();
      })
      .Case([&](memref::SubViewOp op) {
        llvm::SmallBitVector dropped(source.sizes.size());
        if (op.getType().getRank() != op.getSourceType().getRank())
          dropped = op.getDroppedDims();
        for (auto [dim, start, size, step] :
             llvm::enumerate(mix(op.getStaticOffsets(), op.getOffsets()),
                             mix(op.getStaticSizes(), op.getSizes()),
                             mix(op.getStaticStrides(), op.getStrides()))) {
          offset = pool.add(offset, pool.multiply(start, source.strides[dim]));
          if (dropped[dim])
            continue;
          sizes.push_back(size);
          strides.push_back(pool.multiply(step, source.strides[dim]));
        }
        return true;
      })
      .Case([&](memref::TransposeOp op) {
        AffineMap permutation = op.getPermutation();
        for (unsigned dim = 0; dim < permutation.getNumResults(); ++dim) {
          sizes.push_back(source.sizes[permutation.getDimPosition(dim)]);
          strides.push_back(source.strides[permutation.getDimPosition(dim)]);
        }
        return true;
      })
      .Case([&](memref::ExpandShapeOp op) {
        sizes = mix(op.getStaticOutputShape(), op.getOutputShape());
        strides.assign(sizes.size(), 1);
        for (auto [group, sourceStride] :
             llvm::zip_equal(op.getReassociationIndices(), source.strides)) {
          Polynomial stride = sourceStride;
          for (int64_t dim : llvm::reverse(group)) {
            strides[dim] = stride;
            stride = pool.multiply(stride, sizes[dim]);
          }
        }
        return true;
      })
      .Case([&](memref::CollapseShapeOp op) {
        for (const ReassociationIndices &group : op.getReassociationIndices()) {
          // The stride is that of the last dimension that is not of size 1. If
          // the group is contiguous, it does not matter which one that is.
          Polynomial size = 1, stride = source.strides[group.back()];
          bool known = true;
          for (int64_t dim : llvm::reverse(group)) {
            if (source.sizes[dim] == 1)
              continue;
            if (size == 1)
              stride = source.strides[dim];
            else if (!size.isConstant())
              known &= source.strides[dim] == pool.multiply(stride, size);
            size = pool.multiply(size, source.sizes[dim]);
          }
          strides.push_back(known ? stride : getUnknown(op, sizes.size()));
          sizes.push_back(size);
        }
        return true;
      })
      .Default([](Operation *) { return false; });
}

AddressResolver::View AddressResolver::computeView(OpResult result) {
  Operation *op = result.getOwner();
  View view;
  view.root = result;
  if (auto alloc = dyn_cast<memref::AllocOp>(op))
    return withTypeMetadata(view, result, alloc.getDynamicSizes());
  if (auto alloca = dyn_cast<memref::AllocaOp>(op))
    return withTypeMetadata(view, result, alloca.getDynamicSizes());
  if (auto global = dyn_cast<memref::GetGlobalOp>(op)) {
    Operation *table = SymbolTable::getNearestSymbolTable(op);
    view.root = globals.try_emplace({table, global.getNameAttr()}, result)
                    .first->second;
    return withTypeMetadata(view, result);
  }

  if (isa<memref::AssumeAlignmentOp>(op))
    return getView(op->getOperand(0));
  if (isa<memref::DistinctObjectsOp>(op)) {
    view = getView(op->getOperand(result.getResultNumber()));
    view.distinctObject = result;
    return view;
  }

  auto viewOp = dyn_cast<ViewLikeOpInterface>(op);
  View source = getView(viewOp ? viewOp.getViewSource() : op->getOperand(0));
  view.root = source.root;
  view.pointer = source.pointer;
  view.distinctObject = source.distinctObject;
  if (auto add = dyn_cast<PtrAddOp>(op)) {
    view.pointer = pool.add(view.pointer, getInteger(add.getOffset()));
  } else if (std::optional<MemRefPointer> take = matchMemRefPointer(result)) {
    if (take->kind == PointerKind::first_element && source.isStrided) {
      Polynomial size = getTypeSize(
          cast<BaseMemRefType>(take->memref.getType()).getElementType());
      view.pointer = pool.add(view.pointer, pool.multiply(source.offset, size));
    } else if (take->kind != PointerKind::aligned) {
      view.pointer = getUnknown(result);
    }
  } else if (auto shift = dyn_cast<memref::ViewOp>(op)) {
    view.pointer = pool.add(view.pointer, getInteger(shift.getByteShift()));
    return withTypeMetadata(view, result, shift.getSizes());
  } else if (viewOp && !viewOp.preservesAlignedPointer() &&
             !isa<memref::MemorySpaceCastOp>(op)) {
    view.pointer = getUnknown(result);
  }

  auto type = dyn_cast<MemRefType>(result.getType());
  // A cast to an unranked type hides the metadata, but keeps it.
  if (!type && isa<memref::CastOp, memref::MemorySpaceCastOp>(op))
    return source;
  if (type) {
    const StaticLayout &layout = getStaticLayout(type);
    Polynomial offset;
    SmallVector<Polynomial, 4> sizes, strides;
    if (layout.isStrided && !layout.complete &&
        computeMetadata(op, source, offset, sizes, strides))
      return withMetadata(view, result, offset, sizes, strides);
  }
  return withTypeMetadata(view, result);
}

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

Polynomial AddressResolver::getSize(Value memref, unsigned dim) {
  View view = getView(memref);
  return view.isStrided ? view.sizes[dim] : getUnknown(memref, dim);
}

MemoryRange AddressResolver::getRange(Value value) {
  View view = getView(value);
  if (isa<PtrType>(value.getType()))
    return makeRange(view, view.pointer);
  if (!view.isStrided)
    return makeRange(view);

  // In elements, from the first one.
  Polynomial lowest = 0, highest = 0, count = 1;
  bool isDense = true;
  for (auto [size, stride] :
       llvm::reverse(llvm::zip(view.sizes, view.strides))) {
    if (size == 1)
      continue;
    Polynomial reach = pool.multiply(pool.add(size, -1), stride);
    if (pool.isNonNegative(stride))
      highest = pool.add(highest, reach);
    else if (stride.isConstant())
      lowest = pool.add(lowest, reach);
    else
      return makeRange(view);
    isDense &= stride == count;
    count = pool.multiply(count, size);
  }

  Polynomial elementSize =
      getTypeSize(cast<BaseMemRefType>(value.getType()).getElementType());
  Polynomial start = pool.add(
      view.pointer, pool.multiply(pool.add(view.offset, lowest), elementSize));
  if (count == 0)
    return makeRange(view, start, Polynomial(0), /*isDense=*/true);
  Polynomial extent = pool.add(pool.subtract(highest, lowest), 1);
  return makeRange(view, start, pool.multiply(extent, elementSize), isDense);
}

MemoryRange AddressResolver::getElement(Value memref,
                                        ArrayRef<Polynomial> indices) {
  View view = getView(memref);
  if (!view.isStrided)
    return makeRange(view);
  Polynomial element = view.offset;
  for (auto [index, stride] : llvm::zip_equal(indices, view.strides))
    element = pool.add(element, pool.multiply(index, stride));
  Polynomial size =
      getTypeSize(cast<MemRefType>(memref.getType()).getElementType());
  return makeRange(view, pool.add(view.pointer, pool.multiply(element, size)),
                   size, /*isDense=*/true);
}

std::optional<MemoryRange> AddressResolver::getAccess(Operation *op) {
  auto getPointee = [&](Value pointer, Value value) {
    View view = getView(pointer);
    return makeRange(view, view.pointer, getTypeSize(value.getType()),
                     /*isDense=*/true);
  };
  SmallVector<Polynomial, 4> indices;
  return TypeSwitch<Operation *, std::optional<MemoryRange>>(op)
      .Case<affine::AffineLoadOp, affine::AffineStoreOp>([&](auto op) {
        AffineMap map = op.getMap();
        for (AffineExpr expr : map.getResults())
          indices.push_back(evaluate(expr, op.getIndices(), map.getNumDims()));
        return getElement(op.getMemref(), indices);
      })
      .Case<memref::LoadOp, memref::StoreOp>([&](auto op) {
        for (Value index : op.getIndices())
          indices.push_back(getInteger(index));
        return getElement(op.getMemref(), indices);
      })
      .Case<LoadOp, StoreOp>(
          [&](auto op) { return getPointee(op.getPtr(), op.getValue()); })
      .Default([](Operation *) { return std::nullopt; });
}
