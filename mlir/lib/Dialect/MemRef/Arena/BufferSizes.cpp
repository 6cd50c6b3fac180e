//===- BufferSizes.cpp - The bytes that buffers take ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The number of elements of an allocation is a polynomial over the values and
// the sizes that `AddressResolver` cannot look through. Its terms, less their
// common factor, are its unit. So `n * 8` floats and `n * 3 + 1` doubles have
// one unit, whichever ops compute them.
//
//===----------------------------------------------------------------------===//

#include "BufferSizes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/Transforms/NamedSizes.h"
#include "mlir/IR/BuiltinPtrType.h"
#include "mlir/IR/StridedExtent.h"
#include "llvm/Support/MathExtras.h"
#include <numeric>

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::arena;

/// What `malloc` gives to an allocation that asks for no alignment.
static constexpr uint64_t kDefaultAlignment = 16;
/// LLVM has no greater alignment.
static constexpr uint64_t kMaxAlignment = uint64_t(1) << 32;
/// How many divisions in a row `normalize` looks through.
static constexpr unsigned kMaxDepth = 16;

static constexpr StringLiteral kTooLarge = "it is too large";

namespace {
struct ElementLayout {
  /// The distance between two elements of an array.
  uint64_t stride;
  uint64_t alignment;
};
} // namespace

/// A data layout without entries need not describe the target, and knows
/// nothing of the padding in an array. So a number or a row of a vector gets a
/// power of two, and is aligned to that, which no target exceeds.
static std::optional<ElementLayout> getElementLayout(Type type,
                                                     const DataLayout &layout) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    std::optional<ElementLayout> part =
        getElementLayout(complex.getElementType(), layout);
    if (part)
      part->stride *= 2;
    return part;
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    std::optional<ElementLayout> lane =
        getElementLayout(vector.getElementType(), layout);
    if (!lane || vector.isScalable())
      return std::nullopt;
    uint64_t lanes = vector.getRank() == 0 ? 1 : vector.getShape().back();
    uint64_t row = llvm::PowerOf2Ceil(lanes * lane->stride);
    return ElementLayout{vector.getNumElements() / lanes * row, row};
  }

  bool isNumber = type.isIntOrIndexOrFloat();
  if (!isNumber && !isa<DataLayoutTypeInterface, PtrType>(type))
    return std::nullopt;
  llvm::TypeSize size = layout.getTypeSize(type);
  if (size.isScalable())
    return std::nullopt;
  uint64_t bytes = std::max<uint64_t>(size.getFixedValue(), 1);
  uint64_t alignment = llvm::PowerOf2Ceil(std::max<uint64_t>(
      layout.getTypeABIAlignment(type), isNumber ? bytes : 1));
  return ElementLayout{llvm::alignTo(bytes, alignment), alignment};
}

void BufferSizes::addFunction(FunctionOpInterface function) {
  auto getSize = [&](ptr::ArgumentSize size) {
    return resolver.getSize(function.getArgument(size.argument), size.dim);
  };
  ptr::forEachRepeatedSize(
      function,
      [&](ptr::ArgumentSize first, ptr::ArgumentSize repeated, StringAttr) {
        Polynomial size = getSize(first);
        normalVariables[getSize(repeated).terms] = size;
      });
}

Polynomial BufferSizes::get(const Quantity &quantity) {
  return quantity.dim ? resolver.getSize(quantity.value, *quantity.dim)
                      : resolver.getInteger(quantity.value);
}

Polynomial BufferSizes::normalizeVariable(Polynomial variable, unsigned depth) {
  if (auto it = normalVariables.find(variable.terms);
      it != normalVariables.end())
    return it->second;

  // A reshape divides the number of elements by the static sizes.
  Polynomial normal = variable;
  std::optional<Quantity> quantity = resolver.getQuantity(variable);
  Operation *op = quantity ? quantity->value.getDefiningOp() : nullptr;
  if (depth < kMaxDepth &&
      isa_and_present<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::DivSIOp,
                      arith::DivUIOp, arith::FloorDivSIOp>(op)) {
    PolynomialPool &pool = resolver.getPool();
    Polynomial dividend =
        normalize(resolver.getInteger(op->getOperand(0)), depth + 1);
    Polynomial divisor = resolver.getInteger(op->getOperand(1));
    if (divisor.isConstant() && divisor.constant > 0) {
      Polynomial quotient = pool.floorDivide(dividend, divisor.constant);
      if (pool.multiply(quotient, divisor) == dividend)
        normal = quotient;
    }
  }
  return normalVariables[variable.terms] = normal;
}

Polynomial BufferSizes::normalize(Polynomial polynomial, unsigned depth) {
  PolynomialPool &pool = resolver.getPool();
  Polynomial sum = polynomial.constant;
  for (const PolynomialPool::Summand &summand : pool.getSummands(polynomial)) {
    Polynomial product = summand.coefficient;
    for (Polynomial variable : summand.variables)
      product = pool.multiply(product, normalizeVariable(variable, depth));
    sum = pool.add(sum, product);
  }
  return sum;
}

const Unit *BufferSizes::getUnit(Polynomial polynomial) {
  auto [it, isNew] = units.try_emplace(polynomial.terms);
  if (!isNew)
    return it->second.get();
  auto unit = std::make_unique<Unit>();
  for (const PolynomialPool::Summand &summand :
       resolver.getPool().getSummands(polynomial)) {
    unit->terms.push_back({summand.coefficient, {}});
    for (Polynomial variable : summand.variables) {
      std::optional<Quantity> quantity = resolver.getQuantity(variable);
      if (!quantity)
        return nullptr;
      unit->terms.back().factors.push_back(*quantity);
    }
  }
  it->second = std::move(unit);
  return it->second.get();
}

StringRef BufferSizes::add(ByteCount &sum, Polynomial count, uint64_t scale) {
  if (scale == 0)
    return "";
  if (!count.isConstant())
    count = normalize(count);
  sum.fixed = llvm::SaturatingMultiplyAdd<uint64_t>(
      std::max<int64_t>(count.constant, 0), scale, sum.fixed);
  if (!count.isConstant()) {
    PolynomialPool &pool = resolver.getPool();
    uint64_t factor = 0;
    for (const PolynomialPool::Summand &summand : pool.getSummands(count))
      factor = std::gcd(factor, llvm::AbsoluteValue(summand.coefficient));
    if (!llvm::isUInt<63>(factor))
      return kTooLarge;
    const Unit *unit =
        getUnit(pool.floorDivide(Polynomial(0, count.terms), factor));
    if (!unit || (sum.unit && sum.unit != unit))
      return "its size is no multiple of one dynamic size";
    sum.unit = unit;
    sum.perUnit = llvm::SaturatingMultiplyAdd(factor, scale, sum.perUnit);
  }
  if (!llvm::isUInt<62>(sum.fixed | sum.perUnit))
    return kTooLarge;
  return "";
}

/// Returns true if `expr` only adds and multiplies positive constants and the
/// first `numSizes` symbols.
static bool isMadeOfSizes(AffineExpr expr, unsigned numSizes) {
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr))
    return isMadeOfSizes(binary.getLHS(), numSizes) &&
           isMadeOfSizes(binary.getRHS(), numSizes);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbol.getPosition() < numSizes;
  return cast<AffineConstantExpr>(expr).getValue() >= 0;
}

/// Returns the number of elements up to the highest position, or nothing if the
/// sign of a stride is not known.
std::optional<Polynomial> BufferSizes::getStridedExtent(AllocOp op) {
  MemRefType type = op.getType();
  AffineMap metadata = *getStridedMetadataMap(type);
  PolynomialPool &pool = resolver.getPool();
  auto evaluate = [&](AffineExpr expr) {
    return resolver.evaluate(expr, op->getOperands(), /*numDims=*/0);
  };
  Polynomial extent = pool.add(evaluate(metadata.getResult(0)), 1);
  for (int64_t dim = 0; dim < type.getRank(); ++dim) {
    Polynomial size = evaluate(metadata.getResult(1 + dim));
    AffineExpr strideExpr = metadata.getResult(1 + type.getRank() + dim);
    Polynomial stride = evaluate(strideExpr);
    if (size == 0)
      return Polynomial(0);
    if (size == 1 || (stride.isConstant() && stride.constant <= 0))
      continue;
    if (!pool.isNonNegative(stride) &&
        !isMadeOfSizes(strideExpr, type.getNumDynamicDims()))
      return std::nullopt;
    extent = pool.add(extent, pool.multiply(pool.add(size, -1), stride));
  }
  return extent;
}

StringRef BufferSizes::measure(AllocOp op, const DataLayout &layout,
                               ByteCount &bytes, llvm::Align &alignment) {
  MemRefType type = op.getType();
  std::optional<ElementLayout> element =
      getElementLayout(type.getElementType(), layout);
  if (!element)
    return "the size of its elements is not known";
  uint64_t wanted = op.getAlignment().value_or(kDefaultAlignment);
  if (!llvm::isPowerOf2_64(wanted) ||
      std::max(wanted, element->alignment) > kMaxAlignment)
    return "its alignment is no power of two, or is too large";
  alignment = llvm::Align(std::max(wanted, element->alignment));

  if (!type.getLayout().isIdentity()) {
    if (failed(getStridedMetadataMap(type)))
      return "its layout is not strided (see -normalize-memrefs)";
    std::optional<Polynomial> extent = getStridedExtent(op);
    if (!extent)
      return "the sign of one of its strides is not known";
    return add(bytes, *extent, element->stride);
  }

  uint64_t scale = element->stride;
  for (int64_t size : type.getShape())
    if (ShapedType::isStatic(size))
      scale = llvm::SaturatingMultiply<uint64_t>(scale, size);
  Polynomial count = 1;
  for (Value size : op.getDynamicSizes())
    count = resolver.getPool().multiply(count, resolver.getInteger(size));
  return add(bytes, count, scale);
}

StringRef BufferSizes::addAtCall(ByteCount &sum, const ByteCount &bytes,
                                 ValueRange operands) {
  sum.fixed = llvm::SaturatingAdd(sum.fixed, bytes.fixed);
  if (!bytes.unit)
    return "";
  PolynomialPool &pool = resolver.getPool();
  Polynomial count = 0;
  for (const Unit::Term &term : bytes.unit->terms) {
    Polynomial product = term.coefficient;
    for (const Quantity &factor : term.factors) {
      unsigned position = cast<BlockArgument>(factor.value).getArgNumber();
      product = pool.multiply(product, get({operands[position], factor.dim}));
    }
    count = pool.add(count, product);
  }
  return add(sum, count, bytes.perUnit);
}
