//===- Functions.cpp - Functions and declarations in C --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Calls and declarations are text, because those of EmitC cannot have
// `restrict`, an asm label or `(void)`.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// Replaces a call of `callee` with `operands`. `type` is what it returns in C.
static void lowerCall(RewriterBase &rewriter, Operation *op, StringRef callee,
                      Type type) {
  Location loc = op->getLoc();
  // The callee of an indirect call is its first operand.
  bool isDirect = !callee.empty();
  SmallVector<StringRef> holes(op->getNumOperands() - !isDirect, "{}");
  Value result = createExpression(rewriter, loc, type,
                                  (isDirect ? callee.str() : "{}") + "(" +
                                      llvm::join(holes, ", ") + ")",
                                  op->getOperands(), Effect::Write);
  SmallVector<Value> results;
  for (OpResult old : op->getResults())
    results.push_back(
        op->getNumResults() == 1
            ? result
            : createExpression(rewriter, loc, old.getType(),
                               "{}.r" + llvm::utostr(old.getResultNumber()),
                               result));
  rewriter.replaceOp(op, results);
}

static void lowerReturn(RewriterBase &rewriter, func::ReturnOp op, Type type) {
  Location loc = op.getLoc();
  Value result = op.getNumOperands() ? op.getOperand(0) : Value();
  if (op.getNumOperands() > 1) {
    Value variable =
        emitc::VariableOp::create(rewriter, loc, emitc::LValueType::get(type),
                                  rewriter.getAttr<emitc::OpaqueAttr>(""));
    for (auto [index, value] : llvm::enumerate(op.getOperands()))
      createExpression(rewriter, loc, Type(),
                       "{}.r" + llvm::utostr(index) + " = {}",
                       {variable, value});
    result = emitc::LoadOp::create(rewriter, loc, type, variable);
  }
  rewriter.replaceOpWithNewOp<emitc::ReturnOp>(op, result);
}

static void lowerFunction(RewriterBase &rewriter, func::FuncOp op, Type result,
                          CTarget &target) {
  SmallVector<Type> inputs =
      llvm::map_to_vector(op.getArgumentTypes(), [&](Type type) {
        return target.isAggregate(type) ? type : target.convertType(type);
      });
  FunctionType type = rewriter.getFunctionType(
      inputs, result ? TypeRange(ArrayRef(result)) : TypeRange());
  rewriter.setInsertionPoint(op);
  auto function =
      emitc::FuncOp::create(rewriter, op.getLoc(), op.getName(), type);
  function.setVisibility(op.getVisibility());
  function.setArgAttrsAttr(op.getArgAttrsAttr());
  function.setResAttrsAttr(op.getResAttrsAttr());
  SmallVector<StringRef> specifiers;
  if (op.isPrivate() && !op.isExternal())
    specifiers.push_back("static");
  if (op.getNoInline())
    specifiers.push_back("__attribute__((noinline))");
  if (!specifiers.empty())
    function.setSpecifiersAttr(rewriter.getStrArrayAttr(specifiers));
  function.getBody().takeBody(op.getBody());
  rewriter.eraseOp(op);
}

void ptr_to_emitc::lowerFunctions(ModuleOp module, CTarget &target) {
  // All that one pointer can call must return the same struct.
  llvm::StringSet<> addressTaken;
  module.walk([&](func::ConstantOp op) { addressTaken.insert(op.getValue()); });
  auto getReturnType = [&](TypeRange results, StringRef name) {
    if (results.empty())
      return Type();
    return target.getReturnType(results,
                                addressTaken.contains(name) ? "" : name);
  };

  IRRewriter rewriter(module.getContext());
  // A call may also be in an `emitc.func`.
  module.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    if (auto constant = dyn_cast<func::ConstantOp>(op)) {
      rewriter.replaceOpWithNewOp<emitc::LiteralOp>(
          op, op->getResult(0).getType(), constant.getValue());
    } else if (isa<func::CallIndirectOp, func::CallOp>(op)) {
      auto call = dyn_cast<func::CallOp>(op);
      StringRef callee = call ? call.getCallee() : "";
      lowerCall(rewriter, op, callee,
                getReturnType(op->getResultTypes(), callee));
    }
  });
  for (auto function :
       llvm::make_early_inc_range(module.getOps<func::FuncOp>())) {
    Type result = getReturnType(function.getResultTypes(), function.getName());
    function.walk([&](func::ReturnOp exit) {
      rewriter.setInsertionPoint(exit);
      lowerReturn(rewriter, exit, result);
    });
    lowerFunction(rewriter, function, result, target);
  }
}

/// Spells the type of a parameter, with `restrict` if it has `llvm.noalias`.
static std::string spellParameter(emitc::FuncOp function, unsigned index,
                                  CTarget &target, bool isHeader) {
  Type type = function.getArgumentTypes()[index];
  if (!isa<emitc::PointerType>(type) ||
      !function.getArgAttr(index, "llvm.noalias"))
    return target.spell(type);
  // GCC warns of a call that passes one pointer twice, even if that is only
  // read or a test has ruled the call out.
  if (!isHeader)
    target.ignoreWarning("-Wrestrict");
  return target.spell(type) +
         (target.isCpp() || isHeader ? " __restrict" : " restrict");
}

std::string ptr_to_emitc::getDeclaration(Operation *symbol,
                                         const Symbols &symbols,
                                         CTarget &target, bool isHeader) {
  std::string name = SymbolTable::getSymbolName(symbol).str(), text;
  if (auto function = dyn_cast<emitc::FuncOp>(symbol)) {
    if (ArrayAttr specifiers = function.getSpecifiersAttr())
      for (StringRef specifier : specifiers.getAsValueRange<StringAttr>())
        text += specifier.str() + " ";
    ArrayRef<Type> results = function.getResultTypes();
    text += (results.empty() ? "void" : target.spell(results[0])) + " " + name;
    for (auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
      std::string parameter = spellParameter(function, index, target, isHeader);
      if (isHeader)
        parameter.insert(isa<emitc::ArrayType>(type) ? parameter.find('[')
                                                     : parameter.size(),
                         " arg" + llvm::utostr(index));
      text += (index ? ", " : "(") + parameter;
    }
    text += function.getNumArguments() ? ")" : "(void)";
  } else {
    auto global = cast<emitc::GlobalOp>(symbol);
    auto array = cast<emitc::ArrayType>(global.getType());
    text = (global.getConstSpecifier() ? "extern const " : "extern ") +
           target.spell(array.getElementType()) + " " + name + "[" +
           llvm::itostr(array.getNumElements()) + "]";
  }

  std::string label = symbols.labels.lookup(name);
  if (!label.empty()) {
    std::string macro = target.define("label", [](StringRef macroName) {
      return "#define MLIR_QUOTE_(text) #text\n"
             "#define MLIR_QUOTE(text) MLIR_QUOTE_(text)\n#define " +
             macroName.str() +
             "(name) __asm__(MLIR_QUOTE(__USER_LABEL_PREFIX__) name)";
    });
    text += " " + macro + "(\"" + label + "\")";
  }
  return text + ";";
}

/// Writes `restrict` into the types of the parameters, and drops the attributes
/// that the translation does not know.
static void finishDefinition(emitc::FuncOp function, CTarget &target) {
  for (BlockArgument argument : function.getArguments()) {
    std::string type = spellParameter(function, argument.getArgNumber(), target,
                                      /*isHeader=*/false);
    if (type == target.spell(argument.getType()))
      continue;
    OpBuilder builder(function.getBody());
    auto use = emitc::OpaqueExpressionOp::create(builder, argument.getLoc(),
                                                 argument.getType(), "{}",
                                                 argument, /*is_inline=*/true);
    argument.replaceAllUsesExcept(use.getResult(), use);
    argument.setType(builder.getType<emitc::OpaqueType>(type));
  }
  function.setFunctionType(FunctionType::get(
      function.getContext(), function.getBody().front().getArgumentTypes(),
      function.getResultTypes()));
  if (!function.getNumArguments())
    function->setDiscardableAttr("emitc.void_list",
                                 UnitAttr::get(function.getContext()));
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
}

/// An `emitc.func` of the input keeps its place, before all that is converted.
/// Declares the converted functions that it calls.
static void declareCallees(ModuleOp module, const Symbols &symbols,
                           CTarget &target) {
  llvm::StringMap<Operation *> undeclared;
  for (auto function : module.getOps<emitc::FuncOp>())
    if (symbols.contains(function))
      undeclared[function.getName()] = function;
  for (auto function : module.getOps<emitc::FuncOp>()) {
    if (symbols.contains(function))
      continue;
    OpBuilder builder(function);
    forEachWord(function, [&](StringRef word) {
      Operation *callee = undeclared.lookup(word);
      if (!callee)
        return;
      undeclared.erase(word);
      std::string text =
          getDeclaration(callee, symbols, target, /*isHeader=*/false);
      emitc::VerbatimOp::create(builder, function.getLoc(),
                                target.isCpp() ? "extern \"C\" { " + text + " }"
                                               : text);
    });
  }
}

void ptr_to_emitc::writeSource(ModuleOp module, const Symbols &symbols,
                               CTarget &target) {
  declareCallees(module, symbols, target);
  Block *body = module.getBody();
  auto builder = OpBuilder::atBlockEnd(body);
  auto emit = [&](StringRef text) {
    emitc::VerbatimOp::create(builder, module.getLoc(), text);
  };
  SmallVector<Operation *> converted;
  for (Operation &op : *body)
    if (symbols.contains(&op))
      converted.push_back(&op);

  emit(target.isCpp() ? "\nextern \"C\" {" : "");
  SmallVector<Operation *> globals, functions;
  for (Operation *op : converted) {
    auto global = dyn_cast<emitc::GlobalOp>(op);
    if (!global || !global.getStaticSpecifier())
      emit(getDeclaration(op, symbols, target, /*isHeader=*/false));
    if (global ? global.getExternSpecifier() : op->getRegion(0).empty())
      op->erase();
    else
      (global ? globals : functions).push_back(op);
  }
  for (Operation *global : globals)
    global->moveBefore(body, body->end());
  for (Operation *function : functions) {
    emit("");
    function->moveBefore(body, body->end());
    finishDefinition(cast<emitc::FuncOp>(function), target);
  }
  if (target.isCpp())
    emit("} // extern \"C\"");
  if (emitc::VerbatimOp main = symbols.main)
    main->moveBefore(body, body->end());

  builder.setInsertionPointToStart(body);
  target.emitPrologue(builder, module);
}
