//===- CTarget.h - Types, constants and helpers in C ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_CTARGET_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_CTARGET_H

#include "mlir/Conversion/PtrToEmitC/PtrToEmitC.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringMap.h"
#include <set>
#include <string>

namespace mlir::ptr_to_emitc {

/// The file that is being written: its language, the names that it uses, and
/// the includes and definitions that must come before its functions.
class CTarget {
public:
  CTarget(ModuleOp module, PtrToEmitCLanguage language);

  bool isCpp() const { return language == PtrToEmitCLanguage::Cpp; }

  /// Returns the EmitC type of the values of `type`, or null if there is none.
  /// `index` is `ptrdiff_t`, a signless integer is signed, and a pointer is
  /// `void *`. A type of EmitC stays.
  Type convertType(Type type);

  /// Returns true for an `!emitc.array`, and in C++ for a tensor or a tuple,
  /// whose parts need no conversion. Only functions and ops of EmitC take
  /// those.
  bool isAggregate(Type type);

  /// Returns how C spells `convertType(type)`, or an aggregate.
  std::string spell(Type type);

  /// Returns a constant expression with the exact value of `number`, which is
  /// an integer or a float. A small integer has the type `int`.
  std::string spell(TypedAttr number);
  std::string spell(Type type, const APInt &bits);

  /// Returns the initializer of a zero of `type`, which is a type of EmitC.
  Attribute getZero(Type type);

  /// Returns the type that a function with the given results returns. For
  /// several, that is a struct with the members `r0`, `r1` and so on. It is
  /// named after `function`, or after its members if that is empty.
  Type getReturnType(TypeRange results, StringRef function = "");

  /// Includes a standard header, such as "math.h".
  void include(StringRef header);

  /// Returns the name of a type or function that the file defines for its own
  /// use: `mlir_` and `key`, and a number if that is taken. The first call for
  /// a key gets the definition from `getText`, which receives the name. What
  /// `getText` itself defines comes earlier in the file.
  std::string define(StringRef key,
                     function_ref<std::string(StringRef name)> getText);

  /// Adds `text`, such as a pragma, after the includes, unless it is there.
  void addPreamble(StringRef text);

  /// Turns off a warning that compilers give by guessing at paths and values.
  void ignoreWarning(StringRef flag) { warnings.insert(flag.str()); }

  /// Forgets the includes and pragmas that only the bodies of functions need.
  void dropSourceRequests();

  /// Returns `name`, with a number if it is taken, and takes the result.
  std::string takeName(StringRef name);

  /// Creates the includes, the preamble, and each definition that `module`
  /// mentions.
  void emitPrologue(OpBuilder &builder, ModuleOp module);

private:
  struct Definition {
    std::string name, text;
  };

  /// Like `define`, without the prefix.
  std::string defineAs(StringRef key,
                       function_ref<std::string(StringRef name)> getText);

  MLIRContext *context;
  PtrToEmitCLanguage language;
  /// The names in use, each with the last number that was appended to it.
  llvm::StringMap<unsigned> takenNames;
  std::set<std::string> includes, warnings;
  SmallVector<std::string> preamble;
  llvm::StringMap<std::string> namesByKey;
  SmallVector<Definition> definitions;
};

/// Returns `text` with an underscore for each character that no name can have.
std::string makeIdentifier(StringRef text);

/// Calls `callback` on each word in the attributes and types within `op`.
void forEachWord(Operation *op, function_ref<void(StringRef)> callback);

/// What an expression does besides giving its value.
enum class Effect { None, Read, Write };

/// Creates the C expression `format`, in which each `{}` stands for the next
/// operand and `{{` for a brace. It must bind as tightly as a call does; an
/// operand gets parentheses where it needs them. Without a `type` it is a
/// statement. An expression that writes nothing may move into its only user.
Value createExpression(OpBuilder &builder, Location loc, Type type,
                       StringRef format, ValueRange operands,
                       Effect effect = Effect::None);

/// Creates a call of the C function `callee`, as `createExpression` would.
Value createCall(OpBuilder &builder, Location loc, Type type, StringRef callee,
                 ValueRange operands, Effect effect = Effect::None);

/// Returns `pointer`, a `ptr`, for an expression that accesses scalars of the
/// type `element` through it. The result converts to `void *`, or to
/// `const void *` if the effect is a read. Parameters get their types and their
/// `const` from such uses.
Value usePointer(OpBuilder &builder, Location loc, Value pointer, Type element,
                 Effect effect);

/// Returns the effect of an op that one of the functions above has created.
Effect getEffect(Operation *op);

/// Returns the `element` of an op that `usePointer` has created, or else null.
Type getUsedElement(Operation *op);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_CTARGET_H
