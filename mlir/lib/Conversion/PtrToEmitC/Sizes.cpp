//===- Sizes.cpp - Sizes of allocations that do not wrap ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The count of a `ptr.alloc` is often a product of dynamic sizes, or for an
// arena a sum of such products. If that wrapped, the allocation would succeed,
// and be too small.
//
// So each op on the way to a count gets a twin, which gives `PTRDIFF_MAX` if it
// overflows or if an operand has. No allocation of that size succeeds. Other
// users keep the op that wraps.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::ptr_to_emitc;

/// Returns the name that the builtins of C have for `op`, if it may overflow.
static StringRef getOperation(Operation *op) {
  if (isa<arith::AddIOp, index::AddOp>(op))
    return "add";
  if (isa<arith::SubIOp, index::SubOp>(op))
    return "sub";
  return isa<arith::MulIOp, index::MulOp>(op) ? "mul" : "";
}

/// Returns true if `op` is a maximum, or rounds down to an alignment.
static bool keepsHugeSize(Operation *op) {
  APInt mask;
  return isa<arith::MaxSIOp>(op) ||
         (isa<arith::AndIOp>(op) &&
          matchPattern(op->getOperand(1), m_ConstantInt(&mask)) &&
          mask.isNegative());
}

static std::string defineChecked(StringRef operation, CTarget &target) {
  return target.define("size_" + operation.str(), [&](StringRef name) {
    return "static inline ptrdiff_t " + name.str() +
           "(ptrdiff_t a, ptrdiff_t b) {\n  ptrdiff_t result = 0;\n" +
           (operation == "mul" ? "  if (!a || !b)\n    return 0;\n" : "") +
           "  if (a == PTRDIFF_MAX || b == PTRDIFF_MAX || __builtin_" +
           operation.str() +
           "_overflow(a, b, &result))\n    return PTRDIFF_MAX;\n"
           "  return result;\n}";
  });
}

void ptr_to_emitc::checkAllocationSizes(ModuleOp module, CTarget &target) {
  SmallVector<Value> worklist;
  module.walk([&](ptr::AllocOp op) { worklist.push_back(op.getCount()); });
  DenseSet<Operation *> steps;
  while (!worklist.empty()) {
    Operation *op = worklist.pop_back_val().getDefiningOp();
    if (op && (!getOperation(op).empty() || keepsHugeSize(op)) &&
        steps.insert(op).second)
      llvm::append_range(worklist, op->getOperands());
  }

  IRMapping twins;
  module.walk<WalkOrder::PreOrder, ForwardDominanceIterator<>>(
      [&](Operation *op) {
        if (isa<ptr::AllocOp>(op))
          op->setOperand(0, twins.lookupOrDefault(op->getOperand(0)));
        if (!steps.contains(op))
          return;
        // A difference of two addresses or bounds is right even if it wraps.
        StringRef operation = getOperation(op);
        Value lhs = op->getOperand(0), rhs = op->getOperand(1);
        if ((operation.empty() || operation == "sub") && !twins.contains(lhs) &&
            !twins.contains(rhs))
          return;
        OpBuilder builder(op);
        if (operation.empty()) {
          builder.clone(*op, twins);
          return;
        }
        twins.map(op->getResult(0),
                  createCall(builder, op->getLoc(), lhs.getType(),
                             defineChecked(operation, target),
                             {twins.lookupOrDefault(lhs),
                              twins.lookupOrDefault(rhs)}));
      });
}
