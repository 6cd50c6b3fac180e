//===- Passing.cpp - A list of values as pointers and sizes ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passing.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace mlir::ptr;

/// Returns a type that is equivalent to `type`, and whose layout symbols are
/// its dynamic offset and strides.
static MemRefType withPlainSymbols(MemRefType type) {
  if (memref::getNumLayoutSymbols(type) == 0)
    return type;
  auto [strides, offset] = getStridesAndOffset(type);
  return MemRefType::Builder(type).setLayout(
      StridedLayoutAttr::get(type.getContext(), offset, strides));
}

static unsigned getNumSymbols(MemRefType type) {
  return memref::getNumLayoutSymbols(withPlainSymbols(type));
}

MemRefType Passing::getSplitType(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref && (memref.getLayout().isIdentity() || isStrided(memref))
             ? memref
             : nullptr;
}

Passing::Passing(TypeRange valueTypes)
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

bool Passing::isTrivial() const { return llvm::none_of(types, getSplitType); }

void Passing::mergeSizes(Size lhs, Size rhs) {
  MemRefType lhsType = getSplitType(types[lhs.index]);
  MemRefType rhsType = getSplitType(types[rhs.index]);
  if (lhsType && rhsType)
    equalSizes.join(firstSizes[lhs.index] + lhsType.getDynamicDimIndex(lhs.dim),
                    firstSizes[rhs.index] +
                        rhsType.getDynamicDimIndex(rhs.dim));
}

void Passing::appendPartTypes(unsigned index,
                              SmallVectorImpl<Type> &parts) const {
  MemRefType type = getSplitType(types[index]);
  if (!type)
    return parts.push_back(types[index]);
  parts.append(hasAllocated[index] ? 2 : 1,
               PtrType::get(type.getContext(), type.getMemorySpace()));
  size_t numSizes = llvm::count_if(getSizeIds(index),
                                   [&](unsigned id) { return isPassed(id); });
  parts.append(numSizes + getNumSymbols(type),
               IndexType::get(type.getContext()));
}

SmallVector<Type> Passing::getPartTypes() const {
  SmallVector<Type> parts;
  for (unsigned index = 0; index < types.size(); ++index)
    appendPartTypes(index, parts);
  return parts;
}

SmallVector<DictionaryAttr>
Passing::getPartAttrs(ArrayRef<DictionaryAttr> attrs) const {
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

SmallVector<Value> Passing::split(OpBuilder &builder, Location loc,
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
                           : builder.create<FromMemRefOp>(loc, value));
    if (hasAllocated[index])
      parts.push_back(builder.createOrFold<FromMemRefOp>(
          loc, value, PointerKind::allocated));
    for (unsigned id : getSizeIds(index))
      if (isPassed(id))
        parts.push_back(
            joined ? joined.getDynamicSizes()[id - firstSizes[index]]
                   : builder.create<memref::DimOp>(loc, value, sizes[id].dim));
    if (joined) {
      llvm::append_range(parts, joined.getSymbolOperands());
    } else if (getNumSymbols(type) != 0) {
      auto metadata =
          builder.create<memref::ExtractStridedMetadataOp>(loc, value);
      auto [strides, offset] = getStridesAndOffset(type);
      if (ShapedType::isDynamic(offset))
        parts.push_back(metadata.getOffset());
      for (auto [known, stride] :
           llvm::zip_equal(strides, metadata.getStrides()))
        if (ShapedType::isDynamic(known))
          parts.push_back(stride);
    }
  }
  return parts;
}

SmallVector<Value> Passing::join(OpBuilder &builder, Location loc,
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
    for (unsigned id : getSizeIds(index))
      sizeValues.push_back(isPassed(id)
                               ? *next++
                               : Value(sizeValues[equalSizes.findLeader(id)]));
    SmallVector<Value> symbols(next, next + getNumSymbols(type));
    next += symbols.size();
    value = builder.create<ToMemRefOp>(
        loc, withPlainSymbols(type), value,
        ArrayRef(sizeValues).drop_front(firstSizes[index]), symbols, allocated);
    if (value.getType() != type)
      value = builder.create<memref::CastOp>(loc, type, value);
  }
  return values;
}
