//===- Aliasing.h - What may touch a buffer ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_ALIASING_H
#define MLIR_DIALECT_MEMREF_UTILS_ALIASING_H

#include "mlir/Analysis/AliasAnalysis/LocalAliasAnalysis.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <optional>

namespace mlir::memref {

/// Returns true if different indices into `memref` may reach the same element.
/// That takes strides that are known to overlap, or dynamic ones that a visible
/// `memref.reinterpret_cast` gives. Other dynamic strides are taken not to.
bool mayOverlapItself(Value memref);

/// Something that an op may do to memory.
struct BufferAccess {
  Operation *op;
  /// Null for any memory that code elsewhere can reach.
  Value buffer;
  /// Freeing counts as writing.
  bool isWrite;
};

/// Appends the accesses of `op` and of the ops in it. An op with unknown
/// effects writes its memref operands and all that code elsewhere can reach.
void collectBufferAccesses(Operation *op,
                           SmallVectorImpl<BufferAccess> &accesses);

/// Says whether two accesses may be to the same allocation, through views and
/// control flow. A result of `memref.distinct_objects` aliases all that its
/// operand does, but for the other results. The analysis keeps what it finds
/// out about the uses of an allocation.
class BufferAliasAnalysis : private LocalAliasAnalysis {
public:
  /// Takes any two arguments of a function to alias.
  BufferAliasAnalysis() = default;

  /// Takes the buffer in a function argument to be reachable in no other way,
  /// unless a call below `root` may pass one that is.
  static BufferAliasAnalysis withDistinctArguments(Operation *root);

  /// Either may be null, as in `BufferAccess`. The accesses may be in different
  /// iterations of `loop`, if that is set, so a `memref.distinct_objects` in it
  /// does not tell them apart.
  bool mayAlias(Value lhs, Value rhs, Operation *loop = nullptr);

private:
  AliasResult aliasImpl(Value lhs, Value rhs) override;

  /// Returns true if `base` is an allocation that only its views can reach.
  bool isPrivate(Value base);
  bool isDistinctArgument(Value value) const;

  DenseMap<Value, bool> privateAllocations;
  /// Set if arguments are distinct, and then holds those that are not.
  std::optional<DenseSet<Value>> sharedArguments;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_UTILS_ALIASING_H
