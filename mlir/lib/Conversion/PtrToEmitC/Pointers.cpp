//===- Pointers.cpp - Ops on pointers in C --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The address of an element is computed at each access, where it is valid. C
// allows no other pointer to be null before it moves, or to leave its array. So
// a pointer that may be null is tested, and one whose address matters moves as
// an integer. Neither is done where it is needless, as both hinder vectorizers.
//
//===----------------------------------------------------------------------===//

#include "Pointers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

bool ptr_to_emitc::isPointerOp(Operation *op) {
  if (isa<arith::SelectOp>(op))
    return isa<PtrType, emitc::PointerType>(op->getResult(0).getType());
  if (getAtomicType(op))
    return true;
  if (isa<ptr::AddressOfOp, ptr::AllocOp, ptr::AllocaOp, ptr::DeallocOp,
          ptr::GlobalOp>(op))
    return true;
  return getUsedElement(op) ||
         isa<ptr::AssumeAlignmentOp, ptr::AssumeDistinctOp, ptr::CastIntOp,
             ptr::CastOp, ptr::CmpOp, ptr::ConstantOp, ptr::ElementPtrOp,
             ptr::LoadOp, ptr::MemcpyOp, ptr::PtrAddOp, ptr::PtrDiffOp,
             ptr::StoreOp, ptr::TypeOffsetOp>(op);
}

LogicalResult ptr_to_emitc::verifyPointerOp(Operation *op, CTarget &target) {
  auto constant = dyn_cast<ptr::ConstantOp>(op);
  if (constant && !isa<ptr::AddressAttr, ptr::NullAttr>(constant.getValue()))
    return op->emitOpError(
        "cannot be converted: its value is neither null nor an address");
  auto element = op->getAttrOfType<TypeAttr>("elementType");
  if (element && !target.convertType(element.getValue()))
    return op->emitOpError("cannot be converted: C has no type ")
           << element.getValue();
  if (element && ptr::isFatPointer(element.getValue()))
    return op->emitOpError("cannot be converted: C has no type ")
           << element.getValue();
  if (auto global = dyn_cast<ptr::GlobalOp>(op))
    return verifyInitialValue(global);
  return success();
}

namespace {
/// Operands are read by their positions, as they no longer have the types that
/// their accessors expect.
class Lowering {
public:
  Lowering(ModuleOp module, CTarget &target)
      : builder(module.getContext()), loc(module.getLoc()), target(target),
        address(builder.getType<emitc::OpaqueType>("uintptr_t")) {}

  void run(ModuleOp module, Symbols &symbols) {
    dynamicAllocas = prepareAllocas(module, symbols, target);
    for (auto function : module.getOps<func::FuncOp>())
      for (BlockArgument argument : function.getBody().getArguments())
        useAttributes(function, argument);
    SmallVector<Operation *> ops;
    module.walk([&](Operation *op) {
      if (!isPointerOp(op))
        return;
      ops.push_back(op);
      if (isa<ptr::LoadOp, ptr::StoreOp>(op))
        markAccessed(op->getOperands().back(), op->getBlock());
      if (isa<ptr::MemcpyOp>(op) &&
          matchPattern(op->getOperand(2), m_NonZero()))
        for (Value pointer : op->getOperands().take_front(2))
          markAccessed(pointer, op->getBlock());
      if (auto distinct = dyn_cast<ptr::AssumeDistinctOp>(op))
        separate[op] = distinct.getSeparatePairs();
      if (auto global = dyn_cast<ptr::GlobalOp>(op))
        arrays[global.getSymName()] = getPointerTo(
            op->getContext(), spellElement(global.getElementType(), target),
            global.getConstant());
    });
    facts = assignPointerTypes(module, target);
    for (Value pointer : facts.punned)
      if (auto global = pointer.getDefiningOp<ptr::AddressOfOp>())
        punnedGlobals.insert(global.getName());

    // No op is replaced before all have looked at their operands.
    SmallVector<SmallVector<Value>> results;
    for (Operation *op : ops) {
      loc = op->getLoc();
      builder.setInsertionPoint(op);
      results.push_back(lowerOp(op));
    }
    for (auto [op, values] : llvm::zip_equal(ops, results))
      for (auto [old, value] : llvm::zip_equal(op->getResults(), values))
        old.replaceAllUsesWith(value);
    for (Operation *op : ops)
      op->erase();
  }

private:
  template <typename OpTy, typename... Args>
  Value create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  Value express(Type type, StringRef format, ValueRange operands,
                Effect effect = Effect::None) {
    return createExpression(builder, loc, type, format, operands, effect);
  }

  void useAttributes(func::FuncOp function, BlockArgument argument) {
    unsigned index = argument.getArgNumber();
    if (function.getArgAttr(index, "llvm.nonnull") ||
        function.getArgAttr(index, "llvm.dereferenceable"))
      nonNull.insert(argument);
    auto bytes = function.getArgAttrOfType<IntegerAttr>(index, "llvm.align");
    if (!bytes || bytes.getInt() <= 8 || !isa<PtrType>(argument.getType()))
      return;
    builder.setInsertionPointToStart(argument.getOwner());
    auto op = ptr::AssumeAlignmentOp::create(
        builder, argument.getLoc(), argument.getType(), argument,
        builder.getI64IntegerAttr(bytes.getInt()));
    argument.replaceAllUsesExcept(op.getResult(), op);
  }

  /// Looks through the conversions that `assignPointerTypes` has added.
  bool isNonNull(Value pointer) {
    Operation *def = pointer.getDefiningOp();
    if (isa_and_present<emitc::CastOp, emitc::OpaqueExpressionOp>(def) &&
        def->getNumOperands() == 1)
      pointer = def->getOperand(0);
    return nonNull.contains(pointer);
  }

  /// Records that `block` accesses `pointer`, which so is not null there.
  void markAccessed(Value pointer, Block *block) {
    while (accessed.insert({pointer, block}).second &&
           isa_and_present<ptr::ElementPtrOp, ptr::PtrAddOp>(
               pointer.getDefiningOp()))
      pointer = pointer.getDefiningOp()->getOperand(0);
  }

  SmallVector<Value> lowerDistinct(Operation *op) {
    std::string macro = target.define("separate", [](StringRef name) {
      return "#if defined(__clang__) && __clang_major__ >= 17\n#define " +
             name.str() +
             "(a, b) __builtin_assume_separate_storage(a, b)\n#else\n#define " +
             name.str() + "(a, b) ((void) (a), (void) (b))\n#endif";
    });
    for (auto [first, second] : separate[op])
      createCall(builder, loc, Type(), macro,
                 {op->getOperand(first), op->getOperand(second)});
    return llvm::map_to_vector(op->getOperands(), [&](Value pointer) {
      return express(pointer.getType(), "{}", pointer);
    });
  }

  /// Returns `pointer` as one to `pointee`. All users share the cast.
  Value view(Value pointer, StringRef pointee, bool isWrite) {
    Type type = getPointerTo(builder.getContext(), pointee,
                             isConst(pointer) && !isWrite);
    Value &result = views[{pointer, type}];
    OpBuilder after(builder.getContext());
    after.setInsertionPointAfterValue(pointer);
    return result ? result : result = convertPointer(after, pointer, type);
  }

  /// Returns `pointer` for a `void *` parameter, which need not be `const`.
  Value dropConst(Value pointer) {
    return view(pointer, getPointee(pointer), /*isWrite=*/true);
  }

  /// As an offset, the `i1` that C takes for 1 is -1.
  Value getOffset(Operation *op) {
    Value offset = op->getOperand(1);
    return offset.getType().isInteger(1)
               ? express(builder.getIndexType(), "({} ? -1 : 0)", offset)
               : offset;
  }

  /// Returns the format of the lvalue that `op` accesses, and adds its
  /// operands.
  template <typename OpTy>
  std::string getAccess(OpTy op, Type type, SmallVectorImpl<Value> &operands) {
    bool isWrite = isa<ptr::StoreOp>(op.getOperation());
    Value pointer = op->getOperands().back();
    // A `bool` that was never written may be neither false nor true.
    std::string name =
        type.isInteger(1) && !isWrite ? "uint8_t" : spellElement(type, target);
    int64_t size = type.isIntOrFloat() ? type.getIntOrFloatBitWidth() / 8 : 8;
    std::optional<int64_t> alignment = op.getAlignment();
    bool isAligned = !alignment || *alignment >= size;
    if (!isAligned || (facts.punned.contains(pointer) && name != "uint8_t" &&
                       name != "int8_t")) {
      std::string head = "typedef " + name + " __attribute__((may_alias" +
                         (isAligned ? ")) " : ", aligned(1))) ");
      name = target.define(
          (isAligned ? "aliasing_" : "unaligned_") + name,
          [&](StringRef alias) { return head + alias.str() + ";"; });
    }
    if (op.getVolatile_())
      name = "volatile " + name;

    auto element = pointer.getDefiningOp<ptr::ElementPtrOp>();
    if (!element || element.getElementType() != type) {
      operands.push_back(view(pointer, name, isWrite));
      return "{}[0]";
    }
    operands.push_back(view(element->getOperand(0), name, isWrite));
    operands.push_back(getOffset(element));
    return "{}[{}]";
  }

  /// Converts a `ptr.ptr_add` or `ptr.element_ptr`, which counts in `unit`.
  Value move(Operation *op, StringRef unit, bool isInBounds) {
    Value base = op->getOperand(0), result = op->getResult(0);
    Value offset = getOffset(op);
    bool isValid = isNonNull(base);
    bool isConstant = matchPattern(offset, m_Constant());
    if (facts.observed.contains(result) && !isInBounds &&
        !(isValid && isConstant))
      return express(
          result.getType(),
          "((" + target.spell(result.getType()) +
              ") ((uintptr_t) {} + (uintptr_t) {}" +
              (unit == "char" ? "" : " * sizeof(" + unit.str() + ")") + "))",
          {base, offset});
    if (isValid)
      nonNull.insert(result);
    Type type = getPointerTo(builder.getContext(), unit, isConst(base));
    Value typed = convertPointer(builder, base, type);
    if (isValid || accessed.contains({base, op->getBlock()}))
      return create<emitc::AddOp>(type, typed, offset);
    return express(type, "({} ? {} + {} : NULL)", {base, typed, offset});
  }

  Value getAddress(Value pointer) {
    return create<emitc::CastOp>(address, pointer);
  }

  Value truncate(Value value, Type type) {
    if (type.isInteger(1))
      value = express(value.getType(), "({} & 1)", value);
    return create<emitc::CastOp>(type, value);
  }

  Value lowerCastInt(Value source, Type type) {
    if (!isa<emitc::PointerType>(type))
      return truncate(getAddress(source), type);
    if (auto integer = dyn_cast<IntegerType>(source.getType());
        integer && integer.getWidth() != 1)
      source = create<emitc::CastOp>(
          builder.getIntegerType(integer.getWidth(), false), source);
    return create<emitc::CastOp>(type, create<emitc::CastOp>(address, source));
  }

  Value lowerCompare(ptr::CmpOp op, Type type) {
    // The predicates are unsigned ones, and have a `u` in front if it matters.
    StringRef name = stringifyEnum(op.getPredicate());
    bool isOrdered = name.consume_front("u");
    Value lhs = op->getOperand(0), rhs = op->getOperand(1);
    auto null = rhs.getDefiningOp<ptr::ConstantOp>();
    if (!isOrdered && isa<BlockArgument>(lhs) && null &&
        isa<ptr::NullAttr>(null.getValue()))
      return express(type, name == "eq" ? "({} == NULL)" : "({} != NULL)", lhs);
    lhs = getAddress(lhs);
    return create<emitc::CmpOp>(type, *emitc::symbolizeCmpPredicate(name), lhs,
                                getAddress(rhs));
  }

  Value lowerLoad(ptr::LoadOp op, Type type) {
    SmallVector<Value> operands;
    std::string format = getAccess(op, getStoredType(type), operands);
    return express(type, type.isInteger(1) ? "(" + format + " != 0)" : format,
                   operands, op.getVolatile_() ? Effect::Write : Effect::Read);
  }

  void lowerStore(ptr::StoreOp op) {
    SmallVector<Value> operands;
    Value value = op->getOperand(0);
    std::string format =
        getAccess(op, getStoredType(value.getType()), operands);
    operands.push_back(value);
    express(Type(), format + " = {}", operands);
  }

  Type getStoredType(Type type) {
    return isa<emitc::PointerType>(type) ? Type(PtrType::get(type.getContext()))
                                         : type;
  }

  void lowerCopy(ptr::MemcpyOp op) {
    target.include("string.h");
    for (StringRef flag : {"-Warray-bounds", "-Wnonnull", "-Wrestrict",
                           "-Wstringop-overflow", "-Wstringop-overread"})
      target.ignoreWarning(flag);
    // The two arrays may be the same, or null if they are empty.
    std::string copy = target.define("copy", [](StringRef name) {
      return "static inline void " + name.str() +
             "(void *to, const void *from, ptrdiff_t count, size_t size) {\n"
             "  if (count > 0 && to != from)\n"
             "    memcpy(to, from, (size_t) count * size);\n}";
    });
    express(
        Type(),
        copy + "({}, {}, {}, sizeof(" + target.spell(op.getElementType()) +
            "))",
        {dropConst(op->getOperand(0)), op->getOperand(1), op->getOperand(2)});
  }

  /// Returns the value that replaces the result of `op`, if it has one.
  Value lowerValue(Operation *op, Type type) {
    return llvm::TypeSwitch<Operation *, Value>(op)
        .Case([&](arith::SelectOp) {
          return create<emitc::ConditionalOp>(
              type, op->getOperand(0), op->getOperand(1), op->getOperand(2));
        })
        .Case([&](ptr::AddressOfOp global) {
          return create<emitc::LiteralOp>(arrays.lookup(global.getName()),
                                          global.getName());
        })
        .Case([&](ptr::AllocOp alloc) {
          return lowerAlloc(builder, alloc, target);
        })
        .Case([&](ptr::AllocaOp alloca) {
          return lowerAlloca(builder, alloca, !dynamicAllocas.contains(op),
                             facts.punned.contains(op->getResult(0)), target);
        })
        .Case([&](ptr::AssumeAlignmentOp assume) {
          return express(type,
                         "((" + target.spell(type) +
                             ") __builtin_assume_aligned({}, " +
                             llvm::utostr(assume.getAlignment()) + "))",
                         op->getOperand(0));
        })
        .Case([&](ptr::CastIntOp) {
          return lowerCastInt(op->getOperand(0), type);
        })
        .Case(
            [&](ptr::CastOp) { return express(type, "{}", op->getOperand(0)); })
        .Case([&](ptr::CmpOp compare) { return lowerCompare(compare, type); })
        .Case([&](ptr::ConstantOp constant) {
          auto number = dyn_cast<ptr::AddressAttr>(constant.getValue());
          std::string text = "NULL";
          if (number)
            text = "(void*) (uintptr_t) " +
                   llvm::utostr(number.getValue().getLimitedValue()) + "u";
          return create<emitc::ConstantOp>(
              type, builder.getAttr<emitc::OpaqueAttr>(text));
        })
        .Case([&](ptr::ElementPtrOp element) {
          return move(op, spellElement(element.getElementType(), target),
                      element.getFlags() == ptr::PtrAddFlags::inbounds);
        })
        .Case([&](ptr::LoadOp load) { return lowerLoad(load, type); })
        .Case([&](ptr::PtrAddOp add) {
          return move(op, "char", add.getFlags() == ptr::PtrAddFlags::inbounds);
        })
        .Case([&](ptr::PtrDiffOp) {
          return truncate(
              express(builder.getIndexType(),
                      "((ptrdiff_t) ((uintptr_t) {} - (uintptr_t) {}))",
                      op->getOperands()),
              type);
        })
        .Case([&](ptr::TypeOffsetOp offset) {
          return truncate(
              create<emitc::LiteralOp>(
                  builder.getType<emitc::SizeTType>(),
                  "sizeof(" + target.spell(offset.getElementType()) + ")"),
              type);
        })
        .Default([&](Operation *) {
          Value pointer = op->getOperand(0);
          if (getEffect(op) == Effect::Write)
            pointer = dropConst(pointer);
          return express(type, "{}", pointer);
        });
  }

  SmallVector<Value> lowerOp(Operation *op) {
    if (getAtomicType(op))
      return lowerAtomic(builder, op, target);
    if (isa<ptr::AddressOfOp, ptr::AllocOp, ptr::AllocaOp>(op))
      nonNull.insert(op->getResult(0));
    if (isa<ptr::AssumeAlignmentOp, ptr::AssumeDistinctOp, ptr::CastOp>(op))
      for (OpResult result : op->getResults())
        if (isNonNull(op->getOperand(result.getResultNumber())))
          nonNull.insert(result);
    if (isa<ptr::AssumeDistinctOp>(op))
      return lowerDistinct(op);
    if (auto store = dyn_cast<ptr::StoreOp>(op)) {
      lowerStore(store);
    } else if (auto copy = dyn_cast<ptr::MemcpyOp>(op)) {
      lowerCopy(copy);
    } else if (auto global = dyn_cast<ptr::GlobalOp>(op)) {
      lowerGlobal(builder, global, punnedGlobals.contains(global.getSymName()),
                  target);
    } else if (isa<ptr::DeallocOp>(op)) {
      target.include("stdlib.h");
      target.ignoreWarning("-Wfree-nonheap-object");
      target.ignoreWarning("-Wuse-after-free");
      createCall(builder, loc, Type(), "free", dropConst(op->getOperand(0)));
    } else {
      Type type = op->getResult(0).getType();
      Value value = lowerValue(op, type);
      return {value.getType() == type ? value
                                      : convertPointer(builder, value, type)};
    }
    return {};
  }

  OpBuilder builder;
  Location loc;
  CTarget &target;
  Type address;
  DenseSet<Operation *> dynamicAllocas;
  PointerFacts facts;
  DenseSet<StringRef> punnedGlobals;
  DenseSet<Value> nonNull;
  DenseSet<std::pair<Value, Block *>> accessed;
  DenseMap<std::pair<Value, Type>, Value> views;
  /// The pointer that the name of each global decays to.
  llvm::StringMap<Type> arrays;
  DenseMap<Operation *, SmallVector<std::pair<unsigned, unsigned>>> separate;
};
} // namespace

void ptr_to_emitc::lowerPointers(ModuleOp module, Symbols &symbols,
                                 CTarget &target) {
  Lowering(module, target).run(module, symbols);
}
