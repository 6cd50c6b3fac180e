//===- PtrAtomicOps.cpp - Atomic updates through a pointer ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace mlir::ptr;

using Kind = arith::AtomicRMWKind;

static bool hasAtomicWidth(Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  return width >= 8 && llvm::isPowerOf2_32(width);
}

static LogicalResult verifyAtomicWidth(Operation *op, Type type) {
  if (hasAtomicWidth(type))
    return success();
  return op->emitOpError("expected a width that is a power of two and at "
                         "least 8, not ")
         << type;
}

bool ptr::isAtomicUpdate(arith::AtomicRMWKind kind, Type type) {
  if (!type.isSignlessIntOrFloat() || !hasAtomicWidth(type))
    return false;
  bool takesFloats =
      llvm::is_contained({Kind::addf, Kind::maximumf, Kind::maxnumf,
                          Kind::minimumf, Kind::minnumf, Kind::mulf},
                         kind);
  return kind == Kind::assign || takesFloats == isa<FloatType>(type);
}

/// Returns the name by which a memory space knows `kind`, if it has one.
static std::optional<AtomicBinOp> getBinOp(Kind kind) {
  switch (kind) {
  case Kind::addf:
    return AtomicBinOp::fadd;
  case Kind::addi:
    return AtomicBinOp::add;
  case Kind::andi:
    return AtomicBinOp::_and;
  case Kind::assign:
    return AtomicBinOp::xchg;
  case Kind::maxnumf:
    return AtomicBinOp::fmax;
  case Kind::maxs:
    return AtomicBinOp::max;
  case Kind::maxu:
    return AtomicBinOp::umax;
  case Kind::minnumf:
    return AtomicBinOp::fmin;
  case Kind::mins:
    return AtomicBinOp::min;
  case Kind::minu:
    return AtomicBinOp::umin;
  case Kind::ori:
    return AtomicBinOp::_or;
  case Kind::xori:
    return AtomicBinOp::_xor;
  default:
    return std::nullopt;
  }
}

/// Asks the memory space of `pointer` whether it allows `binOp` on a value of
/// `type`. Without a `binOp`, the update is made of exchanges.
static LogicalResult verifyInSpace(Operation *op, Value pointer, Type type,
                                   std::optional<AtomicBinOp> binOp) {
  MemorySpaceAttrInterface rules = getMemorySpaceRules(pointer.getType());
  if (!rules)
    return success();
  DataLayout layout = DataLayout::closest(op);
  auto emitError = [&] { return op->emitOpError(); };
  unsigned width = type.getIntOrFloatBitWidth();
  int64_t alignment = width / 8;
  if (binOp)
    return success(rules.isValidAtomicOp(*binOp, type, AtomicOrdering::acq_rel,
                                         alignment, &layout, emitError));
  return success(rules.isValidAtomicXchg(
      IntegerType::get(op->getContext(), width), AtomicOrdering::acq_rel,
      AtomicOrdering::monotonic, alignment, &layout, emitError));
}

static void
getAtomicEffects(OpOperand &pointer,
                 SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get(), &pointer);
  effects.emplace_back(MemoryEffects::Write::get(), &pointer);
  // Like an ordered `ptr.load`, it synchronizes with other threads.
  effects.emplace_back(MemoryEffects::Read::get());
  effects.emplace_back(MemoryEffects::Write::get());
}

//===----------------------------------------------------------------------===//
// AtomicRMWOp
//===----------------------------------------------------------------------===//

LogicalResult AtomicRMWOp::verify() {
  Type type = getValue().getType();
  if (failed(verifyAtomicWidth(*this, type)))
    return failure();
  if (!isAtomicUpdate(getKind(), type))
    return emitOpError("cannot apply '")
           << arith::stringifyAtomicRMWKind(getKind()) << "' to " << type;
  return verifyInSpace(*this, getPtr(), type, getBinOp(getKind()));
}

void AtomicRMWOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  getAtomicEffects(getPtrMutable(), effects);
}

std::optional<IndexedAccess> AtomicRMWOp::getIndexedAccess() {
  return IndexedAccess{&getPtrMutable(), ValueRange(), getValue().getType()};
}

//===----------------------------------------------------------------------===//
// CmpXchgOp
//===----------------------------------------------------------------------===//

LogicalResult CmpXchgOp::verify() {
  Type type = getExpected().getType();
  if (failed(verifyAtomicWidth(*this, type)))
    return failure();
  return verifyInSpace(*this, getPtr(), type, /*binOp=*/std::nullopt);
}

void CmpXchgOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  getAtomicEffects(getPtrMutable(), effects);
}

std::optional<IndexedAccess> CmpXchgOp::getIndexedAccess() {
  return IndexedAccess{&getPtrMutable(), ValueRange(), getExpected().getType()};
}
