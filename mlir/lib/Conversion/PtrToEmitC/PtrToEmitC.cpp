//===- PtrToEmitC.cpp - Ptr to EmitC conversion ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass changes the module in place, in steps that each remove some ops. The
// IR is valid again only after the last. Everything that can fail is checked
// before the types change.
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToEmitC/PtrToEmitC.h"

#include "Arithmetic.h"
#include "Pointers.h"
#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOEMITCPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr_to_emitc;

static LogicalResult verifyTypes(Operation *op, CTarget &target) {
  auto function = dyn_cast<func::FuncOp>(op);
  SmallVector<Type> types(function ? TypeRange(function.getResultTypes())
                                   : TypeRange(op->getResultTypes()));
  if (isa<func::CallOp, func::FuncOp>(op) && types.size() == 1 &&
      target.isAggregate(types[0]) && !isa<emitc::ArrayType>(types[0]))
    types.clear();
  if (function)
    llvm::copy_if(function.getArgumentTypes(), std::back_inserter(types),
                  [&](Type type) { return !target.isAggregate(type); });
  for (Type type : types) {
    if (ptr::isFatPointer(type))
      return op->emitOpError("cannot be converted: ")
             << type << " is not a plain address";
    if (target.convertType(type))
      continue;
    InFlightDiagnostic error =
        op->emitOpError("cannot be converted: C has no type ") << type;
    if (isa<BaseMemRefType>(type))
      error.attachNote()
          << "run -ptr-calling-convention and -convert-memref-to-ptr first. "
             "They leave a memref that another op needs, or "
             "llvm.emit_c_interface";
    return error;
  }
  return success();
}

static LogicalResult verifyConvertible(Operation *op, CTarget &target) {
  if (isa_and_present<emitc::EmitCDialect>(op->getDialect()))
    return success();
  if (failed(verifyTypes(op, target)))
    return failure();
  if (isPointerOp(op))
    return verifyPointerOp(op, target);
  if (isa<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp, ub::UnreachableOp>(op))
    return success();
  if (isa<cf::AssertOp, memref::AllocaScopeOp, memref::AllocaScopeReturnOp,
          scf::ConditionOp, scf::ExecuteRegionOp, scf::ForOp, scf::IfOp,
          scf::IndexSwitchOp, scf::WhileOp, scf::YieldOp>(op))
    return success();
  if (isa<func::CallIndirectOp, func::CallOp, func::ConstantOp, func::FuncOp,
          func::ReturnOp, ub::PoisonOp>(op) ||
      (isa<arith::ConstantOp>(op) &&
       op->getResult(0).getType().isIntOrIndexOrFloat()))
    return success();
  InFlightDiagnostic error = op->emitOpError("has no equivalent in EmitC");
  if (isa_and_present<scf::SCFDialect>(op->getDialect()))
    error.attachNote() << "run -convert-scf-to-cf first";
  return error;
}

static LogicalResult verifyModule(ModuleOp module, CTarget &target) {
  for (Operation &op : *module.getBody()) {
    WalkResult result = op.walk<WalkOrder::PreOrder>([&](Operation *nested) {
      return WalkResult(verifyConvertible(nested, target));
    });
    if (result.wasInterrupted())
      return failure();
    if (!isa<SymbolOpInterface>(op) &&
        !isa_and_present<emitc::EmitCDialect>(op.getDialect()))
      return op.emitOpError("cannot be converted: it is not in a function");
  }
  return success();
}

/// Gives every value its type in EmitC, and converts the constants. Any value
/// will do for poison.
static void convertValues(ModuleOp module, CTarget &target) {
  IRRewriter rewriter(module.getContext());
  auto convert = [&](Value value) {
    if (Type type = target.convertType(value.getType()))
      value.setType(type);
  };
  module.walk([&](Block *block) {
    llvm::for_each(block->getArguments(), convert);
    for (Operation &op : llvm::make_early_inc_range(*block)) {
      llvm::for_each(op.getResults(), convert);
      if (!isa<arith::ConstantOp, ub::PoisonOp>(op))
        continue;
      Type type = op.getResult(0).getType();
      auto constant = dyn_cast<arith::ConstantOp>(op);
      Attribute value =
          constant ? Attribute(constant.getValue()) : target.getZero(type);
      rewriter.setInsertionPoint(&op);
      rewriter.replaceOpWithNewOp<emitc::ConstantOp>(&op, type, value);
    }
  });
  for (auto function : module.getOps<emitc::FuncOp>())
    if (Type type = function.getFunctionType().replace(
            [&](IndexType index) { return target.convertType(index); }))
      function.setFunctionType(cast<FunctionType>(type));
}

namespace {
struct ConvertPtrToEmitCPass
    : public impl::ConvertPtrToEmitCPassBase<ConvertPtrToEmitCPass> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(convert(getOperation())))
      signalPassFailure();
  }

  LogicalResult convert(ModuleOp module) {
    bool isHeader = header;
    CTarget target(module, isHeader ? PtrToEmitCLanguage::C : language);
    FailureOr<Symbols> symbols = renameSymbols(module, target, isHeader);
    if (failed(symbols))
      return failure();
    if (symbols->labels.empty() && !isHeader)
      return verifyModule(module, target);

    IRRewriter rewriter(module.getContext());
    (void)eraseUnreachableBlocks(rewriter, module->getRegions());
    eraseUnusedSymbols(module, *symbols);
    expandAtomics(module);
    expandOddWidths(module);
    lowerComplex(module, target);
    versionReductions(module, target);
    keepVolatileLoops(module, target);
    markSmallIndices(module);
    checkAllocationSizes(module, target);
    if (failed(lowerArithmetic(module, target)) ||
        failed(verifyModule(module, target)))
      return failure();

    lowerPointers(module, *symbols, target);
    lowerFunctions(module, target);
    convertValues(module, target);
    for (auto function : module.getOps<emitc::FuncOp>()) {
      if (function.isExternal() || !symbols->contains(function))
        continue;
      lowerControlFlow(function, target);
      foldExpressions(function, target);
      placePragmas(function);
    }
    eraseUnusedSymbols(module, *symbols);

    // The translation does not know the dialects of these attributes.
    module->setDiscardableAttrs(ArrayRef<NamedAttribute>());
    if (isHeader) {
      writeHeader(module, *symbols, target);
      return success();
    }
    writeSource(module, *symbols, target);
    return success();
  }
};
} // namespace
