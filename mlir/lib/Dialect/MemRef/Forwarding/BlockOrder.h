//===- BlockOrder.h - The order in which blocks are traced ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_FORWARDING_BLOCKORDER_H
#define MLIR_LIB_DIALECT_MEMREF_FORWARDING_BLOCKORDER_H

#include "mlir/IR/Region.h"

namespace mlir::memref::forwarding {

struct OrderedBlock {
  Block *block;
  /// The number of blocks that strictly dominate it.
  unsigned depth;
  /// If a branch goes back to this block, the position of the last block that
  /// can reach it without going further back.
  std::optional<unsigned> loopEnd;
};

/// Returns the reachable blocks of `region` in a preorder of the dominator
/// tree, in which only a branch that closes a cycle goes back.
SmallVector<OrderedBlock> orderBlocks(Region &region);

} // namespace mlir::memref::forwarding

#endif // MLIR_LIB_DIALECT_MEMREF_FORWARDING_BLOCKORDER_H
