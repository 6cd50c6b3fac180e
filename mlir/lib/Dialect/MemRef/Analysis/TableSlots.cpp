//===- TableSlots.cpp - Fixed positions in local tables -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TableSlots.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/BufferUses.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;

/// Returns the element of an allocation that `op` always loads or stores.
static std::optional<TableSlots::Slot> getSlot(Operation *op) {
  std::optional<IndexedAccess> access = getIndexedAccess(op);
  if (!access || !access->value)
    return std::nullopt;
  Value table = access->base->get();
  auto type = dyn_cast<MemRefType>(table.getType());
  if (!type || !type.hasStaticShape() || !type.getLayout().isIdentity() ||
      type.getElementType() != access->value.getType() ||
      classifyRoot(table) != RootKind::Allocation ||
      mayBeSharedByThreads(table))
    return std::nullopt;

  SmallVector<Attribute> operands, indices;
  for (Value index : access->indices)
    if (!matchPattern(index, m_Constant(&operands.emplace_back())))
      return std::nullopt;
  if (!llvm::all_of(operands, llvm::IsaPred<IntegerAttr>))
    return std::nullopt;
  if (!access->map)
    indices = operands;
  else if (type.getRank() != 0 &&
           failed(access->map.constantFold(operands, indices)))
    return std::nullopt;

  uint64_t position = 0;
  for (auto [index, size] : llvm::zip(indices, type.getShape()))
    position = llvm::SaturatingMultiplyAdd<uint64_t>(
        position, size, cast<IntegerAttr>(index).getInt());
  if (!llvm::isUInt<32>(position))
    return std::nullopt;
  return TableSlots::Slot(table, static_cast<unsigned>(position));
}

const TableSlots::Table &TableSlots::getTable(Value table) {
  auto [it, isNew] = tables.try_emplace(table);
  Table &facts = it->second;
  if (!isNew)
    return facts;
  for (OpOperand &use : table.getUses()) {
    UseKind kind = classifyUse(use);
    if (kind == UseKind::Free || kind == UseKind::Metadata)
      continue;
    Operation *user = use.getOwner();
    bool isAccess = kind == UseKind::Access;
    if (!isAccess || hasEffect<MemoryEffects::Read>(user))
      facts.readers.push_back(user);
    if (!isAccess || (hasEffect<MemoryEffects::Write>(user) && !getSlot(user)))
      facts.hasOnlySlotWrites = false;
  }
  return facts;
}

std::optional<TableSlots::Slot> TableSlots::getPrivateSlot(Operation *op) {
  std::optional<Slot> slot = getSlot(op);
  if (slot && getTable(slot->first).hasOnlySlotWrites)
    return slot;
  return std::nullopt;
}

Operation *TableSlots::getFirstReader(Value table, Block *block) {
  auto [it, isNew] = firstReaders.try_emplace({table, block});
  if (!isNew)
    return it->second;
  Operation *first = nullptr;
  for (Operation *reader : getTable(table).readers) {
    reader = block->findAncestorOpInBlock(*reader);
    if (!reader)
      return nullptr;
    if (!first || reader->isBeforeInBlock(first))
      first = reader;
  }
  return it->second = first;
}

Value TableSlots::getRefilledTable(Operation *op) {
  std::optional<Slot> slot = getSlot(op);
  if (!slot || slot->first.getParentBlock() == op->getBlock())
    return nullptr;
  Operation *reader = getFirstReader(slot->first, op->getBlock());
  return reader && op->isBeforeInBlock(reader) ? slot->first : Value();
}
