//===- Storage.cpp - Arrays on the heap, the stack and in globals ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pointers.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// What `malloc` and `__builtin_alloca` give on every target.
static constexpr uint64_t kPlainAlignment = 8;

/// Returns the alignment that the array of `op` needs beyond that of a scalar.
template <typename OpTy>
static uint64_t getAlignment(OpTy op) {
  uint64_t alignment = op.getAlignment().value_or(1);
  if (isa<VectorType>(op.getElementType()))
    return std::max(alignment,
                    DataLayout().getTypeABIAlignment(op.getElementType()));
  return alignment;
}

/// Returns the number of bytes of an integer, an index or a float.
static unsigned getStorageSize(Type type) {
  return type.isIndex() ? 8 : llvm::divideCeil(type.getIntOrFloatBitWidth(), 8);
}

/// A path that is never taken may leave an array.
static void allowOutOfBounds(CTarget &target) {
  for (StringRef flag : {"-Waggressive-loop-optimizations", "-Warray-bounds",
                         "-Wstringop-overflow", "-Wstringop-overread"})
    target.ignoreWarning(flag);
}

/// Bytes that hold other types are aligned for each of them.
static emitc::ArrayType getArrayType(Type element, int64_t count,
                                     uint64_t alignment, bool isPunned,
                                     CTarget &target) {
  std::string name = spellElement(element, target);
  if (isPunned)
    alignment = std::max(alignment, kPlainAlignment);
  // The attribute could also lower the alignment.
  if (alignment >
      (element.isIntOrFloat() ? getStorageSize(element) : kPlainAlignment))
    name += " __attribute__((aligned(" + llvm::utostr(alignment) + ")))";
  allowOutOfBounds(target);
  return emitc::ArrayType::get(
      std::max<int64_t>(count, 1),
      emitc::OpaqueType::get(element.getContext(), name));
}

/// A program may copy elements that it never wrote.
static void allowUninitialized(CTarget &target) {
  target.ignoreWarning("-Wmaybe-uninitialized");
  target.ignoreWarning("-Wuninitialized");
}

Value ptr_to_emitc::lowerAlloc(OpBuilder &builder, ptr::AllocOp op,
                               CTarget &target) {
  target.include("stdlib.h");
  allowOutOfBounds(target);
  allowUninitialized(target);
  std::string alloc = target.define("alloc", [](StringRef name) {
    return R"(#ifndef MLIR_ALLOC_FAILED
#define MLIR_ALLOC_FAILED() abort()
#endif
static inline void *)" +
           name.str() + R"((ptrdiff_t count, size_t size, size_t alignment) {
  void *memory = NULL;
  if ((size_t) count <= (PTRDIFF_MAX - alignment) / size) {
    size_t bytes = count ? (size_t) count * size : 1;
    memory = alignment <= 8
        ? malloc(bytes)
        : aligned_alloc(alignment, (bytes + alignment - 1) & ~(alignment - 1));
  }
  if (!memory)
    MLIR_ALLOC_FAILED();
  return memory;
})";
  });
  Type type = op->getResult(0).getType();
  return createExpression(builder, op.getLoc(), type,
                          "((" + target.spell(type) + ") " + alloc +
                              "({}, sizeof(" +
                              target.spell(op.getElementType()) + "), " +
                              llvm::utostr(getAlignment(op)) + "))",
                          op->getOperand(0), Effect::Write);
}

static Operation *getScope(Operation *op) {
  return op->getParentWithTrait<OpTrait::AutomaticAllocationScope>();
}

/// Replaces `op` by the call of a new function.
static void outline(memref::AllocaScopeOp op, Symbols &symbols,
                    CTarget &target) {
  IRRewriter rewriter(op.getContext());
  Region &body = op.getBodyRegion();
  SetVector<Value> used;
  getUsedValuesDefinedAbove(body, used);
  SmallVector<Value> captured;
  rewriter.setInsertionPointToStart(&body.front());
  for (Value value : used) {
    bool isConstant = matchPattern(value, m_Constant());
    if (!isConstant)
      captured.push_back(value);
    Value inner =
        isConstant ? Value(rewriter.clone(*value.getDefiningOp())->getResult(0))
                   : body.addArgument(value.getType(), value.getLoc());
    replaceAllUsesInRegionWith(value, inner, body);
  }
  auto parent = op->getParentOfType<func::FuncOp>();
  std::string name = target.takeName("local_scope");
  symbols.labels.try_emplace(name);
  rewriter.setInsertionPoint(parent);
  auto function = func::FuncOp::create(
      rewriter, op.getLoc(), name,
      rewriter.getFunctionType(TypeRange(ValueRange(captured)),
                               op.getResultTypes()));
  function.setPrivate();
  function.getBody().takeBody(body);
  for (Block &block : function.getBody()) {
    Operation *exit = block.getTerminator();
    rewriter.setInsertionPoint(exit);
    if (isa<memref::AllocaScopeReturnOp>(exit))
      rewriter.replaceOpWithNewOp<func::ReturnOp>(exit, exit->getOperands());
  }
  rewriter.setInsertionPoint(op);
  rewriter.replaceOpWithNewOp<func::CallOp>(op, function, captured);
}

/// Returns true if the result of `op` may be kept until `op` runs again.
static bool mayOutliveIteration(ptr::AllocaOp op,
                                const DenseSet<Block *> &inCycle) {
  bool repeats = false;
  for (Operation *at = op, *scope = getScope(op); at != scope;
       at = at->getParentOp())
    repeats |= inCycle.contains(at->getBlock()) || isa<LoopLikeOpInterface>(at);
  auto check = [](OpOperand &use, memref::UseKind kind) {
    return memref::mayEscape(kind) && !getUsedElement(use.getOwner())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return repeats && memref::walkBufferUses(op, check).wasInterrupted();
}

DenseSet<Operation *> ptr_to_emitc::prepareAllocas(ModuleOp module,
                                                   Symbols &symbols,
                                                   CTarget &target) {
  DenseSet<Block *> inCycle;
  module.walk([&](Region *region) {
    if (!region->empty() && !region->hasOneBlock())
      for (auto group = llvm::scc_begin(region); !group.isAtEnd(); ++group)
        if (group.hasCycle())
          inCycle.insert_range(*group);
  });
  DenseSet<Operation *> dynamic, scopes;
  module.walk([&](ptr::AllocaOp op) {
    APInt count;
    if (matchPattern(op.getCount(), m_ConstantInt(&count)) &&
        count.isIntN(31) && !mayOutliveIteration(op, inCycle))
      return;
    dynamic.insert(op);
    scopes.insert(op->getParentOfType<memref::AllocaScopeOp>());
  });
  module.walk([&](memref::AllocaScopeOp op) {
    if (scopes.erase(op))
      outline(op, symbols, target);
  });
  return dynamic;
}

/// Returns true if all uses of `pointer` are volatile accesses through it.
static bool isOnlyVolatile(Value pointer) {
  return !pointer.use_empty() &&
         llvm::all_of(pointer.getUses(), [](OpOperand &use) {
           if (auto load = dyn_cast<ptr::LoadOp>(use.getOwner()))
             return load.getVolatile_();
           auto store = dyn_cast<ptr::StoreOp>(use.getOwner());
           return store && store.getVolatile_() &&
                  &use == &store.getPtrMutable();
         });
}

Value ptr_to_emitc::lowerAlloca(OpBuilder &builder, ptr::AllocaOp op,
                                bool isArray, bool isPunned, CTarget &target) {
  allowUninitialized(target);
  Location loc = op.getLoc();
  std::string element = spellElement(op.getElementType(), target);
  Type type = getPointerTo(op.getContext(), element, /*isConst=*/false);
  uint64_t alignment = getAlignment(op);
  if (isArray) {
    APInt count;
    (void)matchPattern(op->getOperand(0), m_ConstantInt(&count));
    OpBuilder top(getScope(op)->getRegion(0));
    emitc::ArrayType arrayType = getArrayType(
        op.getElementType(), count.getSExtValue(), alignment, isPunned, target);
    std::string format = "{}";
    // GCC removes a volatile store to a variable that is not volatile itself.
    if (op.getElementType().isIntOrIndexOrFloat() &&
        isOnlyVolatile(op->getResult(0))) {
      auto name = cast<emitc::OpaqueType>(arrayType.getElementType());
      arrayType = arrayType.cloneWith(std::nullopt,
                                      builder.getType<emitc::OpaqueType>(
                                          "volatile " + name.getValue().str()));
      format = "((" + element + "*) {})";
    }
    Value array = emitc::VariableOp::create(
        top, loc, arrayType, builder.getAttr<emitc::OpaqueAttr>(""));
    return createExpression(builder, loc, type, format, array);
  }

  target.ignoreWarning("-Walloca-larger-than=");
  std::string bytes = "(size_t) {} * sizeof(" + element + ")";
  if (alignment <= kPlainAlignment)
    return createExpression(builder, loc, type,
                            "((" + element + "*) __builtin_alloca(" + bytes +
                                "))",
                            op->getOperand(0), Effect::Write);
  std::string mask = llvm::utostr(alignment - 1);
  Value start = createExpression(
      builder, loc, getPointerTo(op.getContext(), "char", /*isConst=*/false),
      "((char*) __builtin_alloca(" + bytes + " + " + mask + "))",
      op->getOperand(0), Effect::Write);
  return createExpression(builder, loc, type,
                          "((" + element + "*) ({} + (-(uintptr_t) {} & " +
                              mask + ")))",
                          {start, start});
}

void ptr_to_emitc::keepVolatileLoops(ModuleOp module, CTarget &target) {
  module.walk([&](ptr::StoreOp store) {
    auto loop = dyn_cast<scf::ForOp>(store->getParentOp());
    if (!loop || !store.getVolatile_())
      return;
    std::string macro = target.define("no_unroll", [](StringRef name) {
      return "#if defined(__clang__) || __GNUC__ >= 8\n#define " + name.str() +
             " _Pragma(\"GCC unroll 1\")\n#else\n#define " + name.str() +
             "\n#endif";
    });
    loop->setDiscardableAttr(kPragmaAttrName,
                             StringAttr::get(module.getContext(), macro));
  });
}

LogicalResult ptr_to_emitc::verifyInitialValue(ptr::GlobalOp op) {
  ElementsAttr value = op.getInitialValueAttr();
  if (!value)
    return success();
  if (!op.getElementType().isIntOrIndexOrFloat() ||
      !isa<DenseElementsAttr, DenseResourceElementsAttr, SparseElementsAttr>(
          value))
    return op.emitOpError("cannot be converted: its value is not numbers");
  auto resource = dyn_cast<DenseResourceElementsAttr>(value);
  uint64_t size = op.getCount() * getStorageSize(op.getElementType());
  if (resource && resource.getData().size() != size)
    return op.emitOpError("cannot be converted: its resource has ")
           << resource.getData().size() << " bytes instead of " << size;
  return success();
}

/// Returns the bits of the elements of `value`, but not the zeros at the end.
static std::vector<APInt> getBits(ElementsAttr value) {
  Type type = value.getElementType();
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  std::vector<APInt> bits;
  if (auto sparse = dyn_cast<SparseElementsAttr>(value)) {
    std::vector<APInt> given = getBits(sparse.getValues());
    given.resize(sparse.getValues().size(), APInt(width, 0));
    for (auto [position, element] :
         llvm::zip(sparse.getIndices().getValues<uint64_t>(), given)) {
      bits.resize(std::max<size_t>(bits.size(), position + 1), APInt(width, 0));
      bits[position] = element;
    }
  } else if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    ArrayRef<char> data = resource.getData();
    unsigned size = getStorageSize(type);
    for (size_t offset = 0; offset < data.size(); offset += size) {
      APInt element(8 * size, 0);
      llvm::LoadIntFromMemory(
          element, reinterpret_cast<const uint8_t *>(&data[offset]), size);
      bits.push_back(width == 1 ? APInt(1, !element.isZero())
                                : element.trunc(width));
    }
  } else {
    auto dense = cast<DenseElementsAttr>(value);
    if (isa<FloatType>(type))
      dense = dense.bitcast(IntegerType::get(dense.getContext(), width));
    if (!dense.isSplat() || !dense.getSplatValue<APInt>().isZero())
      for (const APInt &element : dense.getValues<APInt>())
        bits.push_back(element);
  }
  while (!bits.empty() && bits.back().isZero())
    bits.pop_back();
  return bits;
}

static std::string getInitializer(ptr::GlobalOp op, CTarget &target) {
  std::vector<APInt> bits;
  if (ElementsAttr value = op.getInitialValueAttr())
    bits = getBits(value);
  if (bits.empty())
    return !op.getConstant() ? "" : target.isCpp() ? "{}" : "{0}";
  Type type = op.getElementType();
  std::string text = "{";
  std::string number;
  for (auto [index, element] : llvm::enumerate(bits)) {
    if (!index || element != bits[index - 1])
      number = target.spell(type, element) + ",";
    text.append(index % 8 ? " " : "\n  ").append(number);
  }
  return text + "\n}";
}

void ptr_to_emitc::lowerGlobal(OpBuilder &builder, ptr::GlobalOp op,
                               bool isPunned, CTarget &target) {
  bool isExternal = op.getExternal();
  Type element = op.getElementType();
  std::string text = isExternal ? "" : getInitializer(op, target);
  Attribute value;
  if (!text.empty())
    value = builder.getAttr<emitc::OpaqueAttr>(text);
  auto global = emitc::GlobalOp::create(
      builder, op.getLoc(), op.getSymName(),
      getArrayType(element, op.getCount(), getAlignment(op),
                   isPunned && !isExternal, target),
      value, isExternal, /*static_specifier=*/!op.isPublic() && !isExternal,
      op.getConstant());
  global.setVisibility(op.getVisibility());
}
