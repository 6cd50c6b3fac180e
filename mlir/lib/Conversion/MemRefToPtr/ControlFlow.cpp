//===- ControlFlow.cpp - Memrefs in loops and branches --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using ptr::MemRefPassing;

/// Any memref may be freed later, so all keep their allocated pointer.
static MemRefPassing getPassing(TypeRange types) {
  MemRefPassing passing(types);
  for (auto [index, type] : llvm::enumerate(types))
    if (MemRefPassing::getSplitType(type))
      passing.addAllocatedPointer(index);
  return passing;
}

static void splitOperands(MutableOperandRange operands) {
  OperandRange values = operands;
  OpBuilder builder(operands.getOwner());
  operands.assign(getPassing(values.getTypes())
                      .split(builder, operands.getOwner()->getLoc(), values));
}

static void splitArguments(Block &block) {
  MemRefPassing passing = getPassing(block.getArgumentTypes());
  if (passing.isTrivial())
    return;
  unsigned numOld = block.getNumArguments();
  Location loc = block.getParentOp()->getLoc();
  for (Type type : passing.getPartTypes())
    block.addArgument(type, loc);
  auto builder = OpBuilder::atBlockBegin(&block);
  for (auto [index, value] : llvm::enumerate(
           passing.join(builder, loc, block.getArguments().drop_front(numOld))))
    block.getArgument(index).replaceAllUsesWith(value);
  block.eraseArguments(0, numOld);
}

static void splitBranchesTo(Block &block) {
  auto getOperands = [](BlockOperand &edge) {
    return cast<BranchOpInterface>(edge.getOwner())
        .getSuccessorOperands(edge.getOperandNumber());
  };
  auto forwardsAll = [&](BlockOperand &edge) {
    return isa<BranchOpInterface>(edge.getOwner()) &&
           llvm::equal(getOperands(edge).getForwardedOperands().getTypes(),
                       block.getArgumentTypes());
  };
  if (llvm::none_of(block.getArguments(), memref_to_ptr::isLowered) ||
      !llvm::all_of(block.getUses(), forwardsAll))
    return;
  for (BlockOperand &edge : block.getUses())
    splitOperands(getOperands(edge).getMutableForwardedOperands());
  splitArguments(block);
}

/// Splits the memrefs of an op whose regions only pass them on. They are its
/// operands, results, entry arguments and terminator operands.
static void splitRegionOp(Operation *op) {
  if (auto loop = dyn_cast<affine::AffineForOp>(op))
    splitOperands(loop.getInitsMutable());
  else
    splitOperands(MutableOperandRange(op));
  for (Region &region : op->getRegions()) {
    if (!region.empty())
      splitArguments(region.front());
    for (Block &block : region)
      if (isa<affine::AffineYieldOp, memref::AllocaScopeReturnOp,
              scf::ConditionOp, scf::YieldOp>(block.back()))
        splitOperands(MutableOperandRange(&block.back()));
  }

  MemRefPassing passing = getPassing(op->getResultTypes());
  if (passing.isTrivial())
    return;
  OpBuilder builder(op);
  Operation *newOp = builder.insert(Operation::create(
      op->getLoc(), op->getName(), passing.getPartTypes(), op->getOperands(),
      op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
      /*successors=*/{}, op->getNumRegions()));
  for (auto [to, from] : llvm::zip(newOp->getRegions(), op->getRegions()))
    to.takeBody(from);
  op->replaceAllUsesWith(
      passing.join(builder, op->getLoc(), newOp->getResults()));
  op->erase();
}

static void splitSelect(arith::SelectOp op) {
  MemRefPassing passing = getPassing(op.getType());
  OpBuilder builder(op);
  Location loc = op.getLoc();
  SmallVector<Value> parts = passing.split(builder, loc, op.getTrueValue());
  for (auto [part, other] :
       llvm::zip_equal(parts, passing.split(builder, loc, op.getFalseValue())))
    part =
        arith::SelectOp::create(builder, loc, op.getCondition(), part, other);
  op->replaceAllUsesWith(passing.join(builder, loc, parts));
  op.erase();
}

void memref_to_ptr::splitControlFlow(Operation *root) {
  root->walk([&](Operation *op) {
    for (Region &region : op->getRegions())
      for (Block &block : region)
        if (!block.isEntryBlock())
          splitBranchesTo(block);

    if (isa<affine::AffineForOp, affine::AffineIfOp, memref::AllocaScopeOp,
            scf::ExecuteRegionOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp,
            scf::WhileOp>(op))
      return splitRegionOp(op);
    if (auto select = dyn_cast<arith::SelectOp>(op);
        select && isLowered(select))
      splitSelect(select);
  });
}
