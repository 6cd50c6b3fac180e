//===- NullPointers.h - Null in each address space --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_LLVMIR_UTILS_NULLPOINTERS_H
#define MLIR_DIALECT_LLVMIR_UTILS_NULLPOINTERS_H

namespace mlir {
class Operation;

namespace LLVM {

/// A way to write the target's null pointer in LLVM IR, whose own `null` is the
/// address 0. That is a valid one in some address spaces, such as the shared
/// memory of a GPU.
enum class NullForm {
  /// The address 0.
  Zero,
  /// The `addrspacecast` of the `null` in address space 0.
  Cast,
  /// The last address, where 0 is valid and the target has no such cast.
  AllOnes
};

/// Returns the form of null in `addressSpace`, for what `op` and the ops around
/// it say about their target.
NullForm getNullForm(Operation *op, unsigned addressSpace);

} // namespace LLVM
} // namespace mlir

#endif // MLIR_DIALECT_LLVMIR_UTILS_NULLPOINTERS_H
