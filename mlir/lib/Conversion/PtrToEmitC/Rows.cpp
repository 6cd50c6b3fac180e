//===- Rows.cpp - 1-D vectors in C ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A row wraps a vector of GNU C. How such a vector of more than 16 bytes is
// passed depends on the target features, and compilers warn about that. It is
// put in a union with an array, which is always passed in memory.
//
// Each computation is an inline function, after whose inlining the wrappers are
// gone. It uses the operators of vectors where they do the job. Otherwise it
// lists the lanes, which compilers put together again.
//
//===----------------------------------------------------------------------===//

#include "Rows.h"
#include "Numbers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using llvm::formatv;

/// A longer row is computed in a loop.
static constexpr int64_t kMaxListedLanes = 64;

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

Type ptr_to_emitc::convertVectorType(CTarget &target, VectorType type) {
  Type element = type.getElementType();
  if (type.isScalable() || !target.convertType(element) ||
      (!element.isIntOrIndexOrFloat() && !isa<PtrType>(element)))
    return {};
  if (ptr::isFatPointer(element))
    return {};
  Row row(target, type);
  if (type.getRank() <= 1)
    return emitc::OpaqueType::get(type.getContext(), row.spell());

  std::string key = "vector_";
  for (int64_t size : type.getShape().drop_back())
    key += llvm::itostr(size) + "x";
  std::string name = target.define(key + row.getKey(), [&](StringRef name) {
    return formatv("typedef struct {{\n  {0} rows[{1}];\n} {2};", row.spell(),
                   type.getNumElements() / row.getSize(), name)
        .str();
  });
  return emitc::OpaqueType::get(type.getContext(), name);
}

Row::Row(CTarget &target, Type vectorType)
    : target(target), type(cast<VectorType>(vectorType)) {
  if (type.getRank() != 1)
    type = VectorType::get(type.getRank() ? type.getShape().back() : 1,
                           type.getElementType());
}

int64_t Row::getNumLanes() const { return llvm::PowerOf2Ceil(getSize()); }

Type Row::getLaneType() const {
  if (getElementType().isInteger(1))
    return IntegerType::get(type.getContext(), 8);
  if (isa<PtrType>(getElementType()))
    return IndexType::get(type.getContext());
  return getElementType();
}

std::string Row::getKey() const {
  return llvm::itostr(getSize()) + "x" +
         getTypeKey(isa<PtrType>(getElementType()) ? getLaneType()
                                                   : getElementType());
}

std::string Row::spell() const {
  return target.define("vector_" + getKey(), [&](StringRef name) {
    if (getNumLanes() * getStorageWidth(getLaneType()) <= 128)
      return formatv("typedef struct {{\n  {0} lanes;\n} {1};", spellLanes(),
                     name)
          .str();
    return formatv("typedef union {{\n  {0} lanes;\n  {1} memory[{2}];\n} {3};",
                   spellLanes(), target.spell(getLaneType()), getNumLanes(),
                   name)
        .str();
  });
}

std::string Row::spellLanes() const {
  return spellLanes(target.spell(getLaneType()));
}

std::string Row::spellLanes(StringRef scalar) const {
  std::string key = formatv("{0}_x{1}", scalar.ltrim('_'), getNumLanes());
  return target.define(key, [&](StringRef name) {
    return formatv("typedef {0} {1} __attribute__((\n"
                   "    vector_size({2} * sizeof({0})), aligned(sizeof({0})), "
                   "may_alias));",
                   scalar, name, getNumLanes())
        .str();
  });
}

std::string Row::spellIntegerLanes(bool isSigned) const {
  return spellLanes(spellInteger(target, getLaneType(), isSigned));
}

std::string Row::toLane(StringRef element) const {
  if (getElementType().isInteger(1))
    return formatv("(int8_t)-(int8_t){0}", element);
  return formatv("({0}){1}", target.spell(getLaneType()), element);
}

std::string Row::fromLane(StringRef lane) const {
  return getElementType().isInteger(1) ? ("(" + lane + " != 0)").str()
                                       : lane.str();
}

std::string Row::returnLanes(StringRef lanes) const {
  return spell() + " r = {" + lanes.str() + "};\nreturn r;";
}

std::string
Row::returnEach(function_ref<std::string(StringRef)> getLane) const {
  if (getSize() > kMaxListedLanes)
    return spell() + " r = {{0}};\nfor (int i = 0; i < " +
           llvm::itostr(getSize()) + "; ++i)\n  r.lanes[i] = " + getLane("i") +
           ";\nreturn r;";
  std::string list;
  for (int64_t i = 0; i < getSize(); ++i) {
    std::string lane = getLane(llvm::itostr(i));
    list += (i ? "," : "") + ((lane.size() > 4 ? "\n    "
                               : i             ? " "
                                               : "") +
                              lane);
  }
  return returnLanes("{" + list + "}");
}

std::string Row::define(StringRef key, StringRef result, StringRef parameters,
                        function_ref<std::string()> getBody) const {
  return defineFunction(target, key.str() + "_" + getKey(),
                        "__attribute__((always_inline))\n" + result.str(),
                        parameters, getBody);
}

//===----------------------------------------------------------------------===//
// Elementwise functions
//===----------------------------------------------------------------------===//

/// Returns true if the operators of GNU C compute with such rows.
static bool hasOperators(const Row &row) {
  Type element = row.getElementType();
  return element.isIntOrIndex() ? getStorageWidth(element) <= 64
                                : isNativeNumber(element);
}

static bool hasOperators(const Formula &formula, ArrayRef<Row> operands,
                         const Row &result) {
  if (formula.kind == Formula::Scalar || formula.kind == Formula::Library)
    return false;
  return formula.kind == Formula::Bitcast ||
         (hasOperators(result) && llvm::all_of(operands, [](const Row &row) {
            return hasOperators(row);
          }));
}

/// Takes the bits of `lhs` where those of `mask` are set, and else of `rhs`.
static std::string blend(const Row &row, StringRef mask, StringRef lhs,
                         StringRef rhs) {
  return formatv(
      "{0} m = ({0})({2});\n{1}", row.spellIntegerLanes(true),
      row.returnLanes(formatv("({0})((m & ({1}){2}) | (~m & ({1}){3}))",
                              row.spellLanes(), row.spellIntegerLanes(true),
                              lhs, rhs)
                          .str()),
      mask);
}

namespace {
/// Writes the body of a function on rows, whose parameters are `a`, `b` and
/// `c`.
class RowWriter {
public:
  RowWriter(CTarget &target, ArrayRef<Row> operands, const Row &result)
      : target(target), operands(operands), result(result) {}

  std::string write(const Formula &formula) {
    if (hasOperators(formula, operands, result))
      return formula.pragmas + useOperators(formula);

    std::string scalar = defineScalarFunction(
        target, formula,
        llvm::map_to_vector(
            operands, [](const Row &row) { return row.getElementType(); }),
        result.getElementType());
    std::string lanes = result.returnEach([&](StringRef i) {
      SmallVector<std::string> arguments;
      for (auto [index, row] : llvm::enumerate(operands))
        arguments.push_back(
            row.fromLane(getLanes(index) + "[" + i.str() + "]"));
      std::string value = scalar + "(" + llvm::join(arguments, ", ") + ")";
      return result.getElementType().isInteger(1) ? result.toLane(value)
                                                  : value;
    });
    if (!StringRef(formula.builtinText).contains("elementwise") ||
        !hasOperators(result))
      return lanes;
    return formatv("#if {0}\n(void){1};\n{2}\n#else\n{3}\n#endif",
                   formula.hasBuiltin, scalar,
                   result.returnLanes(expand(formula.builtinText)), lanes);
  }

private:
  static std::string getLanes(size_t index) {
    return static_cast<char>('a' + index) + std::string(".lanes");
  }

  /// Extends the bits that each of `lanes` has as an integer of `row`.
  static std::string extend(const Row &row, StringRef lanes, bool isSigned) {
    std::string type = row.spellIntegerLanes(isSigned);
    unsigned padding = getPadding(row.getElementType());
    if (!padding)
      return formatv("({0}){1}", type, lanes);
    return formatv("(({0})(({1}){2} << {3}) >> {3})", type,
                   row.spellIntegerLanes(/*isSigned=*/false), lanes, padding);
  }

  std::string getValue(size_t index) {
    Type element = operands[index].getElementType();
    if (isa<FloatType>(element) || element.isInteger(1) ||
        (!element.isUnsignedInteger() && !getPadding(element)))
      return getLanes(index);
    return extend(operands[index], getLanes(index), /*isSigned=*/true);
  }

  std::string expand(StringRef text) {
    const Row &first = operands.front();
    return expandFormula(text, [&](char key) -> std::string {
      if (llvm::isDigit(key))
        return getLanes(key - '0');
      if (key >= 'a' && key <= 'c')
        return getValue(key - 'a');
      switch (key) {
      case 'A':
      case 'B':
        return extend(first, getLanes(key - 'A'), /*isSigned=*/false);
      case 'x':
      case 'y':
        return "(" + first.spellIntegerLanes(/*isSigned=*/true) + ")" +
               getLanes(key - 'x');
      case 'U':
        return first.spellIntegerLanes(/*isSigned=*/false);
      case 'W':
        return spellWidth(first.getElementType());
      default:
        assert(key == 'M' && "the placeholder is for scalars");
        if (first.getElementType().isIndex())
          return "(8 * sizeof(size_t) - 1)";
        return llvm::utostr(getStorageWidth(first.getElementType()) - 1);
      }
    });
  }

  /// Returns `lanes`, wrapped to the type of the result.
  std::string finish(const std::string &lanes, bool isWrapped = false) {
    std::string value = "(" + lanes + ")";
    Type element = result.getElementType();
    if (!isWrapped && element.isIntOrIndex() && getPadding(element))
      value = extend(result, value, /*isSigned=*/true);
    return result.returnLanes("(" + result.spellLanes() + ")" + value);
  }

  std::string convert(StringRef lanes, StringRef type) {
    return finish(
        formatv("__builtin_convertvector({0}, {1})", lanes, type).str());
  }

  std::string useOperators(const Formula &formula) {
    std::string text = expand(formula.text);
    const Row &first = operands.front();
    switch (formula.kind) {
    case Formula::Lanewise:
      return finish(text);
    case Formula::Bitwise:
    case Formula::Predicate:
      return finish(text, /*isWrapped=*/true);
    case Formula::Choice:
      return blend(result, text, getLanes(0), getLanes(1));
    case Formula::Bitcast:
      return finish(getLanes(0), /*isWrapped=*/true);
    case Formula::Conversion:
      return convert(text, result.spellLanes());
    case Formula::ToSigned:
    case Formula::ToUnsigned:
      return convert(
          formatv("({0})(({1})({2}) & ({1})a.lanes)", first.spellLanes(),
                  first.spellIntegerLanes(/*isSigned=*/true), text)
              .str(),
          result.spellIntegerLanes(formula.kind == Formula::ToSigned));
    case Formula::Scalar:
    case Formula::Library:
      break;
    }
    llvm_unreachable("the formula is for scalars");
  }

  CTarget &target;
  ArrayRef<Row> operands;
  const Row &result;
};
} // namespace

//===----------------------------------------------------------------------===//
// RowBuilder
//===----------------------------------------------------------------------===//

/// Returns the integer type that is as wide as the lanes of `row`.
static Type getIntegerLaneType(const Row &row) {
  Type lane = row.getLaneType();
  if (lane.isIndex())
    return lane;
  return IntegerType::get(lane.getContext(), getStorageWidth(lane));
}

Value RowBuilder::call(Type type, StringRef callee, ValueRange operands) {
  return createCall(*this, getLoc(), type, callee, operands);
}

Value RowBuilder::toValue(OpFoldResult position) {
  if (auto value = dyn_cast<Value>(position))
    return value;
  return arith::ConstantIndexOp::create(*this, *getConstantIntValue(position));
}

Value RowBuilder::toNumber(Value scalar) {
  if (!isa<PtrType>(scalar.getType()))
    return scalar;
  return ptr::CastIntOp::create(*this, getIndexType(), scalar);
}

Value RowBuilder::fromNumber(Value number, Type element) {
  if (!isa<PtrType>(element))
    return number;
  return ptr::CastIntOp::create(*this, element, number);
}

/// Returns the type of what `toNumber` gives for an element of `row`.
static Type getNumberType(const Row &row) {
  return isa<PtrType>(row.getElementType()) ? row.getLaneType()
                                            : row.getElementType();
}

/// Returns a call that makes `row`, which has one lane, from the text `lane`.
/// G++ 12 crashes on a subscript of a constant literal of such a type.
static std::string spellOneLane(CTarget &target, const Row &row,
                                StringRef lane) {
  std::string name =
      row.define("make", row.spell(), target.spell(row.getLaneType()) + " a",
                 [&] { return row.returnLanes("{a}"); });
  return name + "(" + lane.str() + ")";
}

Value RowBuilder::createRow(const Row &row, ArrayRef<Lane> lanes) {
  Value first = lanes.front().source;
  bool isWhole = first && isa<VectorType>(first.getType()) &&
                 getRow(first.getType()).getSize() == row.getSize();
  bool isSplat = first && lanes.size() > 1;
  for (auto [index, lane] : llvm::enumerate(lanes)) {
    isWhole &=
        lane.source == first && lane.position == static_cast<int64_t>(index);
    isSplat &= lane.source == first && lane.position == lanes.front().position;
  }
  if (isWhole)
    return first;
  if (isSplat)
    return createSplat(
        row, isa<VectorType>(first.getType())
                 ? createExtract(first, getIndexAttr(lanes.front().position))
                 : first);

  SmallVector<std::string> texts;
  SmallVector<Value> operands;
  for (const Lane &lane : lanes) {
    if (!lane.source) {
      texts.push_back(row.toLane("0"));
    } else if (isa<VectorType>(lane.source.getType())) {
      texts.push_back("{}.lanes[" + llvm::itostr(lane.position) + "]");
      operands.push_back(lane.source);
    } else {
      texts.push_back(row.toLane("{}"));
      operands.push_back(toNumber(lane.source));
    }
  }
  if (row.getSize() == 1)
    return createExpression(*this, getLoc(), row.getType(),
                            spellOneLane(target, row, texts.front()), operands);
  // A format only has escapes if it has operands.
  return createExpression(*this, getLoc(), row.getType(),
                          "((" + row.spell() + ")" +
                              (operands.empty() ? "{{" : "{{{{") +
                              llvm::join(texts, ", ") + "}})",
                          operands);
}

Value RowBuilder::createConstant(const Row &row, ArrayRef<APInt> bits) {
  Type lane = row.getLaneType();
  auto spellLane = [&](const APInt &value) {
    return target.spell(lane, value.getBitWidth() == 1 ? value.sext(8) : value);
  };
  if (row.getSize() == 1)
    return createExpression(*this, getLoc(), row.getType(),
                            spellOneLane(target, row, spellLane(bits.front())),
                            {});
  // The lanes that are left out are zeros.
  while (bits.size() > 1 && bits.back().isZero())
    bits = bits.drop_back();
  return createExpression(
      *this, getLoc(), row.getType(),
      "((" + row.spell() + "){{" +
          llvm::join(llvm::map_to_vector(bits, spellLane), ", ") + "}})",
      {});
}

Value RowBuilder::createSplat(const Row &row, Value scalar) {
  std::string name = row.define(
      "splat", row.spell(), target.spell(getNumberType(row)) + " a", [&] {
        return target.spell(row.getLaneType()) + " b = " + row.toLane("a") +
               ";\n" + row.returnEach([](StringRef) { return "b"; });
      });
  return call(row.getType(), name, toNumber(scalar));
}

Value RowBuilder::createExtract(Value source, OpFoldResult position) {
  Row row = getRow(source.getType());
  Type type = getNumberType(row);
  // A position that is out of bounds gives poison, and must not be accessed.
  int64_t mask = row.getNumLanes() - 1;
  if (std::optional<int64_t> index = getConstantIntValue(position))
    return fromNumber(
        createExpression(
            *this, getLoc(), type,
            row.fromLane("{}.lanes[" + llvm::itostr(*index & mask) + "]"),
            source),
        row.getElementType());
  std::string name = row.define(
      "extract", target.spell(type), row.spell() + " a, ptrdiff_t i", [&] {
        return "return " +
               row.fromLane("a.lanes[i & " + llvm::itostr(mask) + "]") + ";";
      });
  return fromNumber(call(type, name, {source, toValue(position)}),
                    row.getElementType());
}

Value RowBuilder::createInsert(Value scalar, Value dest,
                               OpFoldResult position) {
  Row row = getRow(dest.getType());
  std::string name =
      row.define("insert", row.spell(),
                 formatv("{0} a, {1} b, ptrdiff_t i",
                         target.spell(getNumberType(row)), row.spell())
                     .str(),
                 [&] {
                   return formatv("b.lanes[i & {0}] = {1};\nreturn b;",
                                  row.getNumLanes() - 1, row.toLane("a"))
                       .str();
                 });
  return call(row.getType(), name, {toNumber(scalar), dest, toValue(position)});
}

/// Converts a row whose lanes are 0 or -1 to one with other such lanes.
Value RowBuilder::resize(Value mask, Type lane) {
  Row from = getRow(mask.getType());
  Row to = getRow(from.getType().clone(lane));
  if (from.getType() == to.getType())
    return mask;
  std::string name =
      to.define("resize_" + getTypeKey(from.getElementType()), to.spell(),
                from.spell() + " a", [&] {
                  return to.returnLanes("__builtin_convertvector(a.lanes, " +
                                        to.spellLanes() + ")");
                });
  return call(to.getType(), name, mask);
}

Value RowBuilder::createSelect(Value condition, Value lhs, Value rhs) {
  Row row = getRow(lhs.getType());
  if (!isa<VectorType>(condition.getType()))
    return emitc::ConditionalOp::create(*this, row.getType(), condition, lhs,
                                        rhs);
  Value mask = resize(getWideMask(condition), getIntegerLaneType(row));
  std::string name =
      row.define("select", row.spell(),
                 formatv("{0} a, {1} b, {1} c", getRow(mask.getType()).spell(),
                         row.spell())
                     .str(),
                 [&] { return blend(row, "a.lanes", "b.lanes", "c.lanes"); });
  return call(row.getType(), name, {mask, lhs, rhs});
}

Value RowBuilder::createElementwise(const Formula &formula, const Row &result,
                                    ValueRange operands) {
  auto narrow = [&](Value wide) {
    Value mask = resize(wide, result.getElementType());
    wideMasks[mask] = wide;
    return mask;
  };
  if (formula.kind == Formula::Bitwise) {
    Value lhs = wideMasks.lookup(operands[0]);
    Value rhs = wideMasks.lookup(operands[1]);
    if (lhs && rhs && lhs.getType() == rhs.getType())
      return narrow(
          createElementwise(formula, getRow(lhs.getType()), {lhs, rhs}));
  }

  SmallVector<Row> rows;
  SmallVector<std::string> parameters;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    rows.push_back(getRow(operand.getType()));
    parameters.push_back(rows.back().spell() + " " +
                         static_cast<char>('a' + index));
  }
  // A comparison gives lanes that are as wide as those of its operands.
  bool isWide =
      formula.kind == Formula::Predicate && hasOperators(formula, rows, result);
  Row computed =
      isWide ? getRow(result.getType().clone(getIntegerLaneType(rows.front())))
             : result;

  std::string key = formula.name;
  for (const Row &row : rows)
    if (row.getType() != computed.getType() &&
        !StringRef(key).ends_with("_" + row.getKey()))
      key += "_" + row.getKey();
  std::string name =
      computed.define(key, computed.spell(), llvm::join(parameters, ", "), [&] {
        return RowWriter(target, rows, computed).write(formula);
      });
  Value value = call(computed.getType(), name, operands);
  return isWide ? narrow(value) : value;
}
