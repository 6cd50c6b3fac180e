//===- BarePointers.cpp - Limits of bare pointer calls --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/LLVMCommon/BarePointers.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/SinglePointers.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SetVector.h"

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

static bool isIndirectCall(Operation *op) {
  auto call = dyn_cast<CallOpInterface>(op);
  return call && isa<Value>(call.getCallableForCallee());
}

/// Returns the function that `op` gives the address of, if it is such an op.
static SymbolRefAttr getAddressedFunction(Operation *op) {
  SymbolRefAttr name;
  if (op->getNumResults() == 1 && isa<FunctionType>(op->getResultTypes()[0]))
    (void)matchPattern(op, m_Constant(&name));
  return name;
}

LogicalResult mlir::prepareBarePointerCalls(Operation *root,
                                            bool useBarePtrCallConv) {
  llvm::SetVector<Operation *> boundaries;
  SmallVector<Operation *> addresses;
  bool isValid = true;
  root->walk([&](Operation *op) {
    auto function = dyn_cast<FunctionOpInterface>(op);
    if (function && !isa<LLVM::LLVMFuncOp>(op) &&
        (useBarePtrCallConv || op->hasAttr("llvm.bareptr"))) {
      boundaries.insert(op);
      isValid &= succeeded(verifySignature(op, function.getArgumentTypes(),
                                           function.getResultTypes()));
    } else if (useBarePtrCallConv && isIndirectCall(op)) {
      boundaries.insert(op);
      isValid &= succeeded(
          verifySignature(op, op->getOperandTypes(), op->getResultTypes()));
    } else if (getAddressedFunction(op)) {
      addresses.push_back(op);
    }
  });
  if (boundaries.empty() || !isValid)
    return success(isValid);

  SymbolTableCollection symbols;
  for (Operation *address : addresses) {
    auto type = cast<FunctionType>(address->getResult(0).getType());
    if (!useBarePtrCallConv &&
        boundaries.contains(symbols.lookupNearestSymbolFrom(
            address, getAddressedFunction(address))) &&
        (llvm::any_of(type.getInputs(), llvm::IsaPred<BaseMemRefType>) ||
         llvm::any_of(type.getResults(), llvm::IsaPred<BaseMemRefType>)))
      return address->emitError(
          "cannot take the address of a function with "
          "'llvm.bareptr': indirect calls pass descriptors");
  }
  if (failed(LLVM::verifyNoShiftedViewIsFreed(root, boundaries.getArrayRef())))
    return failure();
  return LLVM::requireSinglePointers(root, boundaries.getArrayRef());
}
