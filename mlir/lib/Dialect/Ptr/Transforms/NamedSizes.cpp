//===- NamedSizes.cpp - The ptr.dims attribute ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/Transforms/NamedSizes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/RuntimeOpVerification.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptr;

void ptr::forEachRepeatedSize(
    FunctionOpInterface function,
    function_ref<void(ArgumentSize, ArgumentSize, StringAttr)> callback) {
  llvm::SmallDenseMap<StringAttr, ArgumentSize> firstSizes;
  for (unsigned argument = 0; argument < function.getNumArguments();
       ++argument) {
    auto names = function.getArgAttrOfType<ArrayAttr>(
        argument, PtrDialect::kDimsAttrName);
    for (unsigned dim = 0; names && dim < names.size(); ++dim) {
      auto name = cast<StringAttr>(names[dim]);
      ArgumentSize size = {argument, dim};
      auto [first, isNew] = firstSizes.try_emplace(name, size);
      if (!isNew && !name.empty())
        callback(first->second, size, name);
    }
  }
}

/// Asserts that the named sizes of `function` are equal in `arguments`.
static void assertEqualSizes(OpBuilder &builder, Location loc,
                             FunctionOpInterface function,
                             ValueRange arguments) {
  auto getSize = [&](ArgumentSize size) -> Value {
    return memref::DimOp::create(builder, loc, arguments[size.argument],
                                 size.dim);
  };
  forEachRepeatedSize(function, [&](ArgumentSize first, ArgumentSize repeated,
                                    StringAttr name) {
    Value expected = getSize(first);
    Value isEqual = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::eq, expected, getSize(repeated));
    // The usual message would hold the text of the whole function.
    cf::AssertOp::create(
        builder, loc, isEqual,
        llvm::formatv("ERROR: Runtime op verification failed\n"
                      "^ size {0} of argument {1} of @{2} differs from the "
                      "other sizes named \"{3}\"\n"
                      "Location: {4}",
                      repeated.dim, repeated.argument, function.getName(), name,
                      loc)
            .str());
  });
}

namespace {
template <typename OpTy>
struct EntryVerification : public RuntimeVerifiableOpInterface::ExternalModel<
                               EntryVerification<OpTy>, OpTy> {
  void generateRuntimeVerification(
      Operation *op, OpBuilder &builder, Location loc,
      function_ref<std::string(Operation *, StringRef)>) const {
    auto function = cast<FunctionOpInterface>(op);
    if (function.isExternal())
      return;
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(&function.front());
    assertEqualSizes(builder, loc, function, function.getArguments());
    for (unsigned index = 0; index < function.getNumArguments(); ++index)
      memref::verifyIncomingTie(
          builder, op, function.getArgument(index),
          [&](Operation *, StringRef message) {
            return llvm::formatv("ERROR: Runtime op verification failed\n"
                                 "^ in argument {0} of @{1}, {2}\n"
                                 "Location: {3}",
                                 index, function.getName(), message, loc)
                .str();
          });
  }
};

/// Once equal sizes are passed as one, only the caller can compare them. It is
/// the module that checks its calls, so that one symbol table serves them all.
struct CallVerification
    : public RuntimeVerifiableOpInterface::ExternalModel<CallVerification,
                                                         ModuleOp> {
  void generateRuntimeVerification(
      Operation *module, OpBuilder &builder, Location,
      function_ref<std::string(Operation *, StringRef)>) const {
    OpBuilder::InsertionGuard guard(builder);
    SymbolTableCollection symbols;
    auto verify = [&](Operation *call, SymbolRefAttr name,
                      ValueRange arguments) {
      auto callee =
          symbols.lookupNearestSymbolFrom<FunctionOpInterface>(call, name);
      builder.setInsertionPoint(call);
      if (callee && callee.getNumArguments() == arguments.size())
        assertEqualSizes(builder, call->getLoc(), callee, arguments);
    };
    module->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (auto call = dyn_cast<func::CallOp>(op))
        verify(op, call.getCalleeAttr(), call.getOperands());
      else if (auto launch = dyn_cast<gpu::LaunchFuncOp>(op))
        verify(op, launch.getKernel(), launch.getKernelOperands());
      return op != module && isa<ModuleOp>(op) ? WalkResult::skip()
                                               : WalkResult::advance();
    });
  }
};
} // namespace

void ptr::registerNamedSizeVerification(DialectRegistry &registry) {
  // An attribute name loads its dialect in text, but not in bytecode. So the
  // checks come with the dialect that they use.
  registry.addExtension(+[](MLIRContext *context, PtrDialect *) {
    context->loadDialect<memref::MemRefDialect>();
  });
  registry.addExtension(+[](MLIRContext *context, memref::MemRefDialect *) {
    ModuleOp::attachInterface<CallVerification>(*context);
    context->loadDialect<cf::ControlFlowDialect>();
  });
  registry.addExtension(+[](MLIRContext *context, memref::MemRefDialect *,
                            func::FuncDialect *) {
    func::FuncOp::attachInterface<EntryVerification<func::FuncOp>>(*context);
  });
  registry.addExtension(
      +[](MLIRContext *context, memref::MemRefDialect *, gpu::GPUDialect *) {
        gpu::GPUFuncOp::attachInterface<EntryVerification<gpu::GPUFuncOp>>(
            *context);
      });
}
