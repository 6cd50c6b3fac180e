//===- VectorAccess.h - A vector in a memref --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOPTR_VECTORACCESS_H
#define MLIR_LIB_CONVERSION_MEMREFTOPTR_VECTORACCESS_H

#include "Lowering.h"

namespace mlir::memref_to_ptr {

/// A load or a store of a vector, in the terms that all such ops share.
struct VectorAccess {
  /// How a dimension of the vector lies in the memref.
  struct Dim {
    /// The dimension of the memref that it runs along, if any. Without one, the
    /// lanes of a row are adjacent, and all rows start at the same element.
    std::optional<unsigned> position;
    /// Whether the lanes past the end of that dimension must be left out.
    bool mayOverrun = false;
  };

  /// Returns true if `lower` can do this access.
  bool canLower() const;

  /// If `op` is in a `vector.mask`, adds the mask of that to this access, moves
  /// `builder` out of it and returns it. Otherwise returns `op`.
  Operation *takeMaskAround(OpBuilder &builder, Operation *op);

  /// Creates the ops on pointers that do it. Returns the vector of a load.
  Value lower(OpBuilder &builder, Location loc) const;

  Value memref;
  /// The position of the first lane.
  SmallVector<Value, 8> indices;
  VectorType type;
  /// In the order of the memref. If its elements are vectors, those are the
  /// trailing dimensions of `type`, and have no entry here.
  SmallVector<Dim> dims;
  /// Null for a load.
  Value stored;

  /// If set, the lanes that are accessed. It has the shape of `type`, or one
  /// lane if that is 0-D.
  Value mask;
  /// The lanes that a load leaves out come from the vector `passThru`, or else
  /// are the element `padding`.
  Value passThru, padding;
  /// If set, how far each lane is from the start of its row, in indices of the
  /// last dimension.
  Value offsets;
  /// Whether the lanes of a row that are left out take up no index.
  bool isPacked = false;

  AccessFlags flags;
  /// Whether each row is known to start in the memref.
  Bounds bounds = Bounds::Unknown;
};

/// Calls `getRow` for each position in the `numOuter` leading dimensions of
/// `type`, and returns a vector of its results, or null if those are null.
Value forEachRow(OpBuilder &builder, Location loc, VectorType type,
                 size_t numOuter,
                 function_ref<Value(ArrayRef<int64_t> position)> getRow);

} // namespace mlir::memref_to_ptr

#endif // MLIR_LIB_CONVERSION_MEMREFTOPTR_VECTORACCESS_H
