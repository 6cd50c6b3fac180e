//===- Prints.cpp - vector.print in C -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `printf` writes the text that the runtime library of the runner would.
//
//===----------------------------------------------------------------------===//

#include "Expansions.h"
#include "Numbers.h"
#include "Vectors.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using vector::PrintPunctuation;

static LogicalResult expandPrint(vector::PrintOp op,
                                 PatternRewriter &rewriter) {
  Value source = op.getSource();
  auto type = source ? dyn_cast<VectorType>(source.getType()) : VectorType();
  if (!type || type.isScalable())
    return rewriter.notifyMatchFailure(op, "does not print a fixed vector");

  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  vector::PrintOp::create(b, PrintPunctuation::Open);
  for (int64_t i = 0, e = type.getRank() ? type.getDimSize(0) : 1; i < e; ++i) {
    if (i)
      vector::PrintOp::create(b, PrintPunctuation::Comma);
    Value part = type.getRank() ? vector::ExtractOp::create(b, source, i)
                                : vector::ExtractOp::create(b, source);
    vector::PrintOp::create(b, part, PrintPunctuation::NoPunctuation);
  }
  vector::PrintOp::create(b, PrintPunctuation::Close);
  vector::PrintOp::create(b, op.getPunctuation());
  rewriter.eraseOp(op);
  return success();
}

void ptr_to_emitc::populatePrintExpansions(RewritePatternSet &patterns) {
  patterns.add(expandPrint);
}

/// Returns `text` as it is written in a format of `printf`.
static std::string escape(StringRef text) {
  std::string result;
  llvm::raw_string_ostream os(result);
  for (unsigned char c : text.take_until([](char c) { return !c; })) {
    if (c == '%')
      os << "%%";
    else if (c == '\n')
      os << "\\n";
    else if (llvm::isPrint(c) && !StringRef("\"\\?").contains(c))
      os << c;
    else
      os << llvm::format("\\%03o", c);
  }
  return result;
}

static StringRef getText(PrintPunctuation punctuation) {
  switch (punctuation) {
  case PrintPunctuation::NoPunctuation:
    return "";
  case PrintPunctuation::NewLine:
    return "\\n";
  case PrintPunctuation::Comma:
    return ", ";
  case PrintPunctuation::Open:
    return "( ";
  case PrintPunctuation::Close:
    return " )";
  }
  llvm_unreachable("unknown punctuation");
}

/// Prints `number`, and then `text`.
static void printNumber(ImplicitLocOpBuilder &b, CTarget &target, Value number,
                        const std::string &text) {
  Type type = number.getType();
  bool isUnsigned =
      type.isIndex() || type.isUnsignedInteger() || type.isInteger(1);
  Type wide = b.getI64Type();
  StringRef format = isUnsigned ? "%llu" : "%lld";
  StringRef argument = isUnsigned ? "unsigned long long" : "long long";
  if (isa<FloatType>(type)) {
    wide = b.getF64Type();
    format = "%g";
    argument = "double";
  }
  std::string value = "{}";
  if (!isNativeNumber(type) || type.isIndex()) {
    Formula formula(isUnsigned ? "extui" : "extend", Formula::Conversion,
                    isUnsigned ? "$A" : "$a");
    value = defineScalarFunction(target, formula, type, wide) + "({})";
  }
  createExpression(b, b.getLoc(), Type(),
                   "printf(\"" + format.str() + text + "\", (" +
                       argument.str() + ")" + value + ")",
                   number, Effect::Write);
}

void ptr_to_emitc::lowerPrints(ModuleOp module, CTarget &target) {
  module.walk([&](vector::PrintOp op) {
    Value source = op.getSource();
    if (source && (!source.getType().isIntOrIndexOrFloat() ||
                   getStorageWidth(source.getType()) > 64 ||
                   !target.convertType(source.getType())))
      return;
    target.include("stdio.h");
    ImplicitLocOpBuilder b(op.getLoc(), op.getOperation());
    std::string text = op.getStringLiteral()
                           ? escape(*op.getStringLiteral())
                           : getText(op.getPunctuation()).str();
    if (source)
      printNumber(b, target, source, text);
    else if (!text.empty())
      createExpression(b, b.getLoc(), Type(), "printf(\"" + text + "\")", {},
                       Effect::Write);
    op.erase();
  });
}
