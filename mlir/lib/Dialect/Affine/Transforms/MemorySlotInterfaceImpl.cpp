//===- MemorySlotInterfaceImpl.cpp - Support for mem2reg ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/Transforms/MemorySlotInterfaceImpl.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/MemorySlotInterfaces.h"
#include "mlir/Interfaces/PromotableRegionInterface.h"

using namespace mlir;
using namespace mlir::affine;

namespace {

struct AffineForOpModel
    : public PromotableRegionOpInterface::ExternalModel<AffineForOpModel,
                                                        AffineForOp> {
  bool addCarriedValue(Operation *op, Value initial, OpBuilder &) const {
    cast<AffineForOp>(op).getInitsMutable().append(initial);
    return true;
  }
};

struct AffineIfOpModel
    : public PromotableRegionOpInterface::ExternalModel<AffineIfOpModel,
                                                        AffineIfOp> {
  bool addCarriedValue(Operation *op, Value, OpBuilder &builder) const {
    AffineIfOp::ensureTerminator(cast<AffineIfOp>(op).getElseRegion(), builder,
                                 op->getLoc());
    return false;
  }
};

} // namespace

/// Returns the indices of `op` as SROA names an element, if they are constant.
template <typename OpTy>
static Attribute getConstantIndices(OpTy op) {
  SmallVector<Attribute> operands, indices;
  for (Value operand : op.getMapOperands())
    matchPattern(operand, m_Constant(&operands.emplace_back()));
  if (failed(op.getMap().constantFold(operands, indices)))
    return {};
  return ArrayAttr::get(op.getContext(), indices);
}

/// Returns true if `op` uses `slot` only to access an element of it.
template <typename OpTy>
static bool onlyAccesses(OpTy op, const MemorySlot &slot) {
  return op.getMemRef() == slot.ptr &&
         llvm::count(op->getOperands(), slot.ptr) == 1;
}

namespace {
template <typename OpTy>
struct PromotableModel
    : public PromotableMemOpInterface::ExternalModel<PromotableModel<OpTy>,
                                                     OpTy> {
  static constexpr bool isLoad = std::is_same_v<OpTy, AffineLoadOp>;

  bool loadsFrom(Operation *op, const MemorySlot &slot) const {
    return isLoad && cast<OpTy>(op).getMemRef() == slot.ptr;
  }

  bool storesTo(Operation *op, const MemorySlot &slot) const {
    return !isLoad && cast<OpTy>(op).getMemRef() == slot.ptr;
  }

  Value getStored(Operation *op, const MemorySlot &, OpBuilder &, Value,
                  const DataLayout &) const {
    return cast<AffineStoreOp>(op).getValueToStore();
  }

  bool canUsesBeRemoved(Operation *op, const MemorySlot &slot,
                        const SmallPtrSetImpl<OpOperand *> &blockingUses,
                        SmallVectorImpl<OpOperand *> &,
                        const DataLayout &) const {
    auto access = cast<OpTy>(op);
    return blockingUses.size() == 1 && onlyAccesses(access, slot) &&
           access.getMemRefType().getElementType() == slot.elemType;
  }

  DeletionKind removeBlockingUses(Operation *op, const MemorySlot &,
                                  const SmallPtrSetImpl<OpOperand *> &,
                                  OpBuilder &, Value reachingDefinition,
                                  const DataLayout &) const {
    if (isLoad)
      op->getResult(0).replaceAllUsesWith(reachingDefinition);
    return DeletionKind::Delete;
  }
};

template <typename OpTy>
struct DestructurableModel
    : public DestructurableAccessorOpInterface::ExternalModel<
          DestructurableModel<OpTy>, OpTy> {
  bool canRewire(Operation *op, const DestructurableMemorySlot &slot,
                 SmallPtrSetImpl<Attribute> &usedIndices,
                 SmallVectorImpl<MemorySlot> &, const DataLayout &) const {
    auto access = cast<OpTy>(op);
    Attribute index = getConstantIndices(access);
    if (!onlyAccesses(access, slot) || !index ||
        !slot.subelementTypes.contains(index))
      return false;
    usedIndices.insert(index);
    return true;
  }

  DeletionKind rewire(Operation *op, const DestructurableMemorySlot &,
                      DenseMap<Attribute, MemorySlot> &subslots,
                      OpBuilder &builder, const DataLayout &) const {
    auto access = cast<OpTy>(op);
    access.setMemRef(subslots.at(getConstantIndices(access)).ptr);
    access.getIndicesMutable().clear();
    access.setMap(builder.getEmptyAffineMap());
    return DeletionKind::Keep;
  }
};

} // namespace

void affine::registerMemorySlotExternalModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, AffineDialect *) {
    AffineForOp::attachInterface<AffineForOpModel>(*context);
    AffineIfOp::attachInterface<AffineIfOpModel>(*context);
    AffineLoadOp::attachInterface<DestructurableModel<AffineLoadOp>,
                                  PromotableModel<AffineLoadOp>>(*context);
    AffineStoreOp::attachInterface<DestructurableModel<AffineStoreOp>,
                                   PromotableModel<AffineStoreOp>>(*context);
  });
}
