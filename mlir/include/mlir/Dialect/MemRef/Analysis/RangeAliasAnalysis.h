//===- RangeAliasAnalysis.h - Aliasing by root and byte range ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_RANGEALIASANALYSIS_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_RANGEALIASANALYSIS_H

#include "mlir/Analysis/AliasAnalysis.h"

namespace mlir {
class DialectRegistry;

namespace memref {

/// Gives the answers of `BufferAliasAnalysis` to the clients of
/// `AliasAnalysis`. A memref stands for its elements. A pointer stands for its
/// whole allocation, so two pointers into one allocation never have NoAlias.
///
/// It keeps nothing between queries, so the IR may change, and each query takes
/// bounded time. For many queries, use one `BufferAliasAnalysis`.
class RangeAliasAnalysis {
public:
  AliasResult alias(Value lhs, Value rhs);

  /// For a load or a store, only the accessed bytes count.
  ModRefResult getModRef(Operation *op, Value location);
};

/// Makes every `AliasAnalysis` ask `RangeAliasAnalysis` first.
void registerRangeAliasAnalysis(DialectRegistry &registry);

} // namespace memref
} // namespace mlir

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_RANGEALIASANALYSIS_H
