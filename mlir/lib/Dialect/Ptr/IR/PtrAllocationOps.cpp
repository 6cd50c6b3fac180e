//===- PtrAllocationOps.cpp - Stack arrays and global arrays --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/BuiltinDialect.h"

using namespace mlir;
using namespace mlir::ptr;

bool ptr::isStorable(Type type) {
  return BaseMemRefType::isValidElementType(type) ||
         !isa<BuiltinDialect>(type.getDialect());
}

LogicalResult
AddressOfOp::verifySymbolUses(SymbolTableCollection &symbolTable) {
  auto global =
      symbolTable.lookupNearestSymbolFrom<GlobalOp>(*this, getNameAttr());
  if (!global)
    return emitOpError() << getNameAttr() << " is not a ptr.global";
  if (global.getType() != getType())
    return emitOpError("expected the type of the global, ")
           << global.getType() << ", not " << getType();
  return success();
}

LogicalResult AllocaOp::verify() {
  if (!(*this)->getParentWithTrait<OpTrait::AutomaticAllocationScope>())
    return emitOpError("must be in an op with an automatic allocation scope");
  return success();
}

LogicalResult GlobalOp::verify() {
  ElementsAttr value = getInitialValueAttr();
  if (!value)
    return success();
  if (getExternal())
    return emitOpError("cannot be external and have an initial value");
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || type.getRank() != 1 ||
      static_cast<uint64_t>(type.getDimSize(0)) != getCount() ||
      type.getElementType() != getElementType())
    return emitOpError("expected the initial value to be a 1-D tensor of ")
           << getCount() << " x " << getElementType() << ", not "
           << value.getType();
  return success();
}
