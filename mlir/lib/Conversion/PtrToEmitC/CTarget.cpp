//===- CTarget.cpp - Types, constants and helpers in C --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CTarget.h"

#include "Numbers.h"
#include "Rows.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinPtrType.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/Format.h"
#include <cstdlib>

using namespace mlir;
using namespace mlir::ptr_to_emitc;

static constexpr StringLiteral kEffectAttrName = "effect";
static constexpr StringLiteral kElementAttrName = "used_element";

CTarget::CTarget(ModuleOp module, PtrToEmitCLanguage language)
    : context(module.getContext()), language(language),
      includes({"stddef.h", "stdint.h"}) {
  if (!isCpp())
    include("stdbool.h");
  for (auto symbol : module.getOps<SymbolOpInterface>())
    takenNames.try_emplace(symbol.getName());
}

//===----------------------------------------------------------------------===//
// Types and constants
//===----------------------------------------------------------------------===//

/// Returns a part of a name that stands for `types`.
static std::string mangle(CTarget &target, TypeRange types) {
  std::string text;
  for (Type type : types)
    text += "_" + (isa<emitc::PointerType>(target.convertType(type))
                       ? "pointer"
                       : makeIdentifier(target.spell(type)));
  return text;
}

Type CTarget::convertType(Type type) {
  if (isa<PtrType>(type))
    return emitc::PointerType::get(emitc::OpaqueType::get(context, "void"));
  if (type.isIndex())
    return emitc::PtrDiffTType::get(context);
  if (auto variable = dyn_cast<emitc::LValueType>(type)) {
    Type value = convertType(variable.getValueType());
    return value ? emitc::LValueType::get(value) : type;
  }
  if (auto function = dyn_cast<FunctionType>(type)) {
    auto isKnown = [&](Type part) { return !!convertType(part); };
    TypeRange inputs = function.getInputs(), results = function.getResults();
    if (!llvm::all_of(inputs, isKnown) || !llvm::all_of(results, isKnown))
      return {};
    std::string key =
        "function" + mangle(*this, inputs) + "_to" + mangle(*this, results);
    auto getText = [&](StringRef name) {
      std::string parameters = llvm::join(
          llvm::map_to_vector(inputs, [&](Type input) { return spell(input); }),
          ", ");
      return "typedef " +
             (results.empty() ? "void" : spell(getReturnType(results))) +
             " (*" + name.str() + ")(" +
             (inputs.empty() ? "void" : parameters) + ");";
    };
    return emitc::OpaqueType::get(context, define(key, getText));
  }
  if (auto vector = dyn_cast<VectorType>(type))
    return convertVectorType(*this, vector);
  if (type.isIntOrFloat() && !emitc::isSupportedEmitCType(type))
    return convertForeignNumberType(*this, type);
  if (auto complex = dyn_cast<ComplexType>(type);
      complex && isa<Float32Type, Float64Type>(complex.getElementType())) {
    std::string part = spell(complex.getElementType());
    auto getText = [&](StringRef name) {
      return "__extension__ typedef " + part + " _Complex " + name.str() + ";";
    };
    return emitc::OpaqueType::get(context, define("complex_" + part, getText));
  }
  if (auto pointer = dyn_cast<emitc::PointerType>(type))
    return convertType(pointer.getPointee()) ? type : Type();
  if (isa<ShapedType, TupleType>(type) || !emitc::isSupportedEmitCType(type))
    return {};
  return type;
}

bool CTarget::isAggregate(Type type) {
  auto isKept = [&](Type part) { return convertType(part) == part; };
  if (auto array = dyn_cast<emitc::ArrayType>(type))
    return isKept(array.getElementType());
  if (auto tensor = dyn_cast<TensorType>(type))
    return isCpp() && tensor.hasStaticShape() &&
           isKept(tensor.getElementType());
  auto tuple = dyn_cast<TupleType>(type);
  return tuple && isCpp() && llvm::all_of(tuple.getTypes(), isKept);
}

/// Spells an aggregate as the translation does.
static std::string spellAggregate(CTarget &target, Type type) {
  if (auto tuple = dyn_cast<TupleType>(type)) {
    target.include("tuple");
    auto parts = llvm::map_to_vector(
        tuple.getTypes(), [&](Type part) { return target.spell(part); });
    return "std::tuple<" + llvm::join(parts, ", ") + ">";
  }
  auto shaped = cast<ShapedType>(type);
  bool isTensor = isa<TensorType>(type);
  std::string text = target.spell(shaped.getElementType());
  for (int64_t size : shaped.getShape())
    text +=
        isTensor ? ", " + llvm::itostr(size) : "[" + llvm::itostr(size) + "]";
  return isTensor ? "Tensor<" + text + ">" : text;
}

std::string CTarget::spell(Type type) {
  if (isAggregate(type))
    return spellAggregate(*this, type);
  return llvm::TypeSwitch<Type, std::string>(convertType(type))
      .Case([](IntegerType integer) -> std::string {
        if (integer.getWidth() == 1)
          return "bool";
        return (integer.isUnsigned() ? "uint" : "int") +
               llvm::utostr(integer.getWidth()) + "_t";
      })
      .Case([](BFloat16Type) { return "__bf16"; })
      .Case([](Float16Type) { return "_Float16"; })
      .Case([](Float32Type) { return "float"; })
      .Case([](Float64Type) { return "double"; })
      .Case([](emitc::PtrDiffTType) { return "ptrdiff_t"; })
      .Case([](emitc::SignedSizeTType) { return "ssize_t"; })
      .Case([](emitc::SizeTType) { return "size_t"; })
      .Case([](emitc::OpaqueType opaque) { return opaque.getValue().str(); })
      .Case([&](emitc::PointerType pointer) {
        return spell(pointer.getPointee()) + "*";
      })
      .DefaultUnreachable("C has no such type");
}

Type CTarget::getReturnType(TypeRange results, StringRef function) {
  if (results.size() == 1)
    return isAggregate(results[0]) ? results[0] : convertType(results[0]);
  std::string key = function.empty() ? "mlir_result" + mangle(*this, results)
                                     : function.str() + "_result";
  auto getText = [&](StringRef name) {
    std::string text = "typedef struct " + name.str() + " {\n";
    for (auto [index, type] : llvm::enumerate(results))
      text += "  " + spell(type) + " r" + llvm::utostr(index) + ";\n";
    return text + "} " + name.str() + ";";
  };
  return emitc::OpaqueType::get(context, defineAs(key, getText));
}

Attribute CTarget::getZero(Type type) {
  Builder builder(context);
  if (type.isIntOrFloat())
    return builder.getZeroAttr(type);
  if (emitc::isPointerWideType(type))
    return builder.getIndexAttr(0);
  if (isa<emitc::PointerType>(type))
    return emitc::OpaqueAttr::get(context, "NULL");
  return emitc::OpaqueAttr::get(context, isCpp() ? spell(type) + "{}"
                                                 : "(" + spell(type) + "){0}");
}

/// Spells a `float` or a `double`.
static std::string spellFloat(const APFloat &number, bool isSingle) {
  std::string sign = number.isNegative() ? "-" : "";
  std::string suffix = isSingle ? "f" : "";
  if (number.isInfinity())
    return sign + "__builtin_inf" + suffix + "()";
  if (number.isNaN()) {
    APInt payload = number.bitcastToAPInt().getLoBits(isSingle ? 22 : 51);
    return sign + (number.isSignaling() ? "__builtin_nans" : "__builtin_nan") +
           suffix + "(\"0x" + llvm::utohexstr(payload.getZExtValue()) + "\")";
  }

  // Few digits are easier to read, if they give the same number.
  double value = number.convertToDouble();
  std::string text;
  for (int digits : {isSingle ? 6 : 15, isSingle ? 9 : 17}) {
    text.clear();
    llvm::raw_string_ostream(text) << llvm::format("%.*g", digits, value);
    if (value == (isSingle ? std::strtof(text.c_str(), nullptr)
                           : std::strtod(text.c_str(), nullptr)))
      break;
  }
  return text + (text.find_first_of(".e") == text.npos ? ".0" : "") + suffix;
}

std::string CTarget::spell(Type type, const APInt &bits) {
  if (isSmallFloat(type))
    return llvm::itostr(bits.getSExtValue());
  if (auto floatType = dyn_cast<FloatType>(type)) {
    APFloat number(floatType.getFloatSemantics(), bits);
    if (type.isF32() || type.isF64())
      return spellFloat(number, type.isF32());
    bool losesInfo;
    number.convert(APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven,
                   &losesInfo);
    return "(" + spell(type) + ") " + spellFloat(number, /*isSingle=*/true);
  }
  unsigned width = bits.getBitWidth();
  if (width > 64)
    return spellWideInteger(*this, type, bits);
  if (width == 1)
    return bits.isOne() ? "true" : "false";
  if (isa<emitc::SizeTType>(type) && bits.isNegative())
    return "(size_t) " + spell(IndexType::get(context), bits);
  if (type.isUnsignedInteger() || isa<emitc::SizeTType>(type))
    return llvm::utostr(bits.getZExtValue()) + (width >= 32 ? "u" : "");
  // Its negation is too large for the type.
  if (width >= 32 && bits.isMinSignedValue())
    return "(" + llvm::itostr(bits.getSExtValue() + 1) + " - 1)";
  return llvm::itostr(bits.getSExtValue());
}

std::string CTarget::spell(TypedAttr number) {
  if (auto integer = dyn_cast<IntegerAttr>(number))
    return spell(number.getType(), integer.getValue());
  return spell(number.getType(),
               cast<FloatAttr>(number).getValue().bitcastToAPInt());
}

//===----------------------------------------------------------------------===//
// Names and definitions
//===----------------------------------------------------------------------===//

static bool isInWord(char c) { return llvm::isAlnum(c) || c == '_'; }

std::string ptr_to_emitc::makeIdentifier(StringRef text) {
  std::string name;
  for (char c : text)
    name += isInWord(c) ? c : '_';
  return name;
}

static void splitWords(StringRef text, function_ref<void(StringRef)> callback) {
  while (!(text = text.drop_until(isInWord)).empty()) {
    StringRef word = text.take_while(isInWord);
    callback(word);
    text = text.drop_front(word.size());
  }
}

void ptr_to_emitc::forEachWord(Operation *op,
                               function_ref<void(StringRef)> callback) {
  AttrTypeWalker walker;
  walker.addWalk([&](StringAttr text) { splitWords(text, callback); });
  walker.addWalk(
      [&](emitc::OpaqueAttr text) { splitWords(text.getValue(), callback); });
  walker.addWalk(
      [&](emitc::OpaqueType text) { splitWords(text.getValue(), callback); });
  op->walk([&](Operation *nested) {
    for (NamedAttribute attr : nested->getAttrs())
      walker.walk(attr.getValue());
    for (Type type : nested->getResultTypes())
      walker.walk(type);
  });
}

std::string CTarget::takeName(StringRef name) {
  std::string result = name.str();
  while (!takenNames.try_emplace(result).second)
    result = name.str() + "_" + llvm::utostr(++takenNames[name]);
  return result;
}

void CTarget::include(StringRef header) { includes.insert(header.str()); }

void CTarget::dropSourceRequests() {
  includes = {"stdbool.h", "stddef.h", "stdint.h"};
  warnings.clear();
  preamble.clear();
}

void CTarget::addPreamble(StringRef text) {
  if (!llvm::is_contained(preamble, text))
    preamble.push_back(text.str());
}

std::string CTarget::define(StringRef key,
                            function_ref<std::string(StringRef)> getText) {
  return defineAs("mlir_" + key.str(), getText);
}

std::string CTarget::defineAs(StringRef key,
                              function_ref<std::string(StringRef)> getText) {
  if (auto known = namesByKey.find(key); known != namesByKey.end())
    return known->second;
  std::string name = takeName(makeIdentifier(key));
  namesByKey[key] = name;
  std::string text = getText(name);
  // A file may see the struct in several headers, and in the source.
  if (StringRef(text).starts_with("typedef struct") ||
      StringRef(text).starts_with("typedef union"))
    text = "#ifndef MLIR_DEFINED_" + name + "\n#define MLIR_DEFINED_" + name +
           "\n" + text + "\n#endif";
  definitions.push_back({name, std::move(text)});
  return name;
}

void CTarget::emitPrologue(OpBuilder &builder, ModuleOp module) {
  llvm::StringSet<> words;
  auto mention = [&](StringRef word) {
    if (takenNames.contains(word))
      words.insert(word);
  };
  forEachWord(module, mention);
  for (const Definition &definition : llvm::reverse(definitions))
    if (words.contains(definition.name))
      splitWords(definition.text, mention);

  Location loc = module.getLoc();
  auto emit = [&](const std::string &text) {
    emitc::VerbatimOp::create(builder, loc, "\n" + text);
  };
  for (const std::string &header : includes)
    emitc::IncludeOp::create(builder, loc, header,
                             /*is_standard_include=*/true);
  llvm::for_each(preamble, emit);
  if (!warnings.empty()) {
    std::string text =
        "/* Compilers give these for paths that are never taken. */\n"
        "#pragma GCC diagnostic ignored \"-Wpragmas\"\n"
        "#pragma GCC diagnostic ignored \"-Wunknown-warning-option\"";
    for (const std::string &flag : warnings)
      text += "\n#pragma GCC diagnostic ignored \"" + flag + "\"";
    emit(text);
  }
  for (const Definition &definition : definitions)
    if (words.contains(definition.name))
      emit(definition.text);
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

static void setEffect(Operation *op, Effect effect) {
  op->setDiscardableAttr(
      kEffectAttrName,
      Builder(op->getContext()).getI8IntegerAttr(static_cast<int8_t>(effect)));
}

Effect ptr_to_emitc::getEffect(Operation *op) {
  auto effect = op->getAttrOfType<IntegerAttr>(kEffectAttrName);
  return effect ? static_cast<Effect>(effect.getInt()) : Effect::Write;
}

Value ptr_to_emitc::createExpression(OpBuilder &builder, Location loc,
                                     Type type, StringRef format,
                                     ValueRange operands, Effect effect) {
  if (!type) {
    emitc::VerbatimOp::create(builder, loc, format.str() + ";", operands);
    return {};
  }
  auto op = emitc::OpaqueExpressionOp::create(builder, loc, type, format,
                                              operands, /*is_inline=*/false);
  setEffect(op, effect);
  return op.getResult();
}

Value ptr_to_emitc::createCall(OpBuilder &builder, Location loc, Type type,
                               StringRef callee, ValueRange operands,
                               Effect effect) {
  SmallVector<StringRef> holes(operands.size(), "{}");
  return createExpression(builder, loc, type,
                          callee.str() + "(" + llvm::join(holes, ", ") + ")",
                          operands, effect);
}

Value ptr_to_emitc::usePointer(OpBuilder &builder, Location loc, Value pointer,
                               Type element, Effect effect) {
  auto op = UnrealizedConversionCastOp::create(builder, loc, pointer.getType(),
                                               pointer);
  op->setDiscardableAttr(kElementAttrName, TypeAttr::get(element));
  setEffect(op, effect);
  return op.getResult(0);
}

Type ptr_to_emitc::getUsedElement(Operation *op) {
  auto element = op->getAttrOfType<TypeAttr>(kElementAttrName);
  return element ? element.getValue() : Type();
}
