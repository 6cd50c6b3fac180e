//===- Arithmetic.cpp - Computations in C ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op on scalars becomes an operator of C where that has the same meaning,
// and otherwise a call of an inline function that the file
// defines from the formula of the op.
//
//===----------------------------------------------------------------------===//

#include "Arithmetic.h"
#include "Expansions.h"
#include "Formulas.h"
#include "Numbers.h"
#include "Vectors.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// GCC does not have the standard pragma, and only contracts outside of ISO C.
/// Its own pragma covers the rest of the file, as a function is only inlined
/// into one with the same options.
static constexpr StringLiteral kNoContraction =
    R"(/* A product is rounded before it is added. */
#if defined(__clang__) || !defined(__GNUC__)
#pragma STDC FP_CONTRACT OFF
#elif (defined(__FP_FAST_FMA) || defined(__FP_FAST_FMAF)) && \
    (defined(__cplusplus) || !defined(__STRICT_ANSI__))
#pragma GCC optimize("fp-contract=off")
#endif)";

/// The other conversions to EmitC leave such casts around their indices.
static bool isIndexCast(Operation *op) {
  auto isIndex = [](Type type) {
    return type.isIndex() || emitc::isPointerWideType(type);
  };
  return isa<UnrealizedConversionCastOp>(op) && op->getNumOperands() == 1 &&
         op->getNumResults() == 1 && isIndex(op->getOperand(0).getType()) &&
         isIndex(op->getResult(0).getType());
}

namespace {
class ScalarLowering {
public:
  ScalarLowering(ModuleOp module, CTarget &target)
      : target(target), b(module.getLoc(), module.getContext()) {
    findAddresses(module);
  }

  void lower(Operation *op) {
    auto isNumber = [&](Type type) {
      return type.isIntOrIndexOrFloat() && target.convertType(type);
    };
    b.setLoc(op->getLoc());
    b.setInsertionPoint(op);
    SmallVector<Value> results;
    if (auto select = dyn_cast<arith::SelectOp>(op)) {
      if (isa<PtrType, ShapedType>(select.getType()) ||
          !target.convertType(select.getType()))
        return;
      results.push_back(createSelect(select));
    } else if (isIndexCast(op)) {
      results.push_back(createIf<emitc::CastOp>(true, op));
    } else {
      if (!op->getNumResults() ||
          !llvm::all_of(op->getOperandTypes(), isNumber) ||
          !llvm::all_of(op->getResultTypes(), isNumber))
        return;
      for (OpResult result : op->getResults()) {
        std::optional<Formula> formula = getFormula(target, result);
        if (!formula)
          return;
        results.push_back(compute(result, *formula));
      }
    }
    addresses.erase(op);
    op->replaceAllUsesWith(results);
    op->erase();
  }

private:
  /// Finds the index ops that do not overflow, and only give addresses and the
  /// bounds of loops. Only these are signed operations in C: elsewhere a
  /// program may discard the poison of an overflow.
  void findAddresses(ModuleOp module) {
    auto takesAddress = [&](OpOperand &use) {
      Operation *user = use.getOwner();
      if (auto loop = dyn_cast<scf::ForOp>(user))
        return use.getOperandNumber() < loop.getNumControlOperands();
      return isa<ptr::ElementPtrOp, ptr::PtrAddOp>(user) ||
             addresses.contains(user);
    };
    module.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
      if (isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op) &&
          op->getResult(0).getType().isIndex() &&
          cast<arith::ArithIntegerOverflowFlagsInterface>(op)
              .hasNoSignedWrap() &&
          llvm::all_of(op->getUses(), takesAddress))
        addresses.insert(op);
    });
  }

  /// `?:` only evaluates one operand. A load that moved into that would be
  /// conditional, and few targets can vectorize that.
  Value createSelect(arith::SelectOp op) {
    auto mayMove = [](Value value) {
      return isa<OpResult>(value) && value.hasOneUse() &&
             !matchPattern(value, m_Constant());
    };
    Type type = op.getType();
    if (!type.isIntOrIndexOrFloat() ||
        (!mayMove(op.getTrueValue()) && !mayMove(op.getFalseValue())))
      return emitc::ConditionalOp::create(
          b, type, op.getCondition(), op.getTrueValue(), op.getFalseValue());
    std::string callee = defineScalarFunction(
        target, {"select", Formula::Bitwise, "$0 ? $1 : $2"},
        llvm::to_vector(op->getOperandTypes()), type);
    return createCall(b, b.getLoc(), type, callee, op->getOperands());
  }

  Value compute(OpResult result, const Formula &formula) {
    Operation *op = result.getOwner();
    Type type = result.getType();
    if (formula.pragmas.empty() && op->getNumOperands())
      if (Value value = createOperator(op))
        return value;

    std::string callee;
    if (formula.kind == Formula::Library && formula.builtinText.empty() &&
        isNativeNumber(type)) {
      target.include("math.h");
      callee = formula.text + (type.isF32() ? "f" : "");
    } else {
      callee = defineScalarFunction(
          target, formula, llvm::to_vector(op->getOperandTypes()), type);
    }
    return createCall(b, b.getLoc(), type, callee, op->getOperands());
  }

  template <typename OpTy>
  Value createIf(bool condition, Operation *op) {
    if (!condition)
      return {};
    return OpTy::create(b, op->getResultTypes(), op->getOperands());
  }

  /// Returns null unless an operator of C does what `op` does.
  Value createOperator(Operation *op) {
    Type type = op->getResult(0).getType();
    if (isa<arith::XOrIOp>(op) && type.isInteger(1) &&
        matchPattern(op->getOperand(1), m_One()))
      return emitc::LogicalNotOp::create(b, type, op->getOperand(0));
    auto isStandard = [](Type operand) {
      return isNativeNumber(operand) && getStorageWidth(operand) <= 64;
    };
    if (!llvm::all_of(op->getOperandTypes(), isStandard))
      return {};
    if (isa<arith::CmpIOp, arith::CmpFOp>(op))
      return createComparison(op);
    if (!isStandard(type))
      return {};

    bool isExact = isa<FloatType>(type) || addresses.contains(op);
    return llvm::TypeSwitch<Operation *, Value>(op)
        .Case<arith::AddFOp, arith::AddIOp>(
            [&](auto) { return createIf<emitc::AddOp>(isExact, op); })
        .Case<arith::SubFOp, arith::SubIOp>(
            [&](auto) { return createIf<emitc::SubOp>(isExact, op); })
        .Case<arith::MulFOp, arith::MulIOp>(
            [&](auto) { return createIf<emitc::MulOp>(isExact, op); })
        .Case<arith::DivFOp, arith::DivSIOp>(
            [&](auto) { return createIf<emitc::DivOp>(true, op); })
        .Case<arith::NegFOp>(
            [&](auto) { return createIf<emitc::UnaryMinusOp>(true, op); })
        .Case<arith::RemSIOp>([&](auto) {
          APInt divisor;
          return createIf<emitc::RemOp>(
              matchPattern(op->getOperand(1), m_ConstantInt(&divisor)) &&
                  divisor.isStrictlyPositive(),
              op);
        })
        .Case<arith::AndIOp>(
            [&](auto) { return createIf<emitc::BitwiseAndOp>(true, op); })
        .Case<arith::OrIOp>(
            [&](auto) { return createIf<emitc::BitwiseOrOp>(true, op); })
        .Case<arith::XOrIOp>(
            [&](auto) { return createIf<emitc::BitwiseXorOp>(true, op); })
        .Case<arith::ExtFOp, arith::ExtSIOp, arith::IndexCastOp,
              arith::SIToFPOp, arith::TruncFOp, arith::TruncIOp,
              UnrealizedConversionCastOp>(
            [&](auto) { return createIf<emitc::CastOp>(true, op); })
        .Default(Value());
  }

  Value createComparison(Operation *op) {
    Value lhs = op->getOperand(0), rhs = op->getOperand(1);
    // C has the signed predicates of integers, and the ordered ones of floats
    // but for `!=`.
    StringRef name;
    if (auto compare = dyn_cast<arith::CmpIOp>(op)) {
      name = stringifyEnum(compare.getPredicate());
      name.consume_front("s");
    } else {
      name = stringifyEnum(cast<arith::CmpFOp>(op).getPredicate());
      if (name != "one")
        name.consume_front(name == "une" ? "u" : "o");
    }
    std::optional<emitc::CmpPredicate> predicate =
        emitc::symbolizeCmpPredicate(name);
    if (!predicate)
      return {};
    return emitc::CmpOp::create(b, b.getI1Type(), *predicate, lhs, rhs);
  }

  CTarget &target;
  ImplicitLocOpBuilder b;
  DenseSet<Operation *> addresses;
};
} // namespace

LogicalResult ptr_to_emitc::lowerArithmetic(ModuleOp module, CTarget &target) {
  expandArithmetic(module);
  // A compiler may turn a quotient into a product.
  module.walk([&](Operation *op) {
    if (isa<arith::MulFOp, arith::DivFOp>(op))
      target.addPreamble(kNoContraction);
  });
  lowerVectors(module, target);

  // An op is lowered after those that give its operands.
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder, ForwardDominanceIterator<>>(
      [&](Operation *op) { ops.push_back(op); });
  ScalarLowering lowering(module, target);
  for (Operation *op : ops)
    lowering.lower(op);
  lowerPrints(module, target);
  return success();
}
