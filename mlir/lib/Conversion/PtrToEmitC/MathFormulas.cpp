//===- MathFormulas.cpp - The math ops in C -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most ops call math.h. Where LLVM has an instruction for one, Clang gets the
// builtin for that, as a call that may set `errno` keeps a loop from being
// vectorized.
//
//===----------------------------------------------------------------------===//

#include "Formulas.h"
#include "Numbers.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// The ops that have the name of their function in math.h.
static constexpr StringLiteral kLibraryOps[] = {
    "acos",  "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt",
    "cos",   "cosh",  "erf",  "erfc",  "exp",  "exp2",  "expm1", "log",
    "log10", "log1p", "log2", "sin",   "sinh", "tan",   "tanh"};

static std::optional<Formula> getLibraryCall(CTarget &target, StringRef name,
                                             unsigned numOperands) {
  if (llvm::is_contained(kLibraryOps, name))
    return Formula(name, Formula::Library, name);
  if (name == "powf")
    return Formula(name, Formula::Library, "pow");

  // The function of math.h, and the builtin of Clang.
  using Names = std::pair<StringRef, StringRef>;
  Names names = llvm::StringSwitch<Names>(name)
                    .Case("absf", {"fabs", "abs"})
                    .Case("ceil", {"ceil", "ceil"})
                    .Case("copysign", {"copysign", "copysign"})
                    .Case("floor", {"floor", "floor"})
                    .Case("fma", {"fma", "fma"})
                    .Case("round", {"round", "round"})
                    .Case("roundeven", {"nearbyint", "nearbyint"})
                    .Case("sqrt", {"sqrt", "sqrt"})
                    .Case("trunc", {"trunc", "trunc"})
                    .Default(Names());
  if (names.first.empty())
    return std::nullopt;
  Formula formula(name, Formula::Library, names.first);
  std::string builtin = "__builtin_elementwise_" + names.second.str();
  formula.hasBuiltin = spellHasBuiltin(target, builtin);
  formula.builtinText = builtin + "($a" + (numOperands > 1 ? ", $b" : "") +
                        (numOperands > 2 ? ", $c" : "") + ")";
  return formula;
}

/// Counts the bits of an integer of `type` in a loop, or by `builtin`.
static Formula getBitCount(CTarget &target, StringRef name, Type type,
                           StringRef loop, StringRef builtin) {
  Formula formula(name, Formula::Scalar, "count");
  formula.setup = "int count = 0;\n" + loop.str();
  unsigned storage = getStorageWidth(type);
  if (storage > 64)
    return formula;
  std::string call = builtin.str() + (storage == 64 ? "ll" : "");
  formula.hasBuiltin = spellHasBuiltin(target, call);
  call += "($A)";
  if (name == "ctlz")
    call += storage == 64 ? " - (64 - $W)" : " - (32 - $W)";
  formula.builtinText = name == "ctpop" ? call : "$A ? " + call + " : $W";
  return formula;
}

/// Both powers multiply in the order of the runtime library of LLVM.
static Formula getPower(StringRef name, StringRef variables, StringRef result) {
  Formula formula(name, Formula::Scalar, result);
  formula.setup = variables.str() +
                  "\nfor ($U n = $b < 0 ? 0 - ($U)$b : $B; n; n >>= 1) {\n"
                  "  if (n & 1)\n"
                  "    power *= factor;\n"
                  "  factor *= factor;\n"
                  "}";
  return formula;
}

std::optional<Formula> ptr_to_emitc::getMathFormula(CTarget &target,
                                                    OpResult result) {
  Operation *op = result.getOwner();
  StringRef name = op->getName().stripDialect();
  if (isa<math::SincosOp>(op))
    name = result.getResultNumber() ? "cos" : "sin";
  if (std::optional<Formula> call =
          getLibraryCall(target, name, op->getNumOperands()))
    return call;

  Type type = getElementTypeOrSelf(op->getOperand(0));
  if (isa<math::AbsIOp>(op))
    return Formula(name, Formula::Lanewise,
                   "($A ^ ($U)($a >> ($W - 1))) - ($U)($a >> ($W - 1))");
  if (isa<math::CountLeadingZerosOp>(op))
    return getBitCount(target, name, type,
                       "while (count < $W && !($A >> ($W - 1 - count)))\n"
                       "  ++count;",
                       "__builtin_clz");
  if (isa<math::CountTrailingZerosOp>(op))
    return getBitCount(target, name, type,
                       "while (count < $W && !($A >> count & 1))\n  ++count;",
                       "__builtin_ctz");
  if (isa<math::CtPopOp>(op))
    return getBitCount(target, name, type,
                       "for ($U rest = $A; rest; rest &= rest - 1)\n  ++count;",
                       "__builtin_popcount");
  if (isa<math::IPowIOp>(op))
    return getPower(name, "$U power = 1, factor = $A;",
                    "$b >= 0 || $A == 1 || $a == -1 ? power : 0");
  if (isa<math::FPowIOp>(op))
    return getPower(name, "$F power = 1, factor = $a;",
                    "$b < 0 ? 1 / power : power");

  if (isa<math::IsNaNOp>(op))
    return Formula(name, Formula::Predicate, "$a != $a");
  if (!isa<math::IsFiniteOp, math::IsInfOp, math::IsNormalOp>(op))
    return std::nullopt;
  const llvm::fltSemantics &semantics =
      cast<FloatType>(type).getFloatSemantics();
  // Both signs of a bound, which need no parentheses in a comparison.
  auto spellBounds = [&](const APFloat &bound) {
    return std::pair(spellReal(target, type, -bound.convertToDouble()),
                     spellReal(target, type, bound.convertToDouble()));
  };
  auto [lowest, highest] = spellBounds(APFloat::getLargest(semantics));
  if (isa<math::IsInfOp>(op))
    return Formula(name, Formula::Predicate,
                   "($a < " + lowest + ") | ($a > " + highest + ")");
  std::string text = "($a >= " + lowest + ") & ($a <= " + highest + ")";
  if (isa<math::IsNormalOp>(op)) {
    auto [below, above] =
        spellBounds(APFloat::getSmallestNormalized(semantics));
    text += " & (($a <= " + below + ") | ($a >= " + above + "))";
  }
  return Formula(name, Formula::Predicate, text);
}
