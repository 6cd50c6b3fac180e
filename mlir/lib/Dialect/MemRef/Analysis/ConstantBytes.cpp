//===- ConstantBytes.cpp - A constant in memory ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/ConstantBytes.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Triple.h"

using namespace mlir;
using namespace mlir::memref;
using llvm::endianness;

static endianness getOrder(bool isBig) {
  return isBig ? endianness::big : endianness::little;
}

/// Returns the byte order that the data layout of `op` itself states.
static std::optional<endianness> getStatedOrder(Operation *op) {
  DataLayoutSpecInterface spec;
  if (auto module = dyn_cast<ModuleOp>(op))
    spec = module.getDataLayoutSpec();
  else if (auto scope = dyn_cast<DataLayoutOpInterface>(op))
    spec = scope.getDataLayoutSpec();
  if (!spec)
    return std::nullopt;
  DataLayoutEntryInterface entry =
      spec.getSpecForIdentifier(spec.getEndiannessIdentifier(op->getContext()));
  auto name = entry ? dyn_cast<StringAttr>(entry.getValue()) : StringAttr();
  if (!name)
    return std::nullopt;
  return getOrder(name.getValue() == "big");
}

/// Returns the byte order that the attributes of `op` for LLVM state.
static std::optional<endianness> getLLVMOrder(Operation *op) {
  auto layout = op->getAttrOfType<StringAttr>("llvm.data_layout");
  if (layout && !layout.empty())
    return getOrder(
        llvm::is_contained(llvm::split(layout.getValue(), '-'), "E"));
  auto name = op->getAttrOfType<StringAttr>("llvm.target_triple");
  llvm::Triple triple(name ? name.getValue() : StringRef());
  if (triple.getArch() == llvm::Triple::UnknownArch)
    return std::nullopt;
  return getOrder(!triple.isLittleEndian());
}

std::optional<endianness> memref::getByteOrder(GlobalOp global) {
  // What LLVM is told about the host does not hold for a GPU module in it.
  bool isSameTarget = true;
  for (Operation *op = global->getParentOp(); op; op = op->getParentOp()) {
    std::optional<endianness> order = getStatedOrder(op);
    if (!order && isSameTarget)
      order = getLLVMOrder(op);
    if (order)
      return order;
    isSameTarget &= isa<ModuleOp>(op);
  }
  if (global->getDiscardableAttr(kLittleEndianAttrName))
    return endianness::little;
  return std::nullopt;
}

std::optional<ConstantBytes> ConstantBytes::get(GlobalOp global) {
  ElementsAttr value = global.getConstantInitValue();
  MemRefType type = global.getType();
  if (!value || !type.getLayout().isIdentity())
    return std::nullopt;
  Polynomial size = AddressResolver().getTypeSize(type.getElementType());
  ConstantBytes bytes;
  bytes.elementSize = size.constant;
  if (!size.isConstant() ||
      llvm::MulOverflow(type.getNumElements(), size.constant, bytes.numBytes))
    return std::nullopt;

  Type scalar = getElementTypeOrSelf(type.getElementType());
  if (auto complex = dyn_cast<ComplexType>(scalar))
    scalar = complex.getElementType();
  bytes.scalarSize = scalar.getIntOrFloatBitWidth() / 8;

  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value)) {
    bytes.data = dense.getRawData();
    return bytes;
  }
  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  AsmResourceBlob *blob =
      resource ? resource.getRawHandle().getBlob() : nullptr;
  if (!blob || static_cast<int64_t>(blob->getData().size()) != bytes.numBytes)
    return std::nullopt;
  bytes.data = blob->getData();
  return bytes;
}

void ConstantBytes::read(int64_t offset, MutableArrayRef<char> bytes,
                         endianness order) const {
  // The size of a scalar is a power of two.
  int64_t flip = order == endianness::native ? 0 : scalarSize - 1;
  if (flip == 0 && !isSplat()) {
    llvm::copy(data.slice(offset, bytes.size()), bytes.begin());
    return;
  }
  for (char &byte : bytes)
    byte = data[(offset++ ^ flip) % data.size()];
}

TypedAttr ConstantBytes::load(int64_t offset, Type type,
                              std::optional<endianness> order) const {
  unsigned width = type.getIntOrFloatBitWidth(), count = width / 8;
  if (offset < 0 || offset > numBytes - count)
    return {};
  auto getBits = [&](endianness assumed) {
    SmallVector<char, 16> bytes(count);
    read(offset, bytes, assumed);
    if (assumed == endianness::big)
      std::reverse(bytes.begin(), bytes.end());
    APInt bits(width, 0);
    for (unsigned i = 0; i < count; ++i)
      bits.insertBits(static_cast<uint8_t>(bytes[i]), 8 * i, 8);
    return bits;
  };
  APInt bits = getBits(order.value_or(endianness::little));
  if (!order && bits != getBits(endianness::big))
    return {};
  if (auto floatType = dyn_cast<FloatType>(type))
    return FloatAttr::get(type, APFloat(floatType.getFloatSemantics(), bits));
  return IntegerAttr::get(type, bits);
}
