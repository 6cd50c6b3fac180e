//===- HiddenDependences.cpp - Non-affine conflicts -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/Analysis/AccessTiles.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::affine;

namespace {
/// How some ops use one buffer.
struct Usage {
  bool isWritten = false;
  /// What all accesses are to, if the analysis can relate them.
  Type tile;
};
} // namespace

static llvm::SmallMapVector<Value, Usage, 8>
getUsage(ArrayRef<Operation *> ops) {
  SmallVector<memref::BufferAccess> accesses;
  for (Operation *op : ops)
    memref::collectBufferAccesses(op, accesses);
  llvm::SmallMapVector<Value, Usage, 8> usage;
  for (const memref::BufferAccess &access : accesses) {
    // Like the affine transformations at large, take an unregistered op to
    // touch only its operands.
    if (!access.buffer && !access.op->isRegistered())
      continue;
    if (isa<AffinePrefetchOp>(access.op))
      continue;
    Type tile = getAccessedTile(access.op);
    Usage &entry = usage.insert({access.buffer, {false, tile}}).first->second;
    entry.isWritten |= access.isWrite;
    if (entry.tile != tile)
      entry.tile = nullptr;
  }
  return usage;
}

bool affine::hasHiddenDependence(ArrayRef<Operation *> moved,
                                 ArrayRef<Operation *> others,
                                 memref::BufferAliasAnalysis &aliases,
                                 Operation *loop) {
  auto otherUsage = getUsage(others);
  for (auto [buffer, usage] : getUsage(moved)) {
    for (auto [otherBuffer, other] : otherUsage) {
      if (!usage.isWritten && !other.isWritten)
        continue;
      bool isModeled = buffer == otherBuffer && usage.tile &&
                       usage.tile == other.tile &&
                       !memref::mayOverlapItself(buffer);
      if (!isModeled && aliases.mayAlias(buffer, otherBuffer, loop))
        return true;
    }
  }
  return false;
}
