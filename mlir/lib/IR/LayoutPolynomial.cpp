//===- LayoutPolynomial.cpp - Sums of products ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LayoutPolynomial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::detail;

/// Dimensions come first and constants last, as people write a layout.
bool LayoutPolynomial::Order::operator()(AffineExpr lhs, AffineExpr rhs) const {
  if (lhs == rhs)
    return false;
  auto getKey = [](AffineExpr expr) {
    int64_t number = 0;
    if (auto dim = dyn_cast<AffineDimExpr>(expr))
      number = dim.getPosition();
    else if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
      number = symbol.getPosition();
    else if (auto constant = dyn_cast<AffineConstantExpr>(expr))
      number = constant.getValue();
    return std::tuple(expr.isSymbolicOrConstant(), expr.getKind(), number);
  };
  auto left = dyn_cast<AffineBinaryOpExpr>(lhs);
  if (!left || getKey(lhs) != getKey(rhs))
    return getKey(lhs) < getKey(rhs);
  auto right = cast<AffineBinaryOpExpr>(rhs);
  return left.getLHS() != right.getLHS()
             ? (*this)(left.getLHS(), right.getLHS())
             : (*this)(left.getRHS(), right.getRHS());
}

bool LayoutPolynomial::Order::operator()(const Product &lhs,
                                         const Product &rhs) const {
  if (lhs.empty() || rhs.empty())
    return !lhs.empty();
  return std::lexicographical_compare(lhs.begin(), lhs.end(), rhs.begin(),
                                      rhs.end(), *this);
}

bool LayoutPolynomial::add(const Product &product, int64_t coefficient) {
  int64_t &sum = terms[product];
  // The least integer has no negation, which a printed difference needs.
  if (llvm::AddOverflow(sum, coefficient, sum) ||
      sum == std::numeric_limits<int64_t>::min())
    return false;
  if (sum == 0)
    terms.erase(product);
  return terms.size() <= kMaxTerms;
}

std::optional<LayoutPolynomial> LayoutPolynomial::get(AffineExpr expr) {
  LayoutPolynomial result;
  auto getTerm = [&](AffineExpr factor) {
    auto constant = dyn_cast<AffineConstantExpr>(factor);
    return (constant ? result.add({}, constant.getValue())
                     : result.add({factor}, 1))
               ? std::optional(result)
               : std::nullopt;
  };
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return getTerm(expr);

  // Take a run of symbols that multiply one after the other as one factor.
  Product symbols;
  AffineExpr rest = expr;
  while (rest.getKind() == AffineExprKind::Mul) {
    auto product = cast<AffineBinaryOpExpr>(rest);
    if (!isa<AffineSymbolExpr>(product.getRHS()))
      break;
    symbols.push_back(product.getRHS());
    rest = product.getLHS();
  }
  std::optional<LayoutPolynomial> lhs, rhs;
  if (symbols.empty()) {
    lhs = get(binary.getLHS());
    rhs = get(binary.getRHS());
  } else {
    llvm::sort(symbols, Order());
    lhs = get(rest);
    rhs = LayoutPolynomial();
    rhs->terms[symbols] = 1;
  }
  if (!lhs || !rhs)
    return std::nullopt;

  if (expr.getKind() == AffineExprKind::Add) {
    for (const auto &[product, coefficient] : rhs->terms)
      if (!lhs->add(product, coefficient))
        return std::nullopt;
    return lhs;
  }
  if (expr.getKind() != AffineExprKind::Mul)
    return getTerm(getAffineBinaryOpExpr(expr.getKind(),
                                         lhs->getExpr(expr.getContext()),
                                         rhs->getExpr(expr.getContext())));

  for (const auto &[left, leftCoefficient] : lhs->terms) {
    for (const auto &[right, rightCoefficient] : rhs->terms) {
      Product product;
      std::merge(left.begin(), left.end(), right.begin(), right.end(),
                 std::back_inserter(product), Order());
      int64_t coefficient;
      if (llvm::MulOverflow(leftCoefficient, rightCoefficient, coefficient) ||
          !result.add(product, coefficient))
        return std::nullopt;
    }
  }
  return result;
}

AffineExpr LayoutPolynomial::canonicalize(AffineExpr expr) {
  // Building an expression can simplify a division, which gives new terms.
  for (AffineExpr previous; expr != previous;) {
    std::optional<LayoutPolynomial> polynomial = get(expr);
    if (!polynomial)
      return nullptr;
    previous = std::exchange(expr, polynomial->getExpr(expr.getContext()));
  }
  return expr;
}

SmallVector<AffineExpr> LayoutPolynomial::getTerms(MLIRContext *context) const {
  SmallVector<AffineExpr> exprs;
  for (const auto &[product, coefficient] : terms) {
    AffineExpr term = getAffineConstantExpr(1, context);
    for (AffineExpr factor : product)
      term = term * factor;
    exprs.push_back(term * coefficient);
  }
  return exprs;
}

AffineExpr LayoutPolynomial::getExpr(MLIRContext *context) const {
  AffineExpr sum = getAffineConstantExpr(0, context);
  for (AffineExpr term : getTerms(context))
    sum = sum + term;
  return sum;
}

std::optional<LayoutPolynomial>
LayoutPolynomial::divide(const LayoutPolynomial &divisor) const {
  if (divisor.terms.size() != 1)
    return std::nullopt;
  const auto &[factors, scale] = *divisor.terms.begin();
  LayoutPolynomial quotient;
  for (const auto &[product, coefficient] : terms) {
    Product rest;
    std::set_difference(product.begin(), product.end(), factors.begin(),
                        factors.end(), std::back_inserter(rest), Order());
    if (rest.size() + factors.size() != product.size() ||
        coefficient % scale != 0)
      return std::nullopt;
    quotient.terms[rest] = coefficient / scale;
  }
  return quotient;
}
