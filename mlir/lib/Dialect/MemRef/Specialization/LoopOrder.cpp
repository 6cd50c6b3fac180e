//===- LoopOrder.cpp - Put a unit-stride loop innermost -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A matmul, a convolution and a pooling are a loop over the channels of their
// output, around the loops of a reduction. LLVM vectorizes that loop only if it
// can unroll the whole reduction, as it does not reorder loops.
//
// Once the output is known to overlap no input, each of its elements depends on
// itself alone, so the channel loop may move inside of the reduction. Each
// element still gets the same terms in the same order.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// LLVM unrolls a reduction of fewer steps than this.
static constexpr uint64_t kMinSteps = 32;

/// The fewest channels that are worth a vector. LLVM unrolls up to the second
/// number, and then vectorizes the reduction instead if it may reassociate it.
static constexpr int64_t kMinChannels = 4, kMaxUnrolledChannels = 16;

/// Returns true if it pays to move a loop over `channels` inside of loops with
/// the `sizes`, where `update` is the new value of an element.
static bool isProfitable(int64_t channels, ArrayRef<int64_t> sizes,
                         Value update) {
  uint64_t steps = 1;
  for (int64_t size : sizes)
    steps = llvm::SaturatingMultiply<uint64_t>(
        steps, ShapedType::isDynamic(size) ? kMinSteps : uint64_t(size));
  auto sum = update.getDefiningOp<arith::AddFOp>();
  bool isOrdered = sum && !arith::bitEnumContainsAny(
                              sum.getFastmath(), arith::FastMathFlags::reassoc);
  return steps >= kMinSteps && channels >= kMinChannels &&
         (isOrdered || channels > kMaxUnrolledChannels);
}

static bool hasUnitStride(Value buffer) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  return type && type.getRank() != 0 && type.isLastDimUnitStride();
}

static bool mayOverlap(BufferAliasAnalysis &aliases, Operation *op, Value input,
                       Value output) {
  return aliases.mayConflict({op, input, /*isWrite=*/false},
                             {op, output, /*isWrite=*/true});
}

//===----------------------------------------------------------------------===//
// Linalg ops
//===----------------------------------------------------------------------===//

/// Returns true if the loop `dim` steps along the rows of `operand`, or does
/// not move in it.
static bool walksRows(linalg::LinalgOp op, OpOperand &operand, unsigned dim) {
  ArrayRef<AffineExpr> indices =
      op.getMatchingIndexingMap(&operand).getResults();
  if (!indices.empty() && hasUnitStride(operand.get()) &&
      indices.back() == getAffineDimExpr(dim, op.getContext()))
    indices = indices.drop_back();
  return llvm::none_of(
      indices, [&](AffineExpr index) { return index.isFunctionOfDim(dim); });
}

static void reorder(linalg::LinalgOp op, BufferAliasAnalysis &aliases) {
  if (!op.hasPureBufferSemantics() || op.getNumDpsInits() != 1 ||
      !llvm::all_of(op.getBlock()->without_terminator(), [](Operation &nested) {
        return isMemoryEffectFree(&nested);
      }))
    return;
  OpOperand *output = op.getDpsInitOperand(0);
  AffineMap map = op.getMatchingIndexingMap(output);
  if (!hasUnitStride(output->get()) || !map.isProjectedPermutation())
    return;
  unsigned channel = map.getDimPosition(map.getNumResults() - 1);
  SmallVector<int64_t> sizes = op.getStaticLoopRanges();
  if (llvm::any_of(llvm::seq<unsigned>(channel + 1, sizes.size()),
                   [&](unsigned dim) { return map.isFunctionOfDim(dim); }) ||
      !isProfitable(sizes[channel], ArrayRef(sizes).drop_front(channel + 1),
                    op.getBlock()->getTerminator()->getOperand(0)))
    return;
  if (llvm::any_of(op.getDpsInputOperands(), [&](OpOperand *input) {
        return isAddress(input->get()) &&
               (!walksRows(op, *input, channel) ||
                mayOverlap(aliases, op, input->get(), output->get()));
      }))
    return;

  IRRewriter rewriter(op.getOperation());
  auto generic = dyn_cast<linalg::GenericOp>(op.getOperation());
  if (!generic) {
    FailureOr<linalg::GenericOp> result =
        linalg::generalizeNamedOp(rewriter, op);
    if (failed(result))
      return;
    generic = *result;
  }
  auto order = llvm::to_vector(llvm::seq<unsigned>(sizes.size()));
  std::rotate(order.begin() + channel, order.begin() + channel + 1,
              order.end());
  (void)linalg::interchangeGenericOp(rewriter, generic, order);
}

//===----------------------------------------------------------------------===//
// Loop nests
//===----------------------------------------------------------------------===//

/// Returns `op` if it is an `scf.for` or `affine.for` that carries no values.
static LoopLikeOpInterface getPlainLoop(Operation *op) {
  if (!isa<affine::AffineForOp, scf::ForOp>(op) || op->getNumResults() != 0)
    return nullptr;
  return cast<LoopLikeOpInterface>(op);
}

static Block &getBody(Operation *loop) { return loop->getRegion(0).front(); }

int64_t specialization::getTripCount(LoopLikeOpInterface loop) {
  auto get = [](std::optional<OpFoldResult> bound) {
    return bound ? getConstantIntValue(*bound) : std::nullopt;
  };
  std::optional<int64_t> first = get(loop.getSingleLowerBound());
  std::optional<int64_t> end = get(loop.getSingleUpperBound());
  if (!first || !end || *first < 0 || *end < *first ||
      get(loop.getSingleStep()) != 1)
    return ShapedType::kDynamic;
  return *end - *first;
}

/// Returns the position of `access` as a map on its indices.
static AffineMap getMap(const IndexedAccess &access) {
  return access.map ? access.map
                    : AffineMap::getMultiDimIdentityMap(
                          access.indices.size(), access.type.getContext());
}

/// Returns true if the index `expr` of `access` depends on one of `values`.
static bool dependsOn(const IndexedAccess &access, AffineExpr expr,
                      const DenseSet<Value> &values) {
  unsigned numDims = getMap(access).getNumDims();
  return llvm::any_of(
      llvm::seq<unsigned>(access.indices.size()), [&](unsigned i) {
        return values.contains(access.indices[i]) &&
               (i < numDims ? expr.isFunctionOfDim(i)
                            : expr.isFunctionOfSymbol(i - numDims));
      });
}

/// Returns true if the last index of `access` is `iv`, and has a unit stride.
static bool endsWith(const IndexedAccess &access, Value iv) {
  if (!hasUnitStride(access.base->get()))
    return false;
  auto last = dyn_cast<AffineDimExpr>(getMap(access).getResults().back());
  return last && access.indices[last.getPosition()] == iv;
}

/// Returns true if no index of `access` depends on `varying`, except that the
/// last may be `iv`.
static bool walksRows(const IndexedAccess &access, Value iv,
                      const DenseSet<Value> &varying) {
  return llvm::none_of(
      getMap(access).getResults().drop_back(endsWith(access, iv)),
      [&](AffineExpr index) { return dependsOn(access, index, varying); });
}

/// Looks for a channel loop around `innermost`, and moves it inside.
static void reorder(LoopLikeOpInterface innermost,
                    BufferAliasAnalysis &aliases) {
  Block &body = getBody(innermost);
  SmallVector<IndexedAccess> loads;
  std::optional<IndexedAccess> store;
  for (Operation &op : body.without_terminator()) {
    std::optional<IndexedAccess> access = getIndexedAccess(&op);
    if (!access) {
      if (op.getNumRegions() != 0 || !isMemoryEffectFree(&op))
        return;
      continue;
    }
    auto type = dyn_cast<MemRefType>(access->base->get().getType());
    bool isLoad = op.getNumResults() != 0;
    if (!access->value || !type || access->type != type.getElementType() ||
        access->base->get().getParentBlock() == &body || (!isLoad && store))
      return;
    if (isLoad)
      loads.push_back(*access);
    else
      store = access;
  }
  if (!store)
    return;

  // The loops of the reduction, from the inside out, are a perfect nest.
  SmallVector<Operation *> reduction;
  SmallVector<int64_t> sizes;
  LoopLikeOpInterface channel = innermost;
  while (!endsWith(*store, *channel.getSingleInductionVar())) {
    if (!llvm::hasSingleElement(channel->getBlock()->without_terminator()))
      return;
    reduction.push_back(channel);
    sizes.push_back(getTripCount(channel));
    channel = getPlainLoop(channel->getParentOp());
    if (!channel)
      return;
  }
  if (!isProfitable(getTripCount(channel), sizes, store->value))
    return;

  // The nest is rectangular, and the store moves with the channel alone.
  Value iv = *channel.getSingleInductionVar(), output = store->base->get();
  DenseSet<Value> inside;
  for (Value index : store->indices)
    if (!channel.isDefinedOutsideOfLoop(index))
      inside.insert(index);
  if (!walksRows(*store, iv, inside) ||
      llvm::any_of(reduction, [&](Operation *loop) {
        return llvm::is_contained(loop->getOperands(), iv);
      }))
    return;

  DenseSet<Value> varying = {iv};
  for (Operation &op : body)
    if (llvm::any_of(op.getOperands(),
                     [&](Value operand) { return varying.contains(operand); }))
      varying.insert_range(op.getResults());
  AddressResolver &resolver = aliases.getResolver();
  if (llvm::any_of(loads, [&](const IndexedAccess &load) {
        Value input = load.base->get();
        if (input == output)
          return resolver.getIndices(load) != resolver.getIndices(*store);
        return !walksRows(load, iv, varying) ||
               mayOverlap(aliases, channel, input, output);
      }))
    return;

  reduction.back()->moveBefore(channel);
  Block &newBody = getBody(channel);
  newBody.getOperations().splice(newBody.begin(), body.getOperations(),
                                 body.begin(), std::prev(body.end()));
  channel->moveBefore(body.getTerminator());
}

void specialization::reorderLoops(FunctionOpInterface function,
                                  SymbolTableCollection &symbols) {
  BufferAliasAnalysis::Options options;
  options.symbols = &symbols;
  BufferAliasAnalysis aliases(options);
  SmallVector<Operation *> ops;
  function->walk([&](Operation *op) {
    if (isa<linalg::LinalgOp>(op) || getPlainLoop(op))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      reorder(structured, aliases);
    else
      reorder(getPlainLoop(op), aliases);
  }
}
