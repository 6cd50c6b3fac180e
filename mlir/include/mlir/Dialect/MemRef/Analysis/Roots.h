//===- Roots.h - Where buffers come from ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ROOTS_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ROOTS_H

#include "mlir/IR/Value.h"

namespace mlir::memref {

/// Where a memref or pointer that is no view comes from.
enum class RootKind {
  /// An op makes it. So does a function, if its signature lacks the argument.
  Allocation,
  Global,
  /// A function argument with the attribute `llvm.noalias`.
  NoAliasArgument,
  /// Any other function argument.
  Argument,
  Unknown
};

RootKind classifyRoot(Value root);

/// Says which other roots may be in the same allocation as a root. Each root is
/// in some classes, and may meet the members of some classes. The relation is
/// symmetric, and lets a client keep one record for each class instead of
/// comparing each pair of roots.
struct AliasClasses {
  enum Class : unsigned {
    /// Arguments that may share an allocation with another argument.
    SharedArguments,
    /// Arguments that may be a global.
    GlobalArguments,
    Globals,
    Unknowns,
    /// All that an unknown root may be.
    Reachable,
    NumClasses
  };

  /// Returns the classes of a root that has escaped. An allocation or a
  /// `llvm.noalias` argument that has not is in no class and meets none.
  static AliasClasses get(RootKind kind);
  static AliasClasses getForArgument(bool mayBeShared, bool mayBeGlobal);

  bool isIn(unsigned someClass) const { return in & (1u << someClass); }
  bool mayMeet(unsigned someClass) const { return meets & (1u << someClass); }
  bool mayMeet(AliasClasses other) const { return meets & other.in; }

  /// Sets of classes, with one bit for each.
  unsigned in = 0, meets = 0;
};

/// Returns true if other threads may use the allocation `root` although they
/// are not given its address, as the threads of a GPU kernel do in some memory
/// spaces.
bool mayBeSharedByThreads(Value root);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ROOTS_H
