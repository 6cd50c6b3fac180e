//===- VectorAccesses.cpp - Vectors in memory, in C -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An access is first brought to one row of whole bytes: an n-D vector is
// accessed row by row, and packed elements as the bytes that hold them. Each
// access of a row is then an inline function.
//
// A masked access never touches a lane that is off. It uses the builtin of
// Clang for that. Without one it tests each lane, unless all of them are on.
//
//===----------------------------------------------------------------------===//

#include "Expansions.h"
#include "Numbers.h"
#include "Vectors.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using llvm::formatv;

//===----------------------------------------------------------------------===//
// Expansions
//===----------------------------------------------------------------------===//

/// Returns the type that a load or store accesses, if it is a vector of a fixed
/// size and the access is not atomic.
template <typename OpTy>
static VectorType getAccessedType(OpTy op) {
  auto type = dyn_cast<VectorType>(op.getValue().getType());
  if (!type || type.isScalable() ||
      op.getOrdering() != ptr::AtomicOrdering::not_atomic)
    return {};
  return type;
}

static VectorType getBytesType(VectorType type) {
  int64_t bits = type.getNumElements() * type.getElementTypeBitWidth();
  return VectorType::get((bits + 7) / 8,
                         IntegerType::get(type.getContext(), 8));
}

/// Calls `callback` with the position and the address of each row of an n-D
/// vector at `base`.
static void forEachRow(ImplicitLocOpBuilder &b, VectorType type, Value base,
                       function_ref<void(ArrayRef<int64_t>, Value)> callback) {
  ArrayRef<int64_t> shape = type.getShape().drop_back();
  Type row = VectorType::get(type.getShape().back(), type.getElementType());
  for (int64_t i = 0, count = computeProduct(shape); i < count; ++i)
    callback(delinearize(i, computeStrides(shape)),
             ptr::ElementPtrOp::create(
                 b, base, arith::ConstantIndexOp::create(b, i), row));
}

static LogicalResult expandLoad(ptr::LoadOp op, PatternRewriter &rewriter) {
  VectorType type = getAccessedType(op);
  if (!type || (type.getRank() <= 1 && !isPacked(type)))
    return rewriter.notifyMatchFailure(op, "needs no expansion");
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  auto load = [&](Type part, Value address) -> Value {
    return ptr::LoadOp::create(b, part, address, op.getAlignment() ? 1u : 0u,
                               op.getVolatile_());
  };
  if (type.getRank() <= 1) {
    Value bytes = load(getBytesType(type), op.getPtr());
    rewriter.replaceOp(op, repack(b, b.getLoc(), bytes, type));
    return success();
  }
  Type row = VectorType::get(type.getShape().back(), type.getElementType());
  Value result = ub::PoisonOp::create(b, type);
  forEachRow(b, type, op.getPtr(), [&](ArrayRef<int64_t> place, Value address) {
    result = vector::InsertOp::create(b, load(row, address), result, place);
  });
  rewriter.replaceOp(op, result);
  return success();
}

static LogicalResult expandStore(ptr::StoreOp op, PatternRewriter &rewriter) {
  VectorType type = getAccessedType(op);
  if (!type || (type.getRank() <= 1 && !isPacked(type)))
    return rewriter.notifyMatchFailure(op, "needs no expansion");
  ImplicitLocOpBuilder b(op.getLoc(), rewriter);
  auto store = [&](Value part, Value address) {
    ptr::StoreOp::create(b, part, address, op.getAlignment() ? 1u : 0u,
                         op.getVolatile_());
  };
  Value value = op.getValue();
  if (type.getRank() <= 1)
    store(repack(b, b.getLoc(), value, getBytesType(type)), op.getPtr());
  else
    forEachRow(b, type, op.getPtr(),
               [&](ArrayRef<int64_t> place, Value address) {
                 store(vector::ExtractOp::create(b, value, place), address);
               });
  rewriter.eraseOp(op);
  return success();
}

/// Returns true if `op` only gives the addresses of gathers and scatters of its
/// own element type, which then index its base.
static bool isIndexing(ptr::ElementPtrOp op) {
  auto indices = dyn_cast<VectorType>(op.getIndex().getType());
  if (!indices || indices.isScalable() ||
      !isNativeNumber(indices.getElementType()) ||
      getStorageWidth(indices.getElementType()) > 64)
    return false;
  return llvm::all_of(op->getUsers(), [&](Operation *user) {
    Value data;
    if (auto gather = dyn_cast<ptr::GatherOp>(user))
      data = gather.getPassthrough();
    else if (auto scatter = dyn_cast<ptr::ScatterOp>(user))
      data = scatter.getValue();
    return data && data != op.getResult() &&
           getElementTypeOrSelf(data) == op.getElementType();
  });
}

/// Computes a vector of addresses, or of their distances, lane by lane.
template <typename OpTy>
static LogicalResult scalarize(OpTy op, PatternRewriter &rewriter) {
  auto type = dyn_cast<VectorType>(op->getResult(0).getType());
  auto element = dyn_cast<ptr::ElementPtrOp>(op.getOperation());
  if (!type || type.isScalable() || (element && isIndexing(element)))
    return rewriter.notifyMatchFailure(op, "needs no expansion");

  SmallVector<SmallVector<Value>> lanes(type.getNumElements());
  for (Value operand : op->getOperands()) {
    Operation *elements = nullptr;
    if (isa<VectorType>(operand.getType()))
      elements = vector::ToElementsOp::create(rewriter, op.getLoc(), operand);
    for (auto [index, operands] : llvm::enumerate(lanes))
      operands.push_back(elements ? Value(elements->getResult(index))
                                  : operand);
  }
  SmallVector<Value> results;
  for (ArrayRef<Value> operands : lanes) {
    Operation *scalar = op->clone();
    scalar->setOperands(operands);
    scalar->getResult(0).setType(type.getElementType());
    results.push_back(rewriter.insert(scalar)->getResult(0));
  }
  rewriter.replaceOpWithNewOp<vector::FromElementsOp>(op, type, results);
  return success();
}

void ptr_to_emitc::populateAccessExpansions(RewritePatternSet &patterns) {
  patterns.add(expandLoad);
  patterns.add(expandStore);
  patterns.add(scalarize<ptr::ElementPtrOp>);
  patterns.add(scalarize<ptr::PtrAddOp>);
  patterns.add(scalarize<ptr::PtrDiffOp>);
}

//===----------------------------------------------------------------------===//
// Accesses of a row
//===----------------------------------------------------------------------===//

static bool haveSameSize(Type lhs, Type rhs) {
  return lhs.isIndex() == rhs.isIndex() &&
         getStorageWidth(lhs) == getStorageWidth(rhs);
}

namespace {
/// Writes the functions that access a row. Their parameters are the pointer
/// `p`, the indices or addresses `x`, the mask `m`, and `a`, which is stored or
/// passed through.
class Access {
public:
  Access(RowBuilder &b, Type type, bool isLoad,
         std::optional<int64_t> alignment)
      : b(b), target(b.getTarget()), row(b.getRow(type)), isLoad(isLoad),
        isAligned(alignment.value_or(0) == 0 ||
                  *alignment * 8 >= getStorageWidth(row.getLaneType())),
        qualifier(isLoad ? "const " : "") {}

  void addPointer(Value pointer) {
    add(qualifier + "void *p",
        usePointer(b, b.getLoc(), pointer, row.getElementType(), getEffect()));
  }

  void addRow(StringRef name, Value value) {
    add(b.getRow(value.getType()).spell() + " " + name.str(), value);
  }

  void addMask(Value value) {
    mask = value.getType();
    addRow("m", value);
  }

  Value createPlain(bool isVolatile) {
    std::string key = isLoad ? "load" : "store";
    if (isVolatile) {
      key += "_volatile";
      qualifier += "volatile ";
    }
    return create(key, isVolatile ? Effect::Write : getEffect(), [&] {
      if (!isVolatile || isWhole())
        return accessAll();
      return accessEach(/*isMasked=*/false, [&](StringRef i) {
        return spellPointer("p") + "[" + i.str() + "]";
      });
    });
  }

  /// If `isPrefix`, no lane that is on follows one that is off.
  Value createMasked(bool isPrefix) {
    std::string key = isLoad ? "masked_load" : "masked_store";
    return create(key + (isPrefix ? "_prefix" : ""), getEffect(), [&] {
      std::string lanes = accessEach(/*isMasked=*/true, [&](StringRef i) {
        return spellPointer("p") + "[" + i.str() + "]";
      });
      if (row.getElementType().isInteger(1))
        return lanes;
      // GCC follows the path for a full mask past the end of an array.
      for (StringRef flag :
           {"-Warray-bounds", "-Wstringop-overread", "-Wstringop-overflow"})
        target.ignoreWarning(flag);
      std::string whole = accessAll() + (isLoad ? "" : "\nreturn;");
      std::string portable;
      std::string isFull = formatv("m.lanes[{0}] != 0", row.getSize() - 1);
      if (!isPrefix) {
        target.include("string.h");
        portable = declareFullMask() + "\n";
        isFull =
            formatv("!memcmp(&m, &all, {0} * sizeof m.lanes[0])", row.getSize())
                .str();
      }
      portable += "if (__builtin_expect(" + isFull + ", 1)) {\n";
      for (StringRef line : llvm::split(whole, '\n'))
        portable += "  " + line.str() + "\n";
      return preferBuiltin(isLoad ? "load" : "store", "",
                           portable + "}\n" + lanes);
    });
  }

  /// `indices` count from the pointer. Without them, `x` holds addresses.
  Value createIndexed(Value indices) {
    StringRef kind = isLoad ? "gather" : "scatter";
    if (!indices)
      return create(kind, getEffect(), [&] {
        return accessEach(/*isMasked=*/true, [&](StringRef i) {
          return "*" + spellPointer("x.lanes[" + i.str() + "]");
        });
      });

    Type index = getElementTypeOrSelf(indices);
    return create(kind.str() + "_" + getTypeKey(index), getEffect(), [&] {
      std::string lanes = accessEach(/*isMasked=*/true, [&](StringRef i) {
        return spellPointer("p") + "[x.lanes[" + i.str() + "]]";
      });
      // The scatter of Clang 22 scales an index by the size of the index.
      if (row.getElementType().isInteger(1) ||
          (!isLoad && !haveSameSize(index, row.getLaneType())))
        return lanes;
      return preferBuiltin(kind, target.spell(index), lanes);
    });
  }

private:
  Effect getEffect() const { return isLoad ? Effect::Read : Effect::Write; }

  bool isWhole() const {
    return isAligned && row.getSize() == row.getNumLanes();
  }

  void add(std::string parameter, Value operand) {
    parameters.push_back(std::move(parameter));
    operands.push_back(operand);
  }

  Value create(StringRef key, Effect effect,
               function_ref<std::string()> getBody) {
    std::string suffix = isAligned ? "" : "_unaligned";
    if (mask)
      suffix += "_" + getTypeKey(getElementTypeOrSelf(mask));
    std::string name =
        row.define(key.str() + suffix, isLoad ? row.spell() : "void",
                   llvm::join(parameters, ", "), getBody);
    return createCall(b, b.getLoc(), isLoad ? row.getType() : VectorType(),
                      name, operands, effect);
  }

  /// Casts `address` to a pointer to elements.
  std::string spellPointer(const std::string &address) {
    Type element = row.getElementType();
    if (isa<PtrType>(element))
      element = row.getLaneType();
    std::string type =
        target.define("unaligned_" + getTypeKey(element), [&](StringRef name) {
          return formatv("typedef {0} {1} __attribute__((aligned(1), "
                         "may_alias));",
                         target.spell(element), name)
              .str();
        });
    return formatv("(({0}{1} *){2})", qualifier, type, address);
  }

  std::string accessAll() {
    if (isWhole()) {
      std::string lanes = formatv("*({0}{1} *)p", qualifier, row.spellLanes());
      return isLoad ? row.returnLanes(lanes) : lanes + " = a.lanes;";
    }
    target.include("string.h");
    std::string bytes = formatv("{0} * sizeof({1})", row.getSize(),
                                target.spell(row.getLaneType()));
    if (!isLoad)
      return "memcpy(p, &a, " + bytes + ");";
    return row.spell() + " r = {{0}};\nmemcpy(&r, p, " + bytes +
           ");\nreturn r;";
  }

  std::string accessEach(bool isMasked,
                         function_ref<std::string(StringRef)> getElement) {
    if (isLoad)
      return row.returnEach([&](StringRef i) -> std::string {
        std::string lane = row.toLane(getElement(i));
        if (!isMasked)
          return lane;
        return formatv("m.lanes[{0}] ? {1} : a.lanes[{0}]", i, lane);
      });
    return formatv("for (int i = 0; i < {0}; ++i)\n  {1}{2} = {3};",
                   row.getSize(), isMasked ? "if (m.lanes[i])\n    " : "",
                   getElement("i"), row.fromLane("a.lanes[i]"));
  }

  /// Declares `all`, the mask that is on but for the lanes past the row.
  std::string declareFullMask() {
    SmallVector<StringRef> lanes(row.getSize(), "-1");
    return b.getRow(mask).spell() + " all = {{" + llvm::join(lanes, ", ") +
           "}};";
  }

  /// Returns a body that uses `__builtin_masked_` and `kind` if there is one,
  /// with indices of the type `index` if that is not empty.
  std::string preferBuiltin(StringRef kind, StringRef index,
                            const std::string &portable) {
    if (!isAligned)
      return portable;
    std::string builtin = "__builtin_masked_" + kind.str();
    std::string lane = target.spell(row.getLaneType()), text;
    auto declare = [&](StringRef scalar, StringRef name) {
      text +=
          formatv("typedef {0} {1} __attribute__((ext_vector_type({2})));\n",
                  scalar, name, row.getNumLanes())
              .str();
    };
    declare("bool", "Mask");
    declare(lane, "Lanes");
    bool isPadded = row.getSize() != row.getNumLanes();
    if (isPadded)
      text += declareFullMask() + "\n";
    text += formatv("Mask on = __builtin_convertvector(m.lanes{0}, Mask);\n",
                    isPadded ? " & all.lanes" : "")
                .str();
    std::string call = builtin + "(on, ";
    if (!index.empty()) {
      declare(index, "Indices");
      call += "(Indices)x.lanes, ";
    }
    std::string pointer = "(" + qualifier + lane + " *)p";
    if (isLoad)
      text += row.returnLanes("(" + row.spellLanes() + ")" + call + pointer +
                              ", (Lanes)a.lanes)");
    else
      text += call + "(Lanes)a.lanes, " + pointer + ");";
    return formatv("#if {0}\n{1}\n#else\n{2}\n#endif",
                   spellHasBuiltin(target, builtin), text, portable);
  }

  RowBuilder &b;
  CTarget &target;
  Row row;
  Type mask;
  bool isLoad, isAligned;
  std::string qualifier;
  SmallVector<std::string> parameters;
  SmallVector<Value> operands;
};
} // namespace

/// Returns true if `mask` compares rising numbers with one bound, as those of a
/// `vector.create_mask` and of a transfer do.
static bool isPrefixMask(Value mask) {
  auto compare = mask.getDefiningOp<arith::CmpIOp>();
  DenseIntElementsAttr positions;
  if (!compare || compare.getPredicate() != arith::CmpIPredicate::slt ||
      !matchPattern(compare.getLhs(), m_Constant(&positions)))
    return false;
  auto bound = compare.getRhs().getDefiningOp<vector::BroadcastOp>();
  return bound && !isa<VectorType>(bound.getSourceType()) &&
         llvm::is_sorted(
             llvm::to_vector(positions.getValues<APInt>()),
             [](const APInt &lhs, const APInt &rhs) { return lhs.slt(rhs); });
}

bool ptr_to_emitc::isRowAccess(Operation *op) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<ptr::LoadOp, ptr::StoreOp>(
          [](auto access) { return !!getAccessedType(access); })
      .Case<ptr::ElementPtrOp>(isIndexing)
      .Default(isa<ptr::GatherOp, ptr::MaskedLoadOp, ptr::MaskedStoreOp,
                   ptr::ScatterOp>(op));
}

Value ptr_to_emitc::lowerRowAccess(RowBuilder &b, Operation *op,
                                   function_ref<Value(Value)> getRow) {
  auto lowerMasked = [&](auto masked, Value address, Value data) {
    Access access(b, data.getType(), /*isLoad=*/op->getNumResults() != 0,
                  masked.getAlignment());
    bool isIndexed = isa<VectorType>(address.getType());
    Value indices;
    if (!isIndexed) {
      access.addPointer(address);
    } else if (auto element = address.getDefiningOp<ptr::ElementPtrOp>()) {
      indices = getRow(element.getIndex());
      access.addPointer(element.getBase());
      access.addRow("x", indices);
    } else {
      access.addRow("x", getRow(address));
    }
    bool isPrefix = isPrefixMask(masked.getMask());
    Value mask = getRow(masked.getMask());
    access.addMask(isPrefix ? b.getWideMask(mask) : mask);
    access.addRow("a", getRow(data));
    return isIndexed ? access.createIndexed(indices)
                     : access.createMasked(isPrefix);
  };
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](ptr::LoadOp load) {
        Access access(b, load.getType(), /*isLoad=*/true, load.getAlignment());
        access.addPointer(load.getPtr());
        return access.createPlain(load.getVolatile_());
      })
      .Case([&](ptr::StoreOp store) {
        Access access(b, store.getValue().getType(), /*isLoad=*/false,
                      store.getAlignment());
        access.addPointer(store.getPtr());
        access.addRow("a", getRow(store.getValue()));
        return access.createPlain(store.getVolatile_());
      })
      .Case([&](ptr::MaskedLoadOp load) {
        return lowerMasked(load, load.getPtr(), load.getPassthrough());
      })
      .Case([&](ptr::MaskedStoreOp store) {
        return lowerMasked(store, store.getPtr(), store.getValue());
      })
      .Case([&](ptr::GatherOp load) {
        return lowerMasked(load, load.getPtrs(), load.getPassthrough());
      })
      .Case([&](ptr::ScatterOp store) {
        return lowerMasked(store, store.getPtrs(), store.getValue());
      })
      .Default(Value());
}
