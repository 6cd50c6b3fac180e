//===- CallTypes.cpp - The types that calls prove -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The sizes, the offset and the strides of each operand are polynomials. One
// that is the same constant at all calls becomes static. A stride that at all
// calls is the product of the size and the stride of a neighbor is tied to
// those.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/SymbolicLayout.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/Threading.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// The ops that are looked through for one operand.
static constexpr size_t kMaxOpsPerOperand = 256;

namespace {
/// What some operands of one strided type have in common.
struct CommonLayout {
  explicit CommonLayout(Value operand);

  void intersect(const CommonLayout &other);

  /// The offset, the sizes and the strides, or `ShapedType::kDynamic`.
  SmallVector<int64_t> fields;
  /// Whether a dimension steps over all of the next one, or of the one before.
  BitVector spansNext, spansPrevious;
};
} // namespace

CommonLayout::CommonLayout(Value operand) {
  AddressResolver resolver(kMaxOpsPerOperand);
  unsigned rank = cast<MemRefType>(operand.getType()).getRank();
  auto add = [&](Polynomial field) {
    fields.push_back(field.isConstant() ? field.constant
                                        : ShapedType::kDynamic);
  };
  auto spans = [&](unsigned outer, unsigned inner) {
    return resolver.getStride(operand, outer) ==
           resolver.getPool().multiply(resolver.getStride(operand, inner),
                                       resolver.getSize(operand, inner));
  };
  add(resolver.getOffset(operand));
  for (unsigned dim : llvm::seq(rank)) {
    add(resolver.getSize(operand, dim));
    if (fields.back() < 0)
      fields.back() = ShapedType::kDynamic;
  }
  for (unsigned dim : llvm::seq(rank)) {
    add(resolver.getStride(operand, dim));
    spansNext.push_back(dim + 1 < rank && spans(dim, dim + 1));
    spansPrevious.push_back(dim > 0 && spans(dim, dim - 1));
  }
}

void CommonLayout::intersect(const CommonLayout &other) {
  for (auto [field, otherField] : llvm::zip_equal(fields, other.fields))
    if (field != otherField)
      field = ShapedType::kDynamic;
  spansNext &= other.spansNext;
  spansPrevious &= other.spansPrevious;
}

/// Returns a type that says what `type` and `common` say, or else `type`.
static MemRefType getRefinedType(MemRefType type, const CommonLayout &common,
                                 bool refineSizes) {
  unsigned rank = type.getRank();
  ArrayRef<int64_t> fields = common.fields;
  MemRefType sized = type;
  if (refineSizes)
    sized = MemRefType::Builder(type).setShape(fields.slice(1, rank));
  std::optional<SymbolicLayout> old = SymbolicLayout::get(sized);
  if (type.getLayout().isIdentity() || !old || !old->isExact)
    return sized;

  SymbolicLayout layout = *old;
  auto setConstant = [&](AffineExpr &field, int64_t value) {
    if (ShapedType::isStatic(value))
      field = getAffineConstantExpr(value, type.getContext());
  };
  setConstant(layout.offset, fields.front());
  for (unsigned dim : llvm::seq(rank))
    setConstant(layout.strides[dim], fields[1 + rank + dim]);
  auto isKnown = [&](unsigned dim) {
    return isa<AffineConstantExpr>(layout.strides[dim]) ||
           layout.isTiedToSizes(layout.strides[dim]);
  };
  auto tie = [&](unsigned outer, unsigned inner) {
    if (!isKnown(outer) && isKnown(inner))
      layout.strides[outer] = layout.strides[inner] * layout.sizes[inner];
  };
  for (unsigned dim : llvm::reverse(llvm::seq(rank)))
    if (common.spansNext[dim])
      tie(dim, dim + 1);
  for (unsigned dim : common.spansPrevious.set_bits())
    tie(dim, dim - 1);
  if (layout.offset == old->offset && layout.strides == old->strides)
    return sized;

  MemRefType refined = layout.getType(sized);
  std::optional<SymbolicLayout> result = SymbolicLayout::get(refined);
  if (!result || !result->implies(sized))
    return sized;
  MemRefType identity = MemRefType::Builder(refined).setLayout({});
  return result->implies(identity) &&
                 CastOp::areCastCompatible(TypeRange(refined),
                                           TypeRange(identity))
             ? identity
             : refined;
}

static SmallVector<Type>
getRefinedTypes(FunctionOpInterface function,
                ArrayRef<std::optional<CommonLayout>> layouts,
                bool refineSizes) {
  SmallVector<Type> types(function.getArgumentTypes());
  for (auto [position, type, layout] : llvm::enumerate(types, layouts)) {
    if (!layout)
      continue;
    // Only a dynamic size can have a name.
    bool hasNames =
        !!function.getArgAttr(position, ptr::PtrDialect::kDimsAttrName);
    Type refined = getRefinedType(cast<MemRefType>(type), *layout,
                                  refineSizes && !hasNames);
    if (CastOp::areCastCompatible(TypeRange(type), TypeRange(refined)))
      type = refined;
  }
  return types;
}

/// Returns true if `function` is valid with the argument `types`. An op whose
/// sizes would disagree may be valid now, and never run.
static bool staysValid(FunctionOpInterface function, ArrayRef<Type> types,
                       const FrozenRewritePatternSet &patterns) {
  // Some verifiers look at the ops around the function.
  OpBuilder builder(function.getOperation());
  OwningOpRef<Operation *> trial(builder.clone(*function.getOperation()));
  refineArguments(cast<FunctionOpInterface>(*trial), types, patterns);
  uint64_t thread = llvm::get_threadid();
  ScopedDiagnosticHandler ignore(function.getContext(), [&](Diagnostic &) {
    return success(llvm::get_threadid() == thread);
  });
  return succeeded(mlir::verify(*trial));
}

void specialization::addCallTypes(Function &function,
                                  const FrozenRewritePatternSet &patterns) {
  FunctionOpInterface op = function.op;
  SmallVector<std::optional<CommonLayout>> layouts(op.getNumArguments());
  for (Operation *call : function.calls) {
    OperandRange operands = getPassedOperands(call);
    for (auto [operand, layout] : llvm::zip_equal(operands, layouts)) {
      auto type = dyn_cast<MemRefType>(operand.getType());
      if (!type || !type.isStrided())
        continue;
      if (layout)
        layout->intersect(CommonLayout(operand));
      else
        layout.emplace(operand);
    }
  }

  SmallVector<Type> types = getRefinedTypes(op, layouts, /*refineSizes=*/true);
  if (llvm::equal(types, op.getArgumentTypes()))
    return;
  if (!staysValid(op, types, patterns)) {
    types = getRefinedTypes(op, layouts, /*refineSizes=*/false);
    if (llvm::equal(types, op.getArgumentTypes()) ||
        !staysValid(op, types, patterns))
      return;
  }
  function.hasGained = true;
  refineArguments(op, types, patterns);

  for (Operation *call : function.calls) {
    OpBuilder builder(call);
    MutableOperandRange operands = getPassedOperands(call);
    for (auto [use, type] : llvm::zip_equal(operands, types)) {
      Value operand = use.get();
      if (operand.getType() == type)
        continue;
      auto old = operand.getDefiningOp<CastOp>();
      if (old && old.getSource().getType() == type)
        use.set(old.getSource());
      else
        use.set(CastOp::create(builder, call->getLoc(), type, operand));
      if (old && old->use_empty())
        old.erase();
    }
  }
}
