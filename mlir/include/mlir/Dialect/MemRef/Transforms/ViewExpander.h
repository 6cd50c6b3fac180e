//===- ViewExpander.h - The effect of a view as IR --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_TRANSFORMS_VIEWEXPANDER_H
#define MLIR_DIALECT_MEMREF_TRANSFORMS_VIEWEXPANDER_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/ViewEffectInterface.h"

namespace mlir::memref {

/// Creates the ops that compute what a view states about itself, from its
/// operands and from `memref.extract_strided_metadata` of its source. What the
/// type of the view or of its source gives is a constant.
class ViewExpander {
public:
  /// The first result of `op` must be a strided memref. `getElementSize`, if
  /// given, creates the size in bytes of an element of a memref.
  ViewExpander(OpBuilder &builder, ViewEffectOpInterface op,
               function_ref<Value(BaseMemRefType)> getElementSize = nullptr);

  // These create no ops.

  const ViewEffect &getEffect() const { return effect; }
  bool canComputeShift() const { return canCompute(effect.shift); }
  bool canComputeMetadata() const;
  /// Returns true if the view has the base buffer of its source, but for the
  /// memory space.
  bool keepsBaseBuffer() const;

  // These need the query above that belongs to them to hold.

  OpFoldResult computeShift() { return compute(effect.shift); }
  /// Returns the offset, the sizes and the strides.
  SmallVector<OpFoldResult> computeMetadata();
  /// Needs `keepsBaseBuffer`.
  ExtractStridedMetadataOp getSourceMetadata();

private:
  bool canCompute(AffineExpr expr) const;
  OpFoldResult compute(AffineExpr expr);
  OpFoldResult getSymbol(unsigned position);
  OpFoldResult computeSymbol(const ViewEffect::Symbol &symbol);

  OpBuilder &builder;
  ViewEffectOpInterface op;
  function_ref<Value(BaseMemRefType)> getElementSize;
  ViewEffect effect;
  /// The value that has the metadata, and its type if it is a strided memref.
  Value source;
  MemRefType sourceType;
  int64_t sourceOffset = 0;
  SmallVector<int64_t> sourceStrides;
  ExtractStridedMetadataOp sourceMetadata;
  /// For each symbol.
  SmallVector<bool> isComputable;
  SmallVector<OpFoldResult> values;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_TRANSFORMS_VIEWEXPANDER_H
