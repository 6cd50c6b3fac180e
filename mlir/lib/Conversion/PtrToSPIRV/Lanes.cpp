//===- Lanes.cpp - Masked accesses to SPIR-V ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has neither masked accesses nor vectors of pointers. So a vector of
// pointers becomes one pointer for each lane, and an access becomes a scalar
// one for each lane, in a selection on its bit of the mask.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::ptr_to_spirv;

bool ptr_to_spirv::hasLanes(Operation *op) {
  if (isa<ptr::ElementPtrOp, ptr::PtrAddOp>(op))
    return isa<VectorType>(op->getResult(0).getType());
  return isa<ptr::GatherOp, ptr::MaskedLoadOp, ptr::MaskedStoreOp,
             ptr::ScatterOp>(op);
}

LogicalResult ptr_to_spirv::verifyLanes(Operation *op,
                                        const SPIRVTypeConverter &converter) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  bool isStep = isa<ptr::ElementPtrOp, ptr::PtrAddOp>(op);
  for (Type type : types) {
    Type element = getElementTypeOrSelf(type);
    auto vector = dyn_cast<VectorType>(type);
    if (isa<TensorType>(type) ||
        (vector && (vector.getRank() != 1 || vector.isScalable())))
      return refuse(op) << "the target has no " << type;
    if (isa<PtrType>(element) || (!isStep && element.isInteger(1)))
      continue;
    if (element.isInteger(1) || getSize(type, converter) == 0)
      return refuse(op) << "the target has no " << type;
  }
  if (auto step = dyn_cast<ptr::ElementPtrOp>(op))
    return verifyStorable(op, step.getElementType(), converter);
  if (isStep)
    return success();
  if (isa<ptr::GatherOp, ptr::MaskedLoadOp>(op))
    return verifyStorable(op, op->getResult(0).getType(), converter);
  // A store has its value first, and then its pointers.
  if (isReadOnly(getElementTypeOrSelf(op->getOperand(1))))
    return refuse(op) << "the storage class is read-only";
  return verifyStorable(op, op->getOperand(0).getType(), converter);
}

namespace {
/// Each operand is a range: the pointers of a vector, or else one value.
template <typename OpTy>
using Operands = typename OpConversionPattern<OpTy>::OneToNOpAdaptor;

/// Lowers one op, which `verifyLanes` has accepted.
class LaneEmitter : public Emitter {
public:
  using Emitter::Emitter;

  // Each returns the values that replace the result, if there is one.

  SmallVector<Value> lower(ptr::ElementPtrOp op,
                           Operands<ptr::ElementPtrOp> operands) {
    return step(op, getStoredType(op.getElementType()), operands.getBase(),
                operands.getIndex().front());
  }

  SmallVector<Value> lower(ptr::PtrAddOp op, Operands<ptr::PtrAddOp> operands) {
    return step(op, builder.getI8Type(), operands.getBase(),
                operands.getOffset().front());
  }

  SmallVector<Value> lower(ptr::GatherOp op, Operands<ptr::GatherOp> operands) {
    return {load(operands.getPtrs(), operands.getMask().front(),
                 operands.getPassthrough().front(), op.getAlignment())};
  }

  SmallVector<Value> lower(ptr::MaskedLoadOp op,
                           Operands<ptr::MaskedLoadOp> operands) {
    Value others = operands.getPassthrough().front();
    return {load(spread(operands.getPtr().front(), others.getType()),
                 operands.getMask().front(), others, op.getAlignment())};
  }

  SmallVector<Value> lower(ptr::MaskedStoreOp op,
                           Operands<ptr::MaskedStoreOp> operands) {
    Value value = operands.getValue().front();
    store(spread(operands.getPtr().front(), value.getType()),
          operands.getMask().front(), value, op.getAlignment());
    return {};
  }

  SmallVector<Value> lower(ptr::ScatterOp op,
                           Operands<ptr::ScatterOp> operands) {
    store(operands.getPtrs(), operands.getMask().front(),
          operands.getValue().front(), op.getAlignment());
    return {};
  }

private:
  /// A scalar is the same in all lanes. A vector of one lane has become one.
  Value getLane(Value value, size_t lane) {
    if (!isa<VectorType>(value.getType()))
      return value;
    auto index = static_cast<int32_t>(lane);
    return create<spirv::CompositeExtractOp>(value, ArrayRef<int32_t>(index));
  }

  /// Returns the alignment of each lane of an access with `alignment`.
  uint64_t getLaneAlignment(Type element, std::optional<int64_t> alignment) {
    return std::min<uint64_t>(alignment.value_or(1),
                              getSize(element, converter));
  }

  /// Moves each of `bases` by its number of values of `type`.
  SmallVector<Value> step(Operation *op, Type type, ValueRange bases,
                          Value indices) {
    auto result = cast<VectorType>(op->getResult(0).getType());
    SmallVector<Value> pointers(result.getNumElements());
    for (size_t lane = 0; lane != pointers.size(); ++lane) {
      Value base = bases[bases.size() == 1 ? 0 : lane];
      pointers[lane] =
          bitcast(advance(type, base, getLane(indices, lane)), base.getType());
    }
    return pointers;
  }

  /// Returns a pointer to each lane of the `type` at `first`.
  SmallVector<Value> spread(Value first, Type type) {
    auto vector = dyn_cast<VectorType>(type);
    if (!vector)
      return {first};
    Type element = vector.getElementType();
    SmallVector<Value> pointers(vector.getNumElements(),
                                pointTo(element, first));
    for (size_t lane = 1; lane != pointers.size(); ++lane)
      pointers[lane] = advance(element, pointers.front(),
                               constant(converter.getIndexType(), lane));
    return pointers;
  }

  void createIf(Value condition, function_ref<void()> body) {
    spirv::SelectionOp::createIfThen(
        loc, condition, [&](OpBuilder &) { body(); }, builder);
  }

  Value load(ValueRange pointers, Value mask, Value others,
             std::optional<int64_t> alignment) {
    Type element = getElementTypeOrSelf(others);
    Value slot = variable(element);
    SmallVector<Value> lanes(pointers.size());
    for (size_t lane = 0; lane != lanes.size(); ++lane) {
      create<spirv::StoreOp>(slot, getLane(others, lane));
      createIf(getLane(mask, lane), [&] {
        auto access = create<spirv::LoadOp>(pointTo(element, pointers[lane]));
        setAccess(access, getLaneAlignment(element, alignment));
        Value value = access;
        create<spirv::StoreOp>(slot, value);
      });
      lanes[lane] = create<spirv::LoadOp>(slot);
    }
    if (lanes.size() == 1)
      return lanes.front();
    return create<spirv::CompositeConstructOp>(others.getType(),
                                               ValueRange(lanes));
  }

  void store(ValueRange pointers, Value mask, Value value,
             std::optional<int64_t> alignment) {
    Type element = getElementTypeOrSelf(value);
    for (size_t lane = 0; lane != pointers.size(); ++lane)
      createIf(getLane(mask, lane), [&] {
        Value pointer = pointTo(element, pointers[lane]);
        setAccess(create<spirv::StoreOp>(pointer, getLane(value, lane)),
                  getLaneAlignment(element, alignment));
      });
  }
};

template <typename OpTy>
struct LaneLowering : public OpConversionPattern<OpTy> {
  using OpConversionPattern<OpTy>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(OpTy op, Operands<OpTy> operands,
                  ConversionPatternRewriter &rewriter) const override {
    if (!hasLanes(op))
      return rewriter.notifyMatchFailure(op, "not a vector");
    const auto &converter =
        *this->template getTypeConverter<SPIRVTypeConverter>();
    SmallVector<SmallVector<Value>> results;
    results.push_back(LaneEmitter(op, converter, rewriter).lower(op, operands));
    results.truncate(op->getNumResults());
    rewriter.replaceOpWithMultiple(op, std::move(results));
    return success();
  }
};
} // namespace

void ptr_to_spirv::populateLanePatterns(const SPIRVTypeConverter &converter,
                                        RewritePatternSet &patterns) {
  // These go before the patterns for the steps of one pointer.
  patterns
      .add<LaneLowering<ptr::ElementPtrOp>, LaneLowering<ptr::GatherOp>,
           LaneLowering<ptr::MaskedLoadOp>, LaneLowering<ptr::MaskedStoreOp>,
           LaneLowering<ptr::PtrAddOp>, LaneLowering<ptr::ScatterOp>>(
          converter, patterns.getContext(),
          /*benefit=*/2);
}
