//===- MemorySlotInterfaceImpl.cpp - Support for mem2reg ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/SCF/Transforms/MemorySlotInterfaceImpl.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/PromotableRegionInterface.h"

using namespace mlir;
using namespace mlir::scf;

namespace {

struct ForOpModel
    : public PromotableRegionOpInterface::ExternalModel<ForOpModel, ForOp> {
  bool addCarriedValue(Operation *op, Value initial, OpBuilder &) const {
    cast<ForOp>(op).getInitArgsMutable().append(initial);
    return true;
  }
};

struct IfOpModel
    : public PromotableRegionOpInterface::ExternalModel<IfOpModel, IfOp> {
  bool addCarriedValue(Operation *op, Value, OpBuilder &builder) const {
    IfOp::ensureTerminator(cast<IfOp>(op).getElseRegion(), builder,
                           op->getLoc());
    return false;
  }
};

struct IndexSwitchOpModel
    : public PromotableRegionOpInterface::ExternalModel<IndexSwitchOpModel,
                                                        IndexSwitchOp> {
  bool addCarriedValue(Operation *, Value, OpBuilder &) const { return false; }
};

struct WhileOpModel
    : public PromotableRegionOpInterface::ExternalModel<WhileOpModel, WhileOp> {
  bool addCarriedValue(Operation *op, Value initial, OpBuilder &) const {
    op->insertOperands(op->getNumOperands(), initial);
    return true;
  }
};

} // namespace

void scf::registerMemorySlotExternalModels(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, SCFDialect *) {
    ForOp::attachInterface<ForOpModel>(*context);
    IfOp::attachInterface<IfOpModel>(*context);
    IndexSwitchOp::attachInterface<IndexSwitchOpModel>(*context);
    WhileOp::attachInterface<WhileOpModel>(*context);
  });
}
