//===- StandIns.cpp - Calling a func.func from LLVM ops -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/LLVMIR/StandIns.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::LLVM;

static constexpr StringLiteral kSuffix = ".stand_in";

static std::string getStandInName(Operation *function) {
  return (SymbolTable::getSymbolName(function).getValue() + kSuffix).str();
}

bool LLVM::canHaveStandIn(Operation *symbol) {
  return symbol->getName().getStringRef() == "func.func" &&
         isLibraryFunctionName(SymbolTable::getSymbolName(symbol).getValue());
}

FailureOr<LLVMFuncOp>
LLVM::lookupOrCreateStandIn(OpBuilder &builder, Operation *function,
                            LLVMFunctionType type,
                            SymbolTableCollection *symbolTables) {
  FailureOr<LLVMFuncOp> standIn = lookupOrCreateFn(
      builder, function->getParentOp(), getStandInName(function),
      type.getParams(), type.getReturnType(), type.isVarArg(),
      /*isReserved=*/true, symbolTables);
  // The reference keeps the function alive if it has no other use.
  if (succeeded(standIn))
    (*standIn)->setAttr(
        "llvm.stands_in_for",
        FlatSymbolRefAttr::get(SymbolTable::getSymbolName(function)));
  return standIn;
}

StringRef LLVM::getFinalCallee(CallOp call) {
  StringRef name = call.getCallee().value_or("");
  name.consume_back(kSuffix);
  return name;
}

bool LLVM::isCallableAs(StringRef name, LLVMFunctionType actual,
                        LLVMFunctionType expected) {
  // The lowerings declare `puts` without the result that it has in C.
  return actual == expected ||
         (name == "puts" && actual.getParams() == expected.getParams() &&
          !actual.isVarArg());
}

FailureOr<LLVMFuncOp> LLVM::findStandIn(Operation *function,
                                        LLVMFunctionType type) {
  Operation *module = function->getParentOp();
  if (!canHaveStandIn(function) || !module ||
      !module->hasTrait<OpTrait::SymbolTable>())
    return LLVMFuncOp();
  auto standIn = dyn_cast_or_null<LLVMFuncOp>(
      SymbolTable::lookupSymbolIn(module, getStandInName(function)));
  StringRef name = SymbolTable::getSymbolName(function).getValue();
  if (!standIn || isCallableAs(name, type, standIn.getFunctionType()))
    return standIn;
  function->emitError("redefinition of reserved function '")
      << name << "' of different type " << type << " is prohibited";
  return failure();
}

void LLVM::replaceStandIn(RewriterBase &rewriter, LLVMFuncOp standIn,
                          LLVMFuncOp function,
                          SymbolTableCollection *symbolTables) {
  Operation *module = standIn->getParentOp();
  SmallVector<CallOp> calls;
  module->walk([&](CallOp call) {
    if (call.getCallee() == standIn.getName() &&
        SymbolTable::getNearestSymbolTable(call) == module)
      calls.push_back(call);
  });

  OpBuilder::InsertionGuard guard(rewriter);
  for (CallOp call : calls) {
    if (function.getFunctionType() == standIn.getFunctionType()) {
      rewriter.modifyOpInPlace(call, [&] {
        call.setCalleeAttr(FlatSymbolRefAttr::get(function.getSymNameAttr()));
      });
      continue;
    }
    rewriter.setInsertionPoint(call);
    CallOp::create(rewriter, call.getLoc(), function,
                   ValueRange(call->getOperands()));
    rewriter.eraseOp(call);
  }
  if (symbolTables)
    symbolTables->getSymbolTable(module).remove(standIn);
  rewriter.eraseOp(standIn);
}
