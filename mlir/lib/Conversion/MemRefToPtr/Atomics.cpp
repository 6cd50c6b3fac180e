//===- Atomics.cpp - Atomic updates of memrefs to pointers ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A `memref.atomic_rmw` has an equivalent on pointers. A generic update becomes
// a loop, which is structured so that it fits in any region and in any target:
//
//     %first = ptr.load %p
//     %old = scf.while (%expected = %first) {
//       %desired = <the body, on %expected>
//       %seen, %exchanged = ptr.cmpxchg %p, %expected, %desired
//       scf.condition(not %exchanged) %seen
//     }
//
// The loop carries the bits of a float, as a NaN would never compare equal.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

static LogicalResult lowerAtomicRMW(memref::AtomicRMWOp op,
                                    PatternRewriter &rewriter) {
  Value value = op.getValue();
  if (!isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  if (!ptr::isAtomicUpdate(op.getKind(), value.getType()))
    return rewriter.notifyMatchFailure(op, "no atomic has this type");
  Location loc = op.getLoc();
  Value address = Elements(rewriter, loc, op.getMemref())
                      .at(rewriter, loc, op.getIndices(), Bounds::In);
  rewriter.replaceOpWithNewOp<ptr::AtomicRMWOp>(op, value.getType(),
                                                op.getKind(), value, address);
  return success();
}

/// Moves the body of `op` to the end of the insertion block, and returns what
/// it yields for `old`.
static Value inlineBody(PatternRewriter &rewriter,
                        memref::GenericAtomicRMWOp op, Value old) {
  Block *target = rewriter.getInsertionBlock(), *entry = op.getBody();
  SmallVector<memref::AtomicYieldOp> yields(
      op.getRegion().getOps<memref::AtomicYieldOp>());
  if (op.getRegion().hasOneBlock() && !yields.empty()) {
    rewriter.inlineBlockBefore(entry, target, target->end(), old);
    Value updated = yields.front()->getOperand(0);
    rewriter.eraseOp(yields.front());
    return updated;
  }

  rewriter.replaceAllUsesWith(op.getCurrentValue(), old);
  entry->eraseArgument(0);
  auto body = scf::ExecuteRegionOp::create(rewriter, op.getLoc(),
                                           TypeRange(old.getType()));
  rewriter.inlineRegionBefore(op.getRegion(), body.getRegion(),
                              body.getRegion().end());
  for (memref::AtomicYieldOp yield : yields) {
    rewriter.setInsertionPoint(yield);
    rewriter.replaceOpWithNewOp<scf::YieldOp>(yield, yield->getOperands());
  }
  rewriter.setInsertionPointToEnd(target);
  return body.getResult(0);
}

static LogicalResult lowerGenericAtomicRMW(memref::GenericAtomicRMWOp op,
                                           PatternRewriter &rewriter) {
  Type type = op->getResult(0).getType();
  if (!isLowered(op.getMemref()))
    return rewriter.notifyMatchFailure(op, "the layout is not strided");
  if (!ptr::isAtomicUpdate(arith::AtomicRMWKind::assign, type))
    return rewriter.notifyMatchFailure(op, "no atomic has this type");

  Location loc = op.getLoc();
  Type bits = rewriter.getIntegerType(type.getIntOrFloatBitWidth());
  auto bitcast = [&](Value value, Type to) -> Value {
    if (type == bits)
      return value;
    return arith::BitcastOp::create(rewriter, loc, to, value);
  };
  Value address = Elements(rewriter, loc, op.getMemref())
                      .at(rewriter, loc, op.getIndices(), Bounds::In);
  Value first = ptr::LoadOp::create(rewriter, loc, bits, address);
  auto loop = scf::WhileOp::create(
      rewriter, loc, TypeRange(bits), ValueRange(first),
      [&](OpBuilder &, Location, ValueRange arguments) {
        Value expected = arguments.front();
        Value desired =
            bitcast(inlineBody(rewriter, op, bitcast(expected, type)), bits);
        auto exchange =
            ptr::CmpXchgOp::create(rewriter, loc, bits, rewriter.getI1Type(),
                                   address, expected, desired);
        Value yes = arith::ConstantOp::create(rewriter, loc,
                                              rewriter.getBoolAttr(true));
        Value again =
            arith::XOrIOp::create(rewriter, loc, exchange.getExchanged(), yes);
        scf::ConditionOp::create(rewriter, loc, again,
                                 exchange->getResults().take_front());
      },
      [&](OpBuilder &, Location, ValueRange arguments) {
        scf::YieldOp::create(rewriter, loc, arguments);
      });
  rewriter.replaceOp(op, bitcast(loop.getResult(0), type));
  return success();
}

void memref_to_ptr::populateAtomicPatterns(RewritePatternSet &patterns) {
  patterns.add(lowerAtomicRMW);
  patterns.add(lowerGenericAtomicRMW);
}
