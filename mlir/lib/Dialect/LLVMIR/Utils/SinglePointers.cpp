//===- SinglePointers.cpp - One pointer to access and free ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/LLVMIR/Utils/SinglePointers.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/StandIns.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

/// Like the data layout, this is a part of the ABI of a module.
static constexpr StringLiteral kSinglePointersAttrName = "llvm.single_pointers";

/// Some C libraries refuse an alignment below the size of a pointer.
static constexpr int64_t kMinAlignment = 16;

bool LLVM::usesSinglePointers(Operation *op) {
  Operation *module = op->getParentWithTrait<OpTrait::SymbolTable>();
  return module && module->hasAttr(kSinglePointersAttrName);
}

FailureOr<Value>
LLVM::createAlignedAllocCall(OpBuilder &builder, Location loc,
                             Operation *module, Value size, Value alignment,
                             bool useGenericFunction,
                             SymbolTableCollection *symbolTables) {
  Type type = size.getType();
  FailureOr<LLVMFuncOp> function =
      useGenericFunction
          ? lookupOrCreateGenericAlignedAllocFn(builder, module, type,
                                                symbolTables)
          : lookupOrCreateAlignedAllocFn(builder, module, type, symbolTables);
  if (failed(function))
    return failure();

  // The default alignment is the size of an element, which need not be a power
  // of two, and is not known before the translation.
  APInt known;
  if (matchPattern(alignment, m_ConstantInt(&known)) && !known.isZero()) {
    alignment = ConstantOp::create(
        builder, loc, type,
        std::max(kMinAlignment, int64_t(1) << known.countr_zero()));
  } else {
    Value zero = ZeroOp::create(builder, loc, type);
    Value negated = SubOp::create(builder, loc, zero, alignment);
    Value power = AndOp::create(builder, loc, alignment, negated);
    Value least = ConstantOp::create(builder, loc, type, kMinAlignment);
    alignment = UMaxOp::create(builder, loc, power, least);
  }

  // The size must be a multiple of the alignment.
  Value one = ConstantOp::create(builder, loc, type, int64_t(1));
  Value bump = SubOp::create(builder, loc, alignment, one);
  Value bumped = AddOp::create(builder, loc, size, bump);
  Value excess = URemOp::create(builder, loc, bumped, alignment);
  size = SubOp::create(builder, loc, bumped, excess);
  auto call =
      CallOp::create(builder, loc, *function, ValueRange{alignment, size});
  return Value(call.getResult());
}

/// If `aligned` rounds up the result of a `malloc`, as the lowering of
/// `memref.alloc` does, asks for aligned memory instead:
///
///     allocated = malloc(size + alignment)
///     bumped = allocated + bump
///     aligned = bumped - bumped % alignment
static LogicalResult makePointersEqual(LLVM::IntToPtrOp aligned,
                                       Operation *module,
                                       SymbolTableCollection &symbolTables) {
  Value allocated, alignment;
  auto bumped = m_Op<LLVM::AddOp>(
      m_Op<LLVM::PtrToIntOp>(matchers::m_Any(&allocated)), matchers::m_Any());
  auto excess =
      m_Op<LLVM::URemOp>(matchers::m_Any(), matchers::m_Any(&alignment));
  if (!matchPattern(aligned.getArg(), m_Op<LLVM::SubOp>(bumped, excess)) ||
      allocated.getType() != aligned.getType())
    return success();
  auto spaceCast = allocated.getDefiningOp<LLVM::AddrSpaceCastOp>();
  auto call = (spaceCast ? Value(spaceCast.getArg()) : allocated)
                  .getDefiningOp<LLVM::CallOp>();
  if (!call || call->getNumOperands() != 1)
    return success();
  StringRef callee = LLVM::getFinalCallee(call);
  bool isGeneric = callee == "_mlir_memref_to_llvm_alloc";
  auto padded = call->getOperand(0).getDefiningOp<LLVM::AddOp>();
  if ((!isGeneric && callee != "malloc") || !padded ||
      !llvm::is_contained(padded->getOperands(), alignment))
    return success();

  // Other code may rely on the padding, so the size keeps it.
  OpBuilder builder(call);
  FailureOr<Value> pointer = LLVM::createAlignedAllocCall(
      builder, call.getLoc(), module, padded.getResult(), alignment, isGeneric,
      &symbolTables);
  if (failed(pointer))
    return failure();
  aligned->getResult(0).replaceAllUsesWith(allocated);
  aligned->erase();
  call->getResult(0).replaceAllUsesWith(*pointer);
  call->erase();
  return success();
}

/// Returns true if the other side of `boundary` may free what it is given.
static bool mayPassOwnership(Operation *boundary) {
  auto hasMemRef = [](TypeRange types) {
    return llvm::any_of(types, llvm::IsaPred<MemRefType>);
  };
  auto function = dyn_cast<FunctionOpInterface>(boundary);
  if (!function)
    return hasMemRef(boundary->getOperandTypes()) ||
           hasMemRef(boundary->getResultTypes());
  return !function->hasAttr("gpu.kernel") &&
         (hasMemRef(function.getArgumentTypes()) ||
          hasMemRef(function.getResultTypes()));
}

LogicalResult LLVM::requireSinglePointers(Operation *root,
                                          ArrayRef<Operation *> boundaries) {
  llvm::SetVector<Operation *> modules;
  for (Operation *op : llvm::make_filter_range(boundaries, mayPassOwnership)) {
    Operation *module = op->getParentWithTrait<OpTrait::SymbolTable>();
    if (module && root->isAncestor(module))
      modules.insert(module);
  }
  if (modules.empty())
    return success();

  for (Operation *module : modules)
    module->setAttr(kSinglePointersAttrName, UnitAttr::get(root->getContext()));
  SmallVector<IntToPtrOp> casts;
  root->walk([&](IntToPtrOp op) { casts.push_back(op); });
  SymbolTableCollection symbolTables;
  for (IntToPtrOp op : casts) {
    Operation *module = op->getParentWithTrait<OpTrait::SymbolTable>();
    if (modules.contains(module) &&
        failed(makePointersEqual(op, module, symbolTables)))
      return failure();
  }
  return success();
}
