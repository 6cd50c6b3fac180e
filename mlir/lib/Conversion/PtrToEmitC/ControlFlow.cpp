//===- ControlFlow.cpp - Control flow in C --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each block argument and each result of an op with regions becomes a variable,
// which is loaded right before each use. So the assignments on an edge come
// after all loads, as if they were made at once.
//
// A region with several blocks becomes labels and gotos in the block around it.
// C++ allows no jump past an initialization, so each block but the first gets a
// scope of its own, and a value that leaves that scope becomes a variable too.
// Outer ops are converted first, so no variable has to leave a scope.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// Returns a string literal for `text`, with no brace and no trigraph.
static std::string quote(StringRef text) {
  std::string literal = "\"";
  llvm::raw_string_ostream os(literal);
  for (unsigned char c : text) {
    if (c == '\n')
      os << "\\n";
    else if (c == '"' || c == '\\' || c == '?')
      os << '\\' << c;
    else if (llvm::isPrint(c) && c != '{')
      os << c;
    else
      os << llvm::format("\\%03o", c);
  }
  return literal + "\"";
}

static std::optional<APInt> getConstant(Value value) {
  IntegerAttr constant;
  if (!matchPattern(value, m_Constant(&constant)))
    return std::nullopt;
  return constant.getValue();
}

/// Returns true if the induction variable of `op` cannot overflow when it steps
/// past the upper bound.
static bool hasPlainCounter(scf::ForOp op) {
  std::optional<APInt> step = getConstant(op.getStep());
  std::optional<APInt> bound = getConstant(op.getUpperBound());
  if (op.getUnsignedCmp() || op.getStep().getType().isInteger(1) || !step)
    return false;
  if (step->isOne() || !bound)
    return step->isOne();
  bool overflows;
  APInt end = bound->sadd_ov(*step - 1, overflows);
  return !overflows && end.isSignedIntN(32);
}

namespace {
class Lowering {
public:
  Lowering(emitc::FuncOp function, CTarget &target)
      : builder(function), loc(function.getLoc()), target(target) {}

  void run(emitc::FuncOp function) {
    SmallVector<Operation *> ops;
    function.walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isa<cf::AssertOp, memref::AllocaScopeOp, scf::ExecuteRegionOp,
              scf::ForOp, scf::IfOp, scf::IndexSwitchOp, scf::WhileOp>(op))
        ops.push_back(op);
    });
    lowerBody(function);
    for (Operation *op : ops) {
      loc = op->getLoc();
      builder.setInsertionPoint(op);
      llvm::TypeSwitch<Operation *>(op)
          .Case<cf::AssertOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp,
                scf::WhileOp>([&](auto typed) { this->lower(typed); })
          .Default([&](Operation *) { lowerScope(op); });
      op->erase();
    }
  }

private:
  using Variables = SmallVector<Value>;

  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  void emit(StringRef format, ValueRange operands = {}) {
    createExpression(builder, loc, Type(), format, operands);
  }

  Value castTo(Type type, Value value) {
    return value.getType() == type
               ? value
               : create<emitc::CastOp>(type, value).getDest();
  }

  Value declare(Type type, Attribute initial = {}) {
    return create<emitc::VariableOp>(
        emitc::LValueType::get(type),
        initial ? initial : builder.getAttr<emitc::OpaqueAttr>(""));
  }

  /// Makes `use` read `variable`.
  void load(Value variable, OpOperand &use) {
    OpBuilder before(use.getOwner());
    use.set(emitc::LoadOp::create(before, loc, use.get().getType(), variable));
  }

  void replace(ValueRange values, ValueRange variables) {
    for (auto [value, variable] : llvm::zip_equal(values, variables))
      for (OpOperand &use : llvm::make_early_inc_range(value.getUses()))
        load(variable, use);
  }

  /// Declares a variable for each of `values`, and replaces them. It starts as
  /// zero if a compiler may not see that it is always set.
  Variables declareFor(ValueRange values, bool isZeroed = false) {
    Variables variables = llvm::map_to_vector(values, [&](Value value) {
      Type type = value.getType();
      return declare(type, isZeroed ? target.getZero(type) : Attribute());
    });
    replace(values, variables);
    return variables;
  }

  /// Declares the variables of a loop, and replaces its arguments by them.
  Variables carry(ValueRange arguments, ValueRange inits) {
    Variables variables;
    for (Value init : inits) {
      auto constant = init.getDefiningOp<emitc::ConstantOp>();
      variables.push_back(
          declare(init.getType(), constant ? constant.getValue() : nullptr));
      if (!constant)
        create<emitc::AssignOp>(variables.back(), init);
    }
    replace(arguments, variables);
    return variables;
  }

  void assign(ValueRange variables, ValueRange values) {
    for (auto [variable, value] : llvm::zip_equal(variables, values)) {
      auto loaded = value.getDefiningOp<emitc::LoadOp>();
      if (!loaded || loaded->getOperand(0) != variable)
        create<emitc::AssignOp>(variable, value);
    }
  }

  /// Moves the ops of `block` to the insertion point. Returns its terminator,
  /// which stays behind.
  Operation *inlineBlock(Block &block) {
    builder.getInsertionBlock()->getOperations().splice(
        builder.getInsertionPoint(), block.getOperations(), block.begin(),
        std::prev(block.end()));
    return &block.back();
  }

  /// Inlines a region with one block, whose results go to `variables`.
  void inlineRegion(Region &region, ValueRange variables) {
    assign(variables, inlineBlock(region.front())->getOperands());
  }

  /// Fills the empty `region` of an `if` or a `switch` by calling `body`.
  void fill(Region &region, function_ref<void()> body) {
    OpBuilder::InsertionGuard guard(builder);
    builder.createBlock(&region);
    body();
    create<emitc::YieldOp>();
  }

  void createIf(Value condition, function_ref<void()> thenBody,
                function_ref<void()> elseBody = nullptr) {
    auto op = create<emitc::IfOp>(condition, /*addThenBlock=*/false,
                                  /*addElseBlock=*/false);
    fill(op.getThenRegion(), thenBody);
    if (elseBody)
      fill(op.getElseRegion(), elseBody);
  }

  /// Creates `do { body } while (repeats)`, which is a scope if it does not.
  void createDo(bool repeats, function_ref<void()> body) {
    auto op = create<emitc::DoOp>();
    OpBuilder::InsertionGuard guard(builder);
    builder.createBlock(&op.getBodyRegion());
    body();
    builder.createBlock(&op.getConditionRegion());
    Type type = builder.getI1Type();
    auto condition = create<emitc::ExpressionOp>(type, ValueRange());
    create<emitc::YieldOp>(condition.getResult());
    builder.createBlock(&condition.getRegion());
    Value value = create<emitc::ConstantOp>(type, builder.getBoolAttr(repeats));
    create<emitc::YieldOp>(value);
  }

  void lower(cf::AssertOp op) {
    target.addPreamble(R"(#ifndef MLIR_ASSERT_FAILED
#if __STDC_HOSTED__
#include <stdio.h>
#define MLIR_ASSERT_FAILED(message) \
  (fprintf(stderr, "%s\n", message), __builtin_abort())
#else
#define MLIR_ASSERT_FAILED(message) __builtin_trap()
#endif
#endif)");
    createIf(create<emitc::LogicalNotOp>(builder.getI1Type(), op.getArg()),
             [&] { emit("MLIR_ASSERT_FAILED(" + quote(op.getMsg()) + ")"); });
  }

  void lower(scf::IfOp op) {
    Variables results = declareFor(op.getResults());
    auto inlineElse = [&] { inlineRegion(op.getElseRegion(), results); };
    createIf(
        op.getCondition(), [&] { inlineRegion(op.getThenRegion(), results); },
        op.getElseRegion().empty() ? function_ref<void()>() : inlineElse);
  }

  void lower(scf::IndexSwitchOp op) {
    Variables results = declareFor(op.getResults());
    auto lowered = create<emitc::SwitchOp>(op->getOperand(0), op.getCases(),
                                           op.getNumCases());
    for (unsigned index = 0; index < op->getNumRegions(); ++index)
      fill(lowered->getRegion(index),
           [&] { inlineRegion(op->getRegion(index), results); });
  }

  void lower(scf::WhileOp op) {
    Variables before = carry(op.getBeforeArguments(), op.getInits());
    Variables results = declareFor(op.getResults());
    replace(op.getAfterArguments(), results);
    createDo(/*repeats=*/true, [&] {
      OperandRange operands = inlineBlock(*op.getBeforeBody())->getOperands();
      assign(results, operands.drop_front());
      createIf(create<emitc::LogicalNotOp>(builder.getI1Type(), operands[0]),
               [&] { emit("break"); });
      inlineRegion(op.getAfter(), before);
    });
  }

  /// Creates a loop over the number of trips of `op`, in an unsigned type, and
  /// sets the insertion point in it. Returns the induction variable of `op`.
  Value countTrips(scf::ForOp op) {
    Type type = op.getLowerBound().getType();
    Type compared = type, wide = builder.getType<emitc::SizeTType>();
    if (auto integer = dyn_cast<IntegerType>(type))
      wide = builder.getIntegerType(std::max(integer.getWidth(), 32u), false);
    if (op.getUnsignedCmp())
      compared =
          isa<IntegerType>(type) && !type.isInteger(1)
              ? builder.getIntegerType(type.getIntOrFloatBitWidth(), false)
              : wide;
    Value lower = castTo(compared, op.getLowerBound());
    Value upper = castTo(compared, op.getUpperBound());
    Value first = castTo(wide, lower);
    Value step = castTo(wide, castTo(compared, op.getStep()));
    Type literal = isa<IntegerType>(wide) ? wide : builder.getIndexType();
    Value zero = create<emitc::ConstantOp>(wide, IntegerAttr::get(literal, 0));
    Value one = create<emitc::ConstantOp>(wide, IntegerAttr::get(literal, 1));
    Value runs = create<emitc::CmpOp>(builder.getI1Type(),
                                      emitc::CmpPredicate::lt, lower, upper);
    std::optional<APInt> start = getConstant(op.getLowerBound());
    bool startsAtZero = start && start->isZero();
    Value range = castTo(wide, upper);
    if (!startsAtZero)
      range = create<emitc::SubOp>(wide, range, first);
    Value trips =
        createExpression(builder, loc, wide, "({} ? ({} - 1) / {} + 1 : 0)",
                         {runs, range, step}, Effect::Write);
    auto loop = create<emitc::ForOp>(zero, trips, one);
    builder.setInsertionPointToStart(loop.getBody());
    Value variable = create<emitc::MulOp>(wide, loop.getInductionVar(), step);
    if (!startsAtZero)
      variable = create<emitc::AddOp>(wide, first, variable);
    return castTo(type, variable);
  }

  void lower(scf::ForOp op) {
    Variables carried = carry(op.getRegionIterArgs(), op.getInitArgs());
    replace(op.getResults(), carried);
    Value variable;
    if (hasPlainCounter(op)) {
      auto loop = create<emitc::ForOp>(op.getLowerBound(), op.getUpperBound(),
                                       op.getStep());
      if (auto pragma = op->getAttrOfType<StringAttr>(kPragmaAttrName))
        loop->setDiscardableAttr(kPragmaAttrName, pragma);
      builder.setInsertionPointToStart(loop.getBody());
      variable = loop.getInductionVar();
    } else {
      variable = countTrips(op);
    }
    op.getInductionVar().replaceAllUsesWith(variable);
    inlineRegion(op.getRegion(), carried);
  }

  /// Converts an `scf.execute_region` or a `memref.alloca_scope`.
  void lowerScope(Operation *op) {
    Region &region = op->getRegion(0);
    bool hasArrays =
        llvm::any_of(region.getOps<emitc::VariableOp>(), [](auto variable) {
          return isa<emitc::ArrayType>(variable.getType());
        });
    Variables results = declareFor(op->getResults(), !region.hasOneBlock());
    auto body = [&] {
      if (!region.hasOneBlock() ||
          isa<ub::UnreachableOp>(region.front().back()))
        return inlineBlocks(region, results);
      inlineRegion(region, results);
    };
    if (hasArrays)
      createDo(/*repeats=*/false, body);
    else
      body();
  }

  void lowerBody(emitc::FuncOp function) {
    Region &body = function.getBody();
    Block *entry = &body.front();
    if (body.hasOneBlock() && isa<emitc::ReturnOp>(entry->back()))
      return;
    Region blocks;
    entry->splitBlock(entry->begin());
    blocks.getBlocks().splice(blocks.end(), body.getBlocks(),
                              std::next(body.begin()), body.end());
    builder.setInsertionPointToEnd(entry);
    Variables results;
    for (Type type : function.getResultTypes())
      results.push_back(declare(type, target.getZero(type)));
    inlineBlocks(blocks, results);
    Value result;
    if (!results.empty())
      result = create<emitc::LoadOp>(function.getResultTypes()[0], results[0]);
    create<emitc::ReturnOp>(result);
  }

  /// Gives a variable to each value of `block` that another block uses.
  void exportValues(Block &block) {
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (isa<emitc::ConstantOp, emitc::LiteralOp>(op)) {
        op.remove();
        builder.insert(&op);
        continue;
      }
      for (Value value : op.getResults()) {
        Value variable;
        for (OpOperand &use : llvm::make_early_inc_range(value.getUses())) {
          if (block.findAncestorOpInBlock(*use.getOwner()))
            continue;
          if (!variable)
            variable =
                declare(value.getType(), target.getZero(value.getType()));
          load(variable, use);
        }
        if (variable) {
          OpBuilder after(op.getContext());
          after.setInsertionPointAfter(&op);
          emitc::AssignOp::create(after, loc, variable, value);
        }
      }
    }
  }

  /// Where a branch goes. The label is named when the first `goto` needs it.
  struct Destination {
    Variables arguments;
    emitc::VerbatimOp label;
  };

  void jump(Destination &to, ValueRange values, bool fallsThrough = false) {
    assign(to.arguments, values);
    if (fallsThrough)
      return;
    if (to.label.getValue().empty())
      to.label.setValue("label" + llvm::utostr(++numLabels) + ":;");
    emit("goto " + to.label.getValue().drop_back(2).str());
  }

  /// Converts the terminator `op`. The null block stands for the exit.
  void lowerTerminator(Operation *op,
                       DenseMap<Block *, Destination> &destinations) {
    Block *next = op->getBlock()->getNextNode();
    auto branch = [&](unsigned index, bool fallsThrough = false) {
      jump(destinations[op->getSuccessor(index)],
           cast<BranchOpInterface>(op)
               .getSuccessorOperands(index)
               .getForwardedOperands(),
           fallsThrough);
    };
    if (isa<ub::UnreachableOp>(op))
      return emit("__builtin_unreachable()");
    if (!op->hasSuccessors())
      return jump(destinations[nullptr], op->getOperands(), !next);
    if (op->getNumSuccessors() == 1)
      return branch(0, op->getSuccessor(0) == next);
    if (isa<cf::CondBranchOp>(op))
      return createIf(
          op->getOperand(0), [&] { branch(0); }, [&] { branch(1); });

    // The default is the first successor, as it is the first region.
    Value flag = op->getOperand(0);
    bool isBool = flag.getType().isInteger(1);
    unsigned width = isBool ? 32 : flag.getType().getIntOrFloatBitWidth();
    // Of equal cases, the first is taken.
    llvm::SmallSet<int64_t, 8> seen;
    SmallVector<int64_t> distinct;
    SmallVector<unsigned> successors = {0};
    DenseIntElementsAttr cases = cast<cf::SwitchOp>(op).getCaseValuesAttr();
    for (auto [index, bits] : llvm::enumerate(cases.getValues<APInt>())) {
      int64_t value = isBool ? bits.isOne() : bits.getSExtValue();
      if (seen.insert(value).second) {
        distinct.push_back(value);
        successors.push_back(index + 1);
      }
    }
    auto lowered = create<emitc::SwitchOp>(
        castTo(builder.getIntegerType(width), flag), distinct, distinct.size());
    for (unsigned index = 0; index < successors.size(); ++index)
      fill(lowered->getRegion(index), [&] { branch(successors[index]); });
  }

  /// Inlines the blocks of `region`, whose results go to `results`.
  void inlineBlocks(Region &region, const Variables &results) {
    DenseMap<Block *, Destination> destinations;
    destinations[nullptr].arguments = results;
    for (Block &block : llvm::drop_begin(region)) {
      destinations[&block].arguments =
          declareFor(block.getArguments(), /*isZeroed=*/true);
      exportValues(block);
    }
    for (auto &entry : destinations)
      entry.second.label = emitc::VerbatimOp::create(builder, loc, "");
    auto placeLabel = [&](Block *block) {
      destinations[block].label->remove();
      builder.insert(destinations[block].label);
    };
    for (Block &block : region) {
      auto body = [&] { lowerTerminator(inlineBlock(block), destinations); };
      if (block.isEntryBlock()) {
        body();
        continue;
      }
      placeLabel(&block);
      createDo(/*repeats=*/false, body);
    }
    placeLabel(nullptr);
    for (auto &entry : destinations)
      if (entry.second.label.getValue().empty())
        entry.second.label.erase();
  }

  OpBuilder builder;
  Location loc;
  CTarget &target;
  unsigned numLabels = 0;
};
} // namespace

void ptr_to_emitc::lowerControlFlow(emitc::FuncOp function, CTarget &target) {
  Lowering(function, target).run(function);
}
