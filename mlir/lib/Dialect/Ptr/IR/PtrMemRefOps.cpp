//===- PtrMemRefOps.cpp - Ops between pointers and memrefs ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::ptr;

static PtrType getPointerType(Type memref) {
  return PtrType::get(memref.getContext(),
                      cast<BaseMemRefType>(memref).getMemorySpace());
}

static LogicalResult verifyMemorySpace(Operation *op, Type pointer,
                                       Type memref) {
  if (pointer == getPointerType(memref))
    return success();
  return op->emitOpError("expected the pointer of ")
         << memref << " to be " << getPointerType(memref) << ", not "
         << pointer;
}

/// Returns true if `view` has the offset of its source.
static bool keepsOffset(Value view) {
  ViewEffect effect = getViewEffect(view);
  auto offset = dyn_cast_if_present<AffineSymbolExpr>(effect.offset);
  return effect.keepsMetadata ||
         (offset && effect.getSymbols()[offset.getPosition()].kind ==
                        ViewEffect::Symbol::SourceOffset);
}

/// Returns true if `view` has the pointer of `kind` that its source has.
static bool keepsPointer(Value view, PointerKind kind) {
  auto from = dyn_cast<BaseMemRefType>(getViewedOperand(view)->get().getType());
  auto to = cast<BaseMemRefType>(view.getType());
  if (!from || from.getMemorySpace() != to.getMemorySpace())
    return false;
  auto op = view.getDefiningOp<ViewEffectOpInterface>();
  bool isJoined = op && op.getMetadataSource() != op.getViewedOperand().get();
  if (kind != PointerKind::aligned && isJoined)
    return false;
  if (kind == PointerKind::allocated && op)
    return true;
  if (!getSourceWithSamePointer(view))
    return false;
  if (kind != PointerKind::first_element)
    return true;
  auto ranked = dyn_cast<MemRefType>(from);
  return ranked && ranked.isStrided() &&
         from.getElementType() == to.getElementType() && keepsOffset(view);
}

/// Returns the first memref of the chain of views that share a pointer of
/// `kind` with `memref`.
static Value getFirstWithSamePointer(Value memref, PointerKind kind) {
  return skipViews(memref,
                   [&](Value view) { return keepsPointer(view, kind); });
}

std::optional<MemRefPointer> ptr::matchMemRefPointer(Value pointer) {
  if (auto op = pointer.getDefiningOp<FromMemRefOp>())
    return MemRefPointer{op.getMemref(), op.getKind()};
  auto op = pointer.getDefiningOp<ToPtrOp>();
  if (op && isa<BaseMemRefType>(op.getPtr().getType()))
    return MemRefPointer{op.getPtr(), PointerKind::aligned};
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// FromMemRefOp
//===----------------------------------------------------------------------===//

void FromMemRefOp::build(OpBuilder &builder, OperationState &state,
                         Value memref, PointerKind kind) {
  build(builder, state, getPointerType(memref.getType()), memref, kind);
}

LogicalResult FromMemRefOp::verify() {
  auto ranked = dyn_cast<MemRefType>(getMemref().getType());
  if (getKind() == PointerKind::first_element && ranked && !ranked.isStrided())
    return emitOpError("needs a strided layout to find the first element");
  return verifyMemorySpace(*this, getType(), getMemref().getType());
}

static bool hasZeroOffset(Type type) {
  auto ranked = dyn_cast<MemRefType>(type);
  return ranked && ranked.getStridesAndOffset().second == 0;
}

/// Returns the pointer of `kind` that `memref` is made from, if there is one.
static Value getGivenPointer(Value memref, PointerKind kind) {
  if (auto op = memref.getDefiningOp<ToMemRefOp>())
    return kind == PointerKind::aligned ? Value(op.getPtr())
                                        : Value(op.getAllocated());
  auto op = memref.getDefiningOp<FromPtrOp>();
  return op && kind == PointerKind::aligned ? Value(op.getPtr()) : Value();
}

OpFoldResult ptr::detail::foldMemRefPointer(Operation *op,
                                            MemRefPointer pointer) {
  auto [memref, kind] = pointer;
  if (kind == PointerKind::first_element) {
    memref = skipViews(memref, [](Value view) {
      return !hasZeroOffset(view.getType()) &&
             keepsPointer(view, PointerKind::first_element);
    });
    if (hasZeroOffset(memref.getType()))
      kind = PointerKind::aligned;
  }

  if (kind != PointerKind::first_element) {
    memref = getFirstWithSamePointer(memref, kind);
    if (memref::isKnownNull(memref))
      return NullAttr::get(getPointerType(memref.getType()));
    // In a graph region or in dead code, a value may depend on itself.
    if (Value given = getGivenPointer(memref, kind);
        given && given != op->getResult(0))
      return given;
  }

  if (kind == pointer.kind && memref == pointer.memref)
    return {};
  if (kind != pointer.kind)
    cast<FromMemRefOp>(op).setKind(kind);
  op->setOperand(0, memref);
  return op->getResult(0);
}

OpFoldResult FromMemRefOp::fold(FoldAdaptor) {
  return ptr::detail::foldMemRefPointer(*this, {getMemref(), getKind()});
}

//===----------------------------------------------------------------------===//
// ToMemRefOp
//===----------------------------------------------------------------------===//

LogicalResult ToMemRefOp::verify() {
  MemRefType type = getType();
  if (getDynamicSizes().size() != type.getNumDynamicDims())
    return emitOpError("needs one operand for each dynamic size: expected ")
           << type.getNumDynamicDims() << ", got " << getDynamicSizes().size();
  unsigned numSymbols = memref::getNumLayoutSymbols(type);
  if (getSymbolOperands().size() != numSymbols)
    return emitOpError("needs one operand for each layout symbol: expected ")
           << numSymbols << ", got " << getSymbolOperands().size();
  return verifyMemorySpace(*this, getPtr().getType(), type);
}

/// Returns true if `symbols` are known to be the dynamic offset and strides of
/// `memref`.
static bool areSymbolsOf(ValueRange symbols, Value memref) {
  if (symbols.empty())
    return true;
  auto layout = dyn_cast<StridedLayoutAttr>(
      cast<MemRefType>(memref.getType()).getLayout());
  auto op = symbols.front().getDefiningOp<memref::ExtractStridedMetadataOp>();
  if (!layout || !op || op.getSource() != memref)
    return false;

  SmallVector<Value> expected;
  if (ShapedType::isDynamic(layout.getOffset()))
    expected.push_back(op.getOffset());
  for (auto [stride, value] : llvm::zip(layout.getStrides(), op.getStrides()))
    if (ShapedType::isDynamic(stride))
      expected.push_back(value);
  return llvm::equal(symbols, expected);
}

bool ptr::isPointerOf(Value pointer, Value memref, PointerKind kind) {
  std::optional<MemRefPointer> taken = matchMemRefPointer(pointer);
  return taken && taken->kind == kind &&
         getFirstWithSamePointer(taken->memref, kind) ==
             getFirstWithSamePointer(memref, kind);
}

/// Returns true if `op` is known to put together the parts of `memref`.
static bool rebuilds(ToMemRefOp op, Value memref) {
  MemRefType type = op.getType();
  if (memref.getType() != type ||
      !isPointerOf(op.getPtr(), memref, PointerKind::aligned) ||
      (op.getAllocated() &&
       !isPointerOf(op.getAllocated(), memref, PointerKind::allocated)))
    return false;
  auto size = op.getDynamicSizes().begin();
  for (unsigned dim = 0; dim < type.getRank(); ++dim)
    if (type.isDynamicDim(dim) && !memref::isSizeOf(*size++, memref, dim))
      return false;
  return areSymbolsOf(op.getSymbolOperands(), memref);
}

OpFoldResult ToMemRefOp::fold(FoldAdaptor) {
  // Any operand that is taken from a memref can name the one that is rebuilt.
  for (Value operand : getOperands()) {
    Operation *part = operand.getDefiningOp();
    if (isa_and_present<FromMemRefOp, ToPtrOp, memref::DimOp,
                        memref::ExtractStridedMetadataOp>(part) &&
        part->getOperand(0) != getResult() &&
        rebuilds(*this, part->getOperand(0)))
      return part->getOperand(0);
  }
  return {};
}

/// dim(to_memref(p, sizes), i) -> sizes[i]
static LogicalResult foldDimOfToMemRef(memref::DimOp dimOp,
                                       PatternRewriter &rewriter) {
  auto source = dimOp.getSource().getDefiningOp<ToMemRefOp>();
  std::optional<int64_t> dim = dimOp.getConstantIndex();
  if (!source || !dim || *dim < 0 || *dim >= source.getType().getRank() ||
      !source.getType().isDynamicDim(*dim))
    return rewriter.notifyMatchFailure(dimOp, "not a size of a ptr.to_memref");
  rewriter.replaceOp(
      dimOp,
      source.getDynamicSizes()[source.getType().getDynamicDimIndex(*dim)]);
  return success();
}

void ToMemRefOp::getCanonicalizationPatterns(RewritePatternSet &results,
                                             MLIRContext *) {
  results.add(foldDimOfToMemRef);
}
