//===- LayoutPolynomial.h - Sums of products --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_IR_LAYOUTPOLYNOMIAL_H
#define MLIR_LIB_IR_LAYOUTPOLYNOMIAL_H

#include "mlir/IR/AffineExpr.h"
#include <map>
#include <optional>

namespace mlir::detail {

/// An affine expression that is multiplied out. Its factors are dimensions,
/// symbols, and divisions or remainders of expressions in this form.
class LayoutPolynomial {
public:
  static constexpr unsigned kMaxTerms = 64;

  /// Fails if a coefficient overflows, or there are more than `kMaxTerms`.
  static std::optional<LayoutPolynomial> get(AffineExpr expr);

  /// Returns the one form of all expressions that have the polynomial of
  /// `expr`, or null if `get` fails.
  static AffineExpr canonicalize(AffineExpr expr);

  AffineExpr getExpr(MLIRContext *context) const;

  /// Returns the quotient, if `divisor` has one term that divides each of ours.
  std::optional<LayoutPolynomial> divide(const LayoutPolynomial &divisor) const;

  /// Returns the terms, each as an expression.
  SmallVector<AffineExpr> getTerms(MLIRContext *context) const;

private:
  /// Sorted factors.
  using Product = SmallVector<AffineExpr, 4>;
  struct Order {
    bool operator()(AffineExpr lhs, AffineExpr rhs) const;
    bool operator()(const Product &lhs, const Product &rhs) const;
  };

  /// Returns false if the result is out of the limits of `get`.
  bool add(const Product &product, int64_t coefficient);

  std::map<Product, int64_t, Order> terms;
};

} // namespace mlir::detail

#endif // MLIR_LIB_IR_LAYOUTPOLYNOMIAL_H
