//===- SmallFloats.cpp - Floats of at most 8 bits in C --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C holds such a float as its bits. A table, which APFloat fills, gives its
// value. The codes of the positive numbers rise with their values, so a binary
// search of that table rounds a float.
//
//===----------------------------------------------------------------------===//

#include "Numbers.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using llvm::formatv;

bool ptr_to_emitc::isSmallFloat(Type type) {
  return isa<FloatType>(type) && type.getIntOrFloatBitWidth() <= 8;
}

static double decode(FloatType type, unsigned code) {
  return APFloat(type.getFloatSemantics(), APInt(type.getWidth(), code))
      .convertToDouble();
}

static int64_t encode(FloatType type, double number) {
  APFloat value(number);
  bool losesInfo = false;
  value.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                &losesInfo);
  return value.bitcastToAPInt().getSExtValue();
}

std::string ptr_to_emitc::defineSmallFloatDecoder(CTarget &target,
                                                  FloatType type) {
  return defineFunction(
      target, "widen_" + getTypeKey(type), "float", "int8_t a", [&] {
        unsigned count = 1u << type.getWidth();
        std::string text = "static const float values[] = {";
        for (unsigned code = 0; code < count; ++code)
          text += (code % 4 ? " " : "\n  ") +
                  spellReal(target, type, decode(type, code)) + ",";
        return text + formatv("\n};\nreturn values[a & {0}];", count - 1).str();
      });
}

std::string ptr_to_emitc::defineSmallFloatEncoder(CTarget &target,
                                                  FloatType type) {
  auto getBody = [&]() -> std::string {
    // A scale takes the exponent as it is, as in -arith-expand.
    Builder builder(type.getContext());
    if (isa<Float8E8M0FNUType>(type))
      return formatv("return (int8_t)({0} >> 23);",
                     spellBitcast(target, builder.getF32Type(),
                                  builder.getI32Type(), "a"));

    target.include("math.h");
    const llvm::fltSemantics &semantics = type.getFloatSemantics();
    unsigned last =
        APFloat::getLargest(semantics).bitcastToAPInt().getZExtValue();
    double beyond = 2 * decode(type, last) - decode(type, last - 1);
    int64_t nan =
        APFloat::semanticsHasNaN(semantics)
            ? APFloat::getNaN(semantics).bitcastToAPInt().getSExtValue()
            : 0;
    return formatv("if (a != a)\n"
                   "  return {0};\n"
                   "float size = fabsf(a);\n"
                   "int code = 0;\n"
                   "for (int step = 64; step; step /= 2)\n"
                   "  if (code + step <= {1} && {2}((int8_t)(code + step)) <= "
                   "size)\n"
                   "    code += step;\n"
                   "float next = code < {1} ? {2}((int8_t)(code + 1)) : {3};\n"
                   "float middle = ({2}((int8_t)code) + next) / 2;\n"
                   "code += size > middle || (size == middle && code % 2);\n"
                   "if (code > {1})\n"
                   "  return a < 0 ? {4} : {5};\n"
                   "if (!signbit(a))\n"
                   "  return (int8_t)code;\n"
                   "return (int8_t)(code ? code - {6} : {7});",
                   nan, last, defineSmallFloatDecoder(target, type),
                   spellReal(target, type, beyond), encode(type, -2 * beyond),
                   encode(type, 2 * beyond), 1u << (type.getWidth() - 1),
                   encode(type, -0.0));
  };
  return defineFunction(target, "narrow_" + getTypeKey(type), "int8_t",
                        "float a", getBody);
}
