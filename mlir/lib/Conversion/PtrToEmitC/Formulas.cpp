//===- Formulas.cpp - The arith and index ops in C ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// MLIR gives poison where C has undefined behavior, and a program may discard
// poison. So integers wrap in unsigned types that are at least as wide as
// `int`, the amount of a shift is masked, and only a float that is in range is
// converted to an integer. A condition has no `&&` or `||`, whose branches
// would keep a compiler from vectorizing the loop around it.
//
//===----------------------------------------------------------------------===//

#include "Formulas.h"
#include "Numbers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace mlir;
using namespace mlir::ptr_to_emitc;
using llvm::formatv;

namespace {
/// The formula of an op of the arith dialect, and of its twin in the index
/// dialect.
struct Entry {
  StringLiteral arithName, indexName;
  Formula::Kind kind;
  StringLiteral text;
};
} // namespace

static constexpr Entry kEntries[] = {
    {"addi", "add", Formula::Lanewise, "$A + $B"},
    {"subi", "sub", Formula::Lanewise, "$A - $B"},
    {"muli", "mul", Formula::Lanewise, "$A * $B"},
    {"divsi", "divs", Formula::Scalar, "$a / $b"},
    {"divui", "divu", Formula::Scalar, "$A / $B"},
    {"remsi", "rems", Formula::Scalar, "$b == -1 ? 0 : $a % $b"},
    {"remui", "remu", Formula::Scalar, "$A % $B"},
    {"ceildivsi", "ceildivs", Formula::Scalar,
     "$a / $b + (($a % $b != 0) & (($a ^ $b) >= 0))"},
    {"ceildivui", "ceildivu", Formula::Scalar, "$A / $B + ($A % $B != 0)"},
    {"floordivsi", "floordivs", Formula::Scalar,
     "$a / $b - (($a % $b != 0) & (($a ^ $b) < 0))"},
    {"andi", "and", Formula::Bitwise, "$0 & $1"},
    {"ori", "or", Formula::Bitwise, "$0 | $1"},
    {"xori", "xor", Formula::Bitwise, "$0 ^ $1"},
    {"shli", "shl", Formula::Lanewise, "$A << ($B & $M)"},
    {"shrsi", "shrs", Formula::Lanewise, "$a >> ($B & $M)"},
    {"shrui", "shru", Formula::Lanewise, "$A >> ($B & $M)"},
    {"maxsi", "maxs", Formula::Choice, "$a > $b"},
    {"maxui", "maxu", Formula::Choice, "$A > $B"},
    {"minsi", "mins", Formula::Choice, "$a < $b"},
    {"minui", "minu", Formula::Choice, "$A < $B"},
    {"index_cast", "casts", Formula::Conversion, "$a"},
    {"index_castui", "castu", Formula::Conversion, "$A"},
    {"extsi", "", Formula::Conversion, "$a"},
    {"extui", "", Formula::Conversion, "$A"},
    {"trunci", "", Formula::Conversion, "$a"},
    {"sitofp", "", Formula::Conversion, "$a"},
    {"uitofp", "", Formula::Conversion, "$A"},
    {"extf", "", Formula::Conversion, "$a"},
    {"truncf", "", Formula::Conversion, "$a"},
    {"bitcast", "", Formula::Bitcast, ""},
    {"addf", "", Formula::Lanewise, "$a + $b"},
    {"subf", "", Formula::Lanewise, "$a - $b"},
    {"mulf", "", Formula::Lanewise, "$a * $b"},
    {"divf", "", Formula::Lanewise, "$a / $b"},
    {"negf", "", Formula::Lanewise, "-$a"},
    {"remf", "", Formula::Library, "fmod"},
    {"maximumf", "", Formula::Choice,
     "($a > $b) | ($a != $a) | (($a == $b) & ($y < 0))"},
    {"minimumf", "", Formula::Choice,
     "($a < $b) | ($a != $a) | (($a == $b) & ($x < 0))"},
    {"maxnumf", "", Formula::Choice, "($a >= $b) | ($b != $b)"},
    {"minnumf", "", Formula::Choice, "($a <= $b) | ($b != $b)"},
};

static Formula getIntegerComparison(StringRef predicate) {
  StringRef sign = llvm::StringSwitch<StringRef>(predicate.take_back(2))
                       .Case("eq", "==")
                       .Case("ne", "!=")
                       .Case("lt", "<")
                       .Case("le", "<=")
                       .Case("gt", ">")
                       .Default(">=");
  return {("cmpi_" + predicate).str(), Formula::Predicate,
          predicate.starts_with("s") ? ("$a " + sign + " $b").str()
                                     : ("$A " + sign + " $B").str()};
}

static StringRef getFloatCondition(arith::CmpFPredicate predicate) {
  using Predicate = arith::CmpFPredicate;
  switch (predicate) {
  case Predicate::AlwaysFalse:
    return "($a < $b) & ($a > $b)";
  case Predicate::OEQ:
    return "$a == $b";
  case Predicate::OGT:
    return "$a > $b";
  case Predicate::OGE:
    return "$a >= $b";
  case Predicate::OLT:
    return "$a < $b";
  case Predicate::OLE:
    return "$a <= $b";
  case Predicate::ONE:
    return "($a < $b) | ($a > $b)";
  case Predicate::ORD:
    return "($a == $a) & ($b == $b)";
  case Predicate::UEQ:
    return "(($a < $b) | ($a > $b)) == 0";
  case Predicate::UGT:
    return "($a <= $b) == 0";
  case Predicate::UGE:
    return "($a < $b) == 0";
  case Predicate::ULT:
    return "($a >= $b) == 0";
  case Predicate::ULE:
    return "($a > $b) == 0";
  case Predicate::UNE:
    return "$a != $b";
  case Predicate::UNO:
    return "($a != $a) | ($b != $b)";
  case Predicate::AlwaysTrue:
    return "(($a < $b) & ($a > $b)) == 0";
  }
  llvm_unreachable("unknown predicate");
}

static Formula getFloatToInteger(CTarget &target, Type from, Type to,
                                 bool isSigned) {
  int width = to.getIntOrFloatBitWidth() - isSigned;
  double end = std::ldexp(1.0, width), least = isSigned ? -end : 0;
  // A fraction is cut off, as long as the float has bits for one.
  bool hasFraction = !isSigned || width < (from.isF64() ? 53 : 24);
  return {isSigned ? "fptosi" : "fptoui",
          isSigned ? Formula::ToSigned : Formula::ToUnsigned,
          formatv("($a {0} {1}) & ($a < {2})", hasFraction ? ">" : ">=",
                  spellReal(target, from, hasFraction ? least - 1 : least),
                  spellReal(target, from, end))
              .str()};
}

/// Defines the high half of the product of two unsigned integers that are as
/// wide as the storage of `type`.
static std::string defineHighProduct(CTarget &target, Type type) {
  std::string word = spellInteger(target, type, /*isSigned=*/false);
  auto getBody = [&] {
    std::string halves = formatv(
        "int half = 4 * (int)sizeof a;\n"
        "{0} mask = (({0})1 << half) - 1;\n"
        "{0} low = (a >> half) * (b & mask) + ((a & mask) * (b & mask) >> "
        "half);\n"
        "{0} middle = (a & mask) * (b >> half) + (low & mask);\n"
        "return (a >> half) * (b >> half) + (low >> half) + (middle >> half);",
        word);
    if (getStorageWidth(type) > 64)
      return halves;
    return formatv("#ifdef __SIZEOF_INT128__\n"
                   "return ({0})((__uint128_t)a * b >> 8 * sizeof a);\n"
                   "#else\n{1}\n#endif",
                   word, halves)
        .str();
  };
  return defineFunction(target, "high_product_" + word, word,
                        word + " a, " + word + " b", getBody);
}

static Formula getHighProduct(CTarget &target, Type type, bool isSigned) {
  StringRef name = isSigned ? "mulsi_high" : "mului_high";
  if (getStorageWidth(type) <= 32)
    return {name, Formula::Scalar,
            isSigned ? "(int64_t)$a * $b >> $W" : "(uint64_t)$A * $B >> $W"};
  std::string text = formatv("{0}($A << {1}, $B)",
                             defineHighProduct(target, type), getPadding(type));
  if (isSigned)
    text += " - ($a < 0 ? $B : 0) - ($b < 0 ? $A : 0)";
  return {name, Formula::Scalar, text};
}

/// Lets Clang do what the fastmath flags of `op` allow.
static void addFastMath(Formula &formula, Operation *op) {
  if (!isa<arith::AddFOp, arith::SubFOp, arith::MulFOp>(op))
    return;
  auto attr = cast<arith::ArithFastMathInterface>(op).getFastMathFlagsAttr();
  arith::FastMathFlags flags =
      attr ? attr.getValue() : arith::FastMathFlags::none;
  std::string options;
  if (bitEnumContainsAll(flags, arith::FastMathFlags::contract)) {
    formula.name += "_contract";
    options += " contract(fast)";
  }
  if (bitEnumContainsAll(flags, arith::FastMathFlags::reassoc)) {
    formula.name += "_reassoc";
    options += " reassociate(on)";
  }
  if (!options.empty())
    formula.pragmas =
        "#ifdef __clang__\n#pragma clang fp" + options + "\n#endif\n";
}

/// The lowering of TOSA leaves such casts around its unsigned integers.
static bool changesSignedness(Operation *op) {
  if (!isa<UnrealizedConversionCastOp>(op) || op->getNumOperands() != 1 ||
      op->getNumResults() != 1)
    return false;
  Type from = op->getOperand(0).getType(), to = op->getResult(0).getType();
  auto fromInteger = dyn_cast<IntegerType>(getElementTypeOrSelf(from));
  return fromInteger &&
         getElementTypeOrSelf(to).isInteger(fromInteger.getWidth()) &&
         succeeded(verifyCompatibleShape(from, to));
}

std::optional<Formula> ptr_to_emitc::getFormula(CTarget &target,
                                                OpResult result) {
  Operation *op = result.getOwner();
  Type type = getElementTypeOrSelf(result.getType());
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return getIntegerComparison(stringifyEnum(compare.getPredicate()));
  if (auto compare = dyn_cast<index::CmpOp>(op))
    return getIntegerComparison(stringifyEnum(compare.getPred()));
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    return Formula(("cmpf_" + stringifyEnum(compare.getPredicate())).str(),
                   Formula::Predicate,
                   getFloatCondition(compare.getPredicate()));
  if (isa<arith::FPToSIOp, arith::FPToUIOp>(op))
    return getFloatToInteger(target, getElementTypeOrSelf(op->getOperand(0)),
                             type, isa<arith::FPToSIOp>(op));
  if (isa<index::SizeOfOp>(op))
    return Formula("width", Formula::Scalar, "$W");
  if (changesSignedness(op))
    return Formula("cast", Formula::Conversion, "$a");

  StringRef dialect = op->getName().getDialectNamespace();
  StringRef name = op->getName().stripDialect();
  if (dialect == "math")
    return getMathFormula(target, result);
  if (isa<arith::MulSIExtendedOp, arith::MulUIExtendedOp>(op)) {
    if (result.getResultNumber() == 1)
      return getHighProduct(target, type, isa<arith::MulSIExtendedOp>(op));
    name = "muli";
  }
  const Entry *entry = llvm::find_if(kEntries, [&](const Entry &candidate) {
    return (dialect == "arith" && candidate.arithName == name) ||
           (dialect == "index" && candidate.indexName == name);
  });
  if (entry == std::end(kEntries))
    return std::nullopt;
  Formula formula(entry->arithName, entry->kind, entry->text);
  addFastMath(formula, op);
  // LLVM knows how to vectorize a reduction by one of these.
  if (formula.kind == Formula::Choice && isa<FloatType>(type)) {
    std::string builtin = "__builtin_elementwise_" + name.drop_back().str();
    formula.hasBuiltin = spellHasBuiltin(target, builtin);
    formula.builtinText = builtin + "($a, $b)";
  }
  return formula;
}

std::string
ptr_to_emitc::expandFormula(StringRef text,
                            function_ref<std::string(char)> getText) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '$')
      result += getText(text[++i]);
    else
      result += text[i];
  }
  return result;
}

namespace {
/// Writes the body of a function on scalars, whose parameters are `a`, `b` and
/// `c`.
class ScalarWriter {
public:
  ScalarWriter(CTarget &target, ArrayRef<Type> operands, Type result)
      : target(target), operands(operands), result(result),
        integer(operands.empty() ? result : operands.back()),
        real(Float32Type::get(result.getContext())) {
    if (!operands.empty() && operands.front().isF64())
      real = operands.front();
  }

  std::string write(const Formula &formula) {
    std::string body = formula.pragmas;
    for (auto [index, type] : llvm::enumerate(operands))
      if (isWidened(type) && formula.kind != Formula::Bitcast)
        body += formatv("float {0} = {1};\n", getValue(index),
                        spellWidened(target, type, getName(index)))
                    .str();
    std::string portable = expand(formula.setup);
    if (usesMask(formula))
      portable += formatv("{0} mask = -({0})({1});",
                          target.spell(getBitsType()), expand(formula.text))
                      .str();
    portable += "\nreturn " + getResult(formula) + ";";
    if (formula.builtinText.empty())
      return body + portable;
    return body + formatv("#if {0}\nreturn {1};\n#else\n{2}\n#endif",
                          formula.hasBuiltin,
                          finish(expand(formula.builtinText)), portable)
                      .str();
  }

  static std::string getName(size_t index) {
    return std::string(1, static_cast<char>('a' + index));
  }

private:
  static bool isWidened(Type type) {
    return isa<FloatType>(type) && !isNativeNumber(type);
  }

  std::string getInteger(Type type, bool isSigned) {
    return spellInteger(target, type, isSigned, /*minWidth=*/32);
  }

  /// Extends the bits that `value` has as an integer of `type`.
  std::string extend(Type type, StringRef value, bool isSigned) {
    if (type.isInteger(1))
      return (isSigned ? "(-(int32_t)" : "((uint32_t)") + value.str() + ")";
    std::string word = getInteger(type, isSigned);
    unsigned storage = getStorageWidth(type);
    if (getPadding(type)) {
      unsigned shift = std::max(storage, 32u) - type.getIntOrFloatBitWidth();
      return formatv("(({0})(({1}){2} << {3}) >> {3})", word,
                     getInteger(type, /*isSigned=*/false), value, shift);
    }
    if (storage < 32)
      return formatv("({0})({1}){2}", word,
                     spellInteger(target, type, isSigned), value);
    if (isSigned && !type.isUnsignedInteger())
      return value.str();
    return formatv("({0}){1}", word, value);
  }

  std::string getValue(size_t index) {
    Type type = operands[index];
    if (type.isIntOrIndex())
      return extend(type, getName(index), /*isSigned=*/true);
    return (isWidened(type) ? "f" : "") + getName(index);
  }

  std::string expand(StringRef text) {
    return expandFormula(text, [&](char key) -> std::string {
      if (llvm::isDigit(key))
        return getName(key - '0');
      if (key >= 'a' && key <= 'c')
        return getValue(key - 'a');
      switch (key) {
      case 'A':
      case 'B':
        return extend(operands[key - 'A'], getName(key - 'A'),
                      /*isSigned=*/false);
      case 'x':
      case 'y':
        return spellBitcast(target, real, getBitsType(), getValue(key - 'x'));
      case 'U':
        return getInteger(integer, /*isSigned=*/false);
      case 'W':
        return spellWidth(integer);
      case 'M':
        if (integer.isIndex())
          return "(8 * sizeof(size_t) - 1)";
        return llvm::utostr(std::max(getStorageWidth(integer), 32u) - 1);
      case 'F':
        return target.spell(real);
      default:
        assert(key == 'f' && "unknown placeholder");
        target.include("math.h");
        return real.isF32() ? "f" : "";
      }
    });
  }

  /// Wraps or rounds `value` to the type of the result.
  std::string finish(const std::string &value) {
    if (isa<FloatType>(result)) {
      if (!operands.front().isIntOrIndex())
        return spellRounded(target, real, result, value);
      // An integer is rounded twice only if it has more bits than a double.
      Type exact = real;
      if (isNativeNumber(result))
        exact = result;
      else if (getStorageWidth(operands.front()) > 16)
        exact = Float64Type::get(result.getContext());
      return spellRounded(target, exact, result,
                          "(" + target.spell(exact) + ")" + value);
    }
    if (result.isInteger(1))
      return "(" + value + ") & 1";
    std::string wrapped = "(" + value + ")";
    if (getPadding(result))
      wrapped = extend(result, wrapped, !result.isUnsignedInteger());
    return "(" + target.spell(result) + ")" + wrapped;
  }

  /// Chooses between two floats by a mask, as GCC does not vectorize a branch
  /// around a comparison that may trap. Without `rhs`, the other float is 0.
  std::string blend(StringRef lhs, StringRef rhs = "") {
    std::string bits = lhs.str() + " & mask";
    if (!rhs.empty())
      bits = "(" + bits + ") | (" + rhs.str() + " & ~mask)";
    return spellBitcast(target, getBitsType(), real, expand(bits));
  }

  Type getBitsType() {
    return IntegerType::get(real.getContext(), real.getIntOrFloatBitWidth());
  }

  /// Returns true if the text of `formula` is the condition of a `blend`.
  bool usesMask(const Formula &formula) {
    return formula.kind == Formula::ToSigned ||
           formula.kind == Formula::ToUnsigned ||
           (formula.kind == Formula::Choice && result == real);
  }

  std::string getResult(const Formula &formula) {
    std::string text = expand(formula.text);
    switch (formula.kind) {
    case Formula::Library:
      return finish(text + expand(operands.size() == 1   ? "$f($a)"
                                  : operands.size() == 2 ? "$f($a, $b)"
                                                         : "$f($a, $b, $c)"));
    case Formula::Bitwise:
    case Formula::Predicate:
      return text;
    case Formula::Choice:
      return usesMask(formula) ? blend("$x", "$y") : "(" + text + ") ? a : b";
    case Formula::Bitcast:
      text = spellBitcast(target, operands.front(), result, "a");
      return isa<FloatType>(result) ? text : finish(text);
    case Formula::ToSigned:
    case Formula::ToUnsigned:
      return finish("(" +
                    getInteger(result, formula.kind == Formula::ToSigned) +
                    ")" + blend("$x"));
    case Formula::Scalar:
    case Formula::Lanewise:
    case Formula::Conversion:
      return finish(text);
    }
    llvm_unreachable("unknown kind");
  }

  CTarget &target;
  ArrayRef<Type> operands;
  Type result;
  /// The types that `$U` and `$F` speak of.
  Type integer, real;
};
} // namespace

std::string ptr_to_emitc::defineScalarFunction(CTarget &target,
                                               const Formula &formula,
                                               ArrayRef<Type> operands,
                                               Type result) {
  SmallVector<Type> types(operands);
  if (formula.kind != Formula::Predicate)
    types.push_back(result);
  types.erase(llvm::unique(types), types.end());
  std::string key = formula.name;
  for (Type type : types)
    key += "_" + getTypeKey(type);

  SmallVector<std::string> parameters;
  for (auto [index, type] : llvm::enumerate(operands))
    parameters.push_back(target.spell(type) + " " +
                         ScalarWriter::getName(index));
  return defineFunction(
      target, key, target.spell(result),
      operands.empty() ? "void" : llvm::join(parameters, ", "),
      [&] { return ScalarWriter(target, operands, result).write(formula); });
}
