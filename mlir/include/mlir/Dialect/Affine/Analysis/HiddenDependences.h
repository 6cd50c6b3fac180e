//===- HiddenDependences.h - Non-affine conflicts ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H
#define MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H

#include "mlir/Dialect/MemRef/Analysis/AccessIndex.h"

namespace mlir::affine {

/// Returns true if `value` is known to be the same throughout `loop`.
bool isInvariantIn(Operation *loop, Value value);

/// Two accesses that may touch the same memory, at least one of them writing,
/// in a way that the affine dependence analysis does not model. That analysis
/// relates only affine accesses to one memref value, so it misses views and
/// other aliases, and all other ops.
struct HiddenDependence {
  /// Reports that the pass named `pass` has left `loop` for this reason, as a
  /// missed-optimization remark that names the two buffers.
  void emitRemark(Operation *loop, StringRef pass) const;

  memref::BufferAccess first, second;
};

/// Finds the hidden dependences of any ops on one set of ops. A query takes
/// time for its own ops only. The finder is no longer valid once its alias
/// analysis has been invalidated.
class HiddenDependenceFinder {
public:
  /// The two sides may run in different iterations of `loop`, if that is set.
  HiddenDependenceFinder(ArrayRef<Operation *> ops,
                         memref::BufferAliasAnalysis &aliases,
                         Operation *loop = nullptr);

  std::optional<HiddenDependence> find(ArrayRef<Operation *> others) const;

private:
  memref::AccessIndex index;
  /// Whether the analysis can relate all accesses to a buffer.
  DenseMap<Value, bool> isModeled;
};

/// Returns a hidden dependence between an op in `lhs` and one in `rhs`.
inline std::optional<HiddenDependence>
findHiddenDependence(ArrayRef<Operation *> lhs, ArrayRef<Operation *> rhs,
                     memref::BufferAliasAnalysis &aliases,
                     Operation *loop = nullptr) {
  return HiddenDependenceFinder(rhs, aliases, loop).find(lhs);
}

} // namespace mlir::affine

#endif // MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H
