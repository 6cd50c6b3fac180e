//===- AtomicsToLLVMIR.cpp - Translate ptr atomics ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer in an LLVM address space is no `!llvm.ptr`, so no op of the LLVM
// dialect takes it. Its atomic updates are translated here, to the instructions
// that the conversion gives for other pointers.
//
//===----------------------------------------------------------------------===//

#include "AtomicsToLLVMIR.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Instructions.h"

using namespace mlir;

/// Returns the operation of `atomicrmw` for `kind`, if it has one.
static std::optional<llvm::AtomicRMWInst::BinOp>
getBinOp(arith::AtomicRMWKind kind) {
  switch (kind) {
  case arith::AtomicRMWKind::addf:
    return llvm::AtomicRMWInst::FAdd;
  case arith::AtomicRMWKind::addi:
    return llvm::AtomicRMWInst::Add;
  case arith::AtomicRMWKind::andi:
    return llvm::AtomicRMWInst::And;
  case arith::AtomicRMWKind::assign:
    return llvm::AtomicRMWInst::Xchg;
  case arith::AtomicRMWKind::maximumf:
    return llvm::AtomicRMWInst::FMaximum;
  case arith::AtomicRMWKind::maxnumf:
    return llvm::AtomicRMWInst::FMax;
  case arith::AtomicRMWKind::maxs:
    return llvm::AtomicRMWInst::Max;
  case arith::AtomicRMWKind::maxu:
    return llvm::AtomicRMWInst::UMax;
  case arith::AtomicRMWKind::minimumf:
    return llvm::AtomicRMWInst::FMinimum;
  case arith::AtomicRMWKind::minnumf:
    return llvm::AtomicRMWInst::FMin;
  case arith::AtomicRMWKind::mins:
    return llvm::AtomicRMWInst::Min;
  case arith::AtomicRMWKind::minu:
    return llvm::AtomicRMWInst::UMin;
  case arith::AtomicRMWKind::ori:
    return llvm::AtomicRMWInst::Or;
  case arith::AtomicRMWKind::xori:
    return llvm::AtomicRMWInst::Xor;
  case arith::AtomicRMWKind::mulf:
  case arith::AtomicRMWKind::muli:
    return std::nullopt;
  }
  llvm_unreachable("unknown kind of atomic update");
}

/// Returns the old value, and whether it was exchanged.
static std::pair<llvm::Value *, llvm::Value *>
createExchange(llvm::IRBuilderBase &builder, llvm::Value *pointer,
               llvm::Value *expected, llvm::Value *desired) {
  llvm::Value *pair = builder.CreateAtomicCmpXchg(
      pointer, expected, desired, llvm::MaybeAlign(),
      llvm::AtomicOrdering::AcquireRelease, llvm::AtomicOrdering::Monotonic);
  return {builder.CreateExtractValue(pair, 0),
          builder.CreateExtractValue(pair, 1)};
}

/// Creates a loop that multiplies the value at `pointer` by `value`, and
/// returns the old value. The builder ends up in a new block.
static llvm::Value *createMultiplication(llvm::IRBuilderBase &builder,
                                         llvm::Value *pointer,
                                         llvm::Value *value) {
  llvm::Type *type = value->getType();
  llvm::Type *bits = builder.getIntNTy(type->getScalarSizeInBits());
  llvm::BasicBlock *start = builder.GetInsertBlock();
  llvm::LLVMContext &context = builder.getContext();
  auto *end = llvm::BasicBlock::Create(context, "", start->getParent(),
                                       start->getNextNode());
  auto *loop = llvm::BasicBlock::Create(context, "", start->getParent(), end);
  end->splice(end->end(), start, builder.GetInsertPoint(), start->end());
  end->replaceSuccessorsPhiUsesWith(start, end);
  builder.SetInsertPoint(start);
  llvm::Value *first = builder.CreateLoad(bits, pointer);
  builder.CreateBr(loop);

  builder.SetInsertPoint(loop);
  llvm::PHINode *expected = builder.CreatePHI(bits, 2);
  llvm::Value *old = builder.CreateBitCast(expected, type);
  llvm::Value *product = type->isIntegerTy() ? builder.CreateMul(old, value)
                                             : builder.CreateFMul(old, value);
  auto [seen, exchanged] = createExchange(builder, pointer, expected,
                                          builder.CreateBitCast(product, bits));
  builder.CreateCondBr(exchanged, end, loop);
  expected->addIncoming(first, start);
  expected->addIncoming(seen, loop);
  builder.SetInsertPoint(end, end->begin());
  return old;
}

LogicalResult ptr::translateAtomic(AtomicRMWOp op, llvm::IRBuilderBase &builder,
                                   LLVM::ModuleTranslation &moduleTranslation) {
  llvm::Value *pointer = moduleTranslation.lookupValue(op.getPtr());
  llvm::Value *value = moduleTranslation.lookupValue(op.getValue());
  llvm::Value *old = nullptr;
  if (std::optional<llvm::AtomicRMWInst::BinOp> binOp = getBinOp(op.getKind()))
    old = builder.CreateAtomicRMW(*binOp, pointer, value, llvm::MaybeAlign(),
                                  llvm::AtomicOrdering::AcquireRelease);
  else
    old = createMultiplication(builder, pointer, value);
  moduleTranslation.mapValue(op.getResult(), old);
  return success();
}

LogicalResult ptr::translateAtomic(CmpXchgOp op, llvm::IRBuilderBase &builder,
                                   LLVM::ModuleTranslation &moduleTranslation) {
  auto [old, exchanged] =
      createExchange(builder, moduleTranslation.lookupValue(op.getPtr()),
                     moduleTranslation.lookupValue(op.getExpected()),
                     moduleTranslation.lookupValue(op.getDesired()));
  moduleTranslation.mapValue(op.getOld(), old);
  moduleTranslation.mapValue(op.getExchanged(), exchanged);
  return success();
}
