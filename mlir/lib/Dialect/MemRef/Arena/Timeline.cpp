//===- Timeline.cpp - The ops of a function in one order ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Ops are numbered in pre-order. The branches of a conditional follow each
// other, although only one runs. The blocks of a region are put in an order in
// which each comes after a predecessor, and so after its dominators. Each
// branch that then leads backwards makes a loop of the blocks that it spans,
// which also covers irreducible control flow.
//
//===----------------------------------------------------------------------===//

#include "Timeline.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include <queue>

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

/// Returns the reachable blocks of `region`, each after one of its
/// predecessors. They stay in their own order where that allows it, as it tends
/// to keep the blocks of a loop together.
static SmallVector<Block *> orderBlocks(Region &region) {
  DenseMap<Block *, int64_t> unseen;
  for (auto [index, block] : llvm::enumerate(region))
    unseen[&block] = index;
  std::priority_queue<std::pair<int64_t, Block *>> next;
  auto see = [&](Block *block) {
    if (auto it = unseen.find(block); it != unseen.end()) {
      next.emplace(-it->second, block);
      unseen.erase(it);
    }
  };
  SmallVector<Block *> order;
  see(&region.front());
  while (!next.empty()) {
    order.push_back(next.top().second);
    next.pop();
    for (Block *successor : order.back()->getSuccessors())
      see(successor);
  }
  return order;
}

/// Returns true if `op` is an OpenMP op that has ended, with all that it
/// starts, at the end of an `omp.parallel`.
static bool isInOpenMPTeam(Operation *op) {
  for (; op->getName().getDialectNamespace() == "omp" || waitsForRegions(op);
       op = op->getParentOp())
    if (op->getName().getStringRef() == "omp.parallel")
      return true;
  return false;
}

Timeline::Timeline(FunctionOpInterface function) : loops(1) {
  add(function.getFunctionBody(), Context());
}

void Timeline::openLoop(Context &context, Block *block, bool isMadeOfBranches) {
  auto now = static_cast<unsigned>(points.size());
  loops.push_back({now, now, context.loop, block, isMadeOfBranches});
  context.loop = loops.size() - 1;
}

void Timeline::closeLoop(Context &context) {
  loops[context.loop].last = points.size() - 1;
  context.loop = loops[context.loop].parent;
}

void Timeline::add(Operation *op, Context context) {
  if (!context.top)
    context.top = op;
  if (op->getNumRegions() == 0) {
    points.push_back({op, context});
    return;
  }

  bool chooses = isa<affine::AffineIfOp, scf::IfOp, scf::IndexSwitchOp>(op);
  bool runsOnce = chooses || isa<AllocaScopeOp, scf::ExecuteRegionOp>(op);
  if (!runsOnce)
    openLoop(context, op->getBlock(), /*isMadeOfBranches=*/false);
  points.push_back({op, context});
  context.isConditional |= chooses;
  if (!runsOnce && !isa<affine::AffineForOp, scf::ForOp, scf::WhileOp>(op)) {
    context.isParallel = true;
    context.isAsynchronous |= !waitsForRegions(op) && !isInOpenMPTeam(op);
  }
  for (Region &region : op->getRegions())
    add(region, context);
  if (!runsOnce)
    closeLoop(context);
}

void Timeline::add(Block &block, const Context &context) {
  for (Operation &op : block)
    add(&op, context);
}

void Timeline::add(Region &region, Context context) {
  if (region.empty())
    return;
  add(region.front(), context);
  if (region.hasOneBlock())
    return;

  SmallVector<Block *> order = orderBlocks(region);
  DenseMap<Block *, unsigned> indices;
  for (auto [index, block] : llvm::enumerate(order))
    indices[block] = index;
  // For each block, the last one of the loop that it starts, or 0.
  SmallVector<unsigned> ends(order.size());
  for (auto [index, block] : llvm::enumerate(order))
    for (Block *successor : block->getSuccessors())
      if (unsigned start = indices.lookup(successor); start <= index)
        ends[start] = index;
  // A loop takes in all of each one that starts in it.
  SmallVector<unsigned> starts;
  for (unsigned start = order.size(); start-- > 1;) {
    if (!ends[start])
      continue;
    while (!starts.empty() && starts.back() <= ends[start])
      ends[start] = std::max(ends[start], ends[starts.pop_back_val()]);
    starts.push_back(start);
  }

  if (!context.top)
    context.top = &region.front().back();
  context.isConditional = true;
  SmallVector<unsigned> openEnds;
  for (unsigned index = 1; index < order.size(); ++index) {
    if (ends[index]) {
      openLoop(context, order[index], /*isMadeOfBranches=*/true);
      openEnds.push_back(ends[index]);
    }
    add(*order[index], context);
    for (; !openEnds.empty() && openEnds.back() == index; openEnds.pop_back())
      closeLoop(context);
  }
  context.isUnreachable = true;
  for (Block &block : region)
    if (!indices.contains(&block))
      add(block, context);
}

std::pair<unsigned, unsigned> Timeline::extend(unsigned time,
                                               unsigned outside) const {
  std::pair<unsigned, unsigned> range = {time, time};
  for (unsigned loop = points[time].context.loop;
       loop && (outside < loops[loop].first || loops[loop].last < outside);
       loop = loops[loop].parent)
    range = {loops[loop].first, loops[loop].last};
  return range;
}
