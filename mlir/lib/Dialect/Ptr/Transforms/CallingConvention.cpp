//===- CallingConvention.cpp - Memrefs as pointers and sizes --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AllocatedPointers.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/CResults.h"
#include "mlir/Dialect/LLVMIR/Utils/SinglePointers.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/Ptr/Transforms/NamedSizes.h"
#include "mlir/Dialect/Ptr/Transforms/Passes.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::ptr {
#define GEN_PASS_DEF_PTRCALLINGCONVENTIONPASS
#include "mlir/Dialect/Ptr/Transforms/Passes.h.inc"
} // namespace mlir::ptr

using namespace mlir;
using namespace mlir::ptr;
using memref::AddressResolver;
using memref::Polynomial;

/// The ops that are looked through to compare the sizes at one call.
static constexpr size_t kMaxOpsPerCall = 256;

/// Returns true if `op` asks for the C interface, which passes descriptors.
static bool asksForCInterface(Operation *op) {
  return op->hasAttr(LLVM::LLVMDialect::getEmitCWrapperAttrName());
}

namespace {
/// A function that has a strided memref in its signature.
struct Function {
  explicit Function(FunctionOpInterface op)
      : op(op), arguments(op.getArgumentTypes()), results(op.getResultTypes()) {
  }

  /// Whether the signature may depend on the calls, as all of them are known.
  bool isInternal() {
    return !hasOtherUses && !op.isExternal() &&
           (op.isPrivate() || isa_and_present<gpu::LaunchFuncOp>(
                                  calls.empty() ? nullptr : calls.front()));
  }

  FunctionOpInterface op;
  MemRefPassing arguments, results;
  /// The direct calls and the launches of it.
  SmallVector<Operation *, 1> calls;
  bool hasOtherUses = false, isAddressTaken = false;
  /// The ops that are no calls, but pass memrefs to it, with their name for it.
  SmallVector<std::pair<Operation *, SymbolRefAttr>, 0> directives;
  /// One entry for each call or launch in its body.
  SmallVector<Function *, 1> callees;
  /// The calls of it in functions that are yet to be rewritten.
  unsigned numPendingCalls = 0;
};

class Converter {
public:
  explicit Converter(ModuleOp module) : module(module) {}

  /// Changes no signature if it fails.
  LogicalResult run();

private:
  /// Returns true if `function` keeps its signature.
  bool keepsDescriptors(Operation *function) const {
    return asksForCInterface(function) || keptForDirectives.contains(function);
  }

  LogicalResult findUses();
  LogicalResult addUse(Operation *user, SymbolRefAttr name, Operation *symbol);
  /// Leaves each directive a function with the signature that it expects.
  /// Returns true if that took a new function.
  bool serveDirectives();
  LogicalResult planAllocatedPointers();
  /// Rewrites callers before callees, so that equal sizes are passed down.
  void rewriteSignatures();
  void rewriteFunctionTypes();

  ModuleOp module;
  std::vector<Function> functions;
  DenseMap<Operation *, Function *> functionsByOp;
  SmallVector<func::CallIndirectOp> indirectCalls;
  DenseSet<Operation *> keptForDirectives;
  SymbolTableCollection symbols;
};
} // namespace

static MutableOperandRange getArguments(Operation *call) {
  if (auto launch = dyn_cast<gpu::LaunchFuncOp>(call))
    return launch.getKernelOperandsMutable();
  return cast<CallOpInterface>(call).getArgOperandsMutable();
}

//===----------------------------------------------------------------------===//
// Planning
//===----------------------------------------------------------------------===//

/// Returns true if `user`, which is no call, may rely on the signature of the
/// function `name`, as the `copyprivate` clause of OpenMP does.
static bool isDirective(Operation *user, SymbolRefAttr name) {
  auto isMemRef = llvm::IsaPred<BaseMemRefType>;
  bool hasMemRefs = llvm::any_of(user->getOperandTypes(), isMemRef) ||
                    llvm::any_of(user->getResultTypes(), isMemRef);
  if (!hasMemRefs && !isa<SymbolUserOpInterface>(user))
    return false;
  // What a discardable attribute names is nothing to the op.
  auto findName = [&](SymbolRefAttr other) {
    return other == name ? WalkResult::interrupt() : WalkResult::skip();
  };
  return !user->isRegistered() || !user->getDiscardableAttrDictionary()
                                       .walk<WalkOrder::PreOrder>(findName)
                                       .wasInterrupted();
}

LogicalResult Converter::addUse(Operation *user, SymbolRefAttr name,
                                Operation *symbol) {
  Function *function = functionsByOp.lookup(symbol);
  if (!function)
    return success();
  if (isa<func::CallOp, gpu::LaunchFuncOp>(user)) {
    function->calls.push_back(user);
    if (Function *caller = functionsByOp.lookup(
            user->getParentOfType<FunctionOpInterface>())) {
      caller->callees.push_back(function);
      ++function->numPendingCalls;
    }
    return success();
  }

  function->hasOtherUses = true;
  if (!isa<func::ConstantOp>(user)) {
    if (asksForCInterface(symbol) ||
        (!isa<CallOpInterface>(user) && !isDirective(user, name)))
      return success();
    if (isa<CallOpInterface>(user) || !isa<func::FuncOp>(symbol) ||
        llvm::any_of(user->getResultTypes(), llvm::IsaPred<FunctionType>))
      return user->emitOpError("cannot be updated for the new signature of @")
             << function->op.getName();
    function->directives.emplace_back(user, name);
    return success();
  }
  function->isAddressTaken = true;
  bool repeatsSize = false;
  forEachRepeatedSize(function->op, [&](ArgumentSize, ArgumentSize,
                                        StringAttr) { repeatsSize = true; });
  if (!repeatsSize && !asksForCInterface(symbol))
    return success();
  return user->emitError("cannot take the address of a function with '")
         << (repeatsSize ? StringRef(PtrDialect::kDimsAttrName)
                         : LLVM::LLVMDialect::getEmitCWrapperAttrName())
         << "': an indirect call knows only the type";
}

/// Creates a private function with the signature of `callee` that calls it.
static func::FuncOp createAdapter(func::FuncOp callee, SymbolTable &table) {
  Location loc = callee.getLoc();
  auto adapter = func::FuncOp::create(
      loc, (callee.getName() + "_adapter").str(), callee.getFunctionType());
  adapter.setPrivate();
  table.insert(adapter, std::next(callee->getIterator()));
  auto builder = OpBuilder::atBlockBegin(adapter.addEntryBlock());
  auto call =
      func::CallOp::create(builder, loc, callee, adapter.getArguments());
  func::ReturnOp::create(builder, loc, call.getResults());
  return adapter;
}

bool Converter::serveDirectives() {
  bool hasNewFunctions = false;
  for (Function &function : functions) {
    if (function.directives.empty())
      continue;
    auto op = cast<func::FuncOp>(function.op.getOperation());
    if (op.isPrivate() && !op.isExternal() && !function.isAddressTaken) {
      keptForDirectives.insert(op);
      continue;
    }

    // Other modules and indirect calls expect the new signature.
    hasNewFunctions = true;
    auto leaf = FlatSymbolRefAttr::get(
        createAdapter(op, symbols.getSymbolTable(op->getParentOp()))
            .getSymNameAttr());
    for (auto [user, oldName] : function.directives) {
      SymbolRefAttr name = oldName, newName = leaf;
      auto nested = llvm::to_vector(name.getNestedReferences());
      if (!nested.empty()) {
        nested.back() = leaf;
        newName = SymbolRefAttr::get(name.getRootReference(), nested);
      }
      AttrTypeReplacer replacer;
      replacer.addReplacement(
          [&](SymbolRefAttr other) -> std::pair<Attribute, WalkResult> {
            return {other == name ? newName : other, WalkResult::skip()};
          });
      replacer.replaceElementsIn(user);
    }
  }
  return hasNewFunctions;
}

LogicalResult Converter::findUses() {
  functions.clear();
  functionsByOp.clear();
  indirectCalls.clear();
  module.walk<WalkOrder::PreOrder>([&](FunctionOpInterface op) {
    if (isa<func::FuncOp, gpu::GPUFuncOp>(op) &&
        (llvm::any_of(op.getArgumentTypes(), MemRefPassing::getSplitType) ||
         llvm::any_of(op.getResultTypes(), MemRefPassing::getSplitType)))
      functions.emplace_back(op);
  });
  for (Function &function : functions)
    functionsByOp[function.op] = &function;

  bool isValid = true;
  module.walk([&](Operation *op) {
    auto add = [&](SymbolRefAttr name) {
      isValid &= succeeded(
          addUse(op, name, symbols.lookupNearestSymbolFrom(op, name)));
      return WalkResult::skip();
    };
    if (auto call = dyn_cast<func::CallOp>(op))
      add(call.getCalleeAttr());
    else if (auto launch = dyn_cast<gpu::LaunchFuncOp>(op))
      add(launch.getKernel());
    else
      op->getAttrDictionary().walk<WalkOrder::PreOrder>(add);
    if (auto call = dyn_cast<func::CallIndirectOp>(op))
      indirectCalls.push_back(call);
  });
  return success(isValid);
}

LogicalResult Converter::planAllocatedPointers() {
  DenseMap<Operation *, ArrayRef<Operation *>> internalCalls;
  SmallVector<Operation *> withOnePointer(indirectCalls.begin(),
                                          indirectCalls.end());
  for (Function &function : functions) {
    if (keepsDescriptors(function.op))
      continue;
    if (function.isInternal())
      internalCalls[function.op] = function.calls;
    else
      withOnePointer.push_back(function.op);
  }
  DenseSet<Value> needed =
      findNeededAllocatedPointers(module, internalCalls, [&](Operation *op) {
        return keepsDescriptors(op);
      });
  for (Function &function : functions) {
    if (!internalCalls.contains(function.op))
      continue;
    auto plan = [&](MemRefPassing &passing, ValueRange values) {
      for (auto [index, value] : llvm::enumerate(values))
        if (needed.contains(value) &&
            MemRefPassing::getSplitType(value.getType()))
          passing.addAllocatedPointer(index);
    };
    plan(function.arguments,
         function.op.getArguments().take_front(function.op.getNumArguments()));
    for (Operation *call : function.calls)
      plan(function.results, call->getResults());
  }
  if (failed(LLVM::verifyNoShiftedViewIsFreed(module, withOnePointer)))
    return failure();
  return LLVM::requireSinglePointers(module, withOnePointer);
}

static Polynomial getSize(AddressResolver &resolver, Value memref,
                          unsigned dim) {
  for (size_t i = 0; i < kMaxOpsPerCall; ++i) {
    Operation *op = memref.getDefiningOp();
    if (!isa_and_present<memref::CastOp, memref::MemorySpaceCastOp>(op) ||
        !isa<MemRefType>(op->getOperand(0).getType()))
      break;
    memref = op->getOperand(0);
  }
  auto type = cast<MemRefType>(memref.getType());
  auto alloc = memref.getDefiningOp<gpu::AllocOp>();
  if (alloc && type.isDynamicDim(dim))
    return resolver.getInteger(
        alloc.getDynamicSizes()[type.getDynamicDimIndex(dim)]);
  return resolver.getSize(memref, dim);
}

/// Merges the sizes that have one name, or are equal at every call.
static void mergeEqualSizes(Function &function) {
  MemRefPassing &arguments = function.arguments;
  forEachRepeatedSize(
      function.op, [&](ArgumentSize first, ArgumentSize repeated, StringAttr) {
        arguments.mergeSizes({first.argument, first.dim},
                             {repeated.argument, repeated.dim});
      });
  ArrayRef<MemRefPassing::Size> sizes = arguments.getSizes();
  if (!function.isInternal() || function.calls.empty() || sizes.size() < 2)
    return;

  // For each size, the first one that no call has told apart from it.
  SmallVector<unsigned> leaders(sizes.size(), 0);
  for (Operation *call : function.calls) {
    AddressResolver resolver(kMaxOpsPerCall);
    OperandRange operands = getArguments(call);
    llvm::SmallDenseMap<std::tuple<unsigned, int64_t, unsigned>, unsigned, 8>
        classes;
    for (auto [id, size, leader] : llvm::enumerate(sizes, leaders)) {
      Polynomial value = getSize(resolver, operands[size.index], size.dim);
      leader = classes.try_emplace({leader, value.constant, value.terms}, id)
                   .first->second;
    }
  }
  for (auto [size, leader] : llvm::zip_equal(sizes, leaders))
    arguments.mergeSizes(sizes[leader], size);
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

static void rewriteEntryBlock(Function &function) {
  Block &entry = function.op.front();
  unsigned numOld = entry.getNumArguments();
  unsigned numArguments = function.op.getNumArguments();
  Location loc = function.op.getLoc();
  for (Type type : function.arguments.getPartTypes())
    entry.addArgument(type, loc);
  auto builder = OpBuilder::atBlockBegin(&entry);
  SmallVector<Value> values = function.arguments.join(
      builder, loc, entry.getArguments().drop_front(numOld));
  // The attributions of a gpu.func stay behind its arguments.
  for (unsigned index = numArguments; index < numOld; ++index)
    values.push_back(
        entry.addArgument(entry.getArgument(index).getType(), loc));
  for (auto [index, value] : llvm::enumerate(values)) {
    value.setLoc(entry.getArgument(index).getLoc());
    entry.getArgument(index).replaceAllUsesWith(value);
  }
  entry.eraseArguments(0, numOld);
}

/// Makes the function or indirect call `op` return several `results` as C does,
/// which may be on the other side.
static void requestCResults(Operation *op, const MemRefPassing &results) {
  if (results.getPartTypes().size() > 1 &&
      !op->getParentOfType<gpu::GPUModuleOp>())
    op->setDiscardableAttr(LLVM::kCResultsAttrName,
                           UnitAttr::get(op->getContext()));
}

static void rewriteSignature(Function &function) {
  FunctionOpInterface op = function.op;
  if (!function.isInternal())
    requestCResults(op, function.results);
  if (!op.isExternal())
    rewriteEntryBlock(function);

  SmallVector<DictionaryAttr> argumentAttrs, resultAttrs;
  op.getAllArgAttrs(argumentAttrs);
  op.getAllResultAttrs(resultAttrs);
  op.setFunctionTypeAttr(TypeAttr::get(
      FunctionType::get(op.getContext(), function.arguments.getPartTypes(),
                        function.results.getPartTypes())));
  op.setAllArgAttrs(function.arguments.getPartAttrs(argumentAttrs));
  op.setAllResultAttrs(function.results.getPartAttrs(resultAttrs));
}

void Converter::rewriteSignatures() {
  SmallVector<Function *> ready;
  auto rewriteFrom = [&](Function &first) {
    ready.push_back(&first);
    while (!ready.empty()) {
      Function *function = ready.pop_back_val();
      if (functionsByOp.erase(function->op)) {
        mergeEqualSizes(*function);
        rewriteSignature(*function);
      }
      for (Function *callee : std::exchange(function->callees, {}))
        if (--callee->numPendingCalls == 0)
          ready.push_back(callee);
    }
  };
  for (Function &function : functions)
    if (function.numPendingCalls == 0)
      rewriteFrom(function);
  // What is left is in or below a recursion.
  llvm::for_each(functions, rewriteFrom);
}

/// Returns the attributes of the parts, given those that a call has for its
/// `numValues` arguments or results.
static ArrayAttr getPartAttrs(const MemRefPassing &passing, ArrayAttr attrs,
                              size_t numValues) {
  MLIRContext *context = attrs.getContext();
  auto dictionaries = llvm::to_vector(attrs.getAsRange<DictionaryAttr>());
  // No verifier checks the length of the list.
  dictionaries.resize(numValues, DictionaryAttr::get(context));
  return ArrayAttr::get(context, llvm::to_vector_of<Attribute>(
                                     passing.getPartAttrs(dictionaries)));
}

static void rewriteCall(Operation *call, const MemRefPassing &arguments,
                        const MemRefPassing &results) {
  if (isa<func::CallIndirectOp>(call) &&
      !(arguments.isTrivial() && results.isTrivial()))
    requestCResults(call, results);
  OpBuilder builder(call);
  MutableOperandRange operands = getArguments(call);
  if (auto op = dyn_cast<CallOpInterface>(call)) {
    if (ArrayAttr attrs = op.getArgAttrsAttr())
      op.setArgAttrsAttr(getPartAttrs(arguments, attrs, operands.size()));
    if (ArrayAttr attrs = op.getResAttrsAttr())
      op.setResAttrsAttr(getPartAttrs(results, attrs, call->getNumResults()));
  }
  operands.assign(
      arguments.split(builder, call->getLoc(), OperandRange(operands)));
  if (results.isTrivial())
    return;
  Operation *newCall = builder.insert(Operation::create(
      call->getLoc(), call->getName(), results.getPartTypes(),
      call->getOperands(), call->getDiscardableAttrDictionary(),
      call->getPropertiesStorage(),
      /*successors=*/{}, /*numRegions=*/0));
  call->replaceAllUsesWith(
      results.join(builder, call->getLoc(), newCall->getResults()));
  call->erase();
}

static void rewriteReturns(Function &function) {
  for (Block &block : function.op.getFunctionBody()) {
    Operation *exit = &block.back();
    if (exit->getNumSuccessors() != 0 ||
        !function.results.isFor(exit->getOperandTypes()))
      continue;
    OpBuilder builder(exit);
    exit->setOperands(
        function.results.split(builder, exit->getLoc(), exit->getOperands()));
  }
}

/// A function value has the convention that its type alone gives.
void Converter::rewriteFunctionTypes() {
  AttrTypeReplacer replacer;
  replacer.addReplacement([](FunctionType type) {
    return type.clone(MemRefPassing(type.getInputs()).getPartTypes(),
                      MemRefPassing(type.getResults()).getPartTypes());
  });
  auto replace = [&](TypeRange types) {
    return llvm::map_to_vector(
        types, [&](Type type) { return replacer.replace(type); });
  };
  module.walk([&](Operation *op) {
    replacer.replaceElementsIn(op, /*replaceAttrs=*/false,
                               /*replaceLocs=*/false, /*replaceTypes=*/true);
    auto function = dyn_cast<FunctionOpInterface>(op);
    if (auto type = function
                        ? dyn_cast<FunctionType>(function.getFunctionType())
                        : nullptr)
      function.setFunctionTypeAttr(TypeAttr::get(
          type.clone(replace(type.getInputs()), replace(type.getResults()))));
  });
}

LogicalResult Converter::run() {
  if (failed(findUses()))
    return failure();
  // The second time, the directives name the adapters, which are private.
  while (serveDirectives())
    if (failed(findUses()))
      return failure();
  for (Function &function : functions)
    if (keepsDescriptors(function.op))
      functionsByOp.erase(function.op);
  if (failed(planAllocatedPointers()))
    return failure();
  rewriteSignatures();
  for (func::CallIndirectOp call : indirectCalls)
    rewriteCall(call, MemRefPassing(call.getArgOperands().getTypes()),
                MemRefPassing(call.getResultTypes()));
  for (Function &function : functions)
    if (!keepsDescriptors(function.op))
      for (Operation *call : function.calls)
        rewriteCall(call, function.arguments, function.results);
  for (Function &function : functions)
    if (!keepsDescriptors(function.op) && !function.results.isTrivial())
      rewriteReturns(function);
  rewriteFunctionTypes();
  return success();
}

namespace {
struct PtrCallingConventionPass
    : public ptr::impl::PtrCallingConventionPassBase<PtrCallingConventionPass> {
  void runOnOperation() override {
    if (failed(Converter(getOperation()).run()))
      signalPassFailure();
  }
};
} // namespace
