//===- Accesses.h - What ops do to memory -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSES_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSES_H

#include "mlir/Interfaces/IndexedAccessInterface.h"

namespace mlir::memref {

/// Returns what `op` touches, if it has `IndexedAccessOpInterface` or one of
/// the interfaces of affine reads and writes.
std::optional<IndexedAccess> getIndexedAccess(Operation *op);

/// Returns how many elements `access` may touch in each dimension of its
/// memref, from its position on. A dynamic size has no bound. Returns nothing
/// if the access is not known to keep to such a box.
std::optional<SmallVector<int64_t>>
getAccessedShape(const IndexedAccess &access);

/// Skips the views in which the same indices reach the same element as in their
/// source, such as `memref.cast`.
Value skipEquivalentViews(Value memref);

/// Something that an op may do to memory.
struct BufferAccess {
  Operation *op;
  /// A memref or a pointer, or null for any memory that code elsewhere can
  /// reach.
  Value buffer;
  /// Freeing counts as writing.
  bool isWrite;
  /// Whether the op keeps to the elements of `buffer`. If not, it may touch all
  /// of its allocation. Without a buffer, false says that the op may be a
  /// barrier, and so also shows what other threads have done.
  bool isInside = true;
};

/// Appends the accesses of `op`, without those of the ops in it. An op with
/// unknown effects writes its operands and all that code elsewhere can reach.
void collectOwnAccesses(Operation *op, SmallVectorImpl<BufferAccess> &accesses);

/// Appends the accesses of `op` and of the ops in it.
void collectBufferAccesses(Operation *op,
                           SmallVectorImpl<BufferAccess> &accesses);

/// Returns the accesses of `ops` and of the ops in them. Like the loop
/// transformations at large, it takes an unregistered op to touch only its
/// operands.
SmallVector<BufferAccess> getKnownAccesses(ArrayRef<Operation *> ops);

/// Returns true if different indices into `memref` may reach the same element.
/// That takes strides that are known to overlap, or dynamic ones that a visible
/// `memref.reinterpret_cast` gives. Other dynamic strides are taken not to.
bool mayOverlapItself(Value memref);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ACCESSES_H
