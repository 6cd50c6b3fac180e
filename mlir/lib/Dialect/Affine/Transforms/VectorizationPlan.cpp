//===- VectorizationPlan.cpp - Decisions for one loop nest ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One walk over the nest finds out how each value differs between the lanes,
// and checks that its users can take it in that form. Loop bounds and indices
// stay scalar, and so does all that they are computed from.
//
//===----------------------------------------------------------------------===//

#include "VectorizationPlan.h"
#include "LaneStride.h"
#include "mlir/Dialect/Affine/Analysis/LoopAnalysis.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Analysis/AddressResolver.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/DebugLog.h"
#include "llvm/Support/MathExtras.h"

#define DEBUG_TYPE "early-vect"

using namespace mlir;
using namespace mlir::affine;

static LogicalResult refuse(Operation *op, StringRef reason) {
  LDBG() << "cannot vectorize " << op->getName() << ": " << reason;
  return failure();
}

/// Returns true if the index `dim` of `store` leaves the memref where `loop`
/// ends. A transfer op then skips the lanes past the end by itself.
static bool endsWithMemRef(AffineForOp loop, AffineStoreOp store,
                           unsigned dim) {
  if (loop.getStepAsInt() != 1)
    return false;
  memref::AddressResolver resolver(/*maxOps=*/64);
  memref::PolynomialPool &pool = resolver.getPool();
  AffineMap map = store.getAffineMap();
  memref::Polynomial index = resolver.evaluate(
      map.getResult(dim), store.getMapOperands(), map.getNumDims());
  // The value of the induction variable at which the index is the size.
  memref::Polynomial end = pool.subtract(
      resolver.getSize(store.getMemRef(), dim),
      pool.subtract(index, resolver.getInteger(loop.getInductionVar())));
  AffineMap ubMap = loop.getUpperBoundMap();
  return llvm::all_of(ubMap.getResults(), [&](AffineExpr ub) {
    memref::Polynomial excess = pool.subtract(
        resolver.evaluate(ub, loop.getUpperBoundOperands(), ubMap.getNumDims()),
        end);
    return excess.isConstant() && excess.constant >= 0;
  });
}

/// Returns true if an element of `type` may be padded in a memref. It is not in
/// a vector, and transfers lower to loads and stores of whole vectors.
static bool mayBePadded(Type type) {
  if (!type.isIntOrFloat())
    return false;
  unsigned width = type.getIntOrFloatBitWidth();
  return width < 8 || !llvm::isPowerOf2_32(width);
}

FailureOr<VectorizationPlan>
VectorizationPlan::create(AffineForOp root,
                          const VectorizationStrategy &strategy) {
  if (!strategy.loopToVectorDim.contains(root))
    return refuse(root, "the root has no vector dimension");
  VectorizationPlan plan(root, strategy);
  WalkResult result = root->walk<WalkOrder::PreOrder>(
      [&](Operation *op) { return WalkResult(plan.planOp(op)); });
  if (result.wasInterrupted())
    return failure();
  return plan;
}

SmallVector<AffineForOp, 3>
VectorizationPlan::getVectorLoops(Operation *op) const {
  SmallVector<AffineForOp, 3> loops(strategy->vectorSizes.size());
  for (Operation *end = root->getParentOp(); op != end;
       op = op->getParentOp()) {
    auto it = strategy->loopToVectorDim.find(op);
    if (it != strategy->loopToVectorDim.end())
      loops[it->second] = cast<AffineForOp>(op);
  }
  return loops;
}

bool VectorizationPlan::hasOnlyScalarForm(Operation *op) {
  return !op->hasTrait<OpTrait::Vectorizable>() &&
         !isa<AffineForOp, AffineLoadOp, AffineStoreOp, AffineYieldOp,
              arith::ConstantOp>(op);
}

bool VectorizationPlan::hasKind(ValueRange values, Kind kind) const {
  return llvm::any_of(values,
                      [&](Value value) { return getKind(value) == kind; });
}

bool VectorizationPlan::areUniform(ValueRange values) const {
  return llvm::all_of(values, [&](Value value) { return isUniform(value); });
}

void VectorizationPlan::setKind(ValueRange values, Kind kind) {
  for (Value value : values)
    kinds[value] = kind;
}

void VectorizationPlan::requireScalars(ValueRange values) {
  SmallVector<Value> worklist(values.begin(), values.end());
  while (!worklist.empty()) {
    Operation *op = worklist.pop_back_val().getDefiningOp();
    if (op && root->isProperAncestor(op) && scalarOps.insert(op).second)
      llvm::append_range(worklist, op->getOperands());
  }
}

LogicalResult VectorizationPlan::planOp(Operation *op) {
  if (auto loop = dyn_cast<AffineForOp>(op))
    return planLoop(loop);
  if (auto load = dyn_cast<AffineLoadOp>(op)) {
    kinds[load.getResult()] = Kind::Varying;
    if (!load.getAffineMap().isIdentity() &&
        llvm::any_of(load.getMapOperands(), [](Value operand) {
          return operand.getDefiningOp<AffineApplyOp>() != nullptr;
        }))
      return refuse(op, "its map is not composed with an affine.apply");
    return planAccess(op, load.getMemRef(), load.getAffineMap(),
                      load.getMapOperands());
  }
  if (auto store = dyn_cast<AffineStoreOp>(op)) {
    if (getKind(store.getValueToStore()) == Kind::Index)
      return refuse(op, "it stores a vectorized induction variable");
    return planAccess(op, store.getMemRef(), store.getAffineMap(),
                      store.getMapOperands());
  }
  if (op->getNumRegions() != 0 || !isMemoryEffectFree(op))
    return refuse(op, "it has a region or a side effect");

  if (isa<AffineApplyOp>(op)) {
    if (hasKind(op->getOperands(), Kind::Varying))
      return refuse(op, "an operand becomes a vector");
    if (hasKind(op->getOperands(), Kind::Index))
      setKind(op->getResults(), Kind::Index);
  } else if (hasKind(op->getOperands(), Kind::Index)) {
    return refuse(op, "it uses a vectorized induction variable");
  } else if (op->hasTrait<OpTrait::Vectorizable>()) {
    return planElementwise(op);
  } else if (!hasOnlyScalarForm(op)) {
    return success();
  } else if (!areUniform(op->getOperands()) ||
             llvm::any_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>)) {
    return refuse(op, "it has no vector form");
  }
  scalarOps.insert(op);
  requireScalars(op->getOperands());
  return success();
}

LogicalResult VectorizationPlan::planLoop(AffineForOp loop) {
  if (!areUniform(loop.getControlOperands()))
    return refuse(loop, "its bounds differ between lanes");
  if (hasKind(loop.getInits(), Kind::Index))
    return refuse(loop, "it carries a vectorized induction variable");
  requireScalars(loop.getControlOperands());
  setKind(loop.getRegionIterArgs(), Kind::Varying);
  setKind(loop->getResults(), Kind::Varying);

  auto it = strategy->loopToVectorDim.find(loop);
  if (it == strategy->loopToVectorDim.end())
    return success();
  unsigned dim = it->second;
  if (getVectorLoops(loop->getParentOp())[dim])
    return refuse(loop, "a loop around it has the same vector dimension");
  int64_t vectorStep;
  if (llvm::MulOverflow(loop.getStepAsInt(), strategy->vectorSizes[dim],
                        vectorStep))
    return refuse(loop, "its step overflows");
  kinds[loop.getInductionVar()] = Kind::Index;
  if (getLargestDivisorOfTripCount(loop) % strategy->vectorSizes[dim] != 0 &&
      getConstantTripCount(loop) != 0u)
    loopsWithTail.insert(loop);
  return loop.getNumIterOperands() == 0 ? success() : planReductions(loop);
}

LogicalResult VectorizationPlan::planReductions(AffineForOp loop) {
  auto it = strategy->reductionLoops.find(loop);
  if (it == strategy->reductionLoops.end() ||
      it->second.size() != loop.getNumIterOperands())
    return refuse(loop, "it carries a value that is no reduction");
  if (strategy->vectorSizes.size() != 1 || loop.getStepAsInt() != 1)
    return refuse(loop, "a reduction needs a 1-D vector and a step of 1");
  // These neutral elements depend on the width, which is not known of `index`.
  using arith::AtomicRMWKind;
  if (llvm::any_of(it->second, [&](const LoopReduction &reduction) {
        return loop->getResult(reduction.iterArgPosition).getType().isIndex() &&
               llvm::is_contained({AtomicRMWKind::andi, AtomicRMWKind::maxs,
                                   AtomicRMWKind::mins, AtomicRMWKind::minu},
                                  reduction.kind);
      }))
    return refuse(loop, "a reduction has no neutral element");
  return success();
}

LogicalResult VectorizationPlan::planAccess(Operation *op, Value memref,
                                            AffineMap map,
                                            ValueRange mapOperands) {
  if (hasKind(mapOperands, Kind::Varying))
    return refuse(op, "an index becomes a vector");
  requireScalars(mapOperands);

  auto type = cast<MemRefType>(memref.getType());
  MLIRContext *context = op->getContext();
  SmallVector<AffineForOp, 3> loops = getVectorLoops(op);
  SmallVector<AffineExpr, 3> permutation(loops.size(),
                                         getAffineConstantExpr(0, context));
  VectorAccess &access = accesses[op];
  for (auto [vectorDim, loop] : llvm::enumerate(loops)) {
    if (!loop)
      continue;
    FailureOr<SmallVector<int64_t>> strides = getLaneStrides(
        map, mapOperands, loop, strategy->vectorSizes[vectorDim]);
    if (failed(strides))
      return refuse(op, "its lanes are not evenly spaced");
    for (auto [dim, stride] : llvm::enumerate(*strides)) {
      if (stride == 0)
        continue;
      AffineExpr dimExpr = getAffineDimExpr(dim, context);
      if (isa<AffineDimExpr>(permutation[vectorDim]) ||
          llvm::is_contained(permutation, dimExpr))
        return refuse(op, "its loops and dimensions do not pair up");
      permutation[vectorDim] = dimExpr;
      auto store = dyn_cast<AffineStoreOp>(op);
      if (store && hasTail(loop) && !endsWithMemRef(loop, store, dim))
        access.needsMask = true;
      bool isLast = dim + 1 == strides->size();
      if (stride == 1 && isLast && mayBePadded(type.getElementType()))
        return refuse(op, "a vector packs its elements");
      if (stride == 1)
        continue;
      if (loops.size() != 1 || !isLast || !type.isLastDimUnitStride())
        return refuse(op, "it is neither a transfer nor a 1-D gather");
      access.gatherStride = stride;
    }
  }
  access.permutationMap =
      AffineMap::get(type.getRank(), /*symbolCount=*/0, permutation, context);
  if (isa<AffineStoreOp>(op) && !access.permutationMap.isProjectedPermutation())
    return refuse(op, "several lanes store to one element");
  return success();
}

LogicalResult VectorizationPlan::planElementwise(Operation *op) {
  if (areUniform(op->getOperands()))
    return success();
  setKind(op->getResults(), Kind::Varying);
  if (llvm::none_of(getVectorLoops(op),
                    [&](AffineForOp loop) { return loop && hasTail(loop); }))
    return success();

  // The lanes past the end of a loop hold poison or unrelated elements.
  if (isa<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::DivSIOp,
          arith::DivUIOp, arith::FloorDivSIOp, arith::RemSIOp, arith::RemUIOp>(
          op)) {
    APInt divisor;
    if (!matchPattern(op->getOperand(1), m_ConstantInt(&divisor)) ||
        divisor.isAllOnes())
      divisions.insert(op);
  } else if (!isSpeculatable(op)) {
    return refuse(op, "it may trap past the end of the loop");
  }
  return success();
}
