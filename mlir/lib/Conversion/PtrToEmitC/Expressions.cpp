//===- Expressions.cpp - Readable expressions in C ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The other steps make one op for each operator, and the translation would give
// each a variable. This step first erases what is not used. It then walks the
// function once, and turns each operator into text. The text of a constant goes
// to all its uses. That of another value goes to its only use, if that is in
// the same block and nothing in between writes what the text reads. Any other
// text initializes a variable.
//
// An operand also gets a variable where C would change its type or where a
// compiler would warn about valid code, as for a comparison that is always
// true.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// A longer text gets a variable.
static constexpr size_t kMaxLength = 56;

/// Stands for an operand in a text.
static constexpr char kHole = '\1';

namespace {
/// How loosely a text binds. Levels that readers mix up are merged, and so get
/// parentheses.
enum Level { Postfix, Unary, Product, Sum, Comparison, Loose };

struct Text {
  Type type;
  std::string format;
  SmallVector<Value, 2> operands;
  Level level = Postfix;
  bool readsMemory = false, readsVariable = false;
  /// It is a literal of EmitC, such as the name of a global.
  bool isLiteral = false;
  /// A compiler knows the value, which is `integer` if it is one literal.
  bool isConstant = false;
  std::optional<APInt> integer;
  /// A compiler sees that the value has fewer bits than its type.
  bool isLimited = false;
  /// The length of the cast from one pointer to another that it starts with.
  size_t pointerCast = 0;

  bool reads() const { return readsMemory || readsVariable; }
  bool isName() const { return format.size() == 1 && format[0] == kHole; }

  Text &operator<<(StringRef text) {
    format += text;
    return *this;
  }

  /// Appends `part`, in parentheses if it binds more loosely than `limit`.
  Text &add(const Text &part, Level limit) {
    format += part.level > limit ? "(" + part.format + ")" : part.format;
    operands.append(part.operands);
    readsMemory |= part.readsMemory;
    readsVariable |= part.readsVariable;
    return *this;
  }

  /// Returns the format as EmitC takes it.
  std::string escape() const {
    std::string result;
    for (char c : format) {
      if (c == kHole)
        result += "{}";
      else
        result.append(c == '{' && !operands.empty() ? 2 : 1, c);
    }
    return result;
  }
};

/// The numbers of statements before an op that may write.
struct Clock {
  unsigned memory = 0, variables = 0;
};
} // namespace

/// Returns the spelling and the level of `op` if it is a binary operator.
static std::pair<StringRef, Level> getBinaryOperator(Operation *op) {
  using Result = std::pair<StringRef, Level>;
  return llvm::TypeSwitch<Operation *, Result>(op)
      .Case([](emitc::AddOp) { return Result("+", Sum); })
      .Case([](emitc::SubOp) { return Result("-", Sum); })
      .Case([](emitc::MulOp) { return Result("*", Product); })
      .Case([](emitc::DivOp) { return Result("/", Product); })
      .Case([](emitc::RemOp) { return Result("%", Product); })
      .Case([](emitc::BitwiseAndOp) { return Result("&", Loose); })
      .Case([](emitc::BitwiseOrOp) { return Result("|", Loose); })
      .Case([](emitc::BitwiseXorOp) { return Result("^", Loose); })
      .Case([](emitc::BitwiseLeftShiftOp) { return Result("<<", Loose); })
      .Case([](emitc::BitwiseRightShiftOp) { return Result(">>", Loose); })
      .Case([](emitc::LogicalAndOp) { return Result("&&", Loose); })
      .Case([](emitc::LogicalOrOp) { return Result("||", Loose); })
      .Case([](emitc::CmpOp compare) {
        static const char *const kNames[] = {
            "==", "!=", "<", "<=", ">", ">=", "<=>"};
        return Result(kNames[llvm::to_underlying(compare.getPredicate())],
                      Comparison);
      })
      .Default(Result("", Loose));
}

static bool isVariable(Value value) {
  return isa<emitc::LValueType>(value.getType()) &&
         value.getDefiningOp<emitc::VariableOp>();
}

/// Returns true if `op` can become text.
static bool isExpression(Operation *op) {
  if (auto constant = dyn_cast<emitc::ConstantOp>(op))
    return isa<FloatAttr, IntegerAttr>(constant.getValue());
  if (isa<emitc::LoadOp>(op))
    return isVariable(op->getOperand(0));
  if (auto expression = dyn_cast<emitc::OpaqueExpressionOp>(op))
    return !expression.getIsInline();
  return !getBinaryOperator(op).first.empty() ||
         isa<emitc::BitwiseNotOp, emitc::CastOp, emitc::ConditionalOp,
             emitc::LiteralOp, emitc::LogicalNotOp, emitc::UnaryMinusOp>(op);
}

/// Returns true if `op` only gives a value.
static bool isRemovable(Operation *op) {
  if (isa<emitc::OpaqueExpressionOp>(op))
    return getEffect(op) != Effect::Write;
  return isExpression(op) || isa<emitc::ConstantOp, emitc::VariableOp>(op);
}

/// Returns the ops of `function` in order, but not those in an
/// `emitc.expression`.
static SmallVector<Operation *> collectOps(emitc::FuncOp function) {
  SmallVector<Operation *> ops;
  function.getBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    ops.push_back(op);
    return isa<emitc::ExpressionOp>(op) ? WalkResult::skip()
                                        : WalkResult::advance();
  });
  return ops;
}

/// Erases the values that no statement needs, and the assignments to variables
/// that none reads.
static void eraseDeadOps(emitc::FuncOp function) {
  SmallVector<Operation *> ops = collectOps(function), worklist;
  DenseSet<Operation *> live;
  auto mark = [&](Operation *op) {
    if (op && live.insert(op).second)
      worklist.push_back(op);
  };
  for (Operation *op : ops)
    if (!isRemovable(op) &&
        !(isa<emitc::AssignOp>(op) && isVariable(op->getOperand(0))))
      mark(op);
  while (!worklist.empty()) {
    Operation *op = worklist.pop_back_val();
    for (Value operand : op->getOperands())
      mark(operand.getDefiningOp());
    if (isa<emitc::VariableOp>(op))
      llvm::for_each(llvm::make_filter_range(op->getUsers(),
                                             llvm::IsaPred<emitc::AssignOp>),
                     mark);
  }
  for (Operation *op : llvm::reverse(ops))
    if (!live.contains(op))
      op->erase();
}

static bool isInteger(Type type) {
  return isa<IntegerType>(type) || emitc::isPointerWideType(type);
}

static bool isUnsigned(Type type) {
  return type.isUnsignedInteger() || type.isInteger(1) ||
         isa<emitc::SizeTType>(type);
}

static unsigned getWidth(Type type) {
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 64;
}

/// Returns true if C computes with `type` in a wider one.
static bool isPromoted(Type type) { return getWidth(type) < 32; }

namespace {
class Folder {
public:
  Folder(emitc::FuncOp function, CTarget &target)
      : builder(function), loc(function.getLoc()), target(target) {}

  void run(emitc::FuncOp function) {
    SmallVector<Operation *> ops = collectOps(function), folded;
    // An op reads before it writes, and its regions come after both.
    Clock clock;
    bool takesAddress =
        llvm::any_of(ops, llvm::IsaPred<emitc::AddressOfOp, emitc::ApplyOp>);
    for (Operation *op : ops) {
      clocks[op] = clock;
      if (isRemovable(op))
        continue;
      bool assigns = isa<emitc::AssignOp>(op) && isVariable(op->getOperand(0));
      clock.memory += !assigns;
      clock.variables +=
          takesAddress || op->getNumRegions() ||
          llvm::any_of(op->getOperandTypes(), llvm::IsaPred<emitc::LValueType>);
    }

    for (Operation *op : ops) {
      loc = op->getLoc();
      builder.setInsertionPoint(op);
      if (isExpression(op)) {
        foldExpression(op);
        folded.push_back(op);
      } else {
        foldStatement(op);
      }
    }
    for (Operation *op : llvm::reverse(folded))
      op->erase();
  }

private:
  /// Returns the text of a value that has a variable.
  static Text getName(Value value) {
    Text text;
    text.type = value.getType();
    text.format = kHole;
    text.operands.push_back(value);
    text.readsVariable = isa<emitc::LValueType>(text.type);
    return text;
  }

  Text get(Value value) {
    auto known = texts.find(value);
    return known == texts.end() ? getName(value) : known->second;
  }

  /// Returns a value that is emitted as `text`, or that has a variable with it.
  Value createValue(const Text &text, bool isInline) {
    if (text.isName() && text.operands[0].getType() == text.type)
      return text.operands[0];
    if (isInline && text.operands.empty())
      return emitc::LiteralOp::create(builder, loc, text.type, text.format);
    return emitc::OpaqueExpressionOp::create(
        builder, loc, text.type, text.escape(), text.operands, isInline);
  }

  /// Gives `text` a variable.
  void name(Text &text) {
    text = getName(createValue(text, /*isInline=*/false));
  }

  static Text start(Type type, Level level) {
    Text text;
    text.type = type;
    text.level = level;
    return text;
  }

  Text spell(Type type, const APInt &bits) {
    Text text = start(type, Postfix);
    text.format = target.spell(type, bits);
    text.isConstant = true;
    if (text.format[0] == '-' || text.format[0] == '(')
      text.level = Unary;
    if (isInteger(type))
      text.integer = bits;
    return text;
  }

  Text spell(Type type, Attribute number) {
    if (auto integer = dyn_cast<IntegerAttr>(number))
      return spell(type, integer.getValue());
    return spell(type, cast<FloatAttr>(number).getValue().bitcastToAPInt());
  }

  Text addCast(Type type, const Text &source) {
    Text text = start(type, Unary);
    (text << "(" << target.spell(type) << ") ").add(source, Unary);
    text.isConstant = source.isConstant;
    return text;
  }

  Text foldCast(Type type, Text source) {
    if (source.integer && isInteger(type) && !type.isInteger(1)) {
      APInt value = isUnsigned(source.type) ? source.integer->zext(64)
                                            : source.integer->sext(64);
      // The width of a pointer is not known.
      if (value.isIntN(31) || (type.isInteger() && source.type.isInteger()))
        return spell(type, value.trunc(getWidth(type)));
    }
    if (type.isInteger(1))
      name(source);
    bool isPointer =
        isa<emitc::PointerType>(type) && isa<emitc::PointerType>(source.type);
    if (isPointer)
      source.format.erase(0, source.pointerCast);
    Text text = addCast(type, source);
    if (isPointer)
      text.pointerCast = text.format.find(") ") + 2;
    text.isLimited =
        isInteger(source.type) &&
        (source.isLimited || getWidth(source.type) < getWidth(type));
    return text;
  }

  /// Hides from a compiler what would decide the comparison of two integers.
  void guardComparison(Text &side, const Text &other, bool isOrdered) {
    bool isExtreme = side.isConstant;
    if (std::optional<APInt> value = side.integer)
      isExtreme = isOrdered && (isUnsigned(side.type)
                                    ? value->isMinValue() || value->isMaxValue()
                                    : value->isMinSignedValue() ||
                                          value->isMaxSignedValue());
    if (isExtreme ||
        (side.isLimited && (other.isConstant || other.isLimited)) ||
        (isPromoted(side.type) && side.level != Postfix && !side.isConstant))
      name(side);
  }

  Text foldBinary(Operation *op) {
    auto [symbol, level] = getBinaryOperator(op);
    Text lhs = get(op->getOperand(0)), rhs = get(op->getOperand(1));
    Type type = op->getResult(0).getType();
    bool isShift = symbol == "<<" || symbol == ">>";
    bool isLogical = level == Loose && type.isInteger(1);
    // A literal is an `int`, so the other operand must give the type.
    if (lhs.isConstant && (rhs.isConstant || isShift || isLogical))
      name(lhs);
    if (isLogical ||
        (isShift && rhs.isConstant &&
         (!rhs.integer || rhs.integer->uge(getWidth(type)))) ||
        ((symbol == "/" || symbol == "%") && rhs.integer &&
         rhs.integer->isZero()))
      name(rhs);
    if (level == Comparison) {
      if (isInteger(lhs.type)) {
        bool isOrdered = symbol != "==" && symbol != "!=";
        guardComparison(lhs, rhs, isOrdered);
        guardComparison(rhs, lhs, isOrdered);
      }
      if (lhs.format == rhs.format && lhs.operands == rhs.operands &&
          !isa<FloatType>(lhs.type))
        rhs = getName(emitc::OpaqueExpressionOp::create(
            builder, loc, rhs.type, rhs.escape(), rhs.operands, false));
    }

    Level right = level == Loose        ? Unary
                  : level == Comparison ? Sum
                                        : static_cast<Level>(level - 1);
    Level left = level == Sum || level == Product ? level : right;
    if (symbol == "&&" || symbol == "||")
      left = Comparison;
    Text text = start(type, level);
    (text.add(lhs, left) << " " << symbol << " ").add(rhs, right);
    text.isLimited = level >= Comparison;
    bool keepsType = lhs.type == type &&
                     (!isPromoted(type) || (level == Loose && symbol != "<<"));
    return level == Comparison || keepsType ? text : addCast(type, text);
  }

  Text foldUnary(Operation *op) {
    Text operand = get(op->getOperand(0));
    Type type = op->getResult(0).getType();
    if (operand.isConstant)
      name(operand);
    // Compilers want parentheses around `!` next to any other operator.
    bool isNot = isa<emitc::LogicalNotOp>(op);
    Text text = start(type, isNot ? Comparison : Unary);
    text << (isNot ? "!" : isa<emitc::BitwiseNotOp>(op) ? "~" : "-");
    text.add(operand, Postfix);
    bool keepsType = isNot || (operand.type == type && !isPromoted(type));
    return keepsType ? text : addCast(type, text);
  }

  Text foldConditional(Operation *op) {
    Text onTrue = get(op->getOperand(1)), onFalse = get(op->getOperand(2));
    if (onTrue.integer && onFalse.integer)
      onTrue = addCast(onTrue.type, onTrue);
    Text text = start(op->getResult(0).getType(), Loose);
    text.add(get(op->getOperand(0)), Comparison) << " ? ";
    (text.add(onTrue, Sum) << " : ").add(onFalse, Sum);
    text.isLimited = true;
    return text;
  }

  /// Puts the operands of an `emitc.verbatim` or `emitc.opaque_expression` into
  /// its format.
  template <typename OpTy>
  Text substitute(OpTy op, Type type) {
    std::string format;
    SmallVector<emitc::ReplacementItem> items = *op.parseFormatString();
    for (const emitc::ReplacementItem &item : items) {
      const auto *piece = std::get_if<StringRef>(&item);
      format += piece ? *piece : StringRef(&kHole, 1);
    }
    Text text = start(type, Postfix);
    StringRef rest = format;
    for (Value operand : op->getOperands()) {
      size_t position = rest.find(kHole);
      StringRef before = rest.take_front(position);
      rest = rest.drop_front(position + 1);
      bool isDelimited = (before.ends_with("(") || before.ends_with("[") ||
                          before.ends_with(", ") || before.ends_with(" = ")) &&
                         !rest.empty() &&
                         StringRef(")],;").contains(rest.front());
      Level limit = isDelimited ? Loose : Postfix;
      // A cast or a spaced operator binds no tighter than a unary one.
      if (!isDelimited && (rest.starts_with(" ") || rest.starts_with(")")) &&
          (before.ends_with(" ") || before.ends_with("(")))
        limit = Unary;
      (text << before).add(get(operand), limit);
    }
    return text << rest;
  }

  Text foldOpaque(emitc::OpaqueExpressionOp op) {
    Type type = op->getResult(0).getType();
    if (op.getValue() == "{}") {
      Text text = get(op->getOperand(0));
      text.type = type;
      return text;
    }
    Text text = substitute(op, type);
    text.readsMemory |= getEffect(op) == Effect::Read;
    // Parentheses around the whole come back where they are needed.
    int depth = 0;
    auto close = llvm::find_if(text.format, [&](char c) {
      return (depth += (c == '(') - (c == ')')) == 0;
    });
    if (text.format[0] == '(' && close == std::prev(text.format.end())) {
      text.format = text.format.substr(1, text.format.size() - 2);
      text.level = Loose;
    }
    return text;
  }

  Text fold(Operation *op) {
    Type type = op->getResult(0).getType();
    if (auto constant = dyn_cast<emitc::ConstantOp>(op))
      return spell(type, constant.getValue());
    if (auto literal = dyn_cast<emitc::LiteralOp>(op)) {
      StringRef value = literal.getValue();
      Text text = start(
          type, value.find_first_of(" +-~!") == value.npos ? Postfix : Loose);
      text.isConstant = !llvm::isLower(value.front()) && type.isIntOrFloat();
      text.isLiteral = true;
      text.isConstant |= llvm::isDigit(value.front());
      return text << value;
    }
    if (isa<emitc::LoadOp>(op)) {
      Text text = getName(op->getOperand(0));
      text.type = type;
      return text;
    }
    if (auto expression = dyn_cast<emitc::OpaqueExpressionOp>(op))
      return foldOpaque(expression);
    if (isa<emitc::CastOp>(op))
      return foldCast(type, get(op->getOperand(0)));
    if (isa<emitc::ConditionalOp>(op))
      return foldConditional(op);
    return op->getNumOperands() == 1 ? foldUnary(op) : foldBinary(op);
  }

  /// Returns true if `text`, the value of `op`, can be evaluated at its uses.
  bool canMove(Operation *op, const Text &text) {
    if (!isRemovable(op))
      return false;
    if (text.isLiteral || text.isConstant || (text.isName() && !text.reads()))
      return true;
    if (!op->hasOneUse() || text.format.size() > kMaxLength)
      return false;
    Operation *user = *op->user_begin();
    Clock here = clocks[op], there = clocks[user];
    return user->getBlock() == op->getBlock() &&
           (!text.readsMemory || here.memory == there.memory) &&
           (!text.readsVariable || here.variables == there.variables);
  }

  void foldExpression(Operation *op) {
    Text text = fold(op);
    if (op->use_empty()) {
      Text statement;
      (statement << (text.level == Postfix ? "" : "(void) ")).add(text, Unary);
      statement << ";";
      emitc::VerbatimOp::create(builder, loc, statement.escape(),
                                statement.operands);
      return;
    }
    if (!canMove(op, text))
      name(text);
    texts[op->getResult(0)] = std::move(text);
  }

  void foldStatement(Operation *op) {
    if (auto verbatim = dyn_cast<emitc::VerbatimOp>(op)) {
      Text text = substitute(verbatim, Type());
      verbatim.setValue(text.escape());
      op->setOperands(text.operands);
      return;
    }
    if (auto variable = dyn_cast<emitc::VariableOp>(op)) {
      auto type = dyn_cast<emitc::LValueType>(variable.getType());
      if (type && isa<FloatAttr, IntegerAttr>(variable.getValue()))
        variable.setValueAttr(builder.getAttr<emitc::OpaqueAttr>(
            spell(type.getValueType(), variable.getValue()).format));
    }
    bool isLoop = isa<emitc::ForOp>(op);
    bool takesText =
        isLoop ||
        isa<emitc::AssignOp, emitc::IfOp, emitc::ReturnOp, emitc::SwitchOp>(op);
    for (OpOperand &use : op->getOpOperands()) {
      if (!texts.contains(use.get()))
        continue;
      Text text = get(use.get());
      // A loop evaluates its bounds in each iteration, and Clang checks the
      // cases of a switch against what it knows of the value.
      if (!takesText || (isLoop && text.reads()) ||
          (isLoop && text.integer && text.integer->isMinSignedValue()) ||
          (isa<emitc::SwitchOp>(op) && (text.isConstant || text.isLimited)))
        name(text);
      if (isLoop) {
        Text bound = start(text.type, Postfix);
        text = bound.add(text, Sum);
      }
      use.set(createValue(text, /*isInline=*/true));
    }
  }

  OpBuilder builder;
  Location loc;
  CTarget &target;
  DenseMap<Value, Text> texts;
  DenseMap<Operation *, Clock> clocks;
};
} // namespace

/// Casts each variable that is never read to `void`, which silences warnings.
static void useUnreadVariables(emitc::FuncOp function) {
  OpBuilder builder(function);
  auto isWrite = [](OpOperand &use) {
    auto statement = dyn_cast<emitc::VerbatimOp>(use.getOwner());
    return statement && use.getOperandNumber() == 0 &&
           statement.getValue().starts_with("{}") &&
           isa<emitc::ArrayType>(use.get().getType());
  };
  auto check = [&](Value value) {
    if (!llvm::all_of(value.getUses(), isWrite))
      return;
    builder.setInsertionPointAfterValue(value);
    createExpression(builder, value.getLoc(), Type(), "(void) {}", value);
  };
  llvm::for_each(llvm::reverse(function.getArguments()), check);
  for (Operation *op : collectOps(function))
    llvm::for_each(op->getResults(), check);
}

void ptr_to_emitc::foldExpressions(emitc::FuncOp function, CTarget &target) {
  eraseDeadOps(function);
  Folder(function, target).run(function);
  useUnreadVariables(function);
}
