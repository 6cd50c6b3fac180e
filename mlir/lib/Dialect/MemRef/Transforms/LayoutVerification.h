//===- LayoutVerification.h - Run-time checks of layouts --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LAYOUTVERIFICATION_H
#define MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LAYOUTVERIFICATION_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::memref {

/// Turns a message about an op into the text of a failed assertion.
using ErrorMessageFn = function_ref<std::string(Operation *, StringRef)>;

/// The unit attribute of a `memref.extract_strided_metadata` that reads what
/// its source holds, so that its results are not computed from the type.
inline constexpr StringLiteral kAsStoredAttrName = "memref.as_stored";

/// Asserts that the strided `memref`, which `op` is about to give the type
/// `type`, has the relations of its tied layout. `isEmpty` turns that off. If
/// it has that type already, its static offset and strides are checked too.
void assertTie(OpBuilder &builder, Operation *op, Value memref, MemRefType type,
               Value isEmpty, ErrorMessageFn generateErrorMessage);

/// Asserts that each group that `op` collapses is contiguous, unless its type
/// says so or the source `isEmpty`.
void assertContiguous(OpBuilder &builder, CollapseShapeOp op, Value isEmpty,
                      ErrorMessageFn generateErrorMessage);

} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_TRANSFORMS_LAYOUTVERIFICATION_H
