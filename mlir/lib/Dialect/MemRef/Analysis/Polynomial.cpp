//===- Polynomial.cpp - Symbolic offsets and sizes ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/Polynomial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::memref;

/// These bound the work for one operation. They leave room for the address of
/// an element in a memref of rank 8 with dynamic sizes.
static constexpr size_t kMaxTerms = 24;
static constexpr size_t kMaxDegree = 10;

enum : int { kLongSum = -1, kLongProduct = -2, kQuotient = -3 };

/// The second word of a variable tells the caller's names from applications.
enum : uint64_t { kNamed, kApplication };

PolynomialPool::PolynomialPool() { lists.emplace_back(); }

unsigned PolynomialPool::intern(ArrayRef<uint64_t> words) {
  if (words.empty())
    return 0;
  auto it = listIds.find(words);
  if (it != listIds.end())
    return it->second;
  lists.push_back(words.copy(allocator));
  return listIds[lists.back()] = lists.size() - 1;
}

Polynomial PolynomialPool::getVariable(ArrayRef<uint64_t> name, Sign sign) {
  SmallVector<uint64_t, 8> words = {static_cast<uint64_t>(sign), kNamed};
  llvm::append_range(words, name);
  return Polynomial(0, intern({intern({intern(words)}), 1}));
}

Polynomial PolynomialPool::getApplication(int function, Polynomial lhs,
                                          Polynomial rhs) {
  unsigned variable = intern({static_cast<uint64_t>(Sign::Unknown),
                              kApplication, static_cast<uint64_t>(function),
                              static_cast<uint64_t>(lhs.constant), lhs.terms,
                              static_cast<uint64_t>(rhs.constant), rhs.terms});
  return Polynomial(0, intern({intern({variable}), 1}));
}

SmallVector<PolynomialPool::Term>
PolynomialPool::getTerms(Polynomial polynomial) const {
  SmallVector<Term> terms = {{0, polynomial.constant}};
  ArrayRef<uint64_t> words = lists[polynomial.terms];
  for (size_t i = 0; i < words.size(); i += 2)
    terms.emplace_back(words[i], words[i + 1]);
  return terms;
}

std::optional<Polynomial> PolynomialPool::getSum(MutableArrayRef<Term> terms) {
  llvm::sort(terms);
  uint64_t constant = 0;
  SmallVector<uint64_t, 16> words;
  for (size_t i = 0; i < terms.size();) {
    uint64_t product = terms[i].first, coefficient = 0;
    for (; i < terms.size() && terms[i].first == product; ++i)
      coefficient += terms[i].second;
    if (product == 0)
      constant = coefficient;
    else if (coefficient != 0)
      words.append({product, coefficient});
  }
  if (words.size() > 2 * kMaxTerms)
    return std::nullopt;
  return Polynomial(static_cast<int64_t>(constant), intern(words));
}

Polynomial PolynomialPool::add(Polynomial lhs, Polynomial rhs) {
  if (lhs.isConstant() || rhs.isConstant())
    return Polynomial(static_cast<int64_t>(static_cast<uint64_t>(lhs.constant) +
                                           rhs.constant),
                      lhs.terms + rhs.terms);
  SmallVector<Term> terms = getTerms(lhs);
  terms.append(getTerms(rhs));
  std::optional<Polynomial> sum = getSum(terms);
  return sum ? *sum : getApplication(kLongSum, lhs, rhs);
}

Polynomial PolynomialPool::subtract(Polynomial lhs, Polynomial rhs) {
  return add(lhs, multiply(rhs, -1));
}

Polynomial PolynomialPool::multiply(Polynomial lhs, Polynomial rhs) {
  if (lhs.isConstant() && rhs.isConstant())
    return static_cast<int64_t>(static_cast<uint64_t>(lhs.constant) *
                                rhs.constant);
  if (lhs == 0 || rhs == 1)
    return lhs;
  if (rhs == 0 || lhs == 1)
    return rhs;

  SmallVector<Term> terms;
  SmallVector<Term> rhsTerms = getTerms(rhs);
  for (Term left : getTerms(lhs)) {
    for (Term right : rhsTerms) {
      uint64_t coefficient = left.second * right.second;
      if (left.first == 0 || right.first == 0) {
        terms.emplace_back(left.first + right.first, coefficient);
        continue;
      }
      SmallVector<uint64_t> variables(lists[left.first]);
      llvm::append_range(variables, lists[right.first]);
      if (variables.size() > kMaxDegree)
        return getApplication(kLongProduct, lhs, rhs);
      llvm::sort(variables);
      terms.emplace_back(intern(variables), coefficient);
    }
  }
  std::optional<Polynomial> sum = getSum(terms);
  return sum ? *sum : getApplication(kLongProduct, lhs, rhs);
}

int64_t PolynomialPool::getCoefficient(Polynomial polynomial,
                                       Polynomial variable) const {
  for (auto [product, coefficient] : getTerms(polynomial))
    if (product == lists[variable.terms].front())
      return static_cast<int64_t>(coefficient);
  return 0;
}

SmallVector<PolynomialPool::Summand, 2>
PolynomialPool::getSummands(Polynomial polynomial) {
  SmallVector<Summand, 2> summands;
  for (auto [product, coefficient] : getTerms(polynomial)) {
    if (product == 0)
      continue;
    summands.push_back({static_cast<int64_t>(coefficient), {}});
    ArrayRef<uint64_t> variables = lists[product];
    for (uint64_t variable : variables)
      summands.back().variables.push_back(
          Polynomial(0, intern({intern({variable}), 1})));
  }
  return summands;
}

ArrayRef<uint64_t> PolynomialPool::getName(Polynomial variable) const {
  ArrayRef<uint64_t> words =
      lists[lists[lists[variable.terms].front()].front()];
  return words[1] == kNamed ? words.drop_front(2) : ArrayRef<uint64_t>();
}

Polynomial PolynomialPool::floorDivide(Polynomial polynomial, int64_t divisor) {
  if (polynomial.isConstant())
    return llvm::divideFloorSigned(polynomial.constant, divisor);
  // (divisor * q + r) / divisor = q + r / divisor
  SmallVector<Term> quotient, rest;
  for (auto [product, coefficient] : getTerms(polynomial)) {
    auto value = static_cast<int64_t>(coefficient);
    if (product == 0) {
      quotient.emplace_back(0, llvm::divideFloorSigned(value, divisor));
      rest.emplace_back(0, llvm::mod(value, divisor));
    } else if (value % divisor == 0) {
      quotient.emplace_back(product, value / divisor);
    } else {
      rest.emplace_back(product, coefficient);
    }
  }
  Polynomial remainder = *getSum(rest);
  return add(*getSum(quotient),
             remainder.isConstant()
                 ? 0
                 : getApplication(kQuotient, remainder, divisor));
}

void PolynomialPool::setBounds(Polynomial variable, Bounds bounds) {
  variableBounds[lists[lists[variable.terms].front()].front()] = bounds;
}

PolynomialPool::Bounds PolynomialPool::getBounds(Polynomial polynomial,
                                                 Polynomial unit) const {
  Bounds sum = {0, 0};
  for (auto [product, coefficient] : getTerms(polynomial)) {
    auto factor = static_cast<int64_t>(coefficient);
    if (factor == 0)
      continue;
    SmallVector<uint64_t> variables(lists[product]);
    if (!unit.isConstant()) {
      auto *it =
          llvm::find(variables, lists[lists[unit.terms].front()].front());
      if (it == variables.end())
        return {};
      variables.erase(it);
    }
    if (variables.size() > 1)
      return {};
    auto [low, high] =
        variables.empty() ? Bounds(1, 1) : variableBounds.lookup(variables[0]);
    if (factor < 0)
      std::swap(low, high);
    auto accumulate = [&](std::optional<int64_t> total,
                          std::optional<int64_t> value) {
      return total && value ? llvm::checkedMulAdd(factor, *value, *total)
                            : std::nullopt;
    };
    sum = {accumulate(sum.first, low), accumulate(sum.second, high)};
  }
  return sum;
}

bool PolynomialPool::isNonNegative(Polynomial polynomial) const {
  return llvm::all_of(getTerms(polynomial), [&](Term term) {
    return static_cast<int64_t>(term.second) >= 0 &&
           llvm::all_of(lists[term.first], [&](uint64_t variable) {
             return static_cast<Sign>(lists[variable].front()) ==
                    Sign::NonNegative;
           });
  });
}
