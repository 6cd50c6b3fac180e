//===- PtrOps.cpp - Pointer arithmetic and accesses -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr;

#define GET_OP_CLASSES
#include "mlir/Dialect/Ptr/IR/PtrOps.cpp.inc"

bool ptr::isStorable(Type type) {
  return BaseMemRefType::isValidElementType(type) ||
         !isa<BuiltinDialect>(type.getDialect());
}

//===----------------------------------------------------------------------===//
// CastOp and CastIntOp
//===----------------------------------------------------------------------===//

OpFoldResult CastOp::fold(FoldAdaptor adaptor) {
  // In a graph region or in dead code, a value may depend on itself.
  if (getSource() == getResult())
    return {};
  if (getSource().getType() == getType())
    return getSource();
  if (isa_and_present<NullAttr>(adaptor.getSource()))
    return NullAttr::get(getType());
  // Only a round trip folds, as a target need not have a cast between any two
  // of its spaces.
  auto inner = getSource().getDefiningOp<CastOp>();
  if (inner && inner.getSource().getType() == getType() &&
      inner.getSource() != getResult())
    return inner.getSource();
  return {};
}

LogicalResult CastIntOp::verify() {
  if (isa<PtrType>(getSource().getType()) == isa<PtrType>(getType()))
    return emitOpError("must convert between a pointer and an integer, not ")
           << getSource().getType() << " and " << getType();
  return success();
}

//===----------------------------------------------------------------------===//
// CmpOp
//===----------------------------------------------------------------------===//

OpFoldResult CmpOp::fold(FoldAdaptor adaptor) {
  // Constants that differ may still be equal: the target decides the address of
  // null and the width of a pointer.
  if (getLhs() != getRhs() &&
      (!adaptor.getLhs() || adaptor.getLhs() != adaptor.getRhs()))
    return {};
  return BoolAttr::get(getContext(),
                       llvm::is_contained({CmpPredicate::eq, CmpPredicate::ule,
                                           CmpPredicate::uge},
                                          getPredicate()));
}

//===----------------------------------------------------------------------===//
// ConstantOp
//===----------------------------------------------------------------------===//

LogicalResult ConstantOp::verify() {
  if (!isa<AddressAttr, NullAttr>(getValue()))
    return emitOpError("value must be a #ptr.null or a #ptr.address");
  return success();
}

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

void ConstantOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  setName(getResult(), isa<NullAttr>(getValue()) ? "null" : "address");
}

//===----------------------------------------------------------------------===//
// LoadOp and StoreOp
//===----------------------------------------------------------------------===//

using EffectList = SmallVectorImpl<MemoryEffects::EffectInstance>;

/// A volatile access may read and change state that no pointer refers to.
static void addVolatileEffects(EffectList &effects) {
  effects.emplace_back(MemoryEffects::Read::get());
  effects.emplace_back(MemoryEffects::Write::get());
}

void LoadOp::getEffects(EffectList &effects) {
  effects.emplace_back(MemoryEffects::Read::get(), &getPtrMutable());
  if (getVolatile_())
    addVolatileEffects(effects);
}

void StoreOp::getEffects(EffectList &effects) {
  effects.emplace_back(MemoryEffects::Write::get(), &getPtrMutable());
  if (getVolatile_())
    addVolatileEffects(effects);
}

//===----------------------------------------------------------------------===//
// PtrAddOp and PtrDiffOp
//===----------------------------------------------------------------------===//

OpFoldResult PtrAddOp::fold(FoldAdaptor adaptor) {
  if (matchPattern(adaptor.getOffset(), m_Zero()) && getBase() != getResult())
    return getBase();
  // p + (q - p) is not q, as it refers to the allocation of p.
  return {};
}

/// (p + c1) + c2 -> p + (c1 + c2)
LogicalResult PtrAddOp::canonicalize(PtrAddOp op, PatternRewriter &rewriter) {
  auto inner = op.getBase().getDefiningOp<PtrAddOp>();
  Type type = op.getOffset().getType();
  APInt first, second;
  if (!inner || inner == op || inner.getOffset().getType() != type ||
      !matchPattern(inner.getOffset(), m_ConstantInt(&first)) ||
      !matchPattern(op.getOffset(), m_ConstantInt(&second)))
    return rewriter.notifyMatchFailure(op, "not two constants of one type");

  bool overflow = false;
  APInt sum = first.sadd_ov(second, overflow);
  if (overflow || (type.isIndex() && !sum.isSignedIntN(32)))
    return rewriter.notifyMatchFailure(op, "the sum may not fit its type");

  Value offset = rewriter.create<arith::ConstantOp>(
      op.getLoc(), IntegerAttr::get(type, sum));
  rewriter.replaceOpWithNewOp<PtrAddOp>(op, inner.getBase(), offset);
  return success();
}

OpFoldResult PtrDiffOp::fold(FoldAdaptor) {
  if (getLhs() == getRhs())
    return IntegerAttr::get(getType(), 0);
  auto add = getLhs().getDefiningOp<PtrAddOp>();
  if (add && add.getBase() == getRhs() &&
      add.getOffset().getType() == getType())
    return add.getOffset();
  return {};
}
