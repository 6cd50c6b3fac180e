//===- PtrLayoutTranslation.cpp - Layout of the ptr type ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PtrLayoutTranslation.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Ptr/IR/PtrAttrs.h"
#include "mlir/IR/BuiltinPtrType.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

/// Returns the number of the memory space of `type`. Any other space was mapped
/// by the conversion for a target, whose own layout then describes it.
static std::optional<uint64_t> getAddressSpace(PtrType type) {
  Attribute space = type.getMemorySpace();
  if (!space || isa<ptr::GenericSpaceAttr>(space))
    return 0;
  if (auto number = dyn_cast<IntegerAttr>(space))
    return number.getValue().getLimitedValue();
  if (auto llvmSpace = dyn_cast<LLVM::LLVMAddrSpaceAttrInterface>(space))
    return llvmSpace.getAddressSpace();
  return std::nullopt;
}

LogicalResult LLVM::detail::translatePtrLayouts(DataLayoutSpecInterface spec,
                                                const DataLayout &layout,
                                                Location loc,
                                                raw_ostream &stream) {
  for (DataLayoutEntryInterface entry : spec.getSpecForType<PtrType>()) {
    auto type = cast<PtrType>(cast<Type>(entry.getKey()));
    std::optional<uint64_t> addressSpace = getAddressSpace(type);
    if (!addressSpace)
      continue;
    std::string text =
        llvm::formatv("p{0}:{1}:{2}:{3}:{4}", *addressSpace,
                      layout.getTypeSizeInBits(type).getFixedValue(),
                      8 * layout.getTypeABIAlignment(type),
                      8 * layout.getTypePreferredAlignment(type),
                      *layout.getTypeIndexBitwidth(type));
    if (llvm::Error error = llvm::DataLayout::parse(text).takeError())
      return emitError(loc) << "unsupported data layout for " << type << ": "
                            << llvm::toString(std::move(error));
    stream << "-" << text;
  }
  return success();
}
