//===- RangeAliasAnalysis.h - Aliasing by root and byte range ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_ANALYSIS_RANGEALIASANALYSIS_H
#define MLIR_DIALECT_PTR_ANALYSIS_RANGEALIASANALYSIS_H

#include "mlir/Analysis/AliasAnalysis.h"

namespace mlir {
class DialectRegistry;

namespace ptr {
class AddressResolver;
struct MemoryRange;

/// Returns true if `root` is the start of an allocation or of a global. Two
/// different such roots never alias.
bool isIdentifiedRoot(Value root);

/// Returns how two ranges that `resolver` gave relate:
///   - NoAlias: they have no byte in common.
///   - MustAlias: they start at the same byte.
///   - PartialAlias: they start at different bytes and have one in common.
AliasResult alias(AddressResolver &resolver, const MemoryRange &lhs,
                  const MemoryRange &rhs);

/// An alias analysis that sees through pointer arithmetic and memref views. A
/// memref stands for its elements. A pointer stands for its whole allocation,
/// so two pointers into one allocation never have NoAlias.
///
/// It keeps nothing between queries, so the IR may change, and each query takes
/// bounded time. For many queries on fixed IR, use one `AddressResolver`.
class RangeAliasAnalysis {
public:
  AliasResult alias(Value lhs, Value rhs);

  /// For a load or a store, only the accessed bytes count.
  ModRefResult getModRef(Operation *op, Value location);
};

/// Makes every `AliasAnalysis` ask `RangeAliasAnalysis` first.
void registerRangeAliasAnalysis(DialectRegistry &registry);

} // namespace ptr
} // namespace mlir

#endif // MLIR_DIALECT_PTR_ANALYSIS_RANGEALIASANALYSIS_H
