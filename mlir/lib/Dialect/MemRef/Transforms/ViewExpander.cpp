//===- ViewExpander.cpp - The effect of a view as IR ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Transforms/ViewExpander.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/RegionKindInterface.h"

using namespace mlir;
using namespace mlir::memref;

using Symbol = ViewEffect::Symbol;

/// Gives `effect` an entry for each field of `type`, and a constant where the
/// type has one. Even a stride that the op states may differ from that of the
/// type, if its dimension has the size 1.
static void applyType(ViewEffect &effect, MemRefType type) {
  auto [strides, offset] = type.getStridesAndOffset();
  auto apply = [&](AffineExpr &field, int64_t known) {
    if (ShapedType::isStatic(known))
      field = effect.getConstant(known);
  };
  effect.sizes.resize(type.getRank());
  effect.strides.resize(type.getRank());
  apply(effect.offset, offset);
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    apply(effect.sizes[dim], type.getDimSize(dim));
    apply(effect.strides[dim], strides[dim]);
  }
}

/// Where a size or a stride uses a value that has two expressions, writes in
/// the one of the source, so that the field takes a single `affine.apply`.
static void preferSource(ViewEffect &effect, MLIRContext *context) {
  SmallVector<AffineExpr> exprs;
  for (const Symbol &symbol : effect.getSymbols())
    exprs.push_back(symbol.kind == Symbol::Equal
                        ? symbol.ofSource.replaceSymbols(exprs)
                        : getAffineSymbolExpr(exprs.size(), context));
  for (AffineExpr &field :
       llvm::concat<AffineExpr>(effect.sizes, effect.strides))
    if (field)
      field = field.replaceSymbols(exprs);
}

ViewExpander::ViewExpander(OpBuilder &builder, ViewEffectOpInterface op,
                           function_ref<Value(BaseMemRefType)> getElementSize)
    : builder(builder), op(op), getElementSize(getElementSize),
      effect(getViewEffect(op->getResult(0))), source(op.getMetadataSource()),
      sourceType(dyn_cast<MemRefType>(source.getType())) {
  if (sourceType &&
      failed(sourceType.getStridesAndOffset(sourceStrides, sourceOffset)))
    sourceType = nullptr;
  // In a graph region, views may form a cycle, whose expansion would not end.
  Value view = op->getResult(0);
  if (mayBeGraphRegion(*op->getParentRegion()) && skipViews(view) == view)
    sourceType = nullptr;

  auto type = cast<MemRefType>(view.getType());
  if (effect.keepsMetadata) {
    effect.offset = effect.getSourceOffset();
    effect.sizes.clear();
    effect.strides.clear();
    for (int64_t dim = 0; dim < type.getRank(); ++dim) {
      effect.sizes.push_back(effect.getSourceSize(dim));
      effect.strides.push_back(effect.getSourceStride(dim));
    }
  }
  applyType(effect, type);
  preferSource(effect, type.getContext());

  auto isKnown = [&](const Symbol &symbol) -> bool {
    switch (symbol.kind) {
    case Symbol::SourceOffset:
      return static_cast<bool>(sourceType);
    case Symbol::SourceSize:
    case Symbol::SourceStride:
      return sourceType && symbol.dim < sourceStrides.size();
    case Symbol::SourceElementSize:
      return getElementSize && isa<BaseMemRefType>(source.getType());
    case Symbol::Operand:
      return true;
    case Symbol::Select:
      return canCompute(symbol.size) && canCompute(symbol.ifUnit) &&
             canCompute(symbol.otherwise);
    case Symbol::Equal:
      return canCompute(symbol.ofSource);
    }
    llvm_unreachable("unknown kind of symbol");
  };
  for (const Symbol &symbol : effect.getSymbols())
    isComputable.push_back(isKnown(symbol));
  values.resize(isComputable.size());
}

/// Returns the positions of the symbols in `expr`, in ascending order.
static SmallVector<unsigned> getPositions(AffineExpr expr) {
  SmallVector<unsigned> positions;
  expr.walk([&](AffineExpr part) {
    if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
      positions.push_back(symbol.getPosition());
  });
  llvm::sort(positions);
  positions.erase(llvm::unique(positions), positions.end());
  return positions;
}

bool ViewExpander::canCompute(AffineExpr expr) const {
  return expr && llvm::all_of(getPositions(expr), [&](unsigned position) {
           return isComputable[position];
         });
}

bool ViewExpander::canComputeMetadata() const {
  auto isKnown = [&](AffineExpr expr) { return canCompute(expr); };
  return isKnown(effect.offset) && llvm::all_of(effect.sizes, isKnown) &&
         llvm::all_of(effect.strides, isKnown);
}

bool ViewExpander::keepsBaseBuffer() const {
  ViewEffectOpInterface viewOp = op;
  auto type = cast<MemRefType>(viewOp->getResult(0).getType());
  return effect.shift && effect.shift == 0 && sourceType &&
         source == viewOp.getViewedOperand().get() &&
         sourceType.getElementType() == type.getElementType();
}

ExtractStridedMetadataOp ViewExpander::getSourceMetadata() {
  if (!sourceMetadata)
    sourceMetadata = dyn_cast<ExtractStridedMetadataOp>(op.getOperation());
  if (!sourceMetadata)
    sourceMetadata =
        ExtractStridedMetadataOp::create(builder, op->getLoc(), source);
  return sourceMetadata;
}

OpFoldResult ViewExpander::computeSymbol(const Symbol &symbol) {
  Location loc = op->getLoc();
  auto getField = [&](int64_t known, unsigned result) -> OpFoldResult {
    if (ShapedType::isStatic(known))
      return builder.getIndexAttr(known);
    return Value(getSourceMetadata()->getResult(result));
  };
  switch (symbol.kind) {
  case Symbol::SourceOffset:
    return getField(sourceOffset, 1);
  case Symbol::SourceSize:
    return getField(sourceType.getDimSize(symbol.dim), 2 + symbol.dim);
  case Symbol::SourceStride:
    return getField(sourceStrides[symbol.dim],
                    2 + sourceStrides.size() + symbol.dim);
  case Symbol::SourceElementSize:
    return getElementSize(cast<BaseMemRefType>(source.getType()));
  case Symbol::Operand:
    return getValueOrCreateCastToIndexLike(builder, loc, builder.getIndexType(),
                                           symbol.operand);
  case Symbol::Equal:
    return compute(symbol.ofSource);
  case Symbol::Select:
    break;
  }

  auto getValue = [&](AffineExpr expr) -> Value {
    return getValueOrCreateConstantIndexOp(builder, loc, compute(expr));
  };
  Value one = getValue(effect.getConstant(1));
  Value isUnit = arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq,
                                       getValue(symbol.size), one);
  Value ifUnit = getValue(symbol.ifUnit);
  return builder.createOrFold<arith::SelectOp>(loc, isUnit, ifUnit,
                                               getValue(symbol.otherwise));
}

OpFoldResult ViewExpander::getSymbol(unsigned position) {
  if (!values[position])
    values[position] = computeSymbol(effect.getSymbols()[position]);
  return values[position];
}

OpFoldResult ViewExpander::compute(AffineExpr expr) {
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return getSymbol(symbol.getPosition());

  // The operands are in the order in which the op made their symbols.
  SmallVector<unsigned> positions = getPositions(expr);
  SmallVector<AffineExpr> symbols(positions.empty() ? 0 : positions.back() + 1);
  SmallVector<OpFoldResult> operands;
  for (unsigned position : positions) {
    OpFoldResult value = getSymbol(position);
    if (isa<Attribute>(value)) {
      symbols[position] = effect.getConstant(*getConstantIntValue(value));
      continue;
    }
    symbols[position] = builder.getAffineSymbolExpr(operands.size());
    operands.push_back(value);
  }
  expr = expr.replaceSymbols(symbols);
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return builder.getIndexAttr(constant.getValue());
  return affine::makeComposedFoldedAffineApply(
      builder, op->getLoc(),
      AffineMap::get(/*dimCount=*/0, operands.size(), expr), operands);
}

SmallVector<OpFoldResult> ViewExpander::computeMetadata() {
  SmallVector<AffineExpr> fields = {effect.offset};
  fields.append(effect.sizes);
  fields.append(effect.strides);

  // The ops are in the order in which the view made the symbols that they need.
  // Of those that need the same, the offset is the last.
  SmallVector<std::pair<unsigned, unsigned>> order;
  for (unsigned index = 1; index <= fields.size(); ++index) {
    SmallVector<unsigned> positions =
        getPositions(fields[index % fields.size()]);
    order.emplace_back(positions.empty() ? 0 : positions.back(), index);
  }
  llvm::sort(order);
  SmallVector<OpFoldResult> metadata(fields.size());
  for (unsigned index : llvm::make_second_range(order)) {
    unsigned field = index % fields.size();
    metadata[field] = compute(fields[field]);
  }
  return metadata;
}
