//===- FusionPrivateBuffer.cpp - When a private memref works --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FusionPrivateBuffer.h"
#include "FusionDataFlow.h"
#include "FusionLegality.h"

using namespace mlir;
using namespace mlir::affine;

/// Returns true if all that `access` touches is inside `buffer`.
static bool fitsIn(const PrivateBuffer &buffer, Operation *access) {
  InstanceSystem system(access->getContext());
  Instance instance = system.getAccess(
      access, buffer.begin->getBlock()->findAncestorOpInBlock(*access));
  Conjunction isInside;
  for (auto [index, offset, size] : llvm::zip_equal(
           instance.element, system.evaluate(buffer.offsets, instance),
           buffer.shape)) {
    if (!offset)
      return false;
    isInside.push_back({index - offset});
    isInside.push_back({offset - index + (size - 1)});
  }
  return !system.isSatisfiable(instance.domain, getNegation(isInside));
}

/// Returns true if `store` may write what `load` reads before `point` is
/// reached. That is the load, or an op in a block around it.
static bool mayWriteBefore(Operation *store, Operation *load, Operation *point,
                           AffineForOp nest) {
  InstanceSystem system(nest.getContext());
  Instance write = system.getAccess(store, nest);
  Instance read = system.getAccess(load, nest);
  return system.isSatisfiable(
      getOverlap(write, read),
      getPrecedence(write, system.getInstance(point, nest, read.ivs)));
}

/// Returns true if nothing has been stored to `memref` when `nest` starts.
static bool isUninitializedAt(AffineForOp nest, Value memref) {
  Block *block = nest->getBlock();
  return !isEscapingMemref(memref, block) && memref.getParentBlock() == block &&
         llvm::none_of(memref.getUsers(), [&](Operation *user) {
           Operation *root = block->findAncestorOpInBlock(*user);
           return !isa<AffineReadOpInterface>(user) && root &&
                  root->isBeforeInBlock(nest);
         });
}

bool affine::canPrivatize(AffineForOp nest, const PrivateBuffer &buffer,
                          bool areStoresRedundant) {
  Block *block = buffer.begin->getBlock();
  if (llvm::any_of(buffer.offsets.operands, [&](Value operand) {
        Operation *parent = operand.getParentBlock()->getParentOp();
        return nest->isAncestor(parent) &&
               (isa<OpResult>(operand) ||
                !parent->isProperAncestor(buffer.begin));
      }))
    return false;

  Value memref = buffer.memref;
  SmallVector<Operation *> stores, loads, otherLoads;
  for (Operation *user : memref.getUsers()) {
    if (!nest->isAncestor(user) || isa<AffinePrefetchOp>(user))
      continue;
    Operation *root = block->findAncestorOpInBlock(*user);
    bool isReplaced = root && !root->isBeforeInBlock(buffer.begin);
    auto store = dyn_cast<AffineWriteOpInterface>(user);
    if (store && store.getMemRef() == memref && isReplaced)
      stores.push_back(user);
    else if (isa<AffineReadOpInterface>(user))
      (isReplaced ? loads : otherLoads).push_back(user);
    else
      return false;
  }

  auto fits = [&](Operation *access) { return fitsIn(buffer, access); };
  auto isFedBefore = [&](Operation *load, Operation *point) {
    return llvm::any_of(stores, [&](Operation *store) {
      return mayWriteBefore(store, load, point, nest);
    });
  };
  // The buffer holds only what the current iteration has stored.
  auto keepsValue = [&](Operation *load) {
    return isWrittenBefore(load, stores, block) ||
           (isUninitializedAt(nest, memref) &&
            !isFedBefore(load, buffer.begin));
  };
  return llvm::all_of(stores, fits) && llvm::all_of(loads, fits) &&
         llvm::all_of(loads, keepsValue) &&
         llvm::none_of(
             otherLoads,
             [&](Operation *load) { return isFedBefore(load, load); }) &&
         (areStoresRedundant || !mayBeReadLater(memref, stores, nest));
}
