//===- PtrAddressOps.cpp - Ops that compute with addresses ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr;

//===----------------------------------------------------------------------===//
// CastOp
//===----------------------------------------------------------------------===//

LogicalResult CastOp::verify() {
  Type from = getSource().getType(), to = getType();
  for (Type type : {from, to}) {
    MemorySpaceAttrInterface rules = getMemorySpaceRules(type);
    if (rules &&
        !rules.isValidAddrSpaceCast(to, from, [&] { return emitOpError(); }))
      return failure();
  }
  return success();
}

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

//===----------------------------------------------------------------------===//
// CastIntOp
//===----------------------------------------------------------------------===//

LogicalResult CastIntOp::verify() {
  Type integer = getSource().getType(), pointer = getType();
  if (isa<PtrType>(integer) == isa<PtrType>(pointer))
    return emitOpError("must convert between a pointer and an integer, not ")
           << integer << " and " << pointer;
  if (isa<PtrType>(integer))
    std::swap(integer, pointer);
  MemorySpaceAttrInterface rules = getMemorySpaceRules(pointer);
  return success(!rules || rules.isValidPtrIntCast(integer, pointer, [&] {
    return emitOpError();
  }));
}

//===----------------------------------------------------------------------===//
// CmpOp
//===----------------------------------------------------------------------===//

OpFoldResult CmpOp::fold(FoldAdaptor adaptor) {
  // Code in a space with rules may be translated to LLVM IR as it is, which an
  // `arith.constant` cannot.
  if (getMemorySpaceRules(getLhs().getType()))
    return {};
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

void ConstantOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  if (isa<AddressAttr, NullAttr>(getValue()))
    setName(getResult(), isa<NullAttr>(getValue()) ? "null" : "address");
}

//===----------------------------------------------------------------------===//
// PtrAddOp and PtrDiffOp
//===----------------------------------------------------------------------===//

Value ptr::detail::addConstantSteps(OpBuilder &builder, Location loc, Value lhs,
                                    Value rhs) {
  Type type = rhs.getType();
  APInt first, second;
  if (!type.isIntOrIndex() || lhs.getType() != type ||
      !matchPattern(lhs, m_ConstantInt(&first)) ||
      !matchPattern(rhs, m_ConstantInt(&second)))
    return {};

  bool overflow = false;
  APInt sum = first.sadd_ov(second, overflow);
  if (overflow || (type.isIndex() && !sum.isSignedIntN(32)))
    return {};

  // The sum is a constant of the dialect that its terms are of.
  Dialect *dialect = rhs.getDefiningOp()->getDialect();
  Operation *constant = dialect->materializeConstant(
      builder, IntegerAttr::get(type, sum), type, loc);
  return constant ? constant->getResult(0) : Value();
}

LogicalResult PtrAddOp::canonicalize(PtrAddOp op, PatternRewriter &rewriter) {
  auto inner = op.getBase().getDefiningOp<PtrAddOp>();
  if (!inner || inner == op)
    return rewriter.notifyMatchFailure(op, "not two steps");
  Value sum = ptr::detail::addConstantSteps(rewriter, op.getLoc(),
                                            inner.getOffset(), op.getOffset());
  if (!sum)
    return rewriter.notifyMatchFailure(op, "the steps have no constant sum");
  // The flags of the two steps say nothing about their sum.
  rewriter.replaceOpWithNewOp<PtrAddOp>(op, inner.getBase(), sum);
  return success();
}

OpFoldResult PtrDiffOp::fold(FoldAdaptor) {
  if (!getType().isIntOrIndex())
    return {};
  // Code in a space with rules may be translated to LLVM IR as it is, which an
  // `arith.constant` cannot.
  if (getLhs() == getRhs() && !getMemorySpaceRules(getPtrType()))
    return IntegerAttr::get(getType(), 0);
  auto add = getLhs().getDefiningOp<PtrAddOp>();
  if (add && add.getBase() == getRhs() &&
      add.getOffset().getType() == getType())
    return add.getOffset();
  return {};
}
