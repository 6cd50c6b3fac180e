//===- PointerLifetime.h - Buffers that a ptr refers to ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_POINTERLIFETIME_H
#define MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_POINTERLIFETIME_H

#include "mlir/Dialect/Bufferization/Transforms/BufferViewFlowAnalysis.h"

namespace mlir::bufferization {

/// Returns an op that may return a `ptr` into one of `aliases`, if there is
/// one. The flow analysis of buffers does not know where such a pointer is
/// used.
Operation *findPointerTaker(const BufferViewFlowAnalysis::ValueSetT &aliases);

/// Emits an error if a `ptr` into a buffer that a block below `root` may own
/// can be used after that block ends, which is when the buffer is freed.
LogicalResult verifyPointerLifetimes(Operation *root);

} // namespace mlir::bufferization

#endif // MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_POINTERLIFETIME_H
