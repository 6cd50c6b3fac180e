//===- BufferEscape.h - Untracked uses of buffers ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERESCAPE_H
#define MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERESCAPE_H

#include "mlir/Dialect/Bufferization/Transforms/BufferViewFlowAnalysis.h"

namespace mlir::bufferization {

/// Returns true if `op` may write `value` itself to memory.
bool isStoredBy(Operation *op, OpOperand &value);

/// Returns true if the buffer may be reached through a value that is not among
/// its `aliases`, so that not all accesses to it are known.
bool hasEscaped(const BufferViewFlowAnalysis::ValueSetT &aliases);

/// Returns true if a heap buffer may be freed through one of its `aliases`.
bool mayBeFreed(const BufferViewFlowAnalysis::ValueSetT &aliases);

} // namespace mlir::bufferization

#endif // MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERESCAPE_H
