//===- BlockCycles.h - Loops that are made of branches ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BLOCKCYCLES_H
#define MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BLOCKCYCLES_H

#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SCCIterator.h"

namespace mlir::bufferization {

/// Says which reachable blocks may run again before their region ends.
class BlockCycles {
public:
  /// Returns a block that stands for all those that can both reach `block` and
  /// be reached from it, or null if `block` is in no cycle.
  Block *getCycle(Block *block) {
    Region *region = block->getParent();
    if (!region->hasOneBlock() && searched.insert(region).second)
      for (auto it = llvm::scc_begin(&region->front()); !it.isAtEnd(); ++it)
        if (it.hasCycle())
          for (Block *member : *it)
            cycles[member] = (*it).front();
    return cycles.lookup(block);
  }

private:
  DenseSet<Region *> searched;
  DenseMap<Block *, Block *> cycles;
};

} // namespace mlir::bufferization

#endif // MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BLOCKCYCLES_H
