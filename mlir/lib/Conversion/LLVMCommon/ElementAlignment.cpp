//===- ElementAlignment.cpp - What accesses assume ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/LLVMCommon/ElementAlignment.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/IR/DataLayout.h"

using namespace mlir;

/// No target aligns a scalar to more bytes, however wide it is.
static constexpr uint64_t kMaxScalarAlignment = 16;

static uint64_t getNaturalAlignment(uint64_t numBits) {
  return llvm::PowerOf2Ceil(llvm::divideCeil(numBits, 8));
}

static uint64_t getAlignment(Type type, const DataLayout &layout,
                             const llvm::DataLayout &llvmLayout) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return getAlignment(array.getElementType(), layout, llvmLayout);
  if (auto structure = dyn_cast<LLVM::LLVMStructType>(type)) {
    uint64_t alignment = 1;
    if (!structure.isPacked())
      for (Type field : structure.getBody())
        alignment =
            std::max(alignment, getAlignment(field, layout, llvmLayout));
    return alignment;
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (vector.isScalable())
      return 1;
    uint64_t numBits = layout.getTypeSizeInBits(vector.getElementType());
    return getNaturalAlignment(numBits * vector.getNumElements());
  }
  if (!type.isIntOrFloat() && !isa<DataLayoutTypeInterface>(type))
    return 1;

  uint64_t alignment = layout.getTypeABIAlignment(type);
  if (auto pointer = dyn_cast<LLVM::LLVMPointerType>(type))
    return std::max(
        alignment,
        llvmLayout.getPointerABIAlignment(pointer.getAddressSpace()).value());
  if (!type.isIntOrFloat())
    return alignment;
  unsigned width = type.getIntOrFloatBitWidth();
  if (isa<IntegerType>(type))
    alignment = std::max(alignment,
                         llvmLayout.getABIIntegerTypeAlignment(width).value());
  return std::max(alignment,
                  std::min(getNaturalAlignment(width), kMaxScalarAlignment));
}

uint64_t LLVM::getElementAlignment(Type type, Operation *op) {
  StringAttr spec;
  for (Operation *scope = op; scope && !spec; scope = scope->getParentOp())
    spec = dyn_cast_if_present<StringAttr>(
        scope->getDiscardableAttr(LLVMDialect::getDataLayoutAttrName()));
  return getAlignment(type, DataLayout::closest(op),
                      spec ? llvm::DataLayout(spec.getValue())
                           : llvm::DataLayout());
}
