//===- TableSlots.h - Fixed positions in local tables -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ANALYSIS_TABLESLOTS_H
#define MLIR_LIB_DIALECT_MEMREF_ANALYSIS_TABLESLOTS_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace mlir::memref {

/// Finds the accesses to a table of addresses for which `AddressFlow` can take
/// the position and the order of ops into account.
class TableSlots {
public:
  /// An allocation, and the number of one of its elements.
  using Slot = std::pair<Value, unsigned>;

  /// Returns the slot that `op` loads or stores, if this function names the
  /// slot of each op that may write to that table.
  std::optional<Slot> getPrivateSlot(Operation *op);

  /// Returns the allocation that `op` stores to, if what it stores can be read
  /// only in the same execution of its block. That is so if it always stores to
  /// one slot, and all reads follow it in its block.
  Value getRefilledTable(Operation *op);

private:
  struct Table {
    /// The ops that may read it, or pass it on.
    SmallVector<Operation *> readers;
    bool hasOnlySlotWrites = true;
  };

  const Table &getTable(Value table);
  /// Returns the first op of `block` that may read `table`, or null if an op
  /// outside of the block may.
  Operation *getFirstReader(Value table, Block *block);

  DenseMap<Value, Table> tables;
  DenseMap<std::pair<Value, Block *>, Operation *> firstReaders;
};

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_ANALYSIS_TABLESLOTS_H
