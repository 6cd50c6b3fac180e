//===- BuiltinTiedLayout.cpp - Layouts tied to sizes ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/BuiltinTiedLayout.h"
#include "LayoutPolynomial.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/SymbolicLayout.h"

using namespace mlir;
using detail::LayoutPolynomial;

AffineMap TiedLayoutAttr::canonicalize(AffineMap map) {
  SmallVector<AffineExpr> results;
  for (AffineExpr expr : map.getResults()) {
    AffineExpr canonical = LayoutPolynomial::canonicalize(expr);
    results.push_back(canonical ? canonical : expr);
  }
  return AffineMap::get(map.getNumDims(), map.getNumSymbols(), results,
                        map.getContext());
}

LogicalResult
TiedLayoutAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                       AffineMap map) {
  if (map.getNumSymbols() < map.getNumDims())
    return emitError()
           << "a tied layout needs a symbol for the size of each of its "
           << map.getNumDims() << " dimensions, but has "
           << map.getNumSymbols();
  if (map.getNumResults() == 0)
    return emitError() << "a tied layout needs a result";
  if (!llvm::all_of(map.getResults(), LayoutPolynomial::canonicalize))
    return emitError() << "a tied layout must multiply out to at most "
                       << LayoutPolynomial::kMaxTerms
                       << " terms with 64-bit coefficients";
  return success();
}

AffineMap TiedLayoutAttr::getAffineMap() const { return getMap(); }

LogicalResult
TiedLayoutAttr::getStridesAndOffset(ArrayRef<int64_t> shape,
                                    SmallVectorImpl<int64_t> &strides,
                                    int64_t &offset) const {
  std::optional<SymbolicLayout> layout = SymbolicLayout::get(*this, shape);
  if (!layout)
    return failure();
  SmallVector<int64_t> fields = layout->getStaticFields();
  offset = fields.front();
  llvm::append_range(strides, llvm::drop_begin(fields));
  return success();
}

bool TiedLayoutAttr::hasSizeSymbols() const { return true; }

/// Takes the right operand off `expr`. Returns null unless it is of `kind`.
static AffineExpr takeLast(AffineExpr &expr, AffineExprKind kind) {
  if (expr.getKind() != kind)
    return nullptr;
  auto binary = cast<AffineBinaryOpExpr>(expr);
  expr = binary.getLHS();
  return binary.getRHS();
}

bool TiedLayoutAttr::isIdentity() const {
  AffineMap map = getMap();
  unsigned rank = map.getNumDims();
  if (map.getNumSymbols() != rank)
    return false;
  if (map.getNumResults() != 1)
    return map.isIdentity();

  // The canonical form of a row-major layout is `d0 * s1 * s2 + d1 * s2 + d2`.
  AffineExpr sum = map.getResult(0);
  for (unsigned dim = rank; dim-- > 0;) {
    AffineExpr term = dim == 0 ? sum : takeLast(sum, AffineExprKind::Add);
    if (!term)
      return false;
    for (unsigned inner = rank - 1; inner > dim; --inner)
      if (takeLast(term, AffineExprKind::Mul) !=
          getAffineSymbolExpr(inner, getContext()))
        return false;
    if (term != getAffineDimExpr(dim, getContext()))
      return false;
  }
  return rank != 0 || sum == 0;
}
