//===- AccessIndex.cpp - Finds conflicting accesses -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"

using namespace mlir;
using namespace mlir::memref;

Operation *AccessIndex::getDistinctObjectsOp(Value buffer) const {
  Value object =
      buffer ? aliases.getResolver().getDistinctObject(buffer) : Value();
  Operation *op = object ? object.getDefiningOp() : nullptr;
  return op && !(loop && loop->isAncestor(op)) ? op : nullptr;
}

AccessIndex::Placement
AccessIndex::getPlacement(const BufferAccess &access) const {
  if (!access.buffer || !access.isInside)
    return {};
  MemoryRange range = aliases.getResolver().getRange(access.buffer);
  auto isSmall = [](std::optional<Polynomial> bytes) {
    return bytes && bytes->isConstant() && llvm::isUInt<62>(bytes->constant);
  };
  // A root in the loop may be another one in each iteration.
  if (!isSmall(range.start) || !isSmall(range.size) ||
      (loop && loop->isAncestor(range.root.getParentRegion()->getParentOp())))
    return {};
  return {range.root, range.start->constant, range.size->constant};
}

void AccessIndex::add(const BufferAccess &access) {
  Group *&group =
      groupsByKey[{access.buffer, 2u * access.isWrite + access.isInside}];
  if (group) {
    group->ops.push_back(access.op);
    return;
  }
  group = &groups.emplace_back(Group{access, {access.op}});

  Table &table = access.isWrite ? writes : reads;
  Placement placement = getPlacement(access);
  Operation *distinct = getDistinctObjectsOp(access.buffer);
  Bucket *&bucket = table.byRoot[{placement.root, distinct}];
  bool isNew = !bucket || !placement.root;
  if (isNew)
    bucket = &buckets.emplace_back();
  bucket->root = placement.root;
  bucket->maxSize = std::max(bucket->maxSize, placement.size);
  bucket->byStart.emplace(placement.start, group);
  if (!isNew)
    return;

  if (access.buffer)
    for (Value origin : aliases.getOrigins(access.buffer))
      table.byOrigin[origin].push_back(bucket);
  AliasClasses classes = aliases.getClasses(access.buffer);
  for (unsigned someClass : llvm::seq<unsigned>(AliasClasses::NumClasses))
    if (classes.isIn(someClass))
      table.byClass[someClass][distinct].push_back(bucket);
}

void AccessIndex::add(Operation *op) {
  SmallVector<BufferAccess> accesses;
  collectBufferAccesses(op, accesses);
  for (const BufferAccess &access : accesses)
    add(access);
}

const AccessIndex::Group *
AccessIndex::findConflict(const BufferAccess &access,
                          function_ref<bool(const Group &)> counts) const {
  const Group *found = nullptr;
  Placement placement = getPlacement(access);
  auto searchBucket = [&](const Bucket *bucket) {
    auto begin = bucket->byStart.begin(), end = bucket->byStart.end();
    if (placement.root && placement.root == bucket->root) {
      begin = bucket->byStart.lower_bound(placement.start - bucket->maxSize);
      end = bucket->byStart.lower_bound(placement.start + placement.size);
    }
    auto it = std::find_if(begin, end, [&](const auto &entry) {
      return aliases.mayConflict(access, entry.second->access, loop) &&
             (!counts || counts(*entry.second));
    });
    found = it == end ? nullptr : it->second;
    return found != nullptr;
  };
  auto search = [&](const List &list) {
    return llvm::any_of(list, searchBucket);
  };

  AliasClasses classes = aliases.getClasses(access.buffer);
  Operation *distinct = getDistinctObjectsOp(access.buffer);
  auto searchTable = [&](const Table &table) {
    if (access.buffer) {
      for (Value origin : aliases.getOrigins(access.buffer)) {
        auto it = table.byOrigin.find(origin);
        if (it != table.byOrigin.end() && search(it->second))
          return true;
      }
    }
    for (unsigned someClass : llvm::seq<unsigned>(AliasClasses::NumClasses)) {
      if (!classes.mayMeet(someClass))
        continue;
      // What goes through the same result of `distinct` has the same origins.
      for (const auto &[op, list] : table.byClass[someClass])
        if ((!distinct || op != distinct) && search(list))
          return true;
    }
    return false;
  };
  if (!searchTable(writes) && access.isWrite)
    searchTable(reads);
  return found;
}
