//===- IndexedAccessInterface.h - What an op touches ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_INDEXEDACCESSINTERFACE_H
#define MLIR_INTERFACES_INDEXEDACCESSINTERFACE_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/OpDefinition.h"
#include <optional>

namespace mlir {

/// The memory that an op with `IndexedAccessOpInterface` touches.
struct IndexedAccess {
  /// The memref or pointer.
  OpOperand *base;
  /// The position of the first element. A pointer has no indices.
  ValueRange indices;
  /// Bounds what is touched from there on. For a memref, it is the element
  /// type, or a vector of that type whose shape counts elements in the trailing
  /// dimensions. Null if there is no such bound.
  Type type;
  /// Set for a plain load or store, which does nothing but move all of `type`
  /// to this result or from this operand. A pass may erase such an op, or
  /// replace it by any other load or store.
  Value value = nullptr;
  /// If set, the position is the result of this map on `indices`.
  AffineMap map = {};
};

} // namespace mlir

#include "mlir/Interfaces/IndexedAccessInterface.h.inc"

#endif // MLIR_INTERFACES_INDEXEDACCESSINTERFACE_H
