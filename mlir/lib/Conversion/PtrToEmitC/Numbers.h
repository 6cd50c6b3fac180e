//===- Numbers.h - Integers and floats in C ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_NUMBERS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_NUMBERS_H

#include "CTarget.h"

namespace mlir::ptr_to_emitc {

/// Returns `type` as a part of a name, such as "i32".
std::string getTypeKey(Type type);

/// Returns the number of bits in which C holds a number of `type`: a power of
/// two, and at least 8. For `index` it is the most that it can be, 64.
unsigned getStorageWidth(Type type);

/// Returns how many of those bits an integer or index does not use.
unsigned getPadding(Type type);

/// Returns true if C has operators that compute in exactly this type.
bool isNativeNumber(Type type);

/// Returns the type of EmitC that holds a number for which C has no type of its
/// own, or null if there is none.
Type convertForeignNumberType(CTarget &target, Type type);

/// Returns a constant expression for an integer of more than 64 bits.
std::string spellWideInteger(CTarget &target, Type type, const APInt &bits);

/// Returns the integer type of C that is as wide as the storage of `type`, and
/// has at least `minWidth` bits.
std::string spellInteger(CTarget &target, Type type, bool isSigned,
                         unsigned minWidth = 8);

/// Returns the width of an integer or index as an expression of the type `int`.
std::string spellWidth(Type type);

/// Returns a literal of the type in which C computes with floats of `type`.
std::string spellReal(CTarget &target, Type type, double number);

/// Returns the condition for `#if` that the compiler has `builtin`.
std::string spellHasBuiltin(CTarget &target, StringRef builtin);

/// Returns an expression of the type `to` with the bits of `value`.
std::string spellBitcast(CTarget &target, Type from, Type to, StringRef value);

/// Returns `value`, of a float type narrower than f32, as a `float`.
std::string spellWidened(CTarget &target, Type type, StringRef value);

/// Returns `value`, of the float type `from`, rounded to the float type `to`.
std::string spellRounded(CTarget &target, Type from, Type to, StringRef value);

/// Defines an inline function as `CTarget::define` does. `getBody` returns its
/// lines.
std::string defineFunction(CTarget &target, StringRef key, StringRef result,
                           StringRef parameters,
                           function_ref<std::string()> getBody);

/// Returns true for a float type of at most 8 bits, which C holds as its bits.
bool isSmallFloat(Type type);

/// Return the names of the functions that convert a small float to and from a
/// `float`.
std::string defineSmallFloatDecoder(CTarget &target, FloatType type);
std::string defineSmallFloatEncoder(CTarget &target, FloatType type);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_NUMBERS_H
