//===- SymbolicLayout.cpp - Strides as expressions ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/SymbolicLayout.h"
#include "LayoutPolynomial.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTiedLayout.h"
#include "mlir/IR/StridedExtent.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using detail::LayoutPolynomial;

static bool areEqual(AffineExpr lhs, AffineExpr rhs) {
  AffineExpr difference = LayoutPolynomial::canonicalize(lhs - rhs);
  return difference && difference == 0;
}

static int64_t getStaticValue(AffineExpr expr) {
  auto constant = dyn_cast<AffineConstantExpr>(expr);
  return constant ? constant.getValue() : ShapedType::kDynamic;
}

static SmallVector<AffineExpr> getFields(const SymbolicLayout &layout) {
  SmallVector<AffineExpr> fields = {layout.offset};
  fields.append(layout.strides);
  return fields;
}

/// Rewrites `expr` in terms of those `sizes` that are symbols by themselves.
/// Returns null if something else is left, or a size is a divisor: it may be 0.
static AffineExpr renameSizes(AffineExpr expr, ArrayRef<AffineExpr> sizes) {
  if (isa<AffineConstantExpr>(expr))
    return expr;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary) {
    const auto *size = llvm::find(sizes, expr);
    return size == sizes.end()
               ? nullptr
               : getAffineSymbolExpr(size - sizes.begin(), expr.getContext());
  }
  AffineExpr lhs = renameSizes(binary.getLHS(), sizes);
  AffineExpr rhs = renameSizes(binary.getRHS(), sizes);
  bool divides = expr.getKind() != AffineExprKind::Add &&
                 expr.getKind() != AffineExprKind::Mul;
  if (!lhs || !rhs || (divides && getStaticValue(rhs) <= 0))
    return nullptr;
  return getAffineBinaryOpExpr(expr.getKind(), lhs, rhs);
}

/// Returns true if field `index` can have any value, whatever the sizes and the
/// other `fields` are. It then has a term that is a symbol of its own.
static bool isIndependent(unsigned index, ArrayRef<AffineExpr> fields,
                          ArrayRef<AffineExpr> sizes) {
  std::optional<LayoutPolynomial> field = LayoutPolynomial::get(fields[index]);
  if (!field)
    return false;
  SmallVector<AffineExpr> terms = field->getTerms(fields[index].getContext());
  SmallVector<AffineExpr> all(fields);
  all.erase(all.begin() + index);
  all.append(terms);
  llvm::append_range(all, sizes);
  return llvm::any_of(terms, [&](AffineExpr term) {
    auto symbol = dyn_cast<AffineSymbolExpr>(term);
    return symbol && llvm::count_if(all, [&](AffineExpr other) {
                       return other.isFunctionOfSymbol(symbol.getPosition());
                     }) == 1;
  });
}

/// Rewrites `polynomial` in terms of `sizes`, of which symbol `i` is the one at
/// `i`. Returns null if something else is left.
static AffineExpr expressBySizes(const LayoutPolynomial &polynomial,
                                 ArrayRef<AffineExpr> sizes,
                                 MLIRContext *context) {
  // Only a size that is a product has to be found by division.
  if (llvm::none_of(sizes, llvm::IsaPred<AffineBinaryOpExpr>)) {
    AffineExpr renamed = renameSizes(polynomial.getExpr(context), sizes);
    return renamed ? LayoutPolynomial::canonicalize(renamed) : renamed;
  }

  AffineExpr sum = getAffineConstantExpr(0, context);
  for (AffineExpr term : polynomial.getTerms(context)) {
    std::optional<LayoutPolynomial> rest = LayoutPolynomial::get(term);
    if (!rest)
      return nullptr;
    AffineExpr product = getAffineConstantExpr(1, context);
    for (auto [dim, size] : llvm::enumerate(sizes)) {
      std::optional<LayoutPolynomial> divisor = LayoutPolynomial::get(size);
      if (!divisor || isa<AffineConstantExpr>(divisor->getExpr(context)))
        continue;
      while (std::optional<LayoutPolynomial> quotient =
                 rest->divide(*divisor)) {
        rest = quotient;
        product = product * getAffineSymbolExpr(dim, context);
      }
    }
    AffineExpr coefficient = renameSizes(rest->getExpr(context), sizes);
    if (!coefficient)
      return nullptr;
    sum = sum + product * coefficient;
  }
  return LayoutPolynomial::canonicalize(sum);
}

/// Brings `layout` into the form that `SymbolicLayout::get` promises. A
/// relation that does not fit that form is dropped.
static SymbolicLayout normalize(const SymbolicLayout &layout) {
  MLIRContext *context = layout.offset.getContext();
  unsigned rank = layout.sizes.size();
  SmallVector<AffineExpr> fields = getFields(layout);

  SmallVector<std::optional<LayoutPolynomial>> polynomials;
  for (AffineExpr field : fields)
    polynomials.push_back(LayoutPolynomial::get(field));

  // Returns field `index` as a multiple of `base`.
  auto getFactor =
      [&](unsigned index,
          const std::optional<LayoutPolynomial> &base) -> AffineExpr {
    if (!polynomials[index] || !base)
      return nullptr;
    std::optional<LayoutPolynomial> factor = polynomials[index]->divide(*base);
    if (!factor)
      return nullptr;
    return expressBySizes(*factor, layout.sizes, context);
  };

  // Each field is a factor times its base. That is the least field that divides
  // it, unless the sizes do.
  AffineExpr one = getAffineConstantExpr(1, context);
  SmallVector<AffineExpr> factors(fields.size(), one);
  SmallVector<std::optional<unsigned>> bases(fields.size());
  bool isEmpty =
      llvm::any_of(layout.sizes, [](AffineExpr size) { return size == 0; });
  for (unsigned index = 0; index < fields.size(); ++index) {
    // A stride that a size of 0 makes 0 is dynamic, as in the identity layout.
    AffineExpr factor = getFactor(index, LayoutPolynomial::get(one));
    if (factor && (index == 0 || factor != 0 || !isEmpty))
      factors[index] = factor;
    else
      bases[index] = index;
  }
  auto isBase = [&](unsigned index) { return bases[index] == index; };
  for (unsigned index = 0; index < fields.size(); ++index) {
    for (unsigned base = fields.size(); isBase(index) && base-- > 0;) {
      AffineExpr factor = base != index && isBase(base)
                              ? getFactor(index, polynomials[base])
                              : nullptr;
      if (!factor || factor == 0)
        continue;
      for (unsigned other = 0; other < fields.size(); ++other) {
        if (bases[other] == index) {
          bases[other] = base;
          factors[other] = factors[other] * factor;
        }
      }
    }
  }

  SymbolicLayout result{one, {}, {}, rank};
  SmallVector<AffineExpr> unknowns;
  for (unsigned index = 0; index < fields.size(); ++index)
    if (isBase(index) && fields[index] != 0)
      unknowns.push_back(fields[index]);
  for (unsigned index = 0; index < unknowns.size(); ++index)
    result.isExact &= isIndependent(index, unknowns, layout.sizes);
  for (auto [dim, size] : llvm::enumerate(layout.sizes))
    result.sizes.push_back(isa<AffineConstantExpr>(size)
                               ? size
                               : getAffineSymbolExpr(dim, context));
  for (unsigned index = 0; index < fields.size(); ++index)
    if (isBase(index))
      fields[index] = result.createUnknown();
  for (unsigned index = 0; index < fields.size(); ++index)
    if (!isBase(index))
      fields[index] =
          factors[index] * (bases[index] ? fields[*bases[index]] : one);
  result.offset = fields.front();
  result.strides.assign(fields.begin() + 1, fields.end());
  return result;
}

/// Splits the result of `map`, whose leading symbols are the sizes, into the
/// offset and the strides of `layout`. Returns false unless it is linear in
/// every dimension.
static bool splitLayoutMap(AffineMap map, SymbolicLayout &layout) {
  if (map.getNumResults() != 1)
    return false;
  std::optional<LayoutPolynomial> position =
      LayoutPolynomial::get(map.getResult(0));
  if (!position)
    return false;
  MLIRContext *context = map.getContext();
  layout.numSymbols = map.getNumSymbols();
  layout.strides.assign(map.getNumDims(), getAffineConstantExpr(0, context));
  for (AffineExpr term : position->getTerms(context)) {
    AffineExpr dim;
    term.walk([&](AffineExpr part) {
      if (isa<AffineDimExpr>(part))
        dim = part;
    });
    if (!dim) {
      layout.offset = layout.offset + term;
      continue;
    }
    std::optional<LayoutPolynomial> factor =
        LayoutPolynomial::get(term)->divide(*LayoutPolynomial::get(dim));
    if (!factor)
      return false;
    AffineExpr &stride = layout.strides[cast<AffineDimExpr>(dim).getPosition()];
    stride = stride + factor->getExpr(context);
  }

  layout.offset = layout.offset.replaceSymbols(layout.sizes);
  for (AffineExpr &stride : layout.strides)
    stride = stride.replaceSymbols(layout.sizes);
  return true;
}

std::optional<SymbolicLayout>
SymbolicLayout::get(MemRefLayoutAttrInterface attr, ArrayRef<int64_t> shape) {
  MLIRContext *context = attr.getContext();
  SymbolicLayout layout{getAffineConstantExpr(0, context), {}, {}, 0};
  auto getField = [&](int64_t value) {
    return ShapedType::isDynamic(value) ? layout.createUnknown()
                                        : getAffineConstantExpr(value, context);
  };
  for (int64_t size : shape) {
    AffineExpr symbol = layout.createUnknown();
    layout.sizes.push_back(ShapedType::isDynamic(size) ? symbol
                                                       : getField(size));
  }

  if (attr.hasSizeSymbols()) {
    if (!splitLayoutMap(attr.getAffineMap(), layout))
      return std::nullopt;
  } else if (attr.isIdentity()) {
    layout.strides.assign(shape.size(), getField(1));
    for (int64_t dim = static_cast<int64_t>(shape.size()) - 1; dim > 0; --dim)
      layout.strides[dim - 1] = layout.strides[dim] * layout.sizes[dim];
  } else {
    SmallVector<int64_t> strides;
    int64_t offset;
    if (failed(attr.getStridesAndOffset(shape, strides, offset)))
      return std::nullopt;
    layout.offset = getField(offset);
    layout.strides = llvm::map_to_vector(strides, getField);
  }
  return normalize(layout);
}

SmallVector<int64_t> SymbolicLayout::getStaticFields() const {
  return llvm::map_to_vector(getFields(*this), getStaticValue);
}

bool SymbolicLayout::isContiguous(unsigned first, unsigned last) const {
  if (llvm::any_of(sizes, [](AffineExpr size) { return size == 0; }))
    return true;
  AffineExpr expected;
  for (unsigned dim = last + 1; dim-- > first;) {
    // No index reaches the stride of a unit dimension.
    if (sizes[dim] == 1)
      continue;
    if (expected && !areEqual(strides[dim], expected))
      return false;
    expected = strides[dim] * sizes[dim];
  }
  return true;
}

bool SymbolicLayout::implies(MemRefType type) const {
  std::optional<SymbolicLayout> other = get(type);
  if (!other || !other->isExact)
    return false;
  SmallVector<AffineExpr> ours = getFields(*this), theirs = getFields(*other);
  SmallVector<AffineExpr> symbols = sizes;
  for (unsigned unknown = sizes.size(); unknown < other->numSymbols; ++unknown)
    symbols.push_back(ours[llvm::find(theirs, getAffineSymbolExpr(
                                                  unknown, type.getContext())) -
                           theirs.begin()]);
  return llvm::all_of(llvm::zip_equal(ours, theirs), [&](auto fields) {
    return areEqual(std::get<0>(fields),
                    std::get<1>(fields).replaceSymbols(symbols));
  });
}

/// Returns true if nothing is subtracted in `expr`, but inside a remainder.
static bool hasNoSubtraction(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue() >= 0;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return true;
  return hasNoSubtraction(binary.getRHS()) &&
         (expr.getKind() == AffineExprKind::Mod ||
          hasNoSubtraction(binary.getLHS()));
}

/// Returns true if `expr` is sure not to be negative where its `numSizes`
/// symbols are all positive.
static bool isNonNegative(AffineExpr expr, unsigned numSizes) {
  // Count each size from 1. That may give too many terms, so try both forms.
  SmallVector<AffineExpr> positive;
  for (unsigned dim = 0; dim < numSizes; ++dim)
    positive.push_back(getAffineSymbolExpr(dim, expr.getContext()) + 1);
  AffineExpr forms[] = {expr, expr.replaceSymbols(positive)};
  return llvm::any_of(forms, [](AffineExpr form) {
    form = LayoutPolynomial::canonicalize(form);
    return form && hasNoSubtraction(form);
  });
}

namespace {
/// The arithmetic of `getExtremePosition`, for strides whose sign is known.
struct SymbolicArithmetic {
  AffineExpr add(AffineExpr lhs, AffineExpr rhs) const { return lhs + rhs; }
  AffineExpr multiply(AffineExpr lhs, AffineExpr rhs) const {
    return lhs * rhs;
  }
  AffineExpr decrement(AffineExpr number) const { return number - 1; }
  AffineExpr clamp(Extreme extreme, AffineExpr reach, AffineExpr stride) const {
    if (isNonNegative(stride, numSizes) == (extreme == Extreme::Highest))
      return reach;
    return getAffineConstantExpr(0, reach.getContext());
  }

  unsigned numSizes;
};
} // namespace

bool SymbolicLayout::mayBeNegative() const {
  if (llvm::any_of(sizes, [](AffineExpr size) { return size == 0; }))
    return false;
  if (numSymbols > sizes.size())
    return true;
  if (llvm::any_of(strides, [&](AffineExpr stride) {
        return !isNonNegative(stride, numSymbols) &&
               !isNonNegative(-stride, numSymbols);
      }))
    return true;
  AffineExpr least = getExtremePosition(
      SymbolicArithmetic{numSymbols}, Extreme::Lowest, offset, sizes, strides);
  return !isNonNegative(least, numSymbols);
}

bool SymbolicLayout::isTiedToSizes(AffineExpr expr) const {
  for (unsigned unknown = sizes.size(); unknown < numSymbols; ++unknown)
    if (expr.isFunctionOfSymbol(unknown))
      return false;
  return !isa<AffineConstantExpr>(expr);
}

MemRefType SymbolicLayout::getType(MemRefType model) const {
  SymbolicLayout layout = normalize(*this);
  MLIRContext *context = model.getContext();
  SmallVector<int64_t> shape = llvm::map_to_vector(sizes, getStaticValue);
  MemRefType::Builder builder(model);
  builder.setShape(shape);

  // Without relations, each dynamic field has an unknown of its own.
  SmallVector<int64_t> known = layout.getStaticFields();
  if (llvm::count(known, ShapedType::kDynamic) ==
      static_cast<int64_t>(layout.numSymbols - sizes.size()))
    return builder.setLayout(StridedLayoutAttr::get(
        context, known.front(), ArrayRef(known).drop_front()));

  AffineExpr position = layout.offset;
  for (auto [dim, stride] : llvm::enumerate(layout.strides))
    position = position + getAffineDimExpr(dim, context) * stride;
  return builder.setLayout(TiedLayoutAttr::get(
      AffineMap::get(sizes.size(), layout.numSymbols, position)));
}
