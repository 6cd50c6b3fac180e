//===- Polynomial.h - Symbolic offsets and sizes ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_POLYNOMIAL_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_POLYNOMIAL_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <optional>

namespace mlir::memref {

/// An integer polynomial in canonical form, so that equal polynomials compare
/// equal. Its arithmetic wraps, as that on indices does. It is a small value
/// that has a meaning only for the `PolynomialPool` that made it.
struct Polynomial {
  Polynomial(int64_t constant = 0, unsigned terms = 0)
      : constant(constant), terms(terms) {}

  bool isConstant() const { return terms == 0; }
  bool operator==(Polynomial other) const {
    return constant == other.constant && terms == other.terms;
  }
  bool operator!=(Polynomial other) const { return !(*this == other); }

  int64_t constant;
  /// Identifies the sum of the terms that are not constant.
  unsigned terms;
};

/// Makes polynomials and computes with them, each operation in constant time. A
/// result that would have too many terms becomes a variable.
class PolynomialPool {
public:
  enum class Sign { Unknown, NonNegative };

  PolynomialPool();

  /// Returns the variable called `name`. Equal names give equal variables.
  Polynomial getVariable(ArrayRef<uint64_t> name, Sign sign = Sign::Unknown);

  /// Returns the variable that stands for some function of `lhs` and `rhs`. A
  /// negative `function` is reserved for the pool.
  Polynomial getApplication(int function, Polynomial lhs, Polynomial rhs);

  Polynomial add(Polynomial lhs, Polynomial rhs);
  Polynomial subtract(Polynomial lhs, Polynomial rhs);
  Polynomial multiply(Polynomial lhs, Polynomial rhs);

  /// Returns the coefficient of the term of `polynomial` that consists of
  /// `variable` alone.
  int64_t getCoefficient(Polynomial polynomial, Polynomial variable) const;

  /// A term that is not constant.
  struct Summand {
    int64_t coefficient;
    SmallVector<Polynomial, 2> variables;
  };

  /// Returns the terms of `polynomial` other than its constant.
  SmallVector<Summand, 2> getSummands(Polynomial polynomial);

  /// Returns the name of `variable`, which is empty for an application.
  ArrayRef<uint64_t> getName(Polynomial variable) const;

  /// Returns `polynomial` divided by the positive `divisor`, rounded down.
  Polynomial floorDivide(Polynomial polynomial, int64_t divisor);

  /// The least and the greatest value, where they are known.
  using Bounds = std::pair<std::optional<int64_t>, std::optional<int64_t>>;

  void setBounds(Polynomial variable, Bounds bounds);

  /// Returns the bounds of `polynomial` in multiples of `unit`, which is 1 or a
  /// variable.
  Bounds getBounds(Polynomial polynomial, Polynomial unit) const;

  /// Returns true if no term of `polynomial` can be negative.
  bool isNonNegative(Polynomial polynomial) const;

private:
  /// A product of variables, and its coefficient.
  using Term = std::pair<uint64_t, uint64_t>;

  unsigned intern(ArrayRef<uint64_t> words);
  SmallVector<Term> getTerms(Polynomial polynomial) const;
  /// Returns the sum of `terms`, or nothing if it is too long.
  std::optional<Polynomial> getSum(MutableArrayRef<Term> terms);

  /// Variables, products and sums are all uniqued lists of words. A variable is
  /// a sign and a name, a product is a sorted list of variables, and a sum is a
  /// sorted list of terms. List 0 is the empty one.
  SmallVector<ArrayRef<uint64_t>> lists;
  DenseMap<ArrayRef<uint64_t>, unsigned> listIds;
  DenseMap<uint64_t, Bounds> variableBounds;
  llvm::BumpPtrAllocator allocator;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_POLYNOMIAL_H
