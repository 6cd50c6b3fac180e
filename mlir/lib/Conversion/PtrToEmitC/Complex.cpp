//===- Complex.cpp - The parts of complex numbers in C --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -convert-complex-to-standard leaves the ops that join and split the two parts
// of a number. They become `__real__` and `__imag__`, which keep every bit.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "Steps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

static std::string defineCreate(ComplexType type, CTarget &target) {
  std::string whole = target.spell(type);
  std::string part = target.spell(type.getElementType());
  return target.define("create_complex_" + part, [&](StringRef name) {
    return "static inline " + whole + " " + name.str() + "(" + part + " re, " +
           part + " im) {\n  " + whole +
           " z;\n  __real__ z = re;\n  __imag__ z = im;\n  return z;\n}";
  });
}

void ptr_to_emitc::lowerComplex(ModuleOp module, CTarget &target) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    bool splits = isa<complex::ImOp, complex::ReOp>(op);
    if (!splits && !isa<complex::ConstantOp, complex::CreateOp>(op))
      return;
    Type result = op->getResult(0).getType();
    auto type =
        cast<ComplexType>(splits ? op->getOperand(0).getType() : result);
    if (!target.convertType(type))
      return;

    Location loc = op->getLoc();
    rewriter.setInsertionPoint(op);
    SmallVector<Value> operands(op->getOperands());
    if (auto constant = dyn_cast<complex::ConstantOp>(op))
      for (Attribute part : constant.getValue())
        operands.push_back(emitc::ConstantOp::create(
            rewriter, loc, type.getElementType(), part));
    StringRef format =
        isa<complex::ReOp>(op) ? "(__real__ {})" : "(__imag__ {})";
    rewriter.replaceOp(
        op, splits ? createExpression(rewriter, loc, result, format, operands)
                   : createCall(rewriter, loc, result,
                                defineCreate(type, target), operands));
  });
}
