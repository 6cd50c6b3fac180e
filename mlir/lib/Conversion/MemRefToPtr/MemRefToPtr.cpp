//===- MemRefToPtr.cpp - MemRef to Ptr conversion -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op that uses a memref is rewritten to use `ptr.from_memref` and
// `memref.extract_strided_metadata` of it. Those two move up through the views,
// by their folds and by the patterns of -expand-strided-metadata. An op that
// makes a memref is rewritten to end in a `ptr.to_memref`, where they stop and
// cancel. The views and the `ptr.to_memref` are then dead.
//
// The IR is valid at each step. A memref that some other op needs stays, and
// so does that op.
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/MemRefToPtr/MemRefToPtr.h"

#include "Lowering.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/Ptr/Transforms/MemRefPassing.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTMEMREFTOPTRPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::memref_to_ptr;

bool memref_to_ptr::isLowered(Value value) {
  return static_cast<bool>(ptr::MemRefPassing::getSplitType(value.getType()));
}

bool memref_to_ptr::isUsedByAffineOp(Value value) {
  return llvm::any_of(value.getUsers(), [](Operation *user) {
    return isa_and_present<affine::AffineDialect>(user->getDialect()) &&
           !isa<affine::AffineYieldOp>(user);
  });
}

/// A `memref.realloc` becomes an `scf.if` that returns a memref.
static void expandReallocs(Operation *root) {
  RewritePatternSet patterns(root->getContext());
  memref::populateExpandReallocPatterns(patterns);
  walkAndApplyPatterns(root, std::move(patterns));
}

/// Turns each `affine.apply` into arithmetic, unless an affine op needs it.
static void expandAffineApplies(Operation *root) {
  root->walk<WalkOrder::PostOrder, ReverseIterator>(
      [](affine::AffineApplyOp op) {
        if (isUsedByAffineOp(op))
          return;
        OpBuilder builder(op);
        if (auto values = affine::expandAffineMap(
                builder, op.getLoc(), op.getAffineMap(), op.getOperands())) {
          op->replaceAllUsesWith(*values);
          op.erase();
        }
      });
}

namespace {
struct ConvertMemRefToPtrPass
    : public impl::ConvertMemRefToPtrPassBase<ConvertMemRefToPtrPass> {
  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet set(context);
    memref::populateExpandStridedMetadataPatterns(set);
    populateAccessPatterns(set);
    populateAssumptionPatterns(set);
    populateAtomicPatterns(set);
    populateBufferPatterns(set);
    populateTransferPatterns(set);
    populateVectorPatterns(set);
    populateViewPatterns(set);
    patterns = std::move(set);
    return success();
  }

  void runOnOperation() override {
    Operation *root = getOperation();
    expandReallocs(root);
    lowerCopies(root);
    convertGlobals(root);
    convertAttributions(root);
    splitControlFlow(root);
    applyPatterns(root, patterns);
    expandAffineApplies(root);
  }

  FrozenRewritePatternSet patterns;
};
} // namespace
