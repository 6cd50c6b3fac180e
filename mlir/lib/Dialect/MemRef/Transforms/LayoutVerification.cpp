//===- LayoutVerification.cpp - Run-time checks of layouts ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LayoutVerification.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolicLayout.h"

using namespace mlir;
using namespace mlir::memref;

static Value isEqual(ImplicitLocOpBuilder &builder, Value lhs, Value rhs) {
  return builder.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::eq, lhs,
                                             rhs);
}

/// Asserts that `lhs` equals `rhs`, unless one of `excuses` holds.
static void assertEqual(ImplicitLocOpBuilder &builder, Value lhs, Value rhs,
                        ValueRange excuses, StringRef message) {
  Value isValid = isEqual(builder, lhs, rhs);
  for (Value excuse : excuses)
    isValid = builder.createOrFold<arith::OrIOp>(isValid, excuse);
  cf::AssertOp::create(builder, isValid, message);
}

void memref::assertTie(OpBuilder &opBuilder, Operation *op, Value memref,
                       MemRefType type, Value isEmpty,
                       ErrorMessageFn generateErrorMessage) {
  ImplicitLocOpBuilder builder(op->getLoc(), opBuilder);
  SymbolicLayout layout = *SymbolicLayout::get(type);
  auto metadata = ExtractStridedMetadataOp::create(builder, memref);
  bool hasType = memref.getType() == type;
  if (hasType)
    metadata->setDiscardableAttr(kAsStoredAttrName, builder.getUnitAttr());
  Value one = arith::ConstantIndexOp::create(builder, 1);

  struct Field {
    AffineExpr expr;
    /// The actual value, what it is if the unknown is 1, and whether no index
    /// reaches it.
    Value value, factor, isUnused;
    std::string name;
  };
  SmallVector<Value> symbols = metadata.getSizes();
  symbols.resize(layout.numSymbols, one);
  auto evaluate = [&](AffineExpr expr) {
    return affine::expandAffineExpr(builder, op->getLoc(), expr, {}, symbols);
  };
  SmallVector<Field> fields = {{layout.offset, metadata.getOffset(),
                                evaluate(layout.offset), isEmpty, "offset"}};
  for (auto [dim, stride] : llvm::enumerate(layout.strides))
    fields.push_back({stride, metadata.getStrides()[dim], evaluate(stride),
                      isEqual(builder, metadata.getSizes()[dim], one),
                      "stride of dim " + std::to_string(dim)});

  for (auto [index, field] : llvm::enumerate(fields)) {
    std::string message =
        generateErrorMessage(op, field.name + " breaks the tied layout");
    if (layout.isTiedToSizes(field.expr) ||
        (hasType && isa<AffineConstantExpr>(field.expr)))
      assertEqual(builder, field.value, field.factor, {isEmpty, field.isUnused},
                  message);

    // Two multiples of one unknown must agree on it.
    for (unsigned unknown = type.getRank(); unknown < layout.numSymbols;
         ++unknown) {
      for (const Field &other : ArrayRef(fields).drop_front(index + 1)) {
        if (!field.expr.isFunctionOfSymbol(unknown) ||
            !other.expr.isFunctionOfSymbol(unknown))
          continue;
        Value lhs =
            builder.createOrFold<arith::MulIOp>(field.value, other.factor);
        Value rhs =
            builder.createOrFold<arith::MulIOp>(other.value, field.factor);
        assertEqual(builder, lhs, rhs,
                    {isEmpty, field.isUnused, other.isUnused}, message);
      }
    }
  }
}

void memref::assertContiguous(OpBuilder &opBuilder, CollapseShapeOp op,
                              Value isEmpty,
                              ErrorMessageFn generateErrorMessage) {
  ImplicitLocOpBuilder builder(op.getLoc(), opBuilder);
  SymbolicLayout layout = *SymbolicLayout::get(op.getSrcType());
  auto metadata = ExtractStridedMetadataOp::create(builder, op.getSrc());
  Value one = arith::ConstantIndexOp::create(builder, 1);
  for (const ReassociationIndices &group : op.getReassociationIndices()) {
    if (layout.isContiguous(group.front(), group.back()))
      continue;
    // A unit dimension passes on what is expected of the next one. Nothing is,
    // as long as all inner ones are units.
    Value count = one, expected = one;
    for (int64_t dim : llvm::reverse(group)) {
      Value size = metadata.getSizes()[dim],
            stride = metadata.getStrides()[dim];
      Value isUnit = isEqual(builder, size, one);
      if (dim != group.back())
        assertEqual(
            builder, stride, expected,
            {isEmpty, isUnit, isEqual(builder, count, one)},
            generateErrorMessage(op, "dim " + std::to_string(dim) +
                                         " is not contiguous with the next"));
      count = builder.createOrFold<arith::MulIOp>(count, size);
      expected = builder.createOrFold<arith::SelectOp>(
          isUnit, expected, builder.createOrFold<arith::MulIOp>(stride, size));
    }
  }
}
