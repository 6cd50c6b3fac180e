//===- BufferAliasAnalysis.h - Conflicts of accesses ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERALIASANALYSIS_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERALIASANALYSIS_H

#include "mlir/Analysis/AliasAnalysis.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/IR/SymbolTable.h"
#include <memory>

namespace mlir::memref {
class ArgumentFacts;

/// Says whether two memrefs, pointers or accesses may share a byte, through
/// views, pointer arithmetic and control flow.
///
/// Two arguments of a function, or an argument and a global, may alias, unless
/// `memref.distinct_objects`, `llvm.noalias` or `ArgumentFacts` say otherwise.
///
/// By default, the two sides are compared at one moment of the execution. Given
/// a `loop`, they may be in different iterations of it, or of a loop in it.
///
/// The analysis keeps what it finds out. Call `invalidate` before the next
/// query after erasing a value, changing an operand or adding a use of a buffer
/// that lets it escape.
class BufferAliasAnalysis {
public:
  struct Options {
    /// Takes the buffer in a function argument to be reachable only through
    /// that argument. This is a promise of the user, and may be wrong.
    bool assumeDistinctArguments = false;
    const ArgumentFacts *facts = nullptr;
    /// Makes the lookup of many globals faster.
    SymbolTableCollection *symbols = nullptr;
    /// Limits the ops that are looked through, and the uses of one buffer that
    /// are looked at.
    size_t maxOps = std::numeric_limits<size_t>::max();
  };

  BufferAliasAnalysis() : BufferAliasAnalysis(Options()) {}
  explicit BufferAliasAnalysis(const Options &options) : options(options) {
    invalidate();
  }

  /// Returns how two ranges of `getResolver()` relate:
  ///   - NoAlias: they have no byte in common.
  ///   - MustAlias: they start at the same byte.
  ///   - PartialAlias: they start at different bytes and have one in common.
  AliasResult alias(const MemoryRange &lhs, const MemoryRange &rhs);

  /// The same for two addresses. A memref stands for its elements, and a
  /// pointer for its whole allocation.
  AliasResult alias(Value lhs, Value rhs);

  /// Returns true if the accesses may touch the same byte, and one writes it.
  bool mayConflict(const BufferAccess &lhs, const BufferAccess &rhs,
                   Operation *loop = nullptr);

  /// Returns the classes of all roots that `address` may be in, without those
  /// of constants. If it is null, returns those of an unknown root.
  AliasClasses getClasses(Value address);

  /// Returns the roots that `address` may be in, once control flow is followed.
  /// All uses of one global have one root.
  ArrayRef<Value> getOrigins(Value address);

  AddressResolver &getResolver() { return *resolver; }

  void invalidate();

private:
  /// Returns true if the two may be in one allocation. Either may be null, as
  /// in `BufferAccess`.
  bool mayShareAllocation(Value lhs, Value rhs, bool skipConstants);
  bool mayBeSame(Value lhsOrigin, Value rhsOrigin);
  AliasClasses getClassesOfOrigin(Value origin);
  /// Returns true if `origin` can only be reached through its views.
  bool isPrivate(Value origin);
  bool isConstant(Value origin);
  /// Returns true if `range`, which is that of `address`, is the same in each
  /// iteration of `loop`.
  static bool isFixedIn(Operation *loop, Value address,
                        const MemoryRange &range);
  /// Compares two ranges with one root.
  AliasResult compareOffsets(const MemoryRange &lhs, const MemoryRange &rhs);

  Options options;
  std::unique_ptr<AddressResolver> resolver;
  DenseMap<Value, ArrayRef<Value>> origins;
  DenseMap<Value, bool> privateOrigins, constantOrigins;
  llvm::BumpPtrAllocator allocator;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERALIASANALYSIS_H
