//===- MemRefPassing.h - A list of values as pointers and sizes -*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_TRANSFORMS_MEMREFPASSING_H
#define MLIR_DIALECT_PTR_TRANSFORMS_MEMREFPASSING_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::ptr {

/// Makes a memref of the strided `type`. `metadata` is its offset, sizes and
/// strides, of which only those are read that the type leaves open.
Value createMemRef(OpBuilder &builder, Location loc, MemRefType type,
                   Value aligned, Value allocated,
                   ArrayRef<OpFoldResult> metadata);

/// Says how the arguments, or the results, of a function are passed. Each
/// strided memref becomes these parts, and any other value is its own one part:
///
///     aligned pointer, [allocated pointer], sizes..., [offset], strides...
class MemRefPassing {
public:
  explicit MemRefPassing(TypeRange types);

  /// Returns `type` if it is split into parts.
  static MemRefType getSplitType(Type type);

  bool isFor(TypeRange valueTypes) const {
    return llvm::equal(types, valueTypes);
  }

  /// Returns true if no value is split.
  bool isTrivial() const;

  /// Gives the memref `index` an allocated pointer of its own.
  void addAllocatedPointer(unsigned index) { hasAllocated.set(index); }

  /// A dynamic size of a memref that is split.
  struct Size {
    unsigned index, dim;
  };
  ArrayRef<Size> getSizes() const { return sizes; }
  /// Passes two sizes as one, if both are among `getSizes`.
  void mergeSizes(Size lhs, Size rhs);

  SmallVector<Type> getPartTypes() const;
  /// Returns the attributes of the parts, given those of the values.
  SmallVector<DictionaryAttr>
  getPartAttrs(ArrayRef<DictionaryAttr> attrs) const;

  SmallVector<Value> split(OpBuilder &builder, Location loc,
                           ValueRange values) const;
  SmallVector<Value> join(OpBuilder &builder, Location loc,
                          ValueRange parts) const;

private:
  /// Returns the positions in `sizes` of those of the value `index`.
  auto getSizeIds(unsigned index) const {
    return llvm::seq(firstSizes[index], firstSizes[index + 1]);
  }
  bool isPassed(unsigned sizeId) const {
    return equalSizes.findLeader(sizeId) == sizeId;
  }
  void appendPartTypes(unsigned index, SmallVectorImpl<Type> &parts) const;

  SmallVector<Type> types;
  llvm::SmallBitVector hasAllocated;
  SmallVector<Size> sizes;
  SmallVector<unsigned> firstSizes = {0};
  /// The leader of a class is its first member.
  llvm::IntEqClasses equalSizes;
};

} // namespace mlir::ptr

#endif // MLIR_DIALECT_PTR_TRANSFORMS_MEMREFPASSING_H
