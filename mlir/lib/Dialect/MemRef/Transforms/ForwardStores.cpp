//===- ForwardStores.cpp - The store forwarding pass ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Forwarding/StoreForwarding.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::memref {
#define GEN_PASS_DEF_FORWARDMEMREFSTORESPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;

namespace {
struct ForwardMemRefStoresPass
    : public memref::impl::ForwardMemRefStoresPassBase<
          ForwardMemRefStoresPass> {
  void runOnOperation() override {
    SymbolTableCollection symbols;
    memref::ForwardingOptions options;
    options.symbols = &symbols;
    memref::ForwardingStatistics statistics;
    getOperation()->walk<WalkOrder::PreOrder>(
        [&](FunctionOpInterface function) {
          memref::forwardStores(function, options, statistics);
          return WalkResult::skip();
        });

    forwardedLoads += statistics.forwardedLoads;
    mergedLoads += statistics.mergedLoads;
    constantLoads += statistics.constantLoads;
    deadStores += statistics.deadStores;
    removedCopies += statistics.removedCopies;
    deadBuffers += statistics.deadBuffers;
  }
};
} // namespace
