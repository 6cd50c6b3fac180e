//===- PtrDataLayout.cpp - Data layout of the ptr type --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrAttrs.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/Dialect/Ptr/IR/PtrTypes.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::ptr;

static constexpr unsigned kBitsInByte = 8;

/// Returns the spec that `entries` give for `type`. A memory space without an
/// entry has the spec that it declares, or that of `defaultSpace`, or else that
/// of `ptr`.
static SpecAttr getSpec(DataLayoutEntryListRef entries, Type type,
                        Attribute defaultSpace) {
  MLIRContext *context = type.getContext();
  Attribute space = cast<PtrType>(type).getMemorySpace();
  for (Attribute candidate : {space, defaultSpace, Attribute()}) {
    Type key = PtrType::get(context, candidate);
    for (DataLayoutEntryInterface entry : entries)
      if (dyn_cast<Type>(entry.getKey()) == key)
        if (auto spec = dyn_cast<SpecAttr>(entry.getValue()))
          return spec;
    if (isFatPointer(key))
      return cast<SpecAttr>(getMemorySpaceRules(key).getPointerSpec());
  }
  constexpr unsigned width = PtrType::kDefaultBitwidth;
  // A space with a memory model of its own promises no alignment.
  unsigned alignment =
      isa_and_present<MemorySpaceAttrInterface>(space) ? kBitsInByte : width;
  return SpecAttr::get(context, width, alignment, alignment);
}

static SpecAttr getSpec(DataLayoutEntryListRef entries, Type type,
                        const DataLayout &layout) {
  return getSpec(entries, type, layout.getDefaultMemorySpace());
}

namespace {
struct PtrDataLayoutModel
    : public DataLayoutTypeInterface::ExternalModel<PtrDataLayoutModel,
                                                    PtrType> {
  llvm::TypeSize getTypeSize(Type type, const DataLayout &layout,
                             DataLayoutEntryListRef entries) const {
    return llvm::TypeSize::getFixed(getSpec(entries, type, layout).getSize() /
                                    kBitsInByte);
  }

  llvm::TypeSize getTypeSizeInBits(Type type, const DataLayout &layout,
                                   DataLayoutEntryListRef entries) const {
    return llvm::TypeSize::getFixed(getSpec(entries, type, layout).getSize());
  }

  uint64_t getABIAlignment(Type type, const DataLayout &layout,
                           DataLayoutEntryListRef entries) const {
    return getSpec(entries, type, layout).getAbi() / kBitsInByte;
  }

  uint64_t getPreferredAlignment(Type type, const DataLayout &layout,
                                 DataLayoutEntryListRef entries) const {
    return getSpec(entries, type, layout).getPreferred() / kBitsInByte;
  }

  std::optional<uint64_t>
  getIndexBitwidth(Type type, const DataLayout &layout,
                   DataLayoutEntryListRef entries) const {
    SpecAttr spec = getSpec(entries, type, layout);
    return spec.getIndex() == SpecAttr::kOptionalSpecValue ? spec.getSize()
                                                           : spec.getIndex();
  }

  bool areCompatible(Type type, DataLayoutEntryListRef outerEntries,
                     DataLayoutEntryListRef innerEntries,
                     DataLayoutSpecInterface innerSpec,
                     const DataLayoutIdentifiedEntryMap &identified) const {
    Attribute defaultSpace =
        mlir::detail::getDefaultMemorySpace(identified.lookup(
            innerSpec.getDefaultMemorySpaceIdentifier(type.getContext())));
    return llvm::all_of(innerEntries, [&](DataLayoutEntryInterface entry) {
      SpecAttr outer =
          getSpec(outerEntries, cast<Type>(entry.getKey()), defaultSpace);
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
               << "expected layout attribute for " << cast<Type>(entry.getKey())
               << " to be a #ptr.spec attribute";
    }
    return success();
  }
};
} // namespace

void PtrDialect::attachDataLayoutInterface() {
  PtrType::attachInterface<PtrDataLayoutModel>(*getContext());
}
