//===- Softmax.cpp - linalg.softmax on memrefs ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The op only decomposes itself on tensors. On memrefs, each line along its
// dimension gets three loops that compute the same values without a buffer: the
// maximum, the exponentials and their sum, and the quotients.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

static void expand(linalg::SoftmaxOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op.getOperation());
  Value input = op.getInput(), output = op.getOutput();
  auto type = cast<MemRefType>(input.getType());
  int64_t axis = op.getDimension();
  Value zero = arith::ConstantIndexOp::create(b, 0);
  Value one = arith::ConstantIndexOp::create(b, 1);
  SmallVector<Value> indices(type.getRank());
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    if (dim == axis)
      continue;
    Value size = b.createOrFold<memref::DimOp>(input, dim);
    auto loop = scf::ForOp::create(b, zero, size, one);
    b.setInsertionPointToStart(loop.getBody());
    indices[dim] = loop.getInductionVar();
  }

  // Creates a loop along the line, which combines the given elements.
  Value length = b.createOrFold<memref::DimOp>(input, axis);
  auto reduce = [&](arith::AtomicRMWKind kind,
                    function_ref<Value()> getElement) -> Value {
    Value identity =
        arith::getIdentityValue(kind, type.getElementType(), b, b.getLoc(),
                                /*useOnlyFiniteValue=*/true);
    auto loop = scf::ForOp::create(b, zero, length, one, ValueRange(identity));
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToStart(loop.getBody());
    indices[axis] = loop.getInductionVar();
    Value partial = arith::getReductionOp(kind, b, b.getLoc(), getElement(),
                                          loop.getRegionIterArg(0));
    scf::YieldOp::create(b, partial);
    return loop.getResult(0);
  };
  auto load = [&](Value buffer) -> Value {
    return memref::LoadOp::create(b, buffer, indices);
  };
  Value max =
      reduce(arith::AtomicRMWKind::maxnumf, [&] { return load(input); });
  Value sum = reduce(arith::AtomicRMWKind::addf, [&] {
    Value difference = arith::SubFOp::create(b, load(input), max);
    Value power = math::ExpOp::create(b, difference);
    memref::StoreOp::create(b, power, output, indices);
    return power;
  });

  auto loop = scf::ForOp::create(b, zero, length, one);
  b.setInsertionPointToStart(loop.getBody());
  indices[axis] = loop.getInductionVar();
  Value quotient = arith::DivFOp::create(b, load(output), sum);
  memref::StoreOp::create(b, quotient, output, indices);
  op.erase();
}

void memref_to_c::expandSoftmax(ModuleOp module) {
  module.walk([](linalg::SoftmaxOp op) {
    auto input = dyn_cast<MemRefType>(op.getInput().getType());
    auto output = dyn_cast<MemRefType>(op.getOutput().getType());
    if (input && output && isa<FloatType>(input.getElementType()) &&
        input.getElementType() == output.getElementType())
      expand(op);
  });
}
