//===- Rows.h - 1-D vectors in C --------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_ROWS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_ROWS_H

#include "CTarget.h"
#include "Formulas.h"

namespace mlir::ptr_to_emitc {

/// Returns the type of EmitC that holds a vector, or null if there is none.
Type convertVectorType(CTarget &target, VectorType type);

/// How C holds a row of a vector, which is a 1-D vector along its last
/// dimension: as a struct whose member `lanes` is a vector of GNU C.
class Row {
public:
  Row(CTarget &target, Type vectorType);

  VectorType getType() const { return type; }
  Type getElementType() const { return type.getElementType(); }
  int64_t getSize() const { return type.getDimSize(0); }

  /// The number of lanes is a power of two. The values of those past `getSize`
  /// have no meaning.
  int64_t getNumLanes() const;

  /// Returns the type of a lane. That of an `i1` is an `i8`, 0 or -1, and that
  /// of a pointer is an `index`.
  Type getLaneType() const;

  /// Returns the type as a part of a name, such as "8xf32".
  std::string getKey() const;

  /// Return the name of the struct, of the type of its member, and of a vector
  /// of GNU C with as many lanes of the type `scalar`.
  std::string spell() const;
  std::string spellLanes() const;
  std::string spellLanes(StringRef scalar) const;

  /// Returns the vector of integers that is as wide as the lanes.
  std::string spellIntegerLanes(bool isSigned) const;

  /// Convert between the text of an element and that of its lane.
  std::string toLane(StringRef element) const;
  std::string fromLane(StringRef lane) const;

  /// Returns statements that return the row with the lanes `lanes`.
  std::string returnLanes(StringRef lanes) const;

  /// Returns statements that return the row whose lane `i` is `getLane(i)`.
  std::string returnEach(function_ref<std::string(StringRef)> getLane) const;

  /// Defines a function whose name ends in the key of this row.
  std::string define(StringRef key, StringRef result, StringRef parameters,
                     function_ref<std::string()> getBody) const;

private:
  CTarget &target;
  VectorType type;
};

/// Creates the ops of EmitC that compute with rows.
class RowBuilder : public ImplicitLocOpBuilder {
public:
  RowBuilder(CTarget &target, Location loc)
      : ImplicitLocOpBuilder(loc, loc.getContext()), target(target) {}

  CTarget &getTarget() { return target; }
  Row getRow(Type vectorType) { return {target, vectorType}; }

  /// Where a new row takes a lane from: a lane of the row `source`, or the
  /// scalar `source`. Without a source, the lane is poison.
  struct Lane {
    Value source;
    int64_t position = 0;
  };

  Value createRow(const Row &row, ArrayRef<Lane> lanes);
  Value createConstant(const Row &row, ArrayRef<APInt> bits);
  Value createSplat(const Row &row, Value scalar);
  Value createExtract(Value source, OpFoldResult position);
  Value createInsert(Value scalar, Value dest, OpFoldResult position);

  /// Returns `mask` with the lanes that it was computed in, each 0 or -1.
  Value getWideMask(Value mask) { return wideMasks.lookup_or(mask, mask); }

  /// Selects whole rows by an `i1`, or lanes by a mask.
  Value createSelect(Value condition, Value lhs, Value rhs);

  /// Computes `formula` on each lane.
  Value createElementwise(const Formula &formula, const Row &result,
                          ValueRange operands);

private:
  Value call(Type type, StringRef callee, ValueRange operands);
  Value toValue(OpFoldResult position);
  Value toNumber(Value scalar);
  Value fromNumber(Value number, Type element);
  Value resize(Value mask, Type lane);

  CTarget &target;
  /// The masks whose lanes were narrowed from those of a comparison. GCC would
  /// not see that a selection widens them again.
  DenseMap<Value, Value> wideMasks;
};

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_ROWS_H
