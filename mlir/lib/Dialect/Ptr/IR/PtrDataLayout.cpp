//===- PtrDataLayout.cpp - Data layout of the ptr type --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/MemorySpaceInterface.h"
#include "mlir/Dialect/Ptr/IR/PtrAttrs.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/IR/BuiltinPtrType.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::ptr;

static constexpr unsigned kBitsInByte = 8;

/// Returns the spec that `entries` give for `type`. A memory space without an
/// entry has the spec that it declares, or else that of the default space.
static SpecAttr getSpec(DataLayoutEntryListRef entries, Type type) {
  MLIRContext *context = type.getContext();
  for (PtrType key : {cast<PtrType>(type), PtrType::get(context)}) {
    for (DataLayoutEntryInterface entry : entries)
      if (dyn_cast<Type>(entry.getKey()) == key)
        if (auto spec = dyn_cast<SpecAttr>(entry.getValue()))
          return spec;
    if (auto space =
            dyn_cast_if_present<MemorySpaceAttrInterface>(key.getMemorySpace()))
      return space.getPointerSpec();
  }
  constexpr unsigned width = PtrType::kDefaultBitwidth;
  return SpecAttr::get(context, width, width, width);
}

namespace {
struct PtrDataLayoutModel
    : public DataLayoutTypeInterface::ExternalModel<PtrDataLayoutModel,
                                                    PtrType> {
  llvm::TypeSize getTypeSize(Type type, const DataLayout &,
                             DataLayoutEntryListRef entries) const {
    return llvm::TypeSize::getFixed(getSpec(entries, type).getSize() /
                                    kBitsInByte);
  }

  llvm::TypeSize getTypeSizeInBits(Type type, const DataLayout &,
                                   DataLayoutEntryListRef entries) const {
    return llvm::TypeSize::getFixed(getSpec(entries, type).getSize());
  }

  uint64_t getABIAlignment(Type type, const DataLayout &,
                           DataLayoutEntryListRef entries) const {
    return getSpec(entries, type).getAbi() / kBitsInByte;
  }

  uint64_t getPreferredAlignment(Type type, const DataLayout &,
                                 DataLayoutEntryListRef entries) const {
    return getSpec(entries, type).getPreferred() / kBitsInByte;
  }

  std::optional<uint64_t>
  getIndexBitwidth(Type type, const DataLayout &,
                   DataLayoutEntryListRef entries) const {
    SpecAttr spec = getSpec(entries, type);
    return spec.getIndex() == SpecAttr::kOptionalSpecValue ? spec.getSize()
                                                           : spec.getIndex();
  }

  bool areCompatible(Type, DataLayoutEntryListRef outerEntries,
                     DataLayoutEntryListRef innerEntries) const {
    return llvm::all_of(innerEntries, [&](DataLayoutEntryInterface entry) {
      SpecAttr outer = getSpec(outerEntries, entry.getKey().get<Type>());
      auto inner = dyn_cast<SpecAttr>(entry.getValue());
      if (!inner || inner.getSize() != outer.getSize())
        return false;
      // What is aligned for the outer scope must be aligned for the inner one.
      return inner.getAbi() == outer.getAbi() ||
             (inner.getAbi() != 0 && inner.getAbi() < outer.getAbi() &&
              outer.getAbi() % inner.getAbi() == 0);
    });
  }

  LogicalResult verifyEntries(Type, DataLayoutEntryListRef entries,
                              Location loc) const {
    for (DataLayoutEntryInterface entry : entries) {
      if (!isa<SpecAttr>(entry.getValue()))
        return emitError(loc)
               << "expected layout attribute for " << entry.getKey().get<Type>()
               << " to be a #ptr.spec attribute";
    }
    return success();
  }
};
} // namespace

void PtrDialect::attachDataLayoutInterface() {
  PtrType::attachInterface<PtrDataLayoutModel>(*getContext());
}
