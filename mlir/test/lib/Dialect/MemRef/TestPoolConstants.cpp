//===- TestPoolConstants.cpp - Move constants into one buffer -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This file implements a pass that changes the layout of existing values, for
// tests of what earlier passes may assume about a layout.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;

namespace {
struct TestPoolConstantsPass
    : public PassWrapper<TestPoolConstantsPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TestPoolConstantsPass)

  StringRef getArgument() const final { return "test-memref-pool-constants"; }
  StringRef getDescription() const final {
    return "Replace the 1-D constant globals of i64 by subviews of one global. "
           "Their users must accept any offset";
  }
  void runOnOperation() override;
};
} // namespace

void TestPoolConstantsPass::runOnOperation() {
  SmallVector<int64_t> pool;
  llvm::StringMap<int64_t> offsets;
  for (auto global : getOperation().getOps<memref::GlobalOp>()) {
    auto value = dyn_cast_if_present<DenseIntElementsAttr>(
        global.getConstantInitValue());
    if (!value || value.getType().getRank() != 1 ||
        !value.getElementType().isSignlessInteger(64))
      continue;
    offsets[global.getSymName()] = pool.size();
    llvm::append_range(pool, value.getValues<int64_t>());
  }

  IRRewriter rewriter(&getContext());
  auto poolType = MemRefType::get(pool.size(), rewriter.getI64Type());
  auto poolOp = memref::GlobalOp::create(
      rewriter, getOperation().getLoc(), "pool",
      rewriter.getStringAttr("private"), poolType,
      rewriter.getI64TensorAttr(pool), /*constant=*/true,
      /*alignment=*/nullptr);
  StringRef poolName = SymbolTable(getOperation()).insert(poolOp).getValue();

  getOperation().walk([&](memref::GetGlobalOp op) {
    auto offset = offsets.find(op.getName());
    if (offset == offsets.end())
      return;
    rewriter.setInsertionPoint(op);
    Value whole =
        memref::GetGlobalOp::create(rewriter, op.getLoc(), poolType, poolName);
    rewriter.replaceOpWithNewOp<memref::SubViewOp>(
        op, whole, ArrayRef(offset->second), op.getType().getShape(),
        ArrayRef<int64_t>{1});
  });
}

namespace mlir {
namespace test {
void registerTestPoolConstants() { PassRegistration<TestPoolConstantsPass>(); }
} // namespace test
} // namespace mlir
