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

bool TiedLayoutAttr::isIdentity() const {
  AffineMap map = getMap();
  if (getNumFreeSymbols() != 0)
    return false;
  if (map.getNumResults() != 1)
    return map.isIdentity();
  AffineExpr rowMajor = getAffineConstantExpr(0, getContext());
  for (unsigned dim = 0; dim < map.getNumDims(); ++dim)
    rowMajor = rowMajor * getAffineSymbolExpr(dim, getContext()) +
               getAffineDimExpr(dim, getContext());
  return LayoutPolynomial::canonicalize(rowMajor) == map.getResult(0);
}

AffineMap TiedLayoutAttr::getMapFor(ArrayRef<int64_t> shape) const {
  AffineMap map = getMap();
  SmallVector<AffineExpr> symbols;
  unsigned numSymbols = 0;
  for (unsigned i = 0; i < map.getNumSymbols(); ++i)
    symbols.push_back(i < shape.size() && !ShapedType::isDynamic(shape[i])
                          ? getAffineConstantExpr(shape[i], getContext())
                          : getAffineSymbolExpr(numSymbols++, getContext()));
  return canonicalize(
      map.replaceDimsAndSymbols({}, symbols, map.getNumDims(), numSymbols));
}
