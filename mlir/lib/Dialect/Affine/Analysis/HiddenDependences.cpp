//===- HiddenDependences.cpp - Non-affine conflicts -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Analysis/HiddenDependences.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Remarks.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::affine;
using memref::BufferAccess;

bool affine::isInvariantIn(Operation *loop, Value value) {
  llvm::SmallSetVector<Value, 4> values;
  values.insert(value);
  // The list grows on the way.
  for (size_t next = 0; next < values.size();) {
    Value current = values[next++];
    if (!loop->isAncestor(current.getParentRegion()->getParentOp()))
      continue;
    Operation *op = current.getDefiningOp();
    if (!op || op->getNumRegions() != 0 || !isMemoryEffectFree(op))
      return false;
    values.insert(op->operand_begin(), op->operand_end());
  }
  return true;
}

/// Describes the buffer of `access` without its SSA name, which takes a walk
/// over the whole function to find.
static std::string describe(const BufferAccess &access) {
  Value buffer = access.buffer;
  std::string text;
  llvm::raw_string_ostream os(text);
  if (!buffer)
    os << "the memory of " << access.op->getName();
  else if (auto argument = dyn_cast<BlockArgument>(buffer))
    os << "argument " << argument.getArgNumber();
  else if (auto global = buffer.getDefiningOp<memref::GetGlobalOp>())
    os << "global @" << global.getName();
  else
    os << "result " << cast<OpResult>(buffer).getResultNumber() << " of "
       << buffer.getDefiningOp()->getName();
  Location loc = buffer ? buffer.getLoc() : access.op->getLoc();
  if (auto position = loc->findInstanceOf<FileLineColLoc>())
    os << " at " << position.getLine() << ":" << position.getColumn();
  return text;
}

void HiddenDependence::emitRemark(Operation *loop, StringRef pass) const {
  if (!loop->getContext()->getRemarkEngine())
    return;
  auto report = remark::missed(
      loop->getLoc(), remark::RemarkOpts::name("MayAlias").category(pass));
  if (first.buffer && first.buffer == second.buffer) {
    report << remark::reason("accesses to {0} may overlap", describe(first));
    return;
  }
  report << remark::reason("{0} may overlap {1}", describe(first),
                           describe(second));
  if (first.buffer && second.buffer)
    report << remark::suggest("if they are distinct, declare it with "
                              "memref.distinct_objects or llvm.noalias");
}

static bool isAffineAccess(Operation *op) {
  return isa<AffineReadOpInterface, AffineWriteOpInterface>(op);
}

/// Returns true if different indices into `buffer` reach different elements,
/// also in different iterations of `loop` if that is set.
static bool areIndicesComparable(Value buffer, Operation *loop) {
  return !memref::mayOverlapItself(buffer) &&
         (!loop || isInvariantIn(loop, buffer) ||
          memref::classifyRoot(memref::skipEquivalentViews(buffer)) ==
              memref::RootKind::Allocation);
}

HiddenDependenceFinder::HiddenDependenceFinder(
    ArrayRef<Operation *> ops, memref::BufferAliasAnalysis &aliases,
    Operation *loop)
    : index(aliases, loop) {
  for (const BufferAccess &access : memref::getKnownAccesses(ops)) {
    index.add(access);
    auto [it, isNew] = isModeled.try_emplace(access.buffer, true);
    if (!access.buffer || !isAffineAccess(access.op) ||
        (isNew && !areIndicesComparable(access.buffer, loop)))
      it->second = false;
  }
}

std::optional<HiddenDependence>
HiddenDependenceFinder::find(ArrayRef<Operation *> others) const {
  DenseSet<std::pair<Value, unsigned>> seen;
  for (const BufferAccess &access : memref::getKnownAccesses(others)) {
    bool isRelated =
        isAffineAccess(access.op) && isModeled.lookup(access.buffer);
    unsigned kind = 4u * isRelated + 2u * access.isWrite + access.isInside;
    if (!seen.insert({access.buffer, kind}).second)
      continue;
    auto isHidden = [&](const memref::AccessIndex::Group &group) {
      return !isRelated || group.access.buffer != access.buffer;
    };
    if (const auto *group = index.findConflict(access, isHidden))
      return HiddenDependence{access, group->access};
  }
  return std::nullopt;
}
