//===- BufferUses.h - What uses do with a buffer ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERUSES_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERUSES_H

#include "mlir/IR/Value.h"
#include "mlir/IR/Visitors.h"

namespace mlir::memref {

/// What an op does with a memref or pointer operand.
enum class UseKind {
  /// It makes a view, which `getViewOf` returns.
  View,
  /// It depends neither on the contents nor on the address, as `memref.dim`.
  Metadata,
  /// It only tests whether the address is null.
  NullTest,
  /// It reads or writes the contents, and is done with them when it ends.
  Access,
  /// It ends the life of the allocation.
  Free,
  /// It passes the value on, as a terminator, a select or a loop does.
  Forward,
  /// It passes the value to a function.
  Call,
  /// It may keep the address: in memory, in a result that is no view, or in a
  /// transfer that goes on after it ends.
  Capture,
  /// It does not say what it does.
  Unknown
};

UseKind classifyUse(OpOperand &use);

/// Returns true if a use of this kind may let the buffer be reached through
/// something other than its views.
inline bool mayEscape(UseKind kind) { return kind >= UseKind::Forward; }

/// Calls `callback` on each use of `buffer` and of its views. The use that
/// makes a view comes before the uses of that view, which are left out if the
/// callback returns `WalkResult::skip()` for it.
WalkResult
walkBufferUses(Value buffer,
               function_ref<WalkResult(OpOperand &use, UseKind kind)> callback);

/// Returns true if the regions of `op` are known to end before it does.
bool waitsForRegions(Operation *op);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_BUFFERUSES_H
