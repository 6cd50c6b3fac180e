//===- StoreForwarding.h - Stores to loads, in one walk ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_FORWARDING_STOREFORWARDING_H
#define MLIR_DIALECT_MEMREF_FORWARDING_STOREFORWARDING_H

#include "mlir/IR/Value.h"

namespace mlir {
class SymbolTableCollection;

namespace memref {

struct ForwardingOptions {
  /// Removes only affine loads and stores, and only the buffers that a store
  /// was forwarded from. Other ops still count for what is known.
  bool onlyAffine = false;

  /// Where to look up constant globals. Without it, none is read.
  SymbolTableCollection *symbols = nullptr;

  /// A second opinion, for two affine accesses to the same address of one
  /// memref value that have an access between them whose address cannot be
  /// compared. `earlier` dominates `later`. If `later` is a load, says that no
  /// write comes between them; if it is a store, that no read does. It is taken
  /// to cost as much as the distance between them, and is asked within a linear
  /// budget.
  function_ref<bool(Operation *earlier, Operation *later)> isUndisturbed;

  /// Must be given with `isUndisturbed`, which is not asked if this holds for
  /// the memref and that of the last write in between.
  function_ref<bool(Value, Value)> mayAlias;
};

struct ForwardingStatistics {
  uint64_t forwardedLoads = 0;
  uint64_t mergedLoads = 0;
  uint64_t constantLoads = 0;
  uint64_t deadStores = 0;
  uint64_t removedCopies = 0;
  uint64_t deadBuffers = 0;
};

/// Replaces the loads in the regions of `function` whose values are known, and
/// then removes dead stores and dead buffers, in linear time. `function` must
/// be isolated from above. Adds to `statistics`.
void forwardStores(Operation *function, const ForwardingOptions &options,
                   ForwardingStatistics &statistics);

} // namespace memref
} // namespace mlir

#endif // MLIR_DIALECT_MEMREF_FORWARDING_STOREFORWARDING_H
