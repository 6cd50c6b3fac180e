//===- Formulas.h - What an elementwise op computes, in C -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_FORMULAS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_FORMULAS_H

#include "CTarget.h"

namespace mlir::ptr_to_emitc {

/// The C text that computes one result of an op, for any of its types. It has
/// no undefined behavior unless the op has. These stand for something in it:
///
///   $0 $1 $2  an operand, as C holds it
///   $a $b $c  its value, as a signed integer or as a `float` or `double`
///   $A $B     its value as an unsigned integer, which does not promote to
///   `int` $x $y     the bits of $a and $b, if they are floats, as signed
///   integers $U        the type of $A $W        the width of the integers $M
///   a mask that makes the amount of a shift valid $F        the type of $a, if
///   it is a float $f        the suffix of the functions of math.h for that
///   type
struct Formula {
  /// All kinds but the first two are also valid for the vectors of GNU C.
  enum Kind {
    /// `text` is the value, which is then wrapped or rounded.
    Scalar,
    /// `text` is the name of a function of math.h, without its suffix.
    Library,
    /// Like `Scalar`.
    Lanewise,
    /// `text` is the result, as C holds it.
    Bitwise,
    /// `text` is a condition.
    Predicate,
    /// The result is the first operand if `text` holds, and else the second.
    Choice,
    /// The result has the bits of the operand.
    Bitcast,
    /// `text` is converted to the type of the result.
    Conversion,
    /// The operand, a float, is converted to a signed or an unsigned integer if
    /// `text` holds, and the result is 0 otherwise.
    ToSigned,
    ToUnsigned,
  };

  Formula(StringRef name, Kind kind, StringRef text)
      : name(name.str()), kind(kind), text(text.str()) {}

  std::string name;
  Kind kind;
  std::string text;
  /// The statements before `text`.
  std::string setup;
  /// The lines that open the function.
  std::string pragmas;
  /// If there is a `builtinText`, it is computed instead where the condition
  /// `hasBuiltin` of `#if` holds.
  std::string hasBuiltin, builtinText;
};

/// Returns the formula for the result `result` of an elementwise op, if there
/// is one.
std::optional<Formula> getFormula(CTarget &target, OpResult result);

/// Does the same for an op of the math dialect.
std::optional<Formula> getMathFormula(CTarget &target, OpResult result);

/// Replaces each `$` in `text`, with the character after it, by `getText`.
std::string expandFormula(StringRef text,
                          function_ref<std::string(char)> getText);

/// Returns the name of a function that computes `formula` on scalars.
std::string defineScalarFunction(CTarget &target, const Formula &formula,
                                 ArrayRef<Type> operands, Type result);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_FORMULAS_H
