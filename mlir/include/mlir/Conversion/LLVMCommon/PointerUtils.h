//===- PointerUtils.h - Pointers and new descriptors ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_POINTERUTILS_H
#define MLIR_CONVERSION_LLVMCOMMON_POINTERUTILS_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir {
class LLVMTypeConverter;

namespace LLVM {

/// Creates the target's null pointer of `type`: see `getNullForm`.
Value createNullPointer(OpBuilder &builder, Location loc, Type type);

/// Creates the descriptor of a memref of `type`. `metadata` maps `symbols` to
/// its offset, sizes and strides.
Value createMemRefDescriptor(OpBuilder &builder, Location loc,
                             const LLVMTypeConverter &converter,
                             MemRefType type, Value allocatedPtr,
                             Value alignedPtr, AffineMap metadata,
                             ValueRange symbols);

} // namespace LLVM
} // namespace mlir

#endif // MLIR_CONVERSION_LLVMCOMMON_POINTERUTILS_H
