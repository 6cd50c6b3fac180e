//===- PointerUtils.cpp - Pointers and new descriptors --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/LLVMCommon/PointerUtils.h"
#include "mlir/Conversion/LLVMCommon/MemRefBuilder.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/NullPointers.h"

using namespace mlir;

Value LLVM::createNullPointer(OpBuilder &builder, Location loc, Type type) {
  NullForm form = getNullForm(builder.getInsertionBlock()->getParentOp(),
                              cast<LLVMPointerType>(type).getAddressSpace());
  if (form == NullForm::Zero)
    return ZeroOp::create(builder, loc, type);
  if (form == NullForm::AllOnes) {
    Value ones = ConstantOp::create(builder, loc, builder.getI64Type(),
                                    builder.getI64IntegerAttr(-1));
    return IntToPtrOp::create(builder, loc, type, ones);
  }
  Value null =
      ZeroOp::create(builder, loc, LLVMPointerType::get(builder.getContext()));
  return AddrSpaceCastOp::create(builder, loc, type, null);
}

/// Computes `expr`, which is an expression of `symbols`.
static Value evaluate(OpBuilder &builder, Location loc, Type indexType,
                      AffineExpr expr, ValueRange symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return LLVM::ConstantOp::create(builder, loc, indexType,
                                    builder.getIndexAttr(constant.getValue()));
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols[symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  Value lhs = evaluate(builder, loc, indexType, binary.getLHS(), symbols);
  Value rhs = evaluate(builder, loc, indexType, binary.getRHS(), symbols);
  if (expr.getKind() == AffineExprKind::Add)
    return LLVM::AddOp::create(builder, loc, lhs, rhs);
  if (expr.getKind() == AffineExprKind::Mul)
    return LLVM::MulOp::create(builder, loc, lhs, rhs);

  // The divisor is positive, but for a size of an empty memref.
  auto constant = [&](int64_t value) {
    return evaluate(builder, loc, indexType,
                    builder.getAffineConstantExpr(value), {});
  };
  rhs = LLVM::SMaxOp::create(builder, loc, rhs, constant(1));
  if (expr.getKind() == AffineExprKind::CeilDiv)
    lhs = LLVM::AddOp::create(
        builder, loc, lhs, LLVM::SubOp::create(builder, loc, rhs, constant(1)));
  Value remainder = LLVM::SRemOp::create(builder, loc, lhs, rhs);
  remainder = LLVM::SRemOp::create(
      builder, loc, LLVM::AddOp::create(builder, loc, remainder, rhs), rhs);
  if (expr.getKind() == AffineExprKind::Mod)
    return remainder;
  return LLVM::SDivOp::create(
      builder, loc, LLVM::SubOp::create(builder, loc, lhs, remainder), rhs);
}

Value LLVM::createMemRefDescriptor(OpBuilder &builder, Location loc,
                                   const LLVMTypeConverter &converter,
                                   MemRefType type, Value allocatedPtr,
                                   Value alignedPtr, AffineMap metadata,
                                   ValueRange symbols) {
  SmallVector<Value> fields = {allocatedPtr, alignedPtr};
  for (AffineExpr expr : metadata.getResults())
    fields.push_back(
        evaluate(builder, loc, converter.getIndexType(), expr, symbols));
  return MemRefDescriptor::pack(builder, loc, converter, type, fields);
}
