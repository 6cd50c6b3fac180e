//===- Numbers.cpp - Integers and floats in C -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An integer of an odd width is held in the next wider type of C. A computation
// ignores the bits above its width, and fills them with the sign of its result.
// A float that is narrower than f32 is widened for each computation, whose
// result is rounded back.
//
//===----------------------------------------------------------------------===//

#include "Numbers.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using llvm::formatv;

std::string ptr_to_emitc::getTypeKey(Type type) {
  std::string key;
  llvm::raw_string_ostream os(key);
  type.print(os);
  return key;
}

unsigned ptr_to_emitc::getStorageWidth(Type type) {
  if (type.isIndex())
    return 64;
  return llvm::bit_ceil(std::max(type.getIntOrFloatBitWidth(), 8u));
}

unsigned ptr_to_emitc::getPadding(Type type) {
  return type.isIndex() ? 0
                        : getStorageWidth(type) - type.getIntOrFloatBitWidth();
}

bool ptr_to_emitc::isNativeNumber(Type type) {
  return type.isF32() || type.isF64() ||
         (type.isIntOrIndex() && !getPadding(type));
}

Type ptr_to_emitc::convertForeignNumberType(CTarget &target, Type type) {
  MLIRContext *context = type.getContext();
  if (isSmallFloat(type))
    return IntegerType::get(context, 8);
  auto integer = dyn_cast<IntegerType>(type);
  if (!integer || !integer.getWidth() || integer.getWidth() > 128)
    return {};
  if (integer.getWidth() <= 64)
    return IntegerType::get(context, getStorageWidth(type),
                            integer.getSignedness());
  return emitc::OpaqueType::get(
      context, spellInteger(target, type, !integer.isUnsigned()));
}

std::string ptr_to_emitc::spellWideInteger(CTarget &target, Type type,
                                           const APInt &bits) {
  APInt stored = type.isUnsignedInteger() ? bits.zext(128) : bits.sext(128);
  return formatv("(({0})(({1})0x{2}u << 64 | 0x{3}u))", target.spell(type),
                 spellInteger(target, IntegerType::get(type.getContext(), 128),
                              /*isSigned=*/false),
                 llvm::utohexstr(stored.extractBitsAsZExtValue(64, 64)),
                 llvm::utohexstr(stored.extractBitsAsZExtValue(64, 0)));
}

std::string ptr_to_emitc::spellInteger(CTarget &target, Type type,
                                       bool isSigned, unsigned minWidth) {
  if (type.isIndex())
    return isSigned ? "ptrdiff_t" : "size_t";
  unsigned width = std::max(getStorageWidth(type), minWidth);
  if (width <= 64)
    return formatv("{0}int{1}_t", isSigned ? "" : "u", width);
  return target.define(isSigned ? "int128" : "uint128", [&](StringRef name) {
    return formatv("__extension__ typedef {0}__int128 {1};",
                   isSigned ? "" : "unsigned ", name)
        .str();
  });
}

std::string ptr_to_emitc::spellWidth(Type type) {
  return type.isIndex() ? "(8 * (int)sizeof(size_t))"
                        : llvm::utostr(type.getIntOrFloatBitWidth());
}

std::string ptr_to_emitc::spellReal(CTarget &target, Type type, double number) {
  APFloat value(number);
  Type computed = type.isF64() ? type : Float32Type::get(type.getContext());
  bool losesInfo = false;
  value.convert(cast<FloatType>(computed).getFloatSemantics(),
                APFloat::rmNearestTiesToEven, &losesInfo);
  return target.spell(computed, value.bitcastToAPInt());
}

std::string ptr_to_emitc::spellHasBuiltin(CTarget &target, StringRef builtin) {
  std::string macro = target.define("has_builtin", [](StringRef name) {
    return formatv("#ifdef __has_builtin\n"
                   "#define {0}(name) __has_builtin(name)\n"
                   "#else\n"
                   "#define {0}(name) 0\n"
                   "#endif",
                   name)
        .str();
  });
  return formatv("{0}({1})", macro, builtin);
}

std::string ptr_to_emitc::defineFunction(CTarget &target, StringRef key,
                                         StringRef result, StringRef parameters,
                                         function_ref<std::string()> getBody) {
  return target.define(key, [&](StringRef name) {
    std::string text =
        formatv("static inline {0} {1}({2}) {{\n", result, name, parameters);
    std::string body = getBody();
    for (StringRef line : llvm::split(body, '\n'))
      if (!line.empty())
        text += (line.starts_with("#") ? "" : "  ") + line.str() + "\n";
    return text + "}";
  });
}

std::string ptr_to_emitc::spellBitcast(CTarget &target, Type from, Type to,
                                       StringRef value) {
  target.include("string.h");
  std::string result = target.spell(to);
  // The only use may be in the branch of an `#if` that is left out.
  std::string name = defineFunction(
      target, "bits_" + getTypeKey(from) + "_" + getTypeKey(to),
      "__attribute__((unused)) " + result, target.spell(from) + " a",
      [&] { return result + " r;\nmemcpy(&r, &a, sizeof r);\nreturn r;"; });
  return formatv("{0}({1})", name, value);
}

std::string ptr_to_emitc::spellWidened(CTarget &target, Type type,
                                       StringRef value) {
  if (isSmallFloat(type))
    return formatv("{0}({1})",
                   defineSmallFloatDecoder(target, cast<FloatType>(type)),
                   value);
  if (!type.isBF16())
    return "(float)" + value.str();
  // Few runtime libraries have the conversions of __bf16.
  Builder builder(type.getContext());
  std::string bits = spellBitcast(target, type, builder.getI16Type(), value);
  return spellBitcast(target, builder.getI32Type(), builder.getF32Type(),
                      "(int32_t)((uint32_t)" + bits + " << 16)");
}

/// A double that is first rounded to the float whose last bit is odd rounds to
/// a narrower type as it would have directly.
static std::string defineRoundToOdd(CTarget &target, Builder builder) {
  target.include("math.h");
  Type f32 = builder.getF32Type(), i32 = builder.getI32Type();
  return defineFunction(target, "narrow_to_odd", "float", "double a", [&] {
    return formatv("float r = (float)a;\n"
                   "if (r == a || a != a)\n"
                   "  return r;\n"
                   "int32_t bits = {0} - (fabsf(r) > fabs(a));\n"
                   "return {1};",
                   spellBitcast(target, f32, i32, "r"),
                   spellBitcast(target, i32, f32, "bits | 1"))
        .str();
  });
}

static std::string defineRoundToBF16(CTarget &target, Builder builder) {
  Type bf16 = builder.getBF16Type();
  return defineFunction(
      target, "narrow_bf16", target.spell(bf16), "float a", [&] {
        return formatv("uint32_t bits = (uint32_t){0};\n"
                       "bits = a != a ? bits | 0x400000 : bits + 0x7fff + "
                       "(bits >> 16 & 1);\n"
                       "return {1};",
                       spellBitcast(target, builder.getF32Type(),
                                    builder.getI32Type(), "a"),
                       spellBitcast(target, builder.getI16Type(), bf16,
                                    "(int16_t)(bits >> 16)"))
            .str();
      });
}

std::string ptr_to_emitc::spellRounded(CTarget &target, Type from, Type to,
                                       StringRef value) {
  if (from == to && isNativeNumber(to))
    return value.str();
  if (isNativeNumber(to) || to.isF16())
    return formatv("({0})({1})", target.spell(to), value);
  Builder builder(to.getContext());
  std::string narrow = value.str();
  if (from.isF64())
    narrow = defineRoundToOdd(target, builder) + "(" + narrow + ")";
  if (isSmallFloat(to))
    return defineSmallFloatEncoder(target, cast<FloatType>(to)) + "(" + narrow +
           ")";
  return defineRoundToBF16(target, builder) + "(" + narrow + ")";
}
