//===- ViewEffectInterface.h - What a view does -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VIEWEFFECTINTERFACE_H
#define MLIR_INTERFACES_VIEWEFFECTINTERFACE_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir {

/// The pointer, offset, sizes and strides of a view, as expressions of the
/// metadata of its source and of its operands. A null expression is unknown.
/// Where the type of the view is static, the type decides.
///
/// For example, a view of each second row of a matrix states
///
///   effect.shift = effect.getConstant(0);
///   effect.offset = effect.getSourceOffset();
///   effect.sizes = {effect.getSourceSize(0).ceilDiv(2),
///                   effect.getSourceSize(1)};
///   effect.strides = {effect.getSourceStride(0) * 2,
///                     effect.getSourceStride(1)};
class ViewEffect {
public:
  /// What a symbol of the expressions stands for.
  struct Symbol {
    enum Kind {
      SourceOffset,
      SourceSize,
      SourceStride,
      SourceElementSize,
      Operand,
      Select,
      Equal
    };

    Kind kind;
    /// For a size or a stride.
    unsigned dim = 0;
    Value operand = nullptr;
    /// See `selectIfUnit`. These refer to earlier symbols only.
    AffineExpr size = {}, ifUnit = {}, otherwise = {};
    /// See `getEqual`. So do these.
    AffineExpr ofOperands = {}, ofSource = {};
  };

  explicit ViewEffect(MLIRContext *context) : context(context) {}

  /// Each call of one of these makes a new symbol.
  AffineExpr getSourceOffset() { return add({Symbol::SourceOffset}); }
  AffineExpr getSourceSize(unsigned dim) {
    return add({Symbol::SourceSize, dim});
  }
  AffineExpr getSourceStride(unsigned dim) {
    return add({Symbol::SourceStride, dim});
  }
  /// The distance in bytes between two elements of the source.
  AffineExpr getSourceElementSize() { return add({Symbol::SourceElementSize}); }
  /// `ifUnit` if `size` is 1, and `otherwise` if it is not.
  AffineExpr selectIfUnit(AffineExpr size, AffineExpr ifUnit,
                          AffineExpr otherwise) {
    return add({Symbol::Select, /*dim=*/0, /*operand=*/nullptr, size, ifUnit,
                otherwise});
  }
  /// A value that the op computes from its operands, and that also follows from
  /// its source. An evaluation may use either expression.
  AffineExpr getEqual(AffineExpr ofOperands, AffineExpr ofSource) {
    Symbol symbol = {Symbol::Equal};
    symbol.ofOperands = ofOperands;
    symbol.ofSource = ofSource;
    return add(symbol);
  }

  /// Returns a constant for an attribute. A value must be an operand of the op.
  /// Null stands for any value, where a type is inferred without an op.
  AffineExpr getOperand(OpFoldResult operand);
  AffineExpr getConstant(int64_t value) const {
    return getAffineConstantExpr(value, context);
  }

  ArrayRef<Symbol> getSymbols() const { return symbols; }

  /// The bytes from the aligned pointer of the source to that of the view.
  AffineExpr shift;
  /// Says that the offset, the sizes and the strides are those of the source,
  /// whatever its rank is. The fields below are then not used.
  bool keepsMetadata = false;
  AffineExpr offset;
  /// Each is either empty or has an entry for each dimension of the view.
  SmallVector<AffineExpr> sizes, strides;

private:
  AffineExpr add(const Symbol &symbol);

  MLIRContext *context;
  SmallVector<Symbol, 8> symbols;
};

// For the functions below, a view is the result of an op with
// `ViewEffectOpInterface`, `ViewLikeOpInterface` or `DistinctObjectsTrait`, if
// it and its source are addresses.

/// Returns true if `value` is a memref or a pointer. It may be null.
bool isAddress(Value value);

/// Returns the source of `view`, or null if it is no view.
OpOperand *getViewedOperand(Value view);

/// Returns the view that `use` is the source of, or null if there is none.
Value getViewOf(OpOperand &use);

/// Returns what is known about `view`, which must be a view.
ViewEffect getViewEffect(Value view);

/// Returns the source of `view` if the two are memrefs with the same aligned
/// pointer, and null otherwise.
Value getSourceWithSamePointer(Value view);

/// Goes from `value` to its source for as long as it is a view that
/// `shouldSkip` accepts, and returns where that ends. In unreachable code,
/// views may form a cycle. The result is then `value` itself.
Value skipViews(Value value,
                function_ref<bool(Value view)> shouldSkip = nullptr);

/// Skips the views that `getSourceWithSamePointer` accepts.
Value skipViewsWithSamePointer(Value value);

} // namespace mlir

#include "mlir/Interfaces/ViewEffectInterface.h.inc"

#endif // MLIR_INTERFACES_VIEWEFFECTINTERFACE_H
