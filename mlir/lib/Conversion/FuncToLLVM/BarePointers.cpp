//===- BarePointers.cpp - Limits of bare pointer calls --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/FuncToLLVM/BarePointers.h"
#include "mlir/Conversion/FuncToLLVM/LostAllocatedPointers.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

LogicalResult mlir::verifyBarePointerTypes(Operation *op, TypeRange types) {
  for (Type type : types) {
    auto memref = dyn_cast<BaseMemRefType>(type);
    if (memref && !LLVMTypeConverter::canConvertToBarePtr(memref))
      return op->emitError("cannot pass ")
             << type << " as a bare pointer: the type must give its sizes, "
             << "strides and offset";
  }
  return success();
}

static LogicalResult verifySignature(Operation *op, TypeRange inputs,
                                     TypeRange results) {
  return success(succeeded(verifyBarePointerTypes(op, inputs)) &&
                 succeeded(verifyBarePointerTypes(op, results)));
}

LogicalResult mlir::prepareBarePointerCalls(Operation *root,
                                            bool useBarePtrCallConv) {
  DenseSet<Operation *> functions;
  SmallVector<func::ConstantOp> addresses;
  bool isValid = true;
  root->walk([&](Operation *op) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    if (function && !isa<LLVM::LLVMFuncOp>(op) &&
        (useBarePtrCallConv || op->hasAttr("llvm.bareptr"))) {
      functions.insert(op);
      isValid &= succeeded(verifySignature(op, function.getArgumentTypes(),
                                           function.getResultTypes()));
    } else if (useBarePtrCallConv && isa<func::CallIndirectOp>(op)) {
      isValid &= succeeded(
          verifySignature(op, op->getOperandTypes(), op->getResultTypes()));
    } else if (auto address = dyn_cast<func::ConstantOp>(op)) {
      addresses.push_back(address);
    }
  });
  if (functions.empty() || !isValid)
    return success(isValid);

  SymbolTableCollection symbols;
  for (func::ConstantOp address : addresses) {
    auto type = cast<FunctionType>(address.getType());
    if (!useBarePtrCallConv &&
        functions.contains(
            symbols.lookupNearestSymbolFrom(address, address.getValueAttr())) &&
        (llvm::any_of(type.getInputs(), llvm::IsaPred<BaseMemRefType>) ||
         llvm::any_of(type.getResults(), llvm::IsaPred<BaseMemRefType>)))
      return address.emitError(
          "cannot take the address of a function with "
          "'llvm.bareptr': indirect calls pass descriptors");
  }
  return keepAllocatedPointers(root, functions);
}
