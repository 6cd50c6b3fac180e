//===- SymbolicLayout.h - Strides as expressions ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_SYMBOLICLAYOUT_H
#define MLIR_IR_SYMBOLICLAYOUT_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/BuiltinTypes.h"
#include <optional>

namespace mlir {

/// The offset, sizes and strides of a strided memref as expressions of symbols,
/// which keeps the relations between them that `getStridesAndOffset` loses.
///
/// The layout of a view is that of its source with the fields changed.
/// `getType` then finds the type that says the most about it.
struct SymbolicLayout {
  /// Returns the layout of `type`, unless that is not strided. Symbol `i` is
  /// size `i`, and the later ones are unknown. The offset and each stride is an
  /// expression of the sizes, times at most one unknown. Each unknown is one
  /// of these fields by itself.
  static std::optional<SymbolicLayout> get(MemRefType type) {
    return get(type.getLayout(), type.getShape());
  }
  static std::optional<SymbolicLayout> get(MemRefLayoutAttrInterface attr,
                                           ArrayRef<int64_t> shape);

  /// Returns the offset and then the strides, with `ShapedType::kDynamic` for
  /// each that is not a constant.
  SmallVector<int64_t> getStaticFields() const;

  /// Returns a symbol that is not in use yet.
  AffineExpr createUnknown() {
    return getAffineSymbolExpr(numSymbols++, offset.getContext());
  }

  /// Returns true if a loop with one stride visits the elements of dimensions
  /// `first` to `last` in order, whatever the symbols are. Collapsing these
  /// dimensions is then free. The stride need not be 1.
  bool isContiguous(unsigned first, unsigned last) const;

  /// Returns true if every memref with this layout has the offset and the
  /// strides that `type` says, which has the same rank.
  bool implies(MemRefType type) const;

  /// Returns false if no element is at a negative position, whatever the
  /// symbols are. True may also mean that this is too hard to prove.
  bool mayBeNegative() const;

  /// Returns true if `expr`, which is a field of a layout that `get` returned,
  /// is not a constant and follows from the sizes.
  bool isTiedToSizes(AffineExpr expr) const;

  /// Returns a type like `model` with this layout. A size is static if it is a
  /// constant. The layout is `strided` unless that would lose a relation. Its
  /// symbols are those of the offset and then of the strides, in order.
  MemRefType getType(MemRefType model) const;

  AffineExpr offset;
  SmallVector<AffineExpr> sizes, strides;
  unsigned numSymbols = 0;
  /// False if `get` had to drop a relation, so that the type says more.
  bool isExact = true;
};

} // namespace mlir

#endif // MLIR_IR_SYMBOLICLAYOUT_H
