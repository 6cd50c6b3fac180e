//===- Accesses.cpp - What ops do to memory -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/StridedExtent.h"

using namespace mlir;
using namespace mlir::memref;

template <typename Interface>
static IndexedAccess getAffineAccess(Interface op, Value value) {
  OpOperand *base = llvm::find_if(op->getOpOperands(), [&](OpOperand &operand) {
    return operand.get() == op.getMemRef();
  });
  return {base, op.getMapOperands(), value.getType(), value, op.getAffineMap()};
}

std::optional<IndexedAccess> memref::getIndexedAccess(Operation *op) {
  if (auto access = dyn_cast<IndexedAccessOpInterface>(op))
    return access.getIndexedAccess();
  if (auto read = dyn_cast<affine::AffineReadOpInterface>(op))
    return getAffineAccess(read, read.getValue());
  if (auto write = dyn_cast<affine::AffineWriteOpInterface>(op))
    return getAffineAccess(write, write.getValueToStore());
  return std::nullopt;
}

std::optional<SmallVector<int64_t>>
memref::getAccessedShape(const IndexedAccess &access) {
  auto type = dyn_cast<MemRefType>(access.base->get().getType());
  if (!type || !access.type)
    return std::nullopt;
  auto vector = dyn_cast<VectorType>(access.type);
  if (!vector || vector == type.getElementType())
    return SmallVector<int64_t>(type.getRank(), 1);
  if (vector.getRank() > type.getRank())
    return std::nullopt;
  SmallVector<int64_t> shape(type.getRank() - vector.getRank(), 1);
  for (auto [size, isScalable] :
       llvm::zip_equal(vector.getShape(), vector.getScalableDims()))
    shape.push_back(isScalable ? ShapedType::kDynamic : size);
  return shape;
}

Value memref::skipEquivalentViews(Value memref) {
  return skipViews(memref, [](Value view) {
    Value source = getSourceWithSamePointer(view);
    return source && getViewEffect(view).keepsMetadata &&
           cast<BaseMemRefType>(source.getType()).getElementType() ==
               cast<BaseMemRefType>(view.getType()).getElementType();
  });
}

void memref::collectOwnAccesses(Operation *op,
                                SmallVectorImpl<BufferAccess> &accesses) {
  if (isa<affine::AffinePrefetchOp, PrefetchOp>(op))
    return;
  auto interface = dyn_cast<MemoryEffectOpInterface>(op);
  if (!interface) {
    if (op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
      return;
    // A barrier is such an op. It shows what other threads have done through
    // the arguments that they have in common with this one.
    bool mayBeBarrier = op->isRegistered() && !isa<CallOpInterface>(op);
    accesses.push_back(
        {op, Value(), /*isWrite=*/true, /*isInside=*/!mayBeBarrier});
    for (Value operand : op->getOperands())
      if (isAddress(operand))
        accesses.push_back({op, operand, /*isWrite=*/true, /*isInside=*/false});
    return;
  }

  SmallVector<MemoryEffects::EffectInstance, 4> effects;
  interface.getEffects(effects);
  for (const MemoryEffects::EffectInstance &effect : effects) {
    MemoryEffects::Effect *kind = effect.getEffect();
    Value value = effect.getValue();
    if (!isa<MemoryEffects::Allocate>(kind))
      accesses.push_back({op, isAddress(value) ? value : Value(),
                          /*isWrite=*/!isa<MemoryEffects::Read>(kind),
                          /*isInside=*/!isa<MemoryEffects::Free>(kind)});
  }
}

void memref::collectBufferAccesses(Operation *op,
                                   SmallVectorImpl<BufferAccess> &accesses) {
  op->walk([&](Operation *nested) { collectOwnAccesses(nested, accesses); });
}

SmallVector<BufferAccess> memref::getKnownAccesses(ArrayRef<Operation *> ops) {
  SmallVector<BufferAccess> accesses;
  for (Operation *op : ops)
    collectBufferAccesses(op, accesses);
  llvm::erase_if(accesses, [](const BufferAccess &access) {
    return !access.buffer && !access.op->isRegistered();
  });
  return accesses;
}

/// Returns true unless each known stride steps over all that the smaller ones
/// reach.
static bool stridesOverlap(ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  SmallVector<std::pair<int64_t, int64_t>> dims;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides))
    if (size != 1 && !ShapedType::isDynamic(stride))
      dims.emplace_back(std::abs(stride),
                        ShapedType::isDynamic(size) ? 2 : size);
  llvm::sort(dims);
  std::optional<int64_t> reach = 0;
  for (auto [stride, size] : dims) {
    if (!reach || stride <= *reach)
      return true;
    reach = getStaticExtremePosition(Extreme::Highest, *reach, size, stride);
  }
  return false;
}

/// Returns whether `memref` may overlap itself, or nothing if that depends on
/// what it is a view of.
static std::optional<bool> getOwnOverlap(Value memref) {
  auto type = dyn_cast<MemRefType>(memref.getType());
  if (!type)
    return std::nullopt;
  if (type.getLayout().isIdentity())
    return false;
  SmallVector<int64_t> strides;
  int64_t offset;
  if (succeeded(type.getStridesAndOffset(strides, offset)) &&
      stridesOverlap(type.getShape(), strides))
    return true;
  if (!memref.getDefiningOp<ReinterpretCastOp>())
    return std::nullopt;
  return ShapedType::isDynamicShape(strides) ||
         (type.getRank() > 1 && !type.hasStaticShape());
}

bool memref::mayOverlapItself(Value memref) {
  memref = skipViews(memref, [](Value view) { return !getOwnOverlap(view); });
  return getOwnOverlap(memref).value_or(false);
}
