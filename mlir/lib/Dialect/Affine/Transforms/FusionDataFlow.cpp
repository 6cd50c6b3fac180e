//===- FusionDataFlow.cpp - Which stores a load may see -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FusionDataFlow.h"
#include "FusionLegality.h"
#include "InstanceSystem.h"

using namespace mlir;
using namespace mlir::affine;

bool affine::mayOverlap(Operation *lhs, Operation *rhs, Block *block) {
  InstanceSystem system(lhs->getContext());
  Instance left = system.getAccess(lhs, block->findAncestorOpInBlock(*lhs));
  Instance right = system.getAccess(rhs, block->findAncestorOpInBlock(*rhs));
  return system.isSatisfiable(getOverlap(left, right));
}

bool affine::isWrittenBefore(Operation *load, ArrayRef<Operation *> stores,
                             Block *block) {
  InstanceSystem system(load->getContext());
  Instance read = system.getAccess(load, block->findAncestorOpInBlock(*load));
  SmallVector<Disjunction> isUnwritten;
  for (Operation *store : stores) {
    Operation *root = block->findAncestorOpInBlock(*store);
    if (!root || read.root->isBeforeInBlock(root))
      continue;
    unsigned first = system.getNumVariables();
    Instance write = system.getAccess(store, root);
    Disjunction cases;
    if (write.isExact)
      cases = getPrecedence(write, read);
    // The domain of the load is given.
    Instance element;
    element.element = read.element;
    for (Conjunction &constraints : cases)
      constraints.append(getOverlap(write, element));
    system.exclude(cases, first, isUnwritten);
    if (!isUnwritten.empty() && isUnwritten.back().empty())
      return true;
  }
  return !system.isSatisfiable(read.domain, isUnwritten);
}

bool affine::mayBeReadLater(Value memref, ArrayRef<Operation *> stores,
                            Operation *nest, Operation *consumer) {
  Block *block = nest->getBlock();
  if (isEscapingMemref(memref, block) || memref::mayOverlapItself(memref))
    return true;
  // Otherwise the next run of the block may see what this one leaves.
  bool isNewInEachRun = block->findAncestorOpInBlock(*memref.getDefiningOp());

  Region *region = block->getParent();
  auto isAfterNest = [&](Operation *root) {
    return root->getBlock() == block && nest->isBeforeInBlock(root);
  };
  SmallVector<Operation *> loads, laterStores;
  DenseMap<Block *, SmallVector<Operation *>> storesByBlock;
  for (Operation *user : memref.getUsers()) {
    if (isa<AffineReadOpInterface>(user)) {
      loads.push_back(user);
    } else if (isa<AffineWriteOpInterface>(user)) {
      Operation *root = region->findAncestorOpInRegion(*user);
      storesByBlock[root->getBlock()].push_back(user);
      if (isAfterNest(root))
        laterStores.push_back(user);
    } else if (!isa<AffinePrefetchOp>(user)) {
      return true;
    }
  }

  return llvm::any_of(loads, [&](Operation *load) {
    Operation *root = region->findAncestorOpInRegion(*load);
    Block *own = root->getBlock();
    if (root == consumer || !isAfterNest(root))
      return (own != block || !isNewInEachRun) &&
             !isWrittenBefore(load, storesByBlock[own], own);
    auto overlaps = [&](Operation *store) {
      return mayOverlap(store, load, block);
    };
    return (!isNewInEachRun || llvm::any_of(stores, overlaps)) &&
           !isWrittenBefore(load, laterStores, block);
  });
}
