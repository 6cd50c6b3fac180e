//===- ViewLayouts.cpp - Symbolic layouts of views ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/IR/ViewEffects.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::memref;

bool memref::isTied(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && memref.getLayout().hasSizeSymbols();
}

bool memref::impliesTiedLayout(MemRefType source, MemRefType type) {
  if (!isTied(type) || source.getLayout() == type.getLayout())
    return true;
  std::optional<SymbolicLayout> layout = SymbolicLayout::get(source);
  return layout && layout->implies(type);
}

/// Returns true if the strides `outer` and `inner` are equal wherever `size` is
/// 1, or if it does not matter because `layout` is empty.
static bool areEqualIfUnit(SymbolicLayout layout, AffineExpr size,
                           AffineExpr outer, AffineExpr inner) {
  unsigned rank = layout.sizes.size();
  layout.sizes.append({layout.createUnknown(), size});
  layout.strides.append({outer, inner});
  return layout.isContiguous(rank, rank + 1);
}

/// Returns the layout of a view that has `effect` on the layout `from`. Each
/// operand of the view becomes an unknown.
static SymbolicLayout applyEffect(const ViewEffect &effect,
                                  const SymbolicLayout &from) {
  SymbolicLayout to{from.offset, {}, {}, from.numSymbols};
  SmallVector<AffineExpr> values;
  auto get = [&](AffineExpr expr) { return expr.replaceSymbols(values); };
  auto compute = [&](const ViewEffect::Symbol &symbol) {
    switch (symbol.kind) {
    case ViewEffect::Symbol::SourceOffset:
      return from.offset;
    case ViewEffect::Symbol::SourceSize:
      return from.sizes[symbol.dim];
    case ViewEffect::Symbol::SourceStride:
      return from.strides[symbol.dim];
    case ViewEffect::Symbol::Equal:
      return get(symbol.ofOperands);
    case ViewEffect::Symbol::Select:
      if (areEqualIfUnit(from, get(symbol.size), get(symbol.ifUnit),
                         get(symbol.otherwise)))
        return get(symbol.otherwise);
      break;
    case ViewEffect::Symbol::SourceElementSize:
    case ViewEffect::Symbol::Operand:
      break;
    }
    return to.createUnknown();
  };
  for (const ViewEffect::Symbol &symbol : effect.getSymbols())
    values.push_back(compute(symbol));
  to.offset = get(effect.offset);
  llvm::append_range(to.sizes, llvm::map_range(effect.sizes, get));
  llvm::append_range(to.strides, llvm::map_range(effect.strides, get));
  return to;
}

std::optional<SymbolicLayout>
memref::getCollapsedLayout(MemRefType source,
                           ArrayRef<ReassociationIndices> groups) {
  std::optional<SymbolicLayout> from = SymbolicLayout::get(source);
  if (!from)
    return std::nullopt;
  ViewEffect effect(source.getContext());
  describeCollapse(effect, source, groups);
  SymbolicLayout to = applyEffect(effect, *from);
  // A dynamic size stays so, even if another size in the group is 0.
  auto isDynamic = [&](int64_t dim) { return source.isDynamicDim(dim); };
  for (auto [size, group] : llvm::zip_equal(to.sizes, groups))
    if (size == 0 && llvm::any_of(group, isDynamic))
      size = to.createUnknown();
  return to;
}

std::optional<SymbolicLayout>
memref::getExpandedLayout(MemRefType source, ArrayRef<int64_t> shape,
                          ArrayRef<ReassociationIndices> groups) {
  std::optional<SymbolicLayout> from = SymbolicLayout::get(source);
  if (!from)
    return std::nullopt;
  ViewEffect effect(source.getContext());
  SmallVector<AffineExpr> sizes;
  for (int64_t size : shape)
    sizes.push_back(ShapedType::isDynamic(size)
                        ? effect.getOperand(OpFoldResult())
                        : effect.getConstant(size));
  describeExpand(effect, sizes, groups);
  SymbolicLayout to = applyEffect(effect, *from);

  // Each old size is the product of its group.
  SmallVector<AffineExpr> oldSizes(groups.size(), effect.getConstant(1));
  for (auto [size, group] : llvm::zip_equal(oldSizes, groups))
    for (int64_t dim : group)
      size = size * to.sizes[dim];
  to.offset = to.offset.replaceSymbols(oldSizes);
  for (AffineExpr &stride : to.strides)
    stride = stride.replaceSymbols(oldSizes);
  return to;
}

std::optional<SymbolicLayout>
memref::getTransposedLayout(MemRefType source, AffineMap permutation) {
  std::optional<SymbolicLayout> from = SymbolicLayout::get(source);
  if (!from)
    return std::nullopt;
  ViewEffect effect(source.getContext());
  describeTranspose(effect, permutation);
  return applyEffect(effect, *from);
}

/// Returns the layout of the result of `op` if its source has the layout
/// `from`.
static SymbolicLayout applySubView(SubViewOp op, const SymbolicLayout &from,
                                   function_ref<bool(unsigned)> isWhole) {
  SymbolicLayout to = applyEffect(getViewEffect(op.getResult()), from);
  llvm::SmallBitVector dropped = op.getDroppedDims();
  unsigned next = 0;
  for (auto [dim, size, step] :
       llvm::enumerate(op.getStaticSizes(), op.getStaticStrides())) {
    if (dropped[dim])
      continue;
    if (ShapedType::isDynamic(size) && step == 1 &&
        op.getSourceType().isDynamicDim(dim) && isWhole(dim))
      to.sizes[next] = from.sizes[dim];
    ++next;
  }
  return to;
}

SymbolicLayout memref::getSubViewLayout(SubViewOp op,
                                        function_ref<bool(unsigned)> isWhole) {
  return applySubView(op, *SymbolicLayout::get(op.getSourceType()), isWhole);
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

/// Returns the type that says the most about `view`, if `source` is that of its
/// source.
static MemRefType refineType(Value view, MemRefType source) {
  auto type = cast<MemRefType>(view.getType());
  bool keepsMetadata = getViewEffect(view).keepsMetadata;
  SmallVector<int64_t> shape(source.getShape());
  if (keepsMetadata)
    for (auto [size, other] : llvm::zip_equal(shape, type.getShape()))
      size = ShapedType::isDynamic(size) ? other : size;
  std::optional<SymbolicLayout> from =
      SymbolicLayout::get(source.getLayout(), shape);
  std::optional<SymbolicLayout> to;
  if (!from)
    return type;
  if (auto op = view.getDefiningOp<SubViewOp>())
    to = applySubView(op, *from, [&](unsigned dim) {
      return isSizeOf(op.getDynamicSize(dim), op.getSource(), dim);
    });
  else if (auto op = view.getDefiningOp<ExpandShapeOp>())
    to = getExpandedLayout(source, type.getShape(),
                           op.getReassociationIndices());
  else if (auto op = view.getDefiningOp<CollapseShapeOp>())
    to = getCollapsedLayout(source, op.getReassociationIndices());
  else if (keepsMetadata)
    to = from;
  return to && to->implies(type) ? to->getType(type) : type;
}

/// How many views `isKnownToHaveLayout` looks through.
static constexpr unsigned kMaxViews = 16;

bool memref::isKnownToHaveLayout(Value memref, MemRefType type) {
  SmallVector<Value> views;
  Value root = skipViews(memref, [&](Value view) {
    if (views.size() == kMaxViews ||
        !isa<MemRefType>(getViewedOperand(view)->get().getType()))
      return false;
    views.push_back(view);
    return true;
  });
  auto known = cast<MemRefType>(root.getType());
  if (root != memref)
    for (Value view : llvm::reverse(views))
      known = refineType(view, known);
  if (cast<MemRefType>(memref.getType()).getLayout() == type.getLayout())
    return true;
  std::optional<SymbolicLayout> layout = SymbolicLayout::get(known);
  return layout && layout->implies(type);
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
