//===- HiddenDependences.h - Non-affine conflicts ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H
#define MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H

#include "mlir/Dialect/MemRef/Utils/Aliasing.h"

namespace mlir::affine {

/// Returns true if an op in `moved` and one in `others` may touch the same
/// memory, at least one of them writing, in a way that the affine dependence
/// analysis does not model. That analysis relates only affine accesses to one
/// memref value, so it misses views and other aliases, vectors that overlap and
/// all other ops. The two may run in different iterations of `loop`, if that is
/// set.
bool hasHiddenDependence(ArrayRef<Operation *> moved,
                         ArrayRef<Operation *> others,
                         memref::BufferAliasAnalysis &aliases,
                         Operation *loop = nullptr);

} // namespace mlir::affine

#endif // MLIR_DIALECT_AFFINE_ANALYSIS_HIDDENDEPENDENCES_H
