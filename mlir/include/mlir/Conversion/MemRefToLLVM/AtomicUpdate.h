//===- AtomicUpdate.h - Atomic updates in LLVM ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_MEMREFTOLLVM_ATOMICUPDATE_H
#define MLIR_CONVERSION_MEMREFTOLLVM_ATOMICUPDATE_H

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace mlir {
class ConversionPatternRewriter;

namespace LLVM {
/// Lowers `op`, which combines the value at the LLVM `pointer` with `value`
/// atomically, and returns the old value. A kind that `llvm.atomicrmw` lacks
/// becomes a loop, or a call of one if the parent of `op` allows only one
/// block.
Value createAtomicUpdate(ConversionPatternRewriter &rewriter, Operation *op,
                         arith::AtomicRMWKind kind, Value pointer, Value value);
} // namespace LLVM
} // namespace mlir

#endif // MLIR_CONVERSION_MEMREFTOLLVM_ATOMICUPDATE_H
