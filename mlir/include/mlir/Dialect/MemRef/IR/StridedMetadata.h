//===- StridedMetadata.h - Metadata of a memref -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_IR_STRIDEDMETADATA_H
#define MLIR_DIALECT_MEMREF_IR_STRIDEDMETADATA_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"

namespace mlir::memref {

/// Returns the number of symbol operands that it takes to make a memref of
/// `type`, beside one operand for each dynamic size.
unsigned getNumLayoutSymbols(MemRefType type);

/// Returns the layout map of `type`, with one symbol for each operand that
/// makes such a memref: its dynamic sizes and then the symbols of its layout.
AffineMap getLayoutMapOfOperands(MemRefType type);

/// Returns a map from the operands that make a memref of `type`, which are its
/// dynamic sizes and then the symbols of its layout, to its offset, sizes and
/// strides. All operands are symbols of the map. Fails if the layout is not
/// strided.
FailureOr<AffineMap> getStridedMetadataMap(MemRefType type);

/// Returns true if `size` is known to be the dynamic size `dim` of `memref`.
bool isSizeOf(Value size, Value memref, unsigned dim);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_IR_STRIDEDMETADATA_H
