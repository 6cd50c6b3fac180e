//===- ArenaSize.h - The ptr.arena_size attribute ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_IR_ARENASIZE_H
#define MLIR_DIALECT_PTR_IR_ARENASIZE_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"
#include <optional>

namespace mlir::ptr {

/// The number of bytes that a caller must provide for an argument that the
/// function uses as scratch memory.
struct ArenaSize {
  static constexpr StringLiteral kAttrName = "ptr.arena_size";

  /// Returns nothing if `attribute` is null or has the wrong form.
  static std::optional<ArenaSize> get(Attribute attribute);

  Attribute getAttribute() const;

  /// A constant, or sums and products of constants and symbols.
  AffineExpr bytes;
  /// The name of each symbol.
  SmallVector<StringAttr> symbols;
};

} // namespace mlir::ptr

#endif // MLIR_DIALECT_PTR_IR_ARENASIZE_H
