//===- PtrOps.cpp - Ops of the ptr dialect in C++ -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PtrOps.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ptr;
using ptr_to_emitc::convertType;

/// Memory has no type, so an access copies bytes. A pointer may leave its
/// allocation, so it moves as an integer.
static constexpr StringLiteral kRuntime = R"(#ifndef MLIR_PTR_RUNTIME
#define MLIR_PTR_RUNTIME
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <tuple>
namespace mlir_ptr {
template <typename T> struct __attribute__((packed, may_alias)) Bytes { T value; };
template <typename T> T load(void *p) { T v; std::memcpy(&v, p, sizeof v); return v; }
template <typename T> void store(T v, void *p) { std::memcpy(p, &v, sizeof v); }
template <typename T> T load_volatile(void *p) { return static_cast<volatile Bytes<T> *>(p)->value; }
template <typename T> void store_volatile(T v, void *p) { static_cast<volatile Bytes<T> *>(p)->value = v; }
inline uintptr_t address(const void *p) { return reinterpret_cast<uintptr_t>(p); }
inline void *pointer(uintptr_t address) { return reinterpret_cast<void *>(address); }
inline void *add(void *p, ptrdiff_t bytes) { return pointer(address(p) + bytes); }
inline void *first(const void *array) { return const_cast<void *>(array); }
inline void *align(void *p, size_t to) { return add(p, -address(p) & (to - 1)); }
inline void *allocate(size_t bytes, size_t to) {
  return to <= alignof(std::max_align_t) ? std::malloc(bytes) : std::aligned_alloc(to, (bytes + to - 1) & -to);
}
}
#endif)";

Type ptr_to_emitc::convertType(Type type) {
  if (!isa<PtrType>(type))
    return type;
  return emitc::PointerType::get(
      emitc::OpaqueType::get(type.getContext(), "void"));
}

static bool isScalar(Type type) {
  if (isa<PtrType>(type))
    return !ptr::isFatPointer(type);
  return type.isIndex() || emitc::isSupportedIntegerType(type) ||
         emitc::isSupportedFloatType(type);
}

/// Calls `callback` with `op` as its own class, if there is a lowering for
/// that.
template <typename CallbackTy>
static bool visitLowered(Operation *op, CallbackTy callback) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .template Case<AddressOfOp, AllocOp, AllocaOp, CastOp, CastIntOp, CmpOp,
                     ConstantOp, DeallocOp, GlobalOp, LoadOp, PtrAddOp,
                     PtrDiffOp, StoreOp, TypeOffsetOp>([&](auto op) {
        callback(op);
        return true;
      })
      .Default([](Operation *) { return false; });
}

static bool isAtomic(Operation *op) {
  if (auto load = dyn_cast<LoadOp>(op))
    return load.getOrdering() != AtomicOrdering::not_atomic;
  auto store = dyn_cast<StoreOp>(op);
  return store && store.getOrdering() != AtomicOrdering::not_atomic;
}

LogicalResult ptr_to_emitc::verifyPtrOp(Operation *op) {
  if (!visitLowered(op, [](auto) {}))
    return op->emitOpError("has no equivalent in EmitC");
  if (isAtomic(op))
    return op->emitOpError("cannot be converted: it is atomic");
  for (Type type : op->getOperandTypes())
    if (!isScalar(type))
      return op->emitOpError("cannot be converted: C++ has no type ") << type;
  auto constant = dyn_cast<ConstantOp>(op);
  if (constant && !isa<AddressAttr, NullAttr>(constant.getValue()))
    return op->emitOpError(
        "cannot be converted: its value is neither null nor an address");

  Type element = llvm::TypeSwitch<Operation *, Type>(op)
                     .Case<AllocOp, AllocaOp, GlobalOp, TypeOffsetOp>(
                         [](auto op) { return op.getElementType(); })
                     .Case<LoadOp, StoreOp>(
                         [](auto op) { return op.getValue().getType(); })
                     .Default(Type());
  if (element && !isScalar(element))
    return op->emitOpError("cannot be converted: C++ has no type ") << element;
  auto global = dyn_cast<GlobalOp>(op);
  if (global && global.getInitialValue() &&
      !isa<DenseIntOrFPElementsAttr>(*global.getInitialValue()))
    return op->emitOpError("cannot be converted: its value is not dense");
  return success();
}

namespace {
class Lowering {
public:
  Lowering(OpBuilder &builder, Operation *op)
      : builder(builder), loc(op->getLoc()), size(builder.getIndexType()),
        pointer(convertType(PtrType::get(op->getContext()))),
        integer(builder.getType<emitc::OpaqueType>("uintptr_t")) {}

  // Each returns the value that replaces the result, if there is one.

  Value lower(AddressOfOp op) {
    // A variable may have the same name.
    Value array = create<emitc::LiteralOp>(pointer, "::" + op.getName().str());
    return call("mlir_ptr::first", pointer, array);
  }

  Value lower(AllocOp op) {
    return call("mlir_ptr::allocate", pointer,
                {getBytes(op), literal(size, op.getAlignment().value_or(1))});
  }

  Value lower(AllocaOp op) {
    // This is aligned for every scalar, and lives until the function returns.
    Value bytes = getBytes(op);
    if (!op.getAlignment())
      return call("__builtin_alloca", pointer, bytes);
    Value alignment = literal(size, *op.getAlignment());
    bytes = create<emitc::AddOp>(size, bytes, alignment);
    return call("mlir_ptr::align", pointer,
                {call("__builtin_alloca", pointer, bytes), alignment});
  }

  Value lower(CastOp op) {
    return create<emitc::CastOp>(pointer, op.getSource());
  }

  Value lower(CastIntOp op) {
    Value source = op.getSource();
    if (isa<PtrType>(op.getType())) {
      if (auto type = dyn_cast<IntegerType>(source.getType());
          type && type.getWidth() != 1)
        source = create<emitc::CastOp>(
            builder.getIntegerType(type.getWidth(), /*isSigned=*/false),
            source);
      return call("mlir_ptr::pointer", pointer, source);
    }
    return truncate(getAddress(source), op.getType());
  }

  Value lower(CmpOp op) {
    // The predicates are unsigned ones, and have a `u` in front if it matters.
    StringRef name = stringifyEnum(op.getPredicate());
    name.consume_front("u");
    Value lhs = getAddress(op.getLhs()), rhs = getAddress(op.getRhs());
    return create<emitc::CmpOp>(op.getType(),
                                *emitc::symbolizeCmpPredicate(name), lhs, rhs);
  }

  Value lower(ConstantOp op) {
    auto address = dyn_cast<AddressAttr>(op.getValue());
    uint64_t number =
        address ? address.getValue().zextOrTrunc(64).getZExtValue() : 0;
    return call("mlir_ptr::pointer", pointer, literal(integer, number));
  }

  Value lower(DeallocOp op) { return call("std::free", {}, op.getPtr()); }

  Value lower(GlobalOp op) {
    // The lines up to the global are a part of its declaration.
    std::string attributes = "[[maybe_unused]]";
    if (std::optional<uint64_t> alignment = op.getAlignment())
      attributes +=
          " alignas(" + llvm::utostr(std::max<uint64_t>(*alignment, 8)) + ")";
    create<emitc::VerbatimOp>(attributes);

    Type element = convertType(op.getElementType());
    Attribute value = op.getCount() ? op.getInitialValueAttr() : Attribute();
    if (auto dense = dyn_cast_if_present<DenseElementsAttr>(value);
        dense && llvm::all_of(dense.getRawData(), std::logical_not<>())) {
      value = builder.getAttr<emitc::OpaqueAttr>("{}");
    } else if (element.isIndex() && value) {
      // In braces, a negative number does not convert to size_t by itself.
      std::string text;
      for (uint64_t number : dense.getValues<uint64_t>())
        text += (text.empty() ? "size_t(" : ", size_t(") +
                llvm::utostr(number) + "u)";
      value = builder.getAttr<emitc::OpaqueAttr>("{" + text + "}");
    }
    bool isConst = op.getConstant() && (value || op.getExternal());
    bool isStatic = !op.isPublic() && !op.getExternal();
    create<emitc::GlobalOp>(
        op.getSymName(),
        emitc::ArrayType::get(std::max<int64_t>(op.getCount(), 1), element),
        value,
        /*extern_specifier=*/op.getExternal() || (isConst && !isStatic),
        isStatic, isConst);
    return {};
  }

  Value lower(LoadOp op) {
    Type type = convertType(op.getType());
    return call(op.getVolatile_() ? "mlir_ptr::load_volatile"
                                  : "mlir_ptr::load",
                type, op.getPtr(), builder.getTypeArrayAttr(type));
  }

  Value lower(PtrAddOp op) {
    Value offset = op.getOffset();
    // As an offset, the i1 that C++ takes for 1 is -1.
    if (offset.getType().isInteger(1))
      offset = create<emitc::UnaryMinusOp>(size, offset);
    return call("mlir_ptr::add", pointer, {op.getBase(), offset});
  }

  Value lower(PtrDiffOp op) {
    Value lhs = getAddress(op.getLhs()), rhs = getAddress(op.getRhs());
    Value bytes = create<emitc::SubOp>(integer, lhs, rhs);
    return truncate(
        create<emitc::CastOp>(builder.getType<emitc::PtrDiffTType>(), bytes),
        op.getType());
  }

  Value lower(StoreOp op) {
    return call(op.getVolatile_() ? "mlir_ptr::store_volatile"
                                  : "mlir_ptr::store",
                {}, {op.getValue(), op.getPtr()});
  }

  Value lower(TypeOffsetOp op) {
    Value bytes = getSize(op.getElementType());
    return op.getType() == size ? bytes : truncate(bytes, op.getType());
  }

private:
  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  Value call(StringRef callee, TypeRange result, ValueRange operands,
             ArrayAttr templateArgs = {}) {
    auto op = create<emitc::CallOpaqueOp>(result, callee, operands, ArrayAttr(),
                                          templateArgs);
    return result.empty() ? Value() : op.getResult(0);
  }

  Value literal(Type type, uint64_t number) {
    return create<emitc::LiteralOp>(type, llvm::utostr(number) + "u");
  }

  Value getAddress(Value value) {
    return call("mlir_ptr::address", integer, value);
  }

  Value getSize(Type type) {
    return create<emitc::CallOpaqueOp>(
               size, "sizeof", ValueRange(),
               builder.getTypeArrayAttr(convertType(type)))
        .getResult(0);
  }

  template <typename OpTy>
  Value getBytes(OpTy op) {
    return create<emitc::MulOp>(size, op.getCount(),
                                getSize(op.getElementType()));
  }

  Value truncate(Value value, Type type) {
    if (type.isInteger(1))
      value = create<emitc::BitwiseAndOp>(integer, value, literal(integer, 1));
    return create<emitc::CastOp>(type, value);
  }

  OpBuilder &builder;
  Location loc;
  Type size, pointer, integer;
};
} // namespace

void ptr_to_emitc::lowerPtrOps(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  // No op is replaced before all have read their operands as pointers.
  SmallVector<std::pair<Operation *, Value>> lowered;
  module.walk([&](Operation *op) {
    visitLowered(op, [&](auto op) {
      rewriter.setInsertionPoint(op);
      lowered.emplace_back(op, Lowering(rewriter, op).lower(op));
    });
  });
  for (auto [op, result] : lowered)
    rewriter.replaceOp(op, result ? ValueRange(result) : ValueRange());
  rewriter.setInsertionPointToStart(module.getBody());
  emitc::VerbatimOp::create(rewriter, module.getLoc(), kRuntime);
}
