//===- AtomicsToLLVM.cpp - Lowering of atomic updates ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AtomicsToLLVM.h"

#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/MemRefToLLVM/AtomicUpdate.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

/// Creates a loop that retries `update` on the value at `pointer` until no
/// other thread has changed that in between, and returns the old value:
///
///     %first = llvm.load %pointer
///     llvm.br ^loop(%first)
///   ^loop(%old):
///     %new = <update of %old>
///     %seen, %done = llvm.cmpxchg %pointer, %old, %new
///     llvm.cond_br %done, ^end, ^loop(%seen)
///   ^end:
static Value createRetryLoop(ConversionPatternRewriter &rewriter, Location loc,
                             Value pointer, Type type,
                             function_ref<Value(Value)> update) {
  // cmpxchg takes no floats. It must compare bits anyway, or NaN never matches.
  Type bitsType = rewriter.getIntegerType(type.getIntOrFloatBitWidth());
  auto bitcast = [&](Value value, Type to) -> Value {
    if (type == bitsType)
      return value;
    return LLVM::BitcastOp::create(rewriter, loc, to, value);
  };

  Block *initBlock = rewriter.getInsertionBlock();
  Block *endBlock =
      rewriter.splitBlock(initBlock, rewriter.getInsertionPoint());
  Block *loopBlock = rewriter.createBlock(endBlock, bitsType, loc);
  Value old = loopBlock->getArgument(0);
  Value updated = bitcast(update(bitcast(old, type)), bitsType);
  Value pair = LLVM::AtomicCmpXchgOp::create(
      rewriter, loc, pointer, old, updated, LLVM::AtomicOrdering::acq_rel,
      LLVM::AtomicOrdering::monotonic);
  Value seen = LLVM::ExtractValueOp::create(rewriter, loc, pair, 0);
  Value done = LLVM::ExtractValueOp::create(rewriter, loc, pair, 1);
  LLVM::CondBrOp::create(rewriter, loc, done, endBlock, ValueRange(), loopBlock,
                         seen);

  rewriter.setInsertionPointToEnd(initBlock);
  Value first = LLVM::LoadOp::create(rewriter, loc, bitsType, pointer);
  LLVM::BrOp::create(rewriter, loc, first, loopBlock);

  rewriter.setInsertionPointToStart(endBlock);
  return bitcast(seen, type);
}

static bool canHoldLoop(Operation *parent) {
  return !parent->hasTrait<OpTrait::SingleBlock>();
}

static bool canCompareAndSwap(Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  return width >= 8 && llvm::isPowerOf2_32(width);
}

/// Creates a retry loop that multiplies the value at `pointer` by `value`.
static Value createUpdate(ConversionPatternRewriter &rewriter, Location loc,
                          Value pointer, Value value) {
  return createRetryLoop(
      rewriter, loc, pointer, value.getType(), [&](Value old) -> Value {
        if (isa<FloatType>(value.getType()))
          return LLVM::FMulOp::create(rewriter, loc, old, value);
        return LLVM::MulOp::create(rewriter, loc, old, value);
      });
}

/// Returns a function that does what `createUpdate` does.
static LLVM::LLVMFuncOp getUpdateFunction(ConversionPatternRewriter &rewriter,
                                          Operation *op,
                                          arith::AtomicRMWKind kind, Type type,
                                          LLVM::LLVMPointerType pointerType) {
  std::string name = llvm::formatv("__memref_atomic_{0}_{1}_p{2}",
                                   arith::stringifyAtomicRMWKind(kind), type,
                                   pointerType.getAddressSpace());
  Operation *table = SymbolTable::getNearestSymbolTable(op);
  if (auto function = dyn_cast_or_null<LLVM::LLVMFuncOp>(
          SymbolTable::lookupSymbolIn(table, name)))
    return function;

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(&table->getRegion(0).front());
  auto function = LLVM::LLVMFuncOp::create(
      rewriter, op->getLoc(), name,
      LLVM::LLVMFunctionType::get(type, {pointerType, type}),
      LLVM::Linkage::Internal);
  rewriter.setInsertionPointToStart(function.addEntryBlock(rewriter));
  Value old = createUpdate(rewriter, op->getLoc(), function.getArgument(0),
                           function.getArgument(1));
  LLVM::ReturnOp::create(rewriter, op->getLoc(), old);
  return function;
}

/// Returns the operation of `llvm.atomicrmw` for `kind`, if it has one.
static std::optional<LLVM::AtomicBinOp> getBinOp(arith::AtomicRMWKind kind) {
  switch (kind) {
  case arith::AtomicRMWKind::addf:
    return LLVM::AtomicBinOp::fadd;
  case arith::AtomicRMWKind::addi:
    return LLVM::AtomicBinOp::add;
  case arith::AtomicRMWKind::andi:
    return LLVM::AtomicBinOp::_and;
  case arith::AtomicRMWKind::assign:
    return LLVM::AtomicBinOp::xchg;
  case arith::AtomicRMWKind::maximumf:
    return LLVM::AtomicBinOp::fmaximum;
  case arith::AtomicRMWKind::maxnumf:
    return LLVM::AtomicBinOp::fmax;
  case arith::AtomicRMWKind::maxs:
    return LLVM::AtomicBinOp::max;
  case arith::AtomicRMWKind::maxu:
    return LLVM::AtomicBinOp::umax;
  case arith::AtomicRMWKind::minimumf:
    return LLVM::AtomicBinOp::fminimum;
  case arith::AtomicRMWKind::minnumf:
    return LLVM::AtomicBinOp::fmin;
  case arith::AtomicRMWKind::mins:
    return LLVM::AtomicBinOp::min;
  case arith::AtomicRMWKind::minu:
    return LLVM::AtomicBinOp::umin;
  case arith::AtomicRMWKind::ori:
    return LLVM::AtomicBinOp::_or;
  case arith::AtomicRMWKind::xori:
    return LLVM::AtomicBinOp::_xor;
  case arith::AtomicRMWKind::mulf:
  case arith::AtomicRMWKind::muli:
    return std::nullopt;
  }
  llvm_unreachable("unknown kind of atomic update");
}

Value LLVM::createAtomicUpdate(ConversionPatternRewriter &rewriter,
                               Operation *op, arith::AtomicRMWKind kind,
                               Value pointer, Value value) {
  Location loc = op->getLoc();
  if (std::optional<LLVM::AtomicBinOp> binOp = getBinOp(kind))
    return LLVM::AtomicRMWOp::create(rewriter, loc, *binOp, pointer, value,
                                     LLVM::AtomicOrdering::acq_rel);
  if (canHoldLoop(op->getParentOp()))
    return createUpdate(rewriter, loc, pointer, value);
  LLVM::LLVMFuncOp function =
      getUpdateFunction(rewriter, op, kind, value.getType(),
                        cast<LLVM::LLVMPointerType>(pointer.getType()));
  return LLVM::CallOp::create(rewriter, loc, function,
                              ValueRange{pointer, value})
      .getResult();
}

/// Moves the body of `op` to the end of the insertion block, and returns what
/// it yields for `old`. Moved ops, unlike new ones, need not be legal after
/// this conversion.
static Value inlineBody(ConversionPatternRewriter &rewriter,
                        memref::GenericAtomicRMWOp op, Value old) {
  Block *start = rewriter.getInsertionBlock();
  Block *entry = op.getBody();
  SmallVector<memref::AtomicYieldOp> yields(
      op.getRegion().getOps<memref::AtomicYieldOp>());
  if (op.getRegion().hasOneBlock() && !yields.empty()) {
    Value updated = yields.front().getResult();
    if (updated == op.getCurrentValue())
      updated = old;
    rewriter.inlineBlockBefore(entry, start, start->end(), old);
    rewriter.eraseOp(yields.front());
    return updated;
  }

  LLVM::BrOp::create(rewriter, op.getLoc(), old, entry);
  Block *end =
      rewriter.createBlock(start->getNextNode(), old.getType(), op.getLoc());
  rewriter.inlineRegionBefore(op.getRegion(), end);
  for (memref::AtomicYieldOp yield : yields) {
    rewriter.setInsertionPoint(yield);
    rewriter.replaceOpWithNewOp<LLVM::BrOp>(yield, yield->getOperands(), end);
  }
  rewriter.setInsertionPointToEnd(end);
  return end->getArgument(0);
}

namespace {

struct AtomicRMWOpLowering
    : public ConvertOpToLLVMPattern<memref::AtomicRMWOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(memref::AtomicRMWOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    if (!op.getMemRefType().isStrided())
      return rewriter.notifyMatchFailure(op, "the layout is not strided");
    Value value = adaptor.getValue();
    if (value.getType() != op.getType() &&
        op.getKind() != arith::AtomicRMWKind::assign)
      return rewriter.notifyMatchFailure(op, "LLVM cannot compute in the type");
    if (!getBinOp(op.getKind()) && !canCompareAndSwap(op.getType()))
      return rewriter.notifyMatchFailure(op, "no atomic has this width");

    Value pointer =
        getStridedElementPtr(rewriter, op.getLoc(), op.getMemRefType(),
                             adaptor.getMemref(), adaptor.getIndices());
    rewriter.replaceOp(op, LLVM::createAtomicUpdate(rewriter, op, op.getKind(),
                                                    pointer, value));
    return success();
  }
};

struct GenericAtomicRMWOpLowering
    : public ConvertOpToLLVMPattern<memref::GenericAtomicRMWOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(memref::GenericAtomicRMWOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    if (!op.getMemRefType().isStrided())
      return rewriter.notifyMatchFailure(op, "the layout is not strided");
    if (!typeConverter->isLegal(op.getType()))
      return rewriter.notifyMatchFailure(op, "LLVM cannot compute in the type");
    if (!canCompareAndSwap(op.getType()))
      return rewriter.notifyMatchFailure(op, "no atomic has this width");
    if (!canHoldLoop(op->getParentOp()))
      return rewriter.notifyMatchFailure(op,
                                         "the parent must be lowered first");

    Value pointer =
        getStridedElementPtr(rewriter, op.getLoc(), op.getMemRefType(),
                             adaptor.getMemref(), adaptor.getIndices());
    auto update = [&](Value old) { return inlineBody(rewriter, op, old); };
    rewriter.replaceOp(op, createRetryLoop(rewriter, op.getLoc(), pointer,
                                           op.getType(), update));
    return success();
  }
};

} // namespace

void mlir::populateMemRefAtomicsToLLVMPatterns(
    const LLVMTypeConverter &converter, RewritePatternSet &patterns) {
  patterns.add<AtomicRMWOpLowering, GenericAtomicRMWOpLowering>(converter);
}
