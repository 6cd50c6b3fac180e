//===- Atomics.cpp - Atomic accesses to SPIR-V ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL has atomic instructions for integers of 32 and 64 bits, and with an
// extension for the addition of floats. Any other update is a loop, which
// computes the new bits from the old ones and tries to exchange them:
//
//   expected = *p;
//   while ((seen = compare_exchange(p, expected, f(expected))) != expected)
//     expected = seen;
//
// A narrower value is updated within the 32-bit word that holds it, whose bytes
// are taken to be little-endian. Private memory needs no atomic instruction.
//
// The dialect has no atomic load or store, so these are an `or` with 0 and an
// exchange.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"

using namespace mlir;
using namespace mlir::ptr_to_spirv;
using ptr::AtomicOrdering;
using spirv::Capability;
using spirv::MemorySemantics;
using spirv::StorageClass;
using Kind = arith::AtomicRMWKind;

bool ptr_to_spirv::isAtomic(Operation *op) {
  // Nothing changes read-only memory.
  if (auto load = dyn_cast<ptr::LoadOp>(op))
    return load.getOrdering() != AtomicOrdering::not_atomic &&
           !isReadOnly(load.getPtr().getType());
  if (auto store = dyn_cast<ptr::StoreOp>(op))
    return store.getOrdering() != AtomicOrdering::not_atomic;
  return isa<ptr::AtomicRMWOp, ptr::CmpXchgOp>(op);
}

/// Returns the pointer and the type that the atomic `op` accesses.
static std::pair<Value, Type> getAccess(Operation *op) {
  if (auto load = dyn_cast<ptr::LoadOp>(op))
    return {load.getPtr(), load.getValue().getType()};
  if (auto store = dyn_cast<ptr::StoreOp>(op))
    return {store.getPtr(), store.getValue().getType()};
  if (auto update = dyn_cast<ptr::AtomicRMWOp>(op))
    return {update.getPtr(), update.getValue().getType()};
  auto exchange = cast<ptr::CmpXchgOp>(op);
  return {exchange.getPtr(), exchange.getExpected().getType()};
}

LogicalResult ptr_to_spirv::verifyAtomic(Operation *op,
                                         const SPIRVTypeConverter &converter) {
  auto [pointer, type] = getAccess(op);
  if (isReadOnly(pointer.getType()))
    return refuse(op) << "the storage class is read-only";
  if (failed(verifyStorable(op, type, converter)))
    return failure();
  uint64_t size = getSize(type, converter);
  if (!isa<IndexType, PtrType>(type) &&
      (!type.isIntOrFloat() || type.getIntOrFloatBitWidth() != 8 * size))
    return refuse(op) << "the target has no atomics on " << type;
  if (size == 8 && !converter.allows(Capability::Int64Atomics))
    return refuse(op) << "an atomic on " << type
                      << " needs the capability Int64Atomics, which "
                         "spirv.target_env lacks";
  return verifyStorable(op, IntegerType::get(op->getContext(), 8 * size),
                        converter);
}

/// Returns the semantics of `ordering`, which applies to all shared memory.
static MemorySemantics getSemantics(AtomicOrdering ordering) {
  MemorySemantics memory =
      MemorySemantics::WorkgroupMemory | MemorySemantics::CrossWorkgroupMemory;
  switch (ordering) {
  case AtomicOrdering::acquire:
    return memory | MemorySemantics::Acquire;
  case AtomicOrdering::release:
    return memory | MemorySemantics::Release;
  case AtomicOrdering::acq_rel:
    return memory | MemorySemantics::AcquireRelease;
  case AtomicOrdering::seq_cst:
    return memory | MemorySemantics::SequentiallyConsistent;
  default:
    return MemorySemantics::None;
  }
}

namespace {
/// Accesses one value in memory atomically. Each access returns what was there
/// before: `update` in the type of its operand, and the others as bits.
class AtomicEmitter : public Emitter {
public:
  AtomicEmitter(Operation *op, const SPIRVTypeConverter &converter,
                OpBuilder &builder, Value pointer,
                AtomicOrdering ordering = AtomicOrdering::acq_rel)
      : Emitter(op, converter, builder), pointer(pointer),
        storage(cast<spirv::PointerType>(pointer.getType()).getStorageClass()),
        scope(storage == StorageClass::Workgroup ? spirv::Scope::Workgroup
                                                 : spirv::Scope::Device),
        semantics(getSemantics(ordering)),
        bitsType(builder.getIntegerType(
            8 * getSize(getAccess(op).second, converter))) {}

  Value toBits(Value value) {
    if (isa<spirv::PointerType>(value.getType()))
      return create<spirv::ConvertPtrToUOp>(bitsType, value);
    return bitcast(value, bitsType);
  }

  Value fromBits(Value bits, Type type) {
    if (isa<spirv::PointerType>(type))
      return create<spirv::ConvertUToPtrOp>(type, bits);
    return bitcast(bits, type);
  }

  Value load() { return update(Kind::ori, constant(bitsType, 0)); }

  Value update(Kind kind, Value value);

  Value compareExchange(Value expected, Value desired);

private:
  bool hasInstructions() const {
    return storage != StorageClass::Function &&
           bitsType.getIntOrFloatBitWidth() >= 32;
  }

  bool hasFloatAddition() const;

  template <typename OpTy>
  Value createInstruction(Value value) {
    Type type = value.getType();
    return create<OpTy>(type, pointTo(type, pointer), scope, semantics, value);
  }

  Value createExchange(Value typedPointer, Value expected, Value desired) {
    return create<spirv::AtomicCompareExchangeOp>(
        expected.getType(), typedPointer, scope, semantics,
        MemorySemantics::None, desired, expected);
  }

  /// Returns the update by one instruction, or null if there is none.
  Value tryInstruction(Kind kind, Value value);

  /// Returns the bits that an update by `value` makes of the bits `old`.
  Value combine(Kind kind, Value old, Value value);

  /// Like `combine`, for the minimum or maximum of floats.
  Value chooseFloat(Kind kind, Value old, Value value);

  /// Replaces the bits by what `compute` makes of them.
  Value replace(function_ref<Value(Value)> compute);

  /// The same for the `type` at `address`, by a loop of exchanges.
  Value replaceWord(Type type, Value address,
                    function_ref<Value(Value)> compute);

  Value pointer;
  StorageClass storage;
  spirv::Scope scope;
  MemorySemantics semantics;
  Type bitsType;
};
} // namespace

bool AtomicEmitter::hasFloatAddition() const {
  return converter.getTargetEnv().allows(
             spirv::Extension::SPV_EXT_shader_atomic_float_add) &&
         converter.allows(bitsType.isInteger(32)
                              ? Capability::AtomicFloat32AddEXT
                              : Capability::AtomicFloat64AddEXT);
}

Value AtomicEmitter::tryInstruction(Kind kind, Value value) {
  if (!hasInstructions())
    return {};
  switch (kind) {
  case Kind::addf:
    return hasFloatAddition() ? createInstruction<spirv::EXTAtomicFAddOp>(value)
                              : Value();
  case Kind::addi:
    return createInstruction<spirv::AtomicIAddOp>(value);
  case Kind::andi:
    return createInstruction<spirv::AtomicAndOp>(value);
  case Kind::assign:
    return fromBits(createInstruction<spirv::AtomicExchangeOp>(toBits(value)),
                    value.getType());
  case Kind::maxs:
    return createInstruction<spirv::AtomicSMaxOp>(value);
  case Kind::maxu:
    return createInstruction<spirv::AtomicUMaxOp>(value);
  case Kind::mins:
    return createInstruction<spirv::AtomicSMinOp>(value);
  case Kind::minu:
    return createInstruction<spirv::AtomicUMinOp>(value);
  case Kind::ori:
    return createInstruction<spirv::AtomicOrOp>(value);
  case Kind::xori:
    return createInstruction<spirv::AtomicXorOp>(value);
  default:
    return {};
  }
}

Value AtomicEmitter::chooseFloat(Kind kind, Value old, Value value) {
  bool isMax = kind == Kind::maximumf || kind == Kind::maxnumf;
  Value number = fromBits(old, value.getType()), bits = toBits(value);
  Value oldWins = create<spirv::FOrdGreaterThanOp>(isMax ? number : value,
                                                   isMax ? value : number);
  Value result = select(oldWins, old, bits);

  // Equal numbers only differ if they are zeros, of which -0 is the lesser.
  Value areEqual = create<spirv::FOrdEqualOp>(number, value);
  Value zero = isMax ? apply<spirv::BitwiseAndOp>(old, bits)
                     : apply<spirv::BitwiseOrOp>(old, bits);
  result = select(areEqual, zero, result);

  // So far, `value` wins if either is NaN.
  bool nanWins = kind == Kind::maximumf || kind == Kind::minimumf;
  Value keepsOld = create<spirv::IsNanOp>(nanWins ? number : value);
  return select(keepsOld, old, result);
}

Value AtomicEmitter::combine(Kind kind, Value old, Value value) {
  switch (kind) {
  case Kind::addf:
    return toBits(apply<spirv::FAddOp>(fromBits(old, value.getType()), value));
  case Kind::addi:
    return apply<spirv::IAddOp>(old, value);
  case Kind::andi:
    return apply<spirv::BitwiseAndOp>(old, value);
  case Kind::assign:
    return toBits(value);
  case Kind::maximumf:
  case Kind::maxnumf:
  case Kind::minimumf:
  case Kind::minnumf:
    return chooseFloat(kind, old, value);
  case Kind::maxs:
    return select(create<spirv::SLessThanOp>(old, value), value, old);
  case Kind::maxu:
    return select(create<spirv::ULessThanOp>(old, value), value, old);
  case Kind::mins:
    return select(create<spirv::SLessThanOp>(old, value), old, value);
  case Kind::minu:
    return select(create<spirv::ULessThanOp>(old, value), old, value);
  case Kind::mulf:
    return toBits(apply<spirv::FMulOp>(fromBits(old, value.getType()), value));
  case Kind::muli:
    return apply<spirv::IMulOp>(old, value);
  case Kind::ori:
    return apply<spirv::BitwiseOrOp>(old, value);
  case Kind::xori:
    return apply<spirv::BitwiseXorOp>(old, value);
  }
  llvm_unreachable("unknown kind");
}

Value AtomicEmitter::replaceWord(Type type, Value address,
                                 function_ref<Value(Value)> compute) {
  Value typed = pointTo(type, address), last = variable(type), seen;
  auto first = create<spirv::LoadOp>(typed);
  setAccess(first, /*alignment=*/0, spirv::MemoryAccess::Volatile);
  loop(
      first,
      [&](Value expected) -> Value {
        seen = createExchange(typed, expected, compute(expected));
        create<spirv::StoreOp>(last, seen);
        return create<spirv::INotEqualOp>(seen, expected);
      },
      [&](Value) { return seen; });
  return create<spirv::LoadOp>(last);
}

Value AtomicEmitter::replace(function_ref<Value(Value)> compute) {
  if (hasInstructions())
    return replaceWord(bitsType, pointer, compute);
  if (storage == StorageClass::Function) {
    Value typed = pointTo(bitsType, pointer);
    Value old = create<spirv::LoadOp>(typed);
    create<spirv::StoreOp>(typed, compute(old));
    return old;
  }

  Type wordType = builder.getI32Type();
  Value address = create<spirv::ConvertPtrToUOp>(wordType, pointer);
  Value byte = apply<spirv::BitwiseAndOp>(address, constant(wordType, 3));
  Value shift = apply<spirv::IMulOp>(byte, constant(wordType, 8));
  Value start = advance(builder.getI8Type(), pointer,
                        create<spirv::SNegateOp>(wordType, byte).getResult());
  auto extract = [&](Value word) -> Value {
    return create<spirv::UConvertOp>(
        bitsType, apply<spirv::ShiftRightLogicalOp>(word, shift));
  };
  return extract(replaceWord(wordType, start, [&](Value word) {
    Value old = extract(word);
    Value flips = create<spirv::UConvertOp>(
        wordType, apply<spirv::BitwiseXorOp>(old, compute(old)));
    return apply<spirv::BitwiseXorOp>(
        word, apply<spirv::ShiftLeftLogicalOp>(flips, shift));
  }));
}

Value AtomicEmitter::update(Kind kind, Value value) {
  if (Value old = tryInstruction(kind, value))
    return old;
  return fromBits(replace([&](Value old) { return combine(kind, old, value); }),
                  value.getType());
}

Value AtomicEmitter::compareExchange(Value expected, Value desired) {
  if (hasInstructions())
    return createExchange(pointTo(bitsType, pointer), expected, desired);
  return replace([&](Value old) {
    return select(create<spirv::IEqualOp>(old, expected), desired, old);
  });
}

//===----------------------------------------------------------------------===//
// Patterns
//===----------------------------------------------------------------------===//

// Each returns the values that replace the results.

static SmallVector<Value> lower(ptr::AtomicRMWOp op,
                                ptr::AtomicRMWOp::Adaptor operands,
                                const SPIRVTypeConverter &converter,
                                OpBuilder &builder) {
  AtomicEmitter emitter(op, converter, builder, operands.getPtr());
  return {emitter.update(op.getKind(), operands.getValue())};
}

static SmallVector<Value> lower(ptr::CmpXchgOp op,
                                ptr::CmpXchgOp::Adaptor operands,
                                const SPIRVTypeConverter &converter,
                                OpBuilder &builder) {
  AtomicEmitter emitter(op, converter, builder, operands.getPtr());
  Value expected = operands.getExpected();
  Value old = emitter.compareExchange(expected, operands.getDesired());
  Value isEqual = emitter.create<spirv::IEqualOp>(old, expected);
  return {old, isEqual};
}

static SmallVector<Value> lower(ptr::LoadOp op, ptr::LoadOp::Adaptor operands,
                                const SPIRVTypeConverter &converter,
                                OpBuilder &builder) {
  AtomicEmitter emitter(op, converter, builder, operands.getPtr(),
                        op.getOrdering());
  return {emitter.fromBits(emitter.load(),
                           converter.convertType(op.getValue().getType()))};
}

static SmallVector<Value> lower(ptr::StoreOp op, ptr::StoreOp::Adaptor operands,
                                const SPIRVTypeConverter &converter,
                                OpBuilder &builder) {
  AtomicEmitter emitter(op, converter, builder, operands.getPtr(),
                        op.getOrdering());
  emitter.update(Kind::assign, emitter.toBits(operands.getValue()));
  return {};
}

namespace {
template <typename OpTy>
struct AtomicLowering : public OpConversionPattern<OpTy> {
  using OpConversionPattern<OpTy>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(OpTy op, typename OpTy::Adaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    if (!isAtomic(op))
      return rewriter.notifyMatchFailure(op, "not atomic");
    const auto &converter =
        *this->template getTypeConverter<SPIRVTypeConverter>();
    rewriter.replaceOp(op, lower(op, operands, converter, rewriter));
    return success();
  }
};
} // namespace

void ptr_to_spirv::populateAtomicPatterns(const SPIRVTypeConverter &converter,
                                          RewritePatternSet &patterns) {
  // These go before the patterns for plain loads and stores.
  patterns.add<AtomicLowering<ptr::AtomicRMWOp>, AtomicLowering<ptr::CmpXchgOp>,
               AtomicLowering<ptr::LoadOp>, AtomicLowering<ptr::StoreOp>>(
      converter, patterns.getContext(), /*benefit=*/2);
}
