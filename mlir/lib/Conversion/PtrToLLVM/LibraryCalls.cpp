//===- LibraryCalls.cpp - The C functions that ptr ops call ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LibraryCalls.h"
#include "mlir/Conversion/LLVMCommon/ElementAlignment.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/StandIns.h"

using namespace mlir;
using namespace mlir::ptr;

uint64_t ptr::getHeapAlignment(AllocOp op, const LLVMTypeConverter &converter) {
  Type element = converter.convertType(op.getElementType());
  return std::max(op.getAlignment().value_or(1),
                  LLVM::getElementAlignment(element, op));
}

std::pair<StringRef, LLVM::LLVMFunctionType>
ptr::getLibraryFunction(Operation *op, const LLVMTypeConverter &converter) {
  Type address = LLVM::LLVMPointerType::get(op->getContext());
  Type index = converter.getIndexType();
  if (isa<DeallocOp>(op)) {
    Type none = LLVM::LLVMVoidType::get(op->getContext());
    return {"free", LLVM::LLVMFunctionType::get(none, address)};
  }
  if (getHeapAlignment(cast<AllocOp>(op), converter) <= kMallocAlignment)
    return {"malloc", LLVM::LLVMFunctionType::get(address, index)};
  return {"aligned_alloc",
          LLVM::LLVMFunctionType::get(address, {index, index})};
}

Operation *ptr::findClashingSymbol(Operation *op,
                                   const LLVMTypeConverter &converter,
                                   SymbolTableCollection *symbols) {
  if (!isa<AllocOp, DeallocOp>(op))
    return nullptr;
  auto [name, type] = getLibraryFunction(op, converter);
  StringAttr nameAttr = StringAttr::get(op->getContext(), name);
  Operation *symbol = symbols
                          ? symbols->lookupNearestSymbolFrom(op, nameAttr)
                          : SymbolTable::lookupNearestSymbolFrom(op, nameAttr);
  if (symbol && LLVM::canHaveStandIn(symbol)) {
    auto own =
        cast<FunctionType>(cast<FunctionOpInterface>(symbol).getFunctionType());
    TypeConverter::SignatureConversion inputs(own.getNumInputs());
    Type converted = converter.convertFunctionSignature(
        own, /*isVariadic=*/false, /*useBarePtrCallConv=*/false, inputs);
    return converted == type ? nullptr : symbol;
  }
  auto function = dyn_cast_or_null<LLVM::LLVMFuncOp>(symbol);
  return function && function.getFunctionType() == type ? nullptr : symbol;
}

LogicalResult ptr::verifyLibraryCalls(Operation *root,
                                      const LLVMTypeConverter &converter) {
  SymbolTableCollection symbols;
  WalkResult result = root->walk([&](Operation *op) {
    Operation *symbol = findClashingSymbol(op, converter, &symbols);
    if (!symbol)
      return WalkResult::advance();
    auto [name, type] = getLibraryFunction(op, converter);
    InFlightDiagnostic error = op->emitOpError("cannot be converted: @")
                               << name << " must be a function of type "
                               << type;
    error.attachNote(symbol->getLoc()) << "rename this symbol";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}
