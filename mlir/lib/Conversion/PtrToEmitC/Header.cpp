//===- Header.cpp - The header of a module --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Ptr/IR/ArenaSize.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// Says what the type of a parameter or result in C does not.
static SmallVector<std::string> describe(DictionaryAttr attrs) {
  SmallVector<std::string> facts;
  if (auto type = attrs.getAs<TypeAttr>("emitc.memref_type"))
    llvm::raw_string_ostream(facts.emplace_back()) << type.getValue();
  if (auto alignment = attrs.getAs<IntegerAttr>("llvm.align"))
    facts.push_back("aligned to " + llvm::itostr(alignment.getInt()) +
                    " bytes");
  if (attrs.contains(ptr::ArenaSize::kAttrName))
    facts.emplace_back("an arena");
  return facts;
}

/// Returns the comment that goes before the prototype of `function`, if any.
static std::string getComment(emitc::FuncOp function) {
  std::string text;
  auto addLine = [&](const std::string &subject, Attribute attrs) {
    SmallVector<std::string> facts = describe(cast<DictionaryAttr>(attrs));
    if (!facts.empty())
      text += "// " + subject + ": " + llvm::join(facts, ", ") + "\n";
  };
  if (ArrayAttr arguments = function.getArgAttrsAttr())
    for (auto [index, attrs] : llvm::enumerate(arguments))
      addLine("arg" + llvm::utostr(index), attrs);
  if (ArrayAttr results = function.getResAttrsAttr())
    for (auto [index, attrs] : llvm::enumerate(results))
      addLine(results.size() == 1 ? "result" : "r" + llvm::utostr(index),
              attrs);
  return text;
}

static std::string spellSize(AffineExpr expr, ArrayRef<std::string> symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return llvm::itostr(constant.getValue());
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return "(size_t)(" + symbols[symbol.getPosition()] + ")";
  auto binary = cast<AffineBinaryOpExpr>(expr);
  bool isSum = expr.getKind() == AffineExprKind::Add;
  auto spell = [&](AffineExpr operand) {
    std::string text = spellSize(operand, symbols);
    return !isSum && operand.getKind() == AffineExprKind::Add ? "(" + text + ")"
                                                              : text;
  };
  return spell(binary.getLHS()) + (isSum ? " + " : " * ") +
         spell(binary.getRHS());
}

/// Returns `name`, with a number if it is in `taken`, and adds it to that.
static std::string takeName(const std::string &name, llvm::StringSet<> &taken) {
  std::string unique = name;
  for (unsigned number = 1; !taken.insert(unique).second; ++number)
    unique = name + llvm::utostr(number);
  return unique;
}

/// Returns the macros for the size and the alignment of each arena that
/// `function` takes. `prefixes` are those of the earlier ones.
static std::string getArenaMacros(emitc::FuncOp function,
                                  llvm::StringSet<> &prefixes) {
  std::string text;
  for (unsigned index = 0; index < function.getNumArguments(); ++index) {
    std::optional<ptr::ArenaSize> size = ptr::ArenaSize::get(
        function.getArgAttr(index, ptr::ArenaSize::kAttrName));
    if (!size)
      continue;
    llvm::StringSet<> taken = {"size_t"};
    SmallVector<std::string> symbols;
    for (StringAttr name : size->symbols) {
      std::string symbol = makeIdentifier(name.getValue());
      if (symbol.empty() || llvm::isDigit(symbol.front()))
        symbol.insert(0, "n");
      symbols.push_back(takeName(symbol, taken));
    }
    std::string prefix = takeName(
        StringRef(makeIdentifier(function.getName())).upper() + "_ARENA",
        prefixes);
    std::string bytes = spellSize(size->bytes, symbols);
    text += "#define " + prefix + "_SIZE";
    if (symbols.empty())
      text += " " + bytes + "\n";
    else
      text += "(" + llvm::join(symbols, ", ") + ") (" + bytes + ")\n";
    auto alignment =
        function.getArgAttrOfType<IntegerAttr>(index, "llvm.align");
    text += "#define " + prefix + "_ALIGNMENT " +
            llvm::itostr(alignment ? alignment.getInt() : 1) + "\n";
  }
  return text;
}

/// Returns true if a pointer of `function` is followed by parts of its memref.
static bool passesMetadata(emitc::FuncOp function) {
  bool isDynamic = false;
  function->getAttrDictionary().walk([&](MemRefType type) {
    SmallVector<int64_t> parts;
    int64_t offset = 0;
    isDynamic |=
        !type.hasStaticShape() ||
        (succeeded(type.getStridesAndOffset(parts, offset)) &&
         (ShapedType::isDynamic(offset) || ShapedType::isDynamicShape(parts)));
  });
  return isDynamic;
}

void ptr_to_emitc::writeHeader(ModuleOp module, const Symbols &symbols,
                               CTarget &target) {
  std::string provided, required;
  bool hasMetadata = false;
  llvm::StringSet<> arenas;
  for (Operation &op : *module.getBody()) {
    if (!symbols.contains(&op))
      continue;
    auto symbol = cast<SymbolOpInterface>(op);
    auto function = dyn_cast<emitc::FuncOp>(op);
    bool isExternal = function ? function.isExternal()
                               : cast<emitc::GlobalOp>(op).getExternSpecifier();
    // The library has its own headers.
    if (isExternal ? !symbols.labels.lookup(symbol.getName()).empty()
                   : !symbol.isPublic())
      continue;
    hasMetadata |= function && passesMetadata(function);
    (isExternal ? required : provided) +=
        "\n" +
        (function ? getArenaMacros(function, arenas) + getComment(function)
                  : "") +
        getDeclaration(&op, symbols, target, /*isHeader=*/true) + "\n";
  }
  if (hasMetadata)
    provided = "\n// The pointer of a memref is followed by its dynamic sizes, "
               "offset and strides,\n// in that order and counted in "
               "elements. A size with a name is passed once.\n" +
               provided;
  if (!required.empty())
    provided += "\n// The program must define the following.\n" + required;

  // The headers of two modules need different guards.
  std::string guard =
      "MLIR_" +
      StringRef(makeIdentifier(module.getName().value_or("module"))).upper() +
      "_" + llvm::utohexstr(llvm::xxh3_64bits(provided) >> 32) + "_H";
  module.getBody()->clear();
  auto builder = OpBuilder::atBlockEnd(module.getBody());
  auto emit = [&](const std::string &text) {
    return emitc::VerbatimOp::create(builder, module.getLoc(), text);
  };
  emit("#ifndef " + guard + "\n#define " + guard + "\n");
  Operation *declarations =
      emit("\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n" + provided +
           "\n#ifdef __cplusplus\n}\n#endif\n");
  emit("#endif // " + guard);
  builder.setInsertionPoint(declarations);
  target.dropSourceRequests();
  target.emitPrologue(builder, module);
}
