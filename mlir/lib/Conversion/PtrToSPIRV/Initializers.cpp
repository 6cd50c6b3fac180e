//===- Initializers.cpp - Initial values of globals to SPIR-V -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the SPIR-V dialect, only a specialization constant can initialize a global
// variable. So each distinct element becomes a `spirv.SpecConstant`, and the
// array a `spirv.SpecConstantComposite` of those. They have no ID, so the host
// cannot change them.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::ptr_to_spirv;

/// An instruction has at most 65535 words, and the composite needs 3 for
/// itself.
static constexpr uint64_t maxElements = 65532;

/// Returns the initial value of `op` in a form whose elements can be read, or
/// null.
static ElementsAttr getElements(ptr::GlobalOp op) {
  ElementsAttr value = op.getInitialValueAttr();
  if (!op.getElementType().isIntOrIndexOrFloat())
    return nullptr;
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    AsmResourceBlob *blob = resource.getRawHandle().getBlob();
    bool isSplat = false;
    if (!blob || !DenseElementsAttr::isValidRawBuffer(resource.getType(),
                                                      blob->getData(), isSplat))
      return nullptr;
    return DenseElementsAttr::getFromRawBuffer(resource.getType(),
                                               blob->getData());
  }
  return value.tryGetValues<Attribute>() ? value : ElementsAttr();
}

LogicalResult ptr_to_spirv::verifyInitialValue(ptr::GlobalOp op) {
  if (getStorageClass(op.getType()) == spirv::StorageClass::Workgroup)
    return refuse(op) << "workgroup memory cannot have an initial value";
  if (op.getCount() > maxElements)
    return refuse(op) << "an initial value has at most " << maxElements
                      << " elements";
  if (!getElements(op))
    return refuse(op) << "the initial value is not a list of integers or "
                         "floats";
  return success();
}

/// Returns a name that no symbol beside `op` starts with.
static std::string getFreePrefix(ptr::GlobalOp op) {
  std::string prefix = (op.getSymName() + "_init").str();
  auto isTaken = [&](Operation &other) {
    auto name =
        other.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
    return name && name.getValue().starts_with(prefix);
  };
  for (unsigned suffix = 0; llvm::any_of(*op->getBlock(), isTaken); ++suffix)
    prefix = (op.getSymName() + "_" + Twine(suffix) + "_init").str();
  return prefix;
}

FlatSymbolRefAttr ptr_to_spirv::createInitializer(OpBuilder &builder,
                                                  ptr::GlobalOp op,
                                                  spirv::ArrayType type) {
  Type element = type.getElementType();
  std::string prefix = getFreePrefix(op);
  DenseMap<Attribute, Attribute> scalars;
  SmallVector<Attribute> constituents;
  auto add = [&](Attribute value) {
    Attribute &scalar = scalars[value];
    if (!scalar) {
      // An index or an i1 is stored as another integer.
      if (auto integer = dyn_cast<IntegerAttr>(value))
        value = builder.getIntegerAttr(
            element,
            integer.getValue().zextOrTrunc(element.getIntOrFloatBitWidth()));
      StringAttr name =
          builder.getStringAttr(prefix + "_" + Twine(scalars.size() - 1));
      spirv::SpecConstantOp::create(builder, op.getLoc(), name,
                                    cast<TypedAttr>(value));
      scalar = FlatSymbolRefAttr::get(name);
    }
    constituents.push_back(scalar);
  };
  ElementsAttr elements = getElements(op);
  for (Attribute value : elements.getValues<Attribute>())
    add(value);
  // An array of SPIR-V cannot be empty.
  if (constituents.empty())
    add(builder.getZeroAttr(element));

  StringAttr name = builder.getStringAttr(prefix);
  spirv::SpecConstantCompositeOp::create(builder, op.getLoc(),
                                         TypeAttr::get(type), name,
                                         builder.getArrayAttr(constituents));
  return FlatSymbolRefAttr::get(name);
}
