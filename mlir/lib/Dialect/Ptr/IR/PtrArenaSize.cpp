//===- PtrArenaSize.cpp - The ptr.arena_size attribute --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/ArenaSize.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::ptr;

static constexpr StringLiteral kBytes = "bytes", kSymbols = "symbols";

static bool isSumOfProducts(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue() >= 0;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  return !binary ||
         ((expr.getKind() == AffineExprKind::Add ||
           expr.getKind() == AffineExprKind::Mul) &&
          isSumOfProducts(binary.getLHS()) && isSumOfProducts(binary.getRHS()));
}

std::optional<ArenaSize> ArenaSize::get(Attribute attribute) {
  if (auto integer = dyn_cast_if_present<IntegerAttr>(attribute)) {
    if (!integer.getType().isSignlessInteger(64) || integer.getInt() < 0)
      return std::nullopt;
    return ArenaSize{
        getAffineConstantExpr(integer.getInt(), attribute.getContext()), {}};
  }

  auto fields = dyn_cast_if_present<DictionaryAttr>(attribute);
  if (!fields || fields.size() != 2)
    return std::nullopt;
  auto bytesAttr = fields.getAs<AffineMapAttr>(kBytes);
  auto names = fields.getAs<ArrayAttr>(kSymbols);
  if (!bytesAttr || !names || !llvm::all_of(names, llvm::IsaPred<StringAttr>))
    return std::nullopt;
  AffineMap map = bytesAttr.getValue();
  if (map.getNumDims() != 0 || map.getNumSymbols() != names.size() ||
      map.getNumResults() != 1 || !isSumOfProducts(map.getResult(0)))
    return std::nullopt;
  return ArenaSize{map.getResult(0), llvm::to_vector_of<StringAttr>(
                                         names.getAsRange<StringAttr>())};
}

Attribute ArenaSize::getAttribute() const {
  Builder builder(bytes.getContext());
  if (auto constant = dyn_cast<AffineConstantExpr>(bytes))
    return builder.getI64IntegerAttr(constant.getValue());
  AffineMap map = AffineMap::get(/*dimCount=*/0, symbols.size(), bytes);
  SmallVector<Attribute> names(symbols.begin(), symbols.end());
  return builder.getDictionaryAttr(
      {builder.getNamedAttr(kBytes, AffineMapAttr::get(map)),
       builder.getNamedAttr(kSymbols, builder.getArrayAttr(names))});
}
