//===- ViewLayouts.cpp - Symbolic layouts of views ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/IR/BuiltinTiedLayout.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::memref;

bool memref::isTied(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && isa<TiedLayoutAttr>(memref.getLayout());
}

bool memref::provesTie(MemRefType source, MemRefType type) {
  if (!isTied(type) || source.getLayout() == type.getLayout())
    return true;
  std::optional<SymbolicLayout> layout = SymbolicLayout::get(source);
  return layout && layout->implies(type);
}

/// Returns `value`, or a new unknown of `layout` if it is dynamic.
static AffineExpr getField(SymbolicLayout &layout, int64_t value) {
  return ShapedType::isDynamic(value)
             ? layout.createUnknown()
             : getAffineConstantExpr(value, layout.offset.getContext());
}

std::optional<SymbolicLayout>
memref::getCollapsedLayout(MemRefType source,
                           ArrayRef<ReassociationIndices> groups) {
  std::optional<SymbolicLayout> from = SymbolicLayout::get(source);
  if (!from)
    return std::nullopt;
  SymbolicLayout to{from->offset, {}, {}, from->numSymbols};
  for (const ReassociationIndices &group : groups) {
    AffineExpr size = getField(to, 1);
    bool isDynamic = false;
    int64_t inner = group.front();
    for (int64_t dim : group) {
      size = size * from->sizes[dim];
      isDynamic |= source.isDynamicDim(dim);
      if (source.getDimSize(dim) != 1)
        inner = dim;
    }
    // A dynamic size stays so, even if another size in the group is 0.
    to.sizes.push_back(isDynamic && size == 0 ? to.createUnknown() : size);
    // If the inner size is 1 at run time, its stride may be any.
    bool isKnown = !source.isDynamicDim(inner) ||
                   from->isContiguous(group.front(), group.back());
    to.strides.push_back(isKnown ? from->strides[inner] : to.createUnknown());
  }
  return to;
}

std::optional<SymbolicLayout>
memref::getExpandedLayout(MemRefType source, ArrayRef<int64_t> shape,
                          ArrayRef<ReassociationIndices> groups) {
  std::optional<SymbolicLayout> from = SymbolicLayout::get(source);
  if (!from)
    return std::nullopt;
  SymbolicLayout to{from->offset, {}, {}, from->numSymbols};
  for (int64_t size : shape)
    to.sizes.push_back(getField(to, size));

  // Each old size is the product of its group.
  SmallVector<AffineExpr> oldSizes(groups.size(), getField(to, 1));
  for (auto [size, group] : llvm::zip_equal(oldSizes, groups))
    for (int64_t dim : group)
      size = size * to.sizes[dim];
  to.offset = to.offset.replaceSymbols(oldSizes);
  to.strides.assign(shape.size(), getField(to, 1));
  for (auto [oldStride, group] : llvm::zip_equal(from->strides, groups)) {
    AffineExpr stride = oldStride.replaceSymbols(oldSizes);
    for (int64_t dim : llvm::reverse(group))
      to.strides[dim] = std::exchange(stride, stride * to.sizes[dim]);
  }
  return to;
}

std::optional<SymbolicLayout>
memref::getTransposedLayout(MemRefType source, AffineMap permutation) {
  std::optional<SymbolicLayout> layout = SymbolicLayout::get(source);
  if (layout) {
    layout->sizes = applyPermutationMap<AffineExpr>(permutation, layout->sizes);
    layout->strides =
        applyPermutationMap<AffineExpr>(permutation, layout->strides);
  }
  return layout;
}

SymbolicLayout memref::getSubViewLayout(SubViewOp op,
                                        function_ref<bool(unsigned)> isWhole) {
  SymbolicLayout from = *SymbolicLayout::get(op.getSourceType());
  SymbolicLayout to{from.offset, {}, {}, from.numSymbols};
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (auto [dim, start, size, step] : llvm::enumerate(
           op.getStaticOffsets(), op.getStaticSizes(), op.getStaticStrides())) {
    to.offset = to.offset + getField(to, start) * from.strides[dim];
    if (dropped[dim])
      continue;
    bool isKept = ShapedType::isDynamic(size) && step == 1 &&
                  op.getSourceType().isDynamicDim(dim) && isWhole(dim);
    to.sizes.push_back(isKept ? from.sizes[dim] : getField(to, size));
    to.strides.push_back(getField(to, step) * from.strides[dim]);
  }
  return to;
}

MemRefType memref::inferTiedType(SubViewOp op) {
  auto isWhole = [&](unsigned dim) {
    return isSizeOf(op.getDynamicSize(dim), op.getSource(), dim);
  };
  MemRefType type = getSubViewLayout(op, isWhole).getType(op.getType());
  // The op has exact static strides. In an empty view, a stride of 0 is lost.
  if (type.getStridesAndOffset() != op.getType().getStridesAndOffset())
    return op.getType();
  return type;
}

LogicalResult
memref::verifyViewLayout(Operation *op, MemRefType source,
                         const std::optional<SymbolicLayout> &layout) {
  if (!layout)
    return op->emitOpError("expected a strided source, not ") << source;
  auto type = cast<MemRefType>(op->getResult(0).getType());
  MemRefType expected = layout->getType(source);
  if (type.getShape() == expected.getShape() &&
      type.getElementType() == expected.getElementType() &&
      type.getMemorySpace() == expected.getMemorySpace() &&
      layout->implies(type))
    return success();
  return op->emitOpError("expected the result type ")
         << expected << " or one that says less about the layout, not " << type;
}
