//===- Driver.cpp - Applies the patterns of the lowering ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The greedy driver visits all ancestors of an op again whenever the op
// changes, and searches the body of each for an effect. In a nest of loops,
// that takes time cubic in the depth. No pattern of this lowering depends on
// the ops in a region, so this driver only revisits an op whose operands or
// users change. It neither merges blocks, which would give them memref
// arguments again, nor erases a dead op that has regions.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FoldInterfaces.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Transforms/FoldUtils.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

/// Merges equal constants, and moves them to where `OperationFolder` does.
static void hoistConstants(Operation *root) {
  OperationFolder folder(root->getContext());
  DialectInterfaceCollection<DialectFoldInterface> interfaces(
      root->getContext());
  // The folder would search the ancestors of each constant for this region.
  DenseMap<Region *, Region *> homes;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    // Outside, the sizes and strides of a kernel would become its arguments.
    if (isa<gpu::LaunchOp>(op))
      return WalkResult::skip();
    Region *home = homes.lookup(op->getParentRegion());
    for (Region &region : op->getRegions()) {
      const DialectFoldInterface *interface = interfaces.getInterfaceFor(op);
      bool isHome = !home ||
                    op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>() ||
                    (interface && interface->shouldMaterializeInto(&region));
      homes[&region] = isHome ? &region : home;
    }
    Attribute value;
    if (!home || !matchPattern(op, m_Constant(&value)))
      return WalkResult::advance();
    if (op->getBlock() != &home->front())
      op->moveBefore(&home->front().front());
    folder.insertKnownConstant(op, value);
    return WalkResult::skip();
  });
}

namespace {
class Driver : public RewriterBase::Listener {
public:
  Driver(MLIRContext *context, const FrozenRewritePatternSet &patterns)
      : rewriter(context), applicator(patterns) {
    rewriter.setListener(this);
    applicator.applyDefaultCostModel();
  }

  /// Visits each op in `root`, and those that this affects. Returns true if one
  /// has changed.
  bool sweep(Operation *root);

private:
  bool visit(Operation *op);

  void add(Operation *op) {
    if (pending.insert(op).second)
      stack.push_back(op);
  }

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    add(op);
  }
  void notifyOperationModified(Operation *op) override { add(op); }
  void notifyOperationErased(Operation *op) override {
    for (Value operand : op->getOperands())
      if (Operation *definition = operand ? operand.getDefiningOp() : nullptr)
        if (definition->getNumRegions() == 0)
          add(definition);
    pending.erase(op);
  }

  PatternRewriter rewriter;
  PatternApplicator applicator;
  /// An entry of `stack` that is not in `pending` has been erased.
  SmallVector<Operation *> stack;
  DenseSet<Operation *> pending;
};
} // namespace

bool Driver::visit(Operation *op) {
  if (op->getNumRegions() == 0 && isOpTriviallyDead(op)) {
    rewriter.eraseOp(op);
    return true;
  }
  rewriter.setInsertionPoint(op);
  SmallVector<Value> results;
  // A `vector.mask` without results would stay behind, empty.
  if (isa<vector::MaskOp>(op) || failed(rewriter.tryFold(op, results)))
    return succeeded(applicator.matchAndRewrite(op, rewriter));
  if (results.empty())
    add(op);
  else
    rewriter.replaceOp(op, results);
  return true;
}

bool Driver::sweep(Operation *root) {
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != root)
      add(op);
  });
  std::reverse(stack.begin(), stack.end());
  bool changed = false;
  while (!stack.empty())
    if (Operation *op = stack.pop_back_val(); pending.erase(op))
      changed |= visit(op);
  return changed;
}

void memref_to_ptr::applyPatterns(Operation *root,
                                  const FrozenRewritePatternSet &patterns) {
  // In an unreachable block, a value may depend on itself.
  IRRewriter rewriter(root->getContext());
  (void)eraseUnreachableBlocks(rewriter, root->getRegions());

  Driver driver(root->getContext(), patterns);
  int64_t sweepsLeft = GreedyRewriteConfig().getMaxIterations();
  do
    hoistConstants(root);
  while (sweepsLeft-- > 0 && driver.sweep(root));
}
