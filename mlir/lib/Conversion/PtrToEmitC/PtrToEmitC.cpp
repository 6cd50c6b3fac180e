//===- PtrToEmitC.cpp - Ptr to EmitC conversion ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToEmitC/PtrToEmitC.h"

#include "PtrOps.h"
#include "mlir/Conversion/ArithToEmitC/ArithToEmitC.h"
#include "mlir/Conversion/FuncToEmitC/FuncToEmitC.h"
#include "mlir/Conversion/SCFToEmitC/SCFToEmitC.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOEMITCPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;

/// Returns true if no other module can refer to `symbol`.
static bool isLocal(Operation *symbol) {
  if (auto global = dyn_cast<ptr::GlobalOp>(symbol))
    return !global.isPublic() && !global.getExternal();
  auto function = dyn_cast<func::FuncOp>(symbol);
  return function && function.isPrivate() && !function.isExternal();
}

static bool isInIdentifier(char c) { return llvm::isAlnum(c) || c == '_'; }

static bool isIdentifier(StringRef name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name, isInIdentifier);
}

static LogicalResult verifyConvertible(Operation *op) {
  SmallVector<Type> types(op->getResultTypes());
  if (auto function = dyn_cast<func::FuncOp>(op)) {
    llvm::append_range(types, function.getArgumentTypes());
    llvm::append_range(types, function.getResultTypes());
  }
  for (Type type : types) {
    if (ptr::isFatPointer(type))
      return op->emitOpError("cannot be converted: ")
             << type << " is not a plain address";
    if (isa<emitc::LValueType>(type) ||
        emitc::isSupportedEmitCType(ptr_to_emitc::convertType(type)))
      continue;
    InFlightDiagnostic error =
        op->emitOpError("cannot be converted: C++ has no type ") << type;
    if (isa<BaseMemRefType>(type))
      error.attachNote()
          << "run -ptr-calling-convention and -convert-memref-to-ptr first. "
             "They leave a memref that an op such as an atomic needs, or "
             "llvm.emit_c_interface";
    return error;
  }

  if (isa<func::FuncOp, ptr::GlobalOp>(op) && !isLocal(op) &&
      !isIdentifier(SymbolTable::getSymbolName(op)))
    return op->emitOpError(
        "cannot be converted: its name must be a C++ identifier");

  if (auto loop = dyn_cast<scf::ForOp>(op); loop && loop.getUnsignedCmp()) {
    InFlightDiagnostic error =
        op->emitOpError("cannot be converted: its bounds are unsigned");
    error.attachNote() << "run -convert-scf-to-cf first";
    return error;
  }

  if (isa<memref::AllocaScopeOp>(op) && !op->getRegion(0).hasOneBlock() &&
      op->getParentWithTrait<OpTrait::SingleBlock>() !=
          op->getParentOfType<ModuleOp>().getOperation()) {
    InFlightDiagnostic error = op->emitOpError(
        "cannot be converted: it has branches inside structured control flow");
    error.attachNote() << "run -convert-scf-to-cf first";
    return error;
  }

  if (isa_and_present<ptr::PtrDialect>(op->getDialect()))
    return ptr_to_emitc::verifyPtrOp(op);
  if (isa_and_present<arith::ArithDialect, emitc::EmitCDialect>(
          op->getDialect()) ||
      isa<cf::BranchOp, cf::CondBranchOp, func::CallOp, func::FuncOp,
          func::ReturnOp, memref::AllocaScopeOp, memref::AllocaScopeReturnOp,
          scf::ConditionOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp,
          scf::WhileOp, scf::YieldOp, ub::PoisonOp, UnrealizedConversionCastOp>(
          op))
    return success();
  InFlightDiagnostic error = op->emitOpError("has no equivalent in EmitC");
  if (isa_and_present<scf::SCFDialect>(op->getDialect()))
    error.attachNote() << "run -convert-scf-to-cf first";
  return error;
}

/// Gives each local symbol a name that clashes with nothing in C++.
static void renameLocalSymbols(ModuleOp module) {
  llvm::StringSet<> taken;
  for (auto symbol : module.getOps<SymbolOpInterface>())
    taken.insert(symbol.getName());
  DenseMap<Attribute, Attribute> renamed;
  for (auto symbol : module.getOps<SymbolOpInterface>()) {
    if (!isLocal(symbol))
      continue;
    std::string name = "local_" + symbol.getName().str();
    std::replace_if(name.begin(), name.end(), std::not_fn(isInIdentifier), '_');
    while (!taken.insert(name).second)
      name += llvm::utostr(taken.size());
    renamed[FlatSymbolRefAttr::get(symbol.getNameAttr())] =
        FlatSymbolRefAttr::get(module.getContext(), name);
    symbol.setName(StringAttr::get(module.getContext(), name));
  }
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](FlatSymbolRefAttr name) {
    return renamed.lookup(name) ? renamed.lookup(name) : name;
  });
  replacer.recursivelyReplaceElementsIn(module);
}

/// A stack array lives until its function returns in any case.
static void inlineAllocaScopes(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  SmallVector<memref::AllocaScopeOp> scopes;
  module.walk([&](memref::AllocaScopeOp op) { scopes.push_back(op); });
  for (memref::AllocaScopeOp op : scopes) {
    Block *entry = op.getBody();
    if (op.getBodyRegion().hasOneBlock()) {
      Operation *exit = entry->getTerminator();
      rewriter.inlineBlockBefore(entry, op);
      rewriter.replaceOp(op, exit->getOperands());
      rewriter.eraseOp(exit);
      continue;
    }

    Block *start = op->getBlock();
    Block *rest = rewriter.splitBlock(start, std::next(op->getIterator()));
    for (Value result : op->getResults())
      rewriter.replaceAllUsesWith(
          result, rest->addArgument(result.getType(), result.getLoc()));
    for (Block &block : op.getBodyRegion()) {
      Operation *exit = block.getTerminator();
      rewriter.setInsertionPoint(exit);
      if (isa<memref::AllocaScopeReturnOp>(exit))
        rewriter.replaceOpWithNewOp<cf::BranchOp>(
            exit, rest, ValueRange(exit->getOperands()));
    }
    rewriter.inlineRegionBefore(op.getBodyRegion(), rest);
    rewriter.setInsertionPointToEnd(start);
    cf::BranchOp::create(rewriter, op.getLoc(), entry);
    rewriter.eraseOp(op);
  }
}

/// Changes the type of every value and of every function's signature.
static void convertTypes(ModuleOp module, function_ref<Type(Type)> convert) {
  module.walk([&](Block *block) {
    for (Value argument : block->getArguments())
      argument.setType(convert(argument.getType()));
    for (Operation &op : *block) {
      for (Value result : op.getResults())
        result.setType(convert(result.getType()));
      if (auto function = dyn_cast<FunctionOpInterface>(op))
        function.setFunctionTypeAttr(TypeAttr::get(function.cloneTypeWith(
            llvm::map_to_vector(function.getArgumentTypes(), convert),
            llvm::map_to_vector(function.getResultTypes(), convert))));
    }
  });
}

/// Makes each function with several results return one `std::tuple`.
static void packResults(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    Location loc = op->getLoc();
    if (auto function = dyn_cast<func::FuncOp>(op);
        function && function.getNumResults() > 1) {
      function.removeResAttrsAttr();
      function.setFunctionType(rewriter.getFunctionType(
          function.getArgumentTypes(),
          rewriter.getTupleType(function.getResultTypes())));
    } else if (isa<func::ReturnOp>(op) && op->getNumOperands() > 1) {
      op->setOperands(emitc::CallOpaqueOp::create(
                          rewriter, loc,
                          rewriter.getTupleType(op->getOperandTypes()),
                          "std::make_tuple", op->getOperands())
                          .getResults());
    } else if (auto call = dyn_cast<func::CallOp>(op);
               call && call.getNumResults() > 1) {
      auto tuple = func::CallOp::create(
          rewriter, loc, call.getCallee(),
          rewriter.getTupleType(call.getResultTypes()), call.getOperands());
      for (OpResult result : call.getResults())
        result.replaceAllUsesWith(
            emitc::CallOpaqueOp::create(
                rewriter, loc, result.getType(), "std::get", tuple.getResults(),
                ArrayAttr(), rewriter.getI32ArrayAttr(result.getResultNumber()))
                .getResult(0));
      call.erase();
    }
  });
}

/// Any value will do for poison.
static LogicalResult lowerPoison(ub::PoisonOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<emitc::ConstantOp>(
      op, op.getType(), rewriter.getAttr<emitc::OpaqueAttr>("{}"));
  return success();
}

/// Converts the ops of arith, func, scf and ub with their own patterns.
static LogicalResult convertOtherDialects(ModuleOp module) {
  MLIRContext *context = module.getContext();
  ConversionTarget target(*context);
  target.addLegalDialect<emitc::EmitCDialect>();
  target.addIllegalDialect<arith::ArithDialect, ub::UBDialect>();
  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  RewritePatternSet arithmetic(context);
  arith::populateArithExpandOpsPatterns(arithmetic);
  populateArithToEmitCPatterns(converter, arithmetic);
  arithmetic.add(lowerPoison);
  if (failed(applyPartialConversion(module, target, std::move(arithmetic))))
    return failure();

  // These keep their types: no pattern would convert those of a branch, or the
  // result of a call.
  TypeConverter identity;
  identity.addConversion([](Type type) { return type; });
  target.addIllegalDialect<func::FuncDialect, scf::SCFDialect>();
  RewritePatternSet structure(context);
  populateFuncToEmitCPatterns(identity, structure);
  populateSCFToEmitCConversionPatterns(structure, identity);
  return applyPartialConversion(module, target, std::move(structure));
}

/// Gives every index the type that the arith patterns gave to theirs, which
/// makes the casts between the two needless.
static void unifyIndexTypes(ModuleOp module) {
  Type sizeType = emitc::SizeTType::get(module.getContext());
  convertTypes(module, [&](Type type) -> Type {
    auto variable = dyn_cast<emitc::LValueType>(type);
    if (variable && variable.getValueType().isIndex())
      return emitc::LValueType::get(sizeType);
    return type.isIndex() ? sizeType : type;
  });
  module.walk([](UnrealizedConversionCastOp op) {
    if (!llvm::equal(op.getOperandTypes(), op.getResultTypes()))
      return;
    op.replaceAllUsesWith(op.getOperands());
    op.erase();
  });

  // The cases of an scf.index_switch and the bounds of an scf.for are signed.
  Type signedType = emitc::PtrDiffTType::get(module.getContext());
  module.walk([&](emitc::SwitchOp op) {
    if (op.getArg().getType() != sizeType)
      return;
    OpBuilder builder(op);
    op.getArgMutable().set(
        emitc::CastOp::create(builder, op.getLoc(), signedType, op.getArg()));
  });
  module.walk([&](emitc::ForOp op) {
    Value variable = op.getInductionVar();
    if (variable.getType() != sizeType)
      return;
    OpBuilder builder(op);
    for (OpOperand &bound : op->getOpOperands())
      bound.set(
          emitc::CastOp::create(builder, op.getLoc(), signedType, bound.get()));
    variable.setType(signedType);
    builder.setInsertionPointToStart(op.getBody());
    auto cast = emitc::CastOp::create(builder, op.getLoc(), sizeType, variable);
    variable.replaceAllUsesExcept(cast, cast);
  });
}

/// Puts the globals and a declaration of each function before the first body.
static void declareSymbols(ModuleOp module) {
  auto functions = llvm::to_vector(module.getOps<emitc::FuncOp>());
  auto builder = OpBuilder::atBlockEnd(module.getBody());
  for (emitc::FuncOp function : functions) {
    if (function.isPrivate() && !function.isExternal())
      function.setSpecifiersAttr(
          builder.getStrArrayAttr({"[[maybe_unused]]", "static"}));
    if (!function.isExternal())
      emitc::DeclareFuncOp::create(builder, function.getLoc(),
                                   function.getSymName());
  }
  for (emitc::FuncOp function : functions)
    if (!function.isExternal())
      function->moveBefore(module.getBody(), module.getBody()->end());
}

/// Names the scope of each callee that a variable could hide. The translation
/// names a variable by a letter and a number.
static void qualifyCallees(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](emitc::CallOp op) {
    StringRef name = op.getCallee();
    if (name.size() < 2 || !llvm::all_of(name.drop_front(), llvm::isDigit))
      return;
    rewriter.setInsertionPoint(op);
    rewriter.replaceOpWithNewOp<emitc::CallOpaqueOp>(
        op, op.getResultTypes(), "::" + name.str(), op.getOperands());
  });
}

/// Casts each variable that is never read to `void`, which silences warnings.
static void useUnreadVariables(ModuleOp module) {
  OpBuilder builder(module.getContext());
  auto use = [&](Value value) {
    // Each of these that stands for a result or an argument is loaded.
    if (isa<emitc::LValueType>(value.getType()))
      return;
    if (llvm::all_of(value.getUses(), [&](OpOperand &use) {
          // The translation leaves out the assignment of an argument to itself.
          auto branch = dyn_cast<BranchOpInterface>(use.getOwner());
          return branch && branch.getSuccessorBlockArgument(
                               use.getOperandNumber()) == value;
        })) {
      builder.setInsertionPointAfterValue(value);
      emitc::CallOpaqueOp::create(builder, value.getLoc(), TypeRange(),
                                  "(void)", value);
    }
  };
  module.walk([&](Block *block) {
    if (isa<emitc::ExpressionOp>(block->getParentOp()))
      return;
    llvm::for_each(block->getArguments(), use);
    for (Operation &op : *block)
      llvm::for_each(op.getResults(), use);
  });
}

namespace {
struct ConvertPtrToEmitCPass
    : public impl::ConvertPtrToEmitCPassBase<ConvertPtrToEmitCPass> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    if (module.getBody()
            ->walk<WalkOrder::PreOrder>(
                [](Operation *op) { return WalkResult(verifyConvertible(op)); })
            .wasInterrupted())
      return signalPassFailure();

    renameLocalSymbols(module);
    inlineAllocaScopes(module);
    ptr_to_emitc::lowerPtrOps(module);
    convertTypes(module, ptr_to_emitc::convertType);
    packResults(module);
    if (failed(convertOtherDialects(module)))
      return signalPassFailure();
    unifyIndexTypes(module);
    declareSymbols(module);
    qualifyCallees(module);
    useUnreadVariables(module);
  }
};
} // namespace
