//===- Atomics.cpp - Atomic accesses in C ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The `__atomic` builtins of GCC and Clang take integers and pointers. A float
// is accessed as its bits, and an update that has no builtin is a loop around
// a compare-and-exchange.
//
//===----------------------------------------------------------------------===//

#include "Pointers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

static ptr::AtomicOrdering getOrdering(Operation *op) {
  if (auto load = dyn_cast<ptr::LoadOp>(op))
    return load.getOrdering();
  if (auto store = dyn_cast<ptr::StoreOp>(op))
    return store.getOrdering();
  return isa<ptr::AtomicRMWOp, ptr::CmpXchgOp>(op)
             ? ptr::AtomicOrdering::acq_rel
             : ptr::AtomicOrdering::not_atomic;
}

Type ptr_to_emitc::getAtomicType(Operation *op) {
  if (getOrdering(op) == ptr::AtomicOrdering::not_atomic)
    return {};
  return op->getNumResults() ? op->getResult(0).getType()
                             : op->getOperand(0).getType();
}

/// Returns the builtin that updates an integer by `kind`, if there is one.
static StringRef getBuiltin(arith::AtomicRMWKind kind) {
  switch (kind) {
  case arith::AtomicRMWKind::addi:
    return "__atomic_fetch_add";
  case arith::AtomicRMWKind::andi:
    return "__atomic_fetch_and";
  case arith::AtomicRMWKind::assign:
    return "__atomic_exchange_n";
  case arith::AtomicRMWKind::ori:
    return "__atomic_fetch_or";
  case arith::AtomicRMWKind::xori:
    return "__atomic_fetch_xor";
  default:
    return "";
  }
}

static Value bitcast(OpBuilder &builder, Type type, Value value) {
  if (value.getType() == type)
    return value;
  return arith::BitcastOp::create(builder, value.getLoc(), type, value);
}

static void markFloat(Operation *op, Type type) {
  if (isa<FloatType>(type))
    op->setDiscardableAttr(kFloatTypeAttrName, TypeAttr::get(type));
}

static void expandUpdate(RewriterBase &rewriter, ptr::AtomicRMWOp op,
                         Type bits) {
  Location loc = op.getLoc();
  Type type = op.getType();
  auto first = ptr::LoadOp::create(rewriter, loc, bits, op.getPtr(),
                                   bits.getIntOrFloatBitWidth() / 8);
  markFloat(first, type);
  first.setOrdering(ptr::AtomicOrdering::monotonic);
  auto attempt = [&](OpBuilder &builder, Location, ValueRange expected) {
    Value desired = arith::getReductionOp(op.getKind(), builder, loc,
                                          bitcast(builder, type, expected[0]),
                                          op.getValue());
    auto exchange = ptr::CmpXchgOp::create(
        builder, loc, bits, builder.getI1Type(), op.getPtr(), expected[0],
        bitcast(builder, bits, desired));
    markFloat(exchange, type);
    Value differs = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::ne, exchange.getOld(), expected[0]);
    scf::ConditionOp::create(builder, loc, differs, exchange.getOld());
  };
  auto loop =
      scf::WhileOp::create(rewriter, loc, bits, first->getResults(), attempt,
                           [&](OpBuilder &builder, Location, ValueRange old) {
                             scf::YieldOp::create(builder, loc, old);
                           });
  rewriter.replaceOp(op, bitcast(rewriter, type, loop.getResult(0)));
}

void ptr_to_emitc::expandAtomics(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (Type type = getAtomicType(op); type && type.isIntOrFloat())
      ops.push_back(op);
  });
  IRRewriter rewriter(module.getContext());
  for (Operation *op : ops) {
    Type type = getAtomicType(op);
    Type bits = rewriter.getIntegerType(type.getIntOrFloatBitWidth());
    rewriter.setInsertionPoint(op);
    auto update = dyn_cast<ptr::AtomicRMWOp>(op);
    if (update && getBuiltin(update.getKind()).empty()) {
      expandUpdate(rewriter, update, bits);
      continue;
    }
    if (!isa<FloatType>(type))
      continue;
    markFloat(op, type);
    if (!isa<ptr::LoadOp>(op))
      op->setOperand(0, bitcast(rewriter, bits, op->getOperand(0)));
    for (Value result : op->getResults()) {
      result.setType(bits);
      rewriter.setInsertionPointAfter(op);
      Value number = bitcast(rewriter, type, result);
      result.replaceAllUsesExcept(number, number.getDefiningOp());
    }
  }
}

static std::string spellOrdering(ptr::AtomicOrdering ordering) {
  if (ordering <= ptr::AtomicOrdering::monotonic)
    return "__ATOMIC_RELAXED";
  return "__ATOMIC_" + ptr::stringifyAtomicOrdering(ordering).upper();
}

SmallVector<Value> ptr_to_emitc::lowerAtomic(OpBuilder &builder, Operation *op,
                                             CTarget &target) {
  Location loc = op->getLoc();
  Type type = getAtomicType(op);
  std::string ordering = spellOrdering(getOrdering(op));
  auto load = dyn_cast<ptr::LoadOp>(op);
  auto store = dyn_cast<ptr::StoreOp>(op);
  bool isVolatile =
      (load && load.getVolatile_()) || (store && store.getVolatile_());
  Value pointer = op->getOperand(load || isa<ptr::CmpXchgOp>(op) ? 0 : 1);
  pointer = convertPointer(
      builder, pointer,
      getPointerTo(op->getContext(),
                   (isVolatile ? "volatile " : "") + spellElement(type, target),
                   /*isConst=*/!!load));
  auto express = [&](Type result, const std::string &format,
                     ValueRange operands) {
    return createExpression(builder, loc, result, format, operands,
                            Effect::Write);
  };
  if (load)
    return {express(type, "__atomic_load_n({}, " + ordering + ")", pointer)};
  if (store) {
    express(Type(), "__atomic_store_n({}, {}, " + ordering + ")",
            {pointer, op->getOperand(0)});
    return {};
  }
  if (auto update = dyn_cast<ptr::AtomicRMWOp>(op))
    return {express(
        type, getBuiltin(update.getKind()).str() + "({}, {}, " + ordering + ")",
        {pointer, op->getOperand(0)})};

  Value old =
      emitc::VariableOp::create(builder, loc, emitc::LValueType::get(type),
                                builder.getAttr<emitc::OpaqueAttr>(""));
  emitc::AssignOp::create(builder, loc, old, op->getOperand(1));
  Value exchanged = express(builder.getI1Type(),
                            "__atomic_compare_exchange_n({}, &{}, {}, false, " +
                                ordering + ", __ATOMIC_RELAXED)",
                            {pointer, old, op->getOperand(2)});
  return {emitc::LoadOp::create(builder, loc, type, old).getResult(),
          exchanged};
}
