//===- CInterfaces.cpp - The functions of llvm.emit_c_interface -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function `f` with `llvm.emit_c_interface` has a twin `_mlir_ciface_f`, with
// the signature that the lowering to LLVM gives it: a memref is a pointer to
// its descriptor, and a memref result or several results are stored to a struct
// that the first argument points to. If `f` is defined then its twin calls it,
// and otherwise it calls its twin. Both are written with loads and stores of
// the ptr dialect, after which `f` is a function like any other.
//
// Any other declaration takes an unranked memref as it does in LLVM: as its
// rank and a pointer to its descriptor.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

/// A descriptor has two pointers, an offset, the sizes and the strides, each of
/// them one word.
static int64_t countWords(MemRefType type) { return 3 + 2 * type.getRank(); }

static bool returnsStruct(TypeRange results) {
  return results.size() > 1 || llvm::any_of(results, llvm::IsaPred<MemRefType>);
}

namespace {
/// Moves values from and to the structs of the interface.
class Marshaller : public ImplicitLocOpBuilder {
public:
  explicit Marshaller(Location loc)
      : ImplicitLocOpBuilder(loc, loc.getContext()),
        pointerType(PtrType::get(loc.getContext())) {}

  FunctionType getTwinType(FunctionType type) {
    SmallVector<Type> inputs;
    if (returnsStruct(type.getResults()))
      inputs.push_back(pointerType);
    for (Type input : type.getInputs())
      inputs.push_back(isa<BaseMemRefType>(input) ? pointerType : input);
    return getFunctionType(inputs, returnsStruct(type.getResults())
                                       ? ArrayRef<Type>()
                                       : type.getResults());
  }

  /// Calls `function` with the `arguments` of its twin, and returns the results
  /// of the twin.
  SmallVector<Value> callFunction(func::FuncOp function, ValueRange arguments) {
    SmallVector<Value> operands;
    for (auto [type, argument] :
         llvm::zip_equal(function.getArgumentTypes(),
                         arguments.take_back(function.getNumArguments())))
      operands.push_back(isa<MemRefType>(type) ? load(type, argument)
                                               : argument);
    SmallVector<Value> results =
        func::CallOp::create(*this, function, operands).getResults();
    if (!returnsStruct(function.getResultTypes()))
      return results;
    for (auto [result, offset] :
         llvm::zip(results, getFieldOffsets(function.getResultTypes())))
      store(result, ptr::PtrAddOp::create(*this, arguments.front(), offset));
    return {};
  }

  /// Calls `twin` with the `arguments` of its function, and returns the results
  /// of that, which have the types `types`.
  SmallVector<Value> callTwin(func::FuncOp twin, ValueRange arguments,
                              TypeRange types) {
    SmallVector<Value> operands, offsets;
    if (returnsStruct(types)) {
      offsets = getFieldOffsets(types);
      operands.push_back(
          ptr::AllocaOp::create(*this, pointerType, offsets.pop_back_val(),
                                getI8Type(), getI64IntegerAttr(16)));
    }
    for (Value argument : arguments)
      operands.push_back(isa<BaseMemRefType>(argument.getType())
                             ? storeToStack(argument)
                             : argument);
    SmallVector<Value> results =
        func::CallOp::create(*this, twin, operands).getResults();
    for (auto [type, offset] : llvm::zip(types, offsets))
      results.push_back(
          load(type, ptr::PtrAddOp::create(*this, operands.front(), offset)));
    return results;
  }

  /// Appends the rank of `value`, an unranked memref, and a pointer to its
  /// descriptor.
  void appendUnranked(Value value, SmallVectorImpl<Value> &parts) {
    Value ranked = value.getDefiningOp<memref::CastOp>().getSource();
    parts.push_back(getIndex(cast<MemRefType>(ranked.getType()).getRank()));
    parts.push_back(storeToStack(ranked));
  }

private:
  Value getIndex(int64_t number) {
    return arith::ConstantIndexOp::create(*this, number);
  }

  Value getWord(Value base, int64_t position) {
    return ptr::ElementPtrOp::create(*this, base, getIndex(position),
                                     getIndexType());
  }

  /// Returns the offset of each field of a struct, and then where they end. A
  /// field is aligned to its size, and a descriptor to a word.
  SmallVector<Value> getFieldOffsets(TypeRange fields) {
    SmallVector<Value> offsets;
    Value end = getIndex(0);
    for (Type field : fields) {
      auto memref = dyn_cast<MemRefType>(field);
      Value unit = ptr::TypeOffsetOp::create(*this, getIndexType(),
                                             memref ? getIndexType() : field);
      Value start = arith::CeilDivUIOp::create(*this, end, unit);
      offsets.push_back(arith::MulIOp::create(*this, start, unit));
      Value count = getIndex(memref ? countWords(memref) : 1);
      end = arith::MulIOp::create(
          *this, arith::AddIOp::create(*this, start, count), unit);
    }
    offsets.push_back(end);
    return offsets;
  }

  Value load(Type type, Value address) {
    auto memref = dyn_cast<MemRefType>(type);
    if (!memref)
      return ptr::LoadOp::create(*this, type, address);

    auto loadWord = [&](Type wordType, int64_t position) -> Value {
      return ptr::LoadOp::create(*this, wordType, getWord(address, position));
    };
    auto [strides, offset] = memref.getStridesAndOffset();
    SmallVector<Value> sizes, symbols;
    if (ShapedType::isDynamic(offset))
      symbols.push_back(loadWord(getIndexType(), 2));
    for (int64_t dim = 0, rank = memref.getRank(); dim < rank; ++dim) {
      if (memref.isDynamicDim(dim))
        sizes.push_back(loadWord(getIndexType(), 3 + dim));
      if (ShapedType::isDynamic(strides[dim]))
        symbols.push_back(loadWord(getIndexType(), 3 + rank + dim));
    }
    Type dataType = PtrType::get(getContext(), memref.getMemorySpace());
    Value allocated = loadWord(dataType, 0), aligned = loadWord(dataType, 1);
    Type strided =
        MemRefType::get(memref.getShape(), memref.getElementType(),
                        StridedLayoutAttr::get(getContext(), offset, strides),
                        memref.getMemorySpace());
    Value result = ptr::ToMemRefOp::create(*this, strided, aligned, sizes,
                                           symbols, allocated);
    if (strided == type)
      return result;
    return memref::CastOp::create(*this, type, result);
  }

  void storeWords(ValueRange words, Value address) {
    for (auto [position, word] : llvm::enumerate(words))
      ptr::StoreOp::create(*this, word, getWord(address, position));
  }

  void store(Value value, Value address) {
    if (!isa<MemRefType>(value.getType())) {
      ptr::StoreOp::create(*this, value, address);
      return;
    }
    SmallVector<Value> words = {
        ptr::FromMemRefOp::create(*this, value, ptr::PointerKind::allocated),
        ptr::FromMemRefOp::create(*this, value, ptr::PointerKind::aligned)};
    llvm::append_range(words,
                       memref::ExtractStridedMetadataOp::create(*this, value)
                           ->getResults()
                           .drop_front());
    storeWords(words, address);
  }

  /// The words are in the entry block, so that a loop reuses them.
  Value allocateWords(int64_t count) {
    InsertionGuard guard(*this);
    setInsertionPointToStart(
        &getBlock()->getParent()->getParentOfType<func::FuncOp>().front());
    return ptr::AllocaOp::create(*this, pointerType, getIndex(count),
                                 getIndexType(), IntegerAttr());
  }

  /// Returns a pointer to the descriptor of `value`, which is ranked or the
  /// cast of a ranked memref.
  Value storeToStack(Value value) {
    if (auto type = dyn_cast<MemRefType>(value.getType())) {
      Value descriptor = allocateWords(countWords(type));
      store(value, descriptor);
      return descriptor;
    }
    SmallVector<Value> parts;
    appendUnranked(value, parts);
    Value pair = allocateWords(parts.size());
    storeWords(parts, pair);
    return pair;
  }

  Type pointerType;
};
} // namespace

static bool hasDescriptor(Type type) {
  auto memref = dyn_cast<MemRefType>(type);
  return memref ? memref.isStrided() : !isa<UnrankedMemRefType>(type);
}

/// The rank of an argument is only known where it is cast, so the calls of
/// `function` must see those casts.
static LogicalResult verifyRanksAreKnown(func::FuncOp function,
                                         ArrayRef<Operation *> users) {
  auto isKnown = [](Value value) {
    auto cast = value.getDefiningOp<memref::CastOp>();
    return hasDescriptor(value.getType()) ||
           (cast && isa<UnrankedMemRefType>(value.getType()) &&
            hasDescriptor(cast.getSource().getType()));
  };
  for (Operation *user : users)
    if (!isa<func::CallOp>(user) || !user->getParentOfType<func::FuncOp>() ||
        !llvm::all_of(user->getOperands(), isKnown))
      return user->emitOpError("cannot be converted: each memref for ")
             << function.getSymNameAttr()
             << " must be strided, or the cast of a strided one";
  return success();
}

/// Makes each of `calls` call `twin` instead.
static void redirectCalls(ArrayRef<Operation *> calls, func::FuncOp twin) {
  for (Operation *call : calls) {
    Marshaller marshaller(call->getLoc());
    marshaller.setInsertionPoint(call);
    call->replaceAllUsesWith(
        marshaller.callTwin(twin, call->getOperands(), call->getResultTypes()));
    call->erase();
  }
}

/// Makes `calls` pass the two parts of each unranked memref to `function`.
static void splitUnranked(func::FuncOp function, ArrayRef<Operation *> calls) {
  Marshaller marshaller(function.getLoc());
  for (Operation *call : calls) {
    marshaller.setLoc(call->getLoc());
    marshaller.setInsertionPoint(call);
    SmallVector<Value> operands;
    for (Value operand : call->getOperands()) {
      if (isa<UnrankedMemRefType>(operand.getType()))
        marshaller.appendUnranked(operand, operands);
      else
        operands.push_back(operand);
    }
    call->setOperands(operands);
    cast<func::CallOp>(call).removeArgAttrsAttr();
  }

  SmallVector<Type> inputs;
  for (Type input : function.getArgumentTypes()) {
    if (isa<UnrankedMemRefType>(input))
      inputs.append(
          {marshaller.getIndexType(), PtrType::get(function.getContext())});
    else
      inputs.push_back(input);
  }
  function.removeArgAttrsAttr();
  function.setFunctionType(
      marshaller.getFunctionType(inputs, function.getResultTypes()));
}

static bool importsUnranked(func::FuncOp function) {
  return function.isExternal() &&
         llvm::any_of(function.getArgumentTypes(),
                      llvm::IsaPred<UnrankedMemRefType>);
}

LogicalResult memref_to_c::expandCInterfaces(ModuleOp module) {
  StringRef attrName = LLVM::LLVMDialect::getEmitCWrapperAttrName();
  SmallVector<func::FuncOp> functions = llvm::filter_to_vector(
      module.getOps<func::FuncOp>(), [&](func::FuncOp function) {
        return function->hasAttr(attrName) || importsUnranked(function);
      });
  if (functions.empty())
    return success();

  SymbolTableCollection symbols;
  SymbolUserMap users(symbols, module);
  for (func::FuncOp function : functions) {
    ArrayRef<Operation *> calls = users.getUsers(function);
    bool isRanked = llvm::all_of(function.getArgumentTypes(), hasDescriptor);
    if (!isRanked && function.isExternal() &&
        failed(verifyRanksAreKnown(function, calls)))
      return failure();
    if (!function->removeDiscardableAttr(attrName)) {
      splitUnranked(function, calls);
      continue;
    }
    if (!llvm::all_of(function.getResultTypes(), hasDescriptor) ||
        (!isRanked && !function.isExternal()))
      return function.emitOpError(
          "cannot be converted: its memrefs must be ranked and strided");

    Marshaller marshaller(function.getLoc());
    std::string name = "_mlir_ciface_" + function.getSymName().str();
    if (symbols.getSymbolTable(module).lookup(name))
      return function.emitOpError("cannot be converted: the name '")
             << name << "' of its C interface is taken";
    marshaller.setInsertionPointAfter(function);
    auto twin = func::FuncOp::create(
        marshaller, name, marshaller.getTwinType(function.getFunctionType()));

    if (!function.isExternal()) {
      marshaller.setInsertionPointToStart(twin.addEntryBlock());
      func::ReturnOp::create(
          marshaller, marshaller.callFunction(function, twin.getArguments()));
      continue;
    }
    twin.setPrivate();
    if (!isRanked) {
      redirectCalls(calls, twin);
      function.erase();
      continue;
    }
    marshaller.setInsertionPointToStart(function.addEntryBlock());
    func::ReturnOp::create(marshaller,
                           marshaller.callTwin(twin, function.getArguments(),
                                               function.getResultTypes()));
  }
  return success();
}
