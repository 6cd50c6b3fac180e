//===- AddressResolver.h - Addresses as root plus offset --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSRESOLVER_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSRESOLVER_H

#include "mlir/Dialect/MemRef/Analysis/Polynomial.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/IndexedAccessInterface.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include <limits>

namespace mlir::memref {

/// A range of bytes in the allocation that `root` refers to.
struct MemoryRange {
  /// The memref or pointer that the address was computed from, and whose own
  /// origin is not known. All `memref.get_global` of one symbol have one root.
  Value root;
  /// The distance from the aligned pointer of `root` to the first byte. Without
  /// it, the range may be anywhere in the allocation.
  std::optional<Polynomial> start;
  /// The number of bytes. Without it, the range may extend both ways.
  std::optional<Polynomial> size;
  /// Whether every byte of the range is meant, or only some.
  bool isDense = false;
  /// The last result of a `memref.distinct_objects` that the address was
  /// computed from, if any.
  Value distinctObject = nullptr;
  /// Whether `start` comes from arithmetic that wraps, so that a bound on one
  /// side of its variables says nothing about it.
  bool mayWrap = false;
};

/// Says which bytes a memref, a pointer or an access refers to, by evaluating
/// the `ViewEffect` of each view on the way.
///
/// Offsets are polynomials over the values that are not constant. The size of a
/// type that depends on the target, such as `index`, is a variable too, so no
/// answer relies on a data layout. Two offsets are comparable at one moment of
/// the execution, when each SSA value has one value.
///
/// Each op is looked at once. The answers are kept, so no value that they were
/// computed from may be erased while the resolver is in use.
class AddressResolver {
public:
  /// Looks through at most `maxOps` ops, and takes the results of any others as
  /// unknown.
  explicit AddressResolver(size_t maxOps = std::numeric_limits<size_t>::max())
      : opsLeft(maxOps) {}

  PolynomialPool &getPool() { return pool; }

  /// Returns the root of a memref or pointer.
  Value getRoot(Value value) { return getView(value).root; }

  /// See `MemoryRange::distinctObject`.
  Value getDistinctObject(Value value) { return getView(value).distinctObject; }

  /// Returns the bytes from the lowest element of a memref to its highest. For
  /// a pointer, returns a range that starts at it and has no size.
  MemoryRange getRange(Value value);

  /// Returns the bytes of the element `indices` of `memref`.
  MemoryRange getElement(Value memref, ArrayRef<Polynomial> indices);

  /// Returns the bytes from the lowest that `access` may touch to the highest.
  MemoryRange getRange(const IndexedAccess &access);

  /// Returns the position of the first element of `access`.
  SmallVector<Polynomial, 4> getIndices(const IndexedAccess &access);

  /// Returns true if the elements of two memrefs with one root take turns, as
  /// those of two columns of a matrix do, and so have no byte in common.
  bool areInterleaved(Value lhs, Value rhs);

  /// Returns the bytes from the aligned pointer of the root of a memref or
  /// pointer to its own.
  Polynomial getShift(Value value) { return getView(value).pointer; }

  /// Returns the offset of a strided memref.
  Polynomial getOffset(Value memref) { return getView(memref).offset; }

  /// Returns the stride `dim` of a strided memref.
  Polynomial getStride(Value memref, unsigned dim) {
    return getView(memref).strides[dim];
  }

  /// Returns the size `dim` of a ranked memref.
  Polynomial getSize(Value memref, unsigned dim);

  /// Returns the value of an integer or index.
  Polynomial getInteger(Value value);

  /// Returns the value of `expr`, whose dimensions and then symbols are
  /// `operands`.
  Polynomial evaluate(AffineExpr expr, ValueRange operands, unsigned numDims);

  /// An integer, or the size `dim` of a memref.
  struct Quantity {
    Value value;
    std::optional<unsigned> dim;
  };

  /// Returns what `variable` stands for, if it is such a quantity.
  std::optional<Quantity> getQuantity(Polynomial variable);

  /// Takes it that no integer that is resolved from now on has wrapped, so that
  /// sums and products can be divided term by term.
  void assumeNoWrap() { integersMayWrap = false; }

  /// Returns the distance in bytes between two array elements of `type`.
  Polynomial getTypeSize(Type type);

private:
  /// What a memref descriptor holds. A pointer has only the first two.
  struct View {
    Value root;
    /// Bytes from the aligned pointer of `root` to this one.
    Polynomial pointer;
    /// Whether the rest is known, which takes a rank and a strided layout.
    bool isStrided = false;
    Polynomial offset;
    ArrayRef<Polynomial> sizes, strides;
    /// See `MemoryRange`.
    Value distinctObject = nullptr;
    bool mayWrap = false;
  };

  /// What a memref type says about the descriptor.
  struct StaticLayout {
    bool isStrided = false;
    int64_t offset = 0;
    SmallVector<int64_t, 4> strides;
    /// The whole metadata, if the type gives all of it.
    std::optional<View> complete;
  };

  View getView(Value value);
  /// Returns a range of bytes that is reached through `view`.
  static MemoryRange makeRange(const View &view,
                               std::optional<Polynomial> start = std::nullopt,
                               std::optional<Polynomial> size = std::nullopt,
                               bool isDense = false) {
    return {view.root, start, size, isDense, view.distinctObject, view.mayWrap};
  }
  /// Returns the bytes of the elements from `offset` on in `view` that have the
  /// given `sizes` in its trailing dimensions.
  MemoryRange getBox(const View &view, Type elementType, Polynomial offset,
                     ArrayRef<Polynomial> sizes);
  Polynomial getOffset(const View &view, ArrayRef<Polynomial> indices);

  /// Returns the value of a dimension or symbol. `isDivided` says that it is
  /// part of a quotient or remainder.
  using InputFn = function_ref<Polynomial(AffineExpr input, bool isDivided)>;
  Polynomial evaluate(AffineExpr expr, InputFn getInput, bool isDivided);

  /// Computes `value` and, before it, all that it is computed from.
  void resolve(Value value);
  bool isResolved(Value value) const;
  Polynomial computeInteger(OpResult result);
  View computeView(OpResult result);
  /// Applies the `ViewEffect` of `result`, which is a view of `source`.
  View applyEffect(OpResult result, Value source);

  /// Returns `view` with the given metadata, overruled by the type of `value`
  /// where that is static.
  View withMetadata(View view, Value value, Polynomial offset,
                    ArrayRef<Polynomial> sizes, ArrayRef<Polynomial> strides);
  /// Returns `view` with the metadata in the type of `value`. Dynamic sizes are
  /// taken from `dynamicSizes` if given. All else is a variable.
  View withTypeMetadata(View view, Value value, ValueRange dynamicSizes = {});
  const StaticLayout &getStaticLayout(MemRefType type);

  Polynomial getUnknown(Value value, unsigned part = 0,
                        PolynomialPool::Sign sign = {});

  PolynomialPool pool;
  DenseMap<Value, Polynomial> integers;
  /// The integers that are not computed by affine expressions alone.
  DenseSet<Value> mayWrap;
  DenseMap<Value, const View *> views;
  DenseMap<Type, std::unique_ptr<StaticLayout>> layouts;
  /// The root for each symbol table and name of a global.
  DenseMap<std::pair<Operation *, Attribute>, Value> globals;
  llvm::BumpPtrAllocator allocator;
  size_t opsLeft;
  bool integersMayWrap = true;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_ADDRESSRESOLVER_H
