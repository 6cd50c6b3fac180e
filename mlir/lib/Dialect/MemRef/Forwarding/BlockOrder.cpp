//===- BlockOrder.cpp - The order in which blocks are traced --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BlockOrder.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;
using namespace mlir::memref::forwarding;

SmallVector<OrderedBlock> memref::forwarding::orderBlocks(Region &region) {
  DominanceInfo dominance;
  auto &tree = dominance.getDomTree(&region);
  DenseMap<Block *, SmallVector<Block *, 2>> children;
  for (Block *block : llvm::post_order(&region.front()))
    if (DominanceInfoNode *parent = tree.getNode(block)->getIDom())
      children[parent->getBlock()].push_back(block);

  // The stack turns the postorder of the children around.
  SmallVector<OrderedBlock> order;
  DenseMap<Block *, unsigned> positions;
  SmallVector<Block *> stack = {&region.front()};
  while (!stack.empty()) {
    Block *block = stack.pop_back_val();
    positions[block] = order.size();
    order.push_back({block, tree.getNode(block)->getLevel(), std::nullopt});
    stack.append(children[block]);
  }

  // A loop takes in each loop that starts inside it.
  SmallVector<unsigned> laterLoops;
  for (unsigned position = order.size(); position-- > 0;) {
    std::optional<unsigned> &end = order[position].loopEnd;
    for (Block *predecessor : order[position].block->getPredecessors()) {
      auto it = positions.find(predecessor);
      if (it != positions.end() && it->second >= end.value_or(position))
        end = it->second;
    }
    if (!end)
      continue;
    while (!laterLoops.empty() && laterLoops.back() <= *end)
      end = std::max(end, order[laterLoops.pop_back_val()].loopEnd);
    laterLoops.push_back(position);
  }
  return order;
}
