//===- BufferLifetimes.h - Addresses that outlive a buffer ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERLIFETIMES_H
#define MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERLIFETIMES_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::bufferization {

/// Prepares the functions in `scope`, which may be one itself, for the
/// ownership-based deallocation, which follows only memrefs in SSA values.
///
/// Emits an error if a buffer may be accessed through memory, an integer or a
/// pointer after it is freed. Where it is enough for the memref to stay live in
/// later blocks, this inserts ops that use it there and adds them to
/// `keepAlive`, which the caller drops after the deallocation.
LogicalResult
ensureBufferLifetimes(Operation *scope,
                      SmallVectorImpl<OwningOpRef<Operation *>> &keepAlive);

} // namespace mlir::bufferization

#endif // MLIR_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_BUFFERLIFETIMES_H
