//===- StridedExtent.h - The extent of a strided layout ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_STRIDEDEXTENT_H
#define MLIR_IR_STRIDEDEXTENT_H

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include <optional>

namespace mlir {

/// One end of the positions that the elements of a memref have.
enum class Extreme { Lowest, Highest };

/// Returns the lowest or the highest position of an element of a strided
/// layout. If a size is 0, there is no element, and the result only lies on
/// that side of `offset`.
///
/// `Number` may be a constant, an expression or an SSA value. `arithmetic` has
/// these methods, which all return a `Number`:
///
///   - `add(lhs, rhs)`, `multiply(lhs, rhs)` and `decrement(number)`.
///   - `clamp(extreme, reach, stride)`: `reach` if it leads towards `extreme`,
///     and else 0. `reach` is the distance from the first element of a
///     dimension to its last, so the sign of `stride` may decide.
template <typename Number, typename Arithmetic, typename Range>
Number getExtremePosition(Arithmetic &&arithmetic, Extreme extreme,
                          Number offset, const Range &sizes,
                          const Range &strides) {
  for (auto [size, stride] : llvm::zip_equal(sizes, strides)) {
    Number reach = arithmetic.multiply(arithmetic.decrement(size), stride);
    offset = arithmetic.add(offset, arithmetic.clamp(extreme, reach, stride));
  }
  return offset;
}

/// `getExtremePosition` on the numbers of a type. Returns nothing if one of
/// them is dynamic, or on overflow.
inline std::optional<int64_t>
getStaticExtremePosition(Extreme extreme, int64_t offset,
                         ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  using Number = std::optional<int64_t>;
  struct Arithmetic {
    Number add(Number lhs, Number rhs) const {
      return lhs && rhs ? llvm::checkedAdd(*lhs, *rhs) : Number();
    }
    Number multiply(Number lhs, Number rhs) const {
      return lhs && rhs ? llvm::checkedMul(*lhs, *rhs) : Number();
    }
    Number decrement(Number number) const { return add(number, -1); }
    Number clamp(Extreme end, Number reach, Number /*stride*/) const {
      return !reach || (*reach < 0) == (end == Extreme::Lowest) ? reach
                                                                : Number(0);
    }
  };
  if (ShapedType::isDynamic(offset) || ShapedType::isDynamicShape(sizes) ||
      ShapedType::isDynamicShape(strides))
    return std::nullopt;
  return getExtremePosition(Arithmetic(), extreme, Number(offset), sizes,
                            strides);
}

} // namespace mlir

#endif // MLIR_IR_STRIDEDEXTENT_H
