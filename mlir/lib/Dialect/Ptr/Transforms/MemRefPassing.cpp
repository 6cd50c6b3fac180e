//===- MemRefPassing.cpp - A list of values as pointers and sizes ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace mlir::ptr;

/// Returns a type that is equivalent to `type`, and whose layout symbols are
/// its dynamic offset and strides.
static MemRefType withPlainSymbols(MemRefType type) {
  if (memref::getNumLayoutSymbols(type) == 0 && !memref::isTied(type))
    return type;
  auto [strides, offset] = type.getStridesAndOffset();
  return MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), offset, strides));
}

/// Returns the positions of the offset and the strides that are passed, in a
/// list of the offset, the sizes and the strides.
static SmallVector<unsigned> getPassedFields(MemRefType type) {
  SmallVector<unsigned> positions;
  if (type.getLayout().isIdentity())
    return positions;
  SymbolicLayout layout = *SymbolicLayout::get(type);
  auto add = [&](AffineExpr field, unsigned position) {
    if (!isa<AffineConstantExpr>(field) && !layout.isTiedToSizes(field))
      positions.push_back(position);
  };
  add(layout.offset, 0);
  for (auto [dim, stride] : llvm::enumerate(layout.strides))
    add(stride, 1 + type.getRank() + dim);
  return positions;
}

/// Fills in the offset and the strides of `metadata` that its sizes give.
static void computeTiedFields(OpBuilder &builder, Location loc, MemRefType type,
                              MutableArrayRef<OpFoldResult> metadata) {
  SymbolicLayout layout = *SymbolicLayout::get(type);
  SmallVector<Value> sizes;
  for (OpFoldResult size : metadata.slice(1, type.getRank()))
    sizes.push_back(dyn_cast_if_present<Value>(size));
  auto compute = [&](AffineExpr field, OpFoldResult &value) {
    if (layout.isTiedToSizes(field))
      value = affine::expandAffineExpr(builder, loc, field, {}, sizes);
  };
  compute(layout.offset, metadata.front());
  for (auto [stride, value] :
       llvm::zip_equal(layout.strides, metadata.take_back(type.getRank())))
    compute(stride, value);
}

Value ptr::createMemRef(OpBuilder &builder, Location loc, MemRefType type,
                        Value aligned, Value allocated,
                        ArrayRef<OpFoldResult> metadata) {
  SmallVector<Value> sizes, symbols;
  auto addDynamic = [&](SmallVector<Value> &operands, ArrayRef<int64_t> known,
                        ArrayRef<OpFoldResult> values) {
    for (auto [number, value] : llvm::zip(known, values))
      if (ShapedType::isDynamic(number))
        operands.push_back(
            getValueOrCreateConstantIndexOp(builder, loc, value));
  };
  addDynamic(sizes, type.getShape(), metadata.drop_front());
  if (!type.getLayout().isIdentity()) {
    auto [strides, offset] = type.getStridesAndOffset();
    addDynamic(symbols, offset, metadata);
    addDynamic(symbols, strides, metadata.take_back(type.getRank()));
  }
  Value memref = ToMemRefOp::create(builder, loc, withPlainSymbols(type),
                                    aligned, sizes, symbols, allocated);
  if (memref.getType() == type)
    return memref;
  return memref::CastOp::create(builder, loc, type, memref);
}

MemRefType MemRefPassing::getSplitType(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && (memref.getLayout().isIdentity() || memref.isStrided())
             ? memref
             : nullptr;
}

MemRefPassing::MemRefPassing(TypeRange valueTypes)
    : types(valueTypes), hasAllocated(types.size()) {
  for (unsigned index = 0; index < types.size(); ++index) {
    if (MemRefType type = getSplitType(types[index]))
      for (unsigned dim = 0; dim < type.getRank(); ++dim)
        if (type.isDynamicDim(dim))
          sizes.push_back({index, dim});
    firstSizes.push_back(sizes.size());
  }
  equalSizes.grow(sizes.size());
}

bool MemRefPassing::isTrivial() const {
  return llvm::none_of(types, getSplitType);
}

void MemRefPassing::mergeSizes(Size lhs, Size rhs) {
  MemRefType lhsType = getSplitType(types[lhs.index]);
  MemRefType rhsType = getSplitType(types[rhs.index]);
  if (lhsType && rhsType)
    equalSizes.join(firstSizes[lhs.index] + lhsType.getDynamicDimIndex(lhs.dim),
                    firstSizes[rhs.index] +
                        rhsType.getDynamicDimIndex(rhs.dim));
}

void MemRefPassing::appendPartTypes(unsigned index,
                                    SmallVectorImpl<Type> &parts) const {
  MemRefType type = getSplitType(types[index]);
  if (!type)
    return parts.push_back(types[index]);
  parts.append(hasAllocated[index] ? 2 : 1,
               PtrType::get(type.getContext(), type.getMemorySpace()));
  size_t numSizes = llvm::count_if(getSizeIds(index),
                                   [&](unsigned id) { return isPassed(id); });
  parts.append(numSizes + getPassedFields(type).size(),
               IndexType::get(type.getContext()));
}

SmallVector<Type> MemRefPassing::getPartTypes() const {
  SmallVector<Type> parts;
  for (unsigned index = 0; index < types.size(); ++index)
    appendPartTypes(index, parts);
  return parts;
}

SmallVector<DictionaryAttr>
MemRefPassing::getPartAttrs(ArrayRef<DictionaryAttr> attrs) const {
  SmallVector<Type> parts;
  SmallVector<DictionaryAttr> partAttrs;
  for (auto [index, dictionary] : llvm::enumerate(attrs)) {
    NamedAttrList list(dictionary);
    if (getSplitType(types[index]))
      list.erase(PtrDialect::kDimsAttrName);
    // The two pointers alias each other.
    if (hasAllocated[index])
      list.erase("llvm.noalias");
    MLIRContext *context = types[index].getContext();
    partAttrs.push_back(list.getDictionary(context));
    appendPartTypes(index, parts);
    partAttrs.resize(parts.size(), DictionaryAttr::get(context));
  }
  return partAttrs;
}

SmallVector<Value> MemRefPassing::split(OpBuilder &builder, Location loc,
                                        ValueRange values) const {
  SmallVector<Value> parts;
  for (auto [index, value] : llvm::enumerate(values)) {
    MemRefType type = getSplitType(types[index]);
    if (!type) {
      parts.push_back(value);
      continue;
    }

    // A memref that is only passed on is not taken apart again.
    auto joined = value.getDefiningOp<ToMemRefOp>();
    if (joined && type != withPlainSymbols(type))
      joined = nullptr;
    parts.push_back(joined ? Value(joined.getPtr())
                           : FromMemRefOp::create(builder, loc, value));
    if (hasAllocated[index])
      parts.push_back(builder.createOrFold<FromMemRefOp>(
          loc, value, PointerKind::allocated));
    for (unsigned id : getSizeIds(index))
      if (isPassed(id))
        parts.push_back(
            joined ? joined.getDynamicSizes()[id - firstSizes[index]]
                   : memref::DimOp::create(builder, loc, value, sizes[id].dim));
    if (joined) {
      llvm::append_range(parts, joined.getSymbolOperands());
    } else if (auto fields = getPassedFields(type); !fields.empty()) {
      auto metadata =
          memref::ExtractStridedMetadataOp::create(builder, loc, value);
      for (unsigned position : fields)
        parts.push_back(metadata.getResult(1 + position));
    }
  }
  return parts;
}

SmallVector<Value> MemRefPassing::join(OpBuilder &builder, Location loc,
                                       ValueRange parts) const {
  auto next = parts.begin();
  SmallVector<Value> values, sizeValues;
  for (unsigned index = 0; index < types.size(); ++index) {
    values.push_back(*next++);
    MemRefType type = getSplitType(types[index]);
    if (!type)
      continue;

    Value &value = values.back();
    Value allocated = hasAllocated[index] ? *next++ : value;
    SmallVector<OpFoldResult> metadata(1 + 2 * type.getRank());
    for (unsigned id : getSizeIds(index)) {
      sizeValues.push_back(isPassed(id)
                               ? *next++
                               : Value(sizeValues[equalSizes.findLeader(id)]));
      metadata[1 + sizes[id].dim] = sizeValues.back();
    }
    for (unsigned position : getPassedFields(type))
      metadata[position] = *next++;
    if (memref::isTied(type))
      computeTiedFields(builder, loc, type, metadata);
    value = createMemRef(builder, loc, type, value, allocated, metadata);
  }
  return values;
}
