//===- ArgumentFacts.h - What calls prove of arguments ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ARGUMENTFACTS_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ARGUMENTFACTS_H

#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>

namespace mlir::memref {
class BufferAliasAnalysis;

/// Says which arguments of private functions are in an allocation of their own
/// at every call. Only a pass that owns the callers may compute this, so a pass
/// that runs on one function learns nothing.
class ArgumentFacts {
public:
  /// Looks at the calls in `scope`, in linear time. Nothing is known about a
  /// function that is recursive, or is referred to other than by calls.
  explicit ArgumentFacts(Operation *scope);

  /// Returns what `argument` may alias, if the calls say so.
  std::optional<AliasClasses> lookup(Value argument) const;

private:
  void analyze(Operation *symbolTable);
  /// Merges in what `call` passes to the arguments of `body`.
  void addCall(Operation *call, Region &body, BufferAliasAnalysis &aliases);

  DenseMap<Value, AliasClasses> arguments;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ARGUMENTFACTS_H
