//===- CopyPlan.cpp - How to copy a strided memref ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each dimension whose size is not 1 starts as a loop. Two neighbors are merged
// if, on both sides, the outer one steps over exactly the inner one.
//
// If the last loop then has stride 1 on both sides, it is a run of bytes.
// Otherwise the loops are put in the order of the target's strides, and merged
// again. If the source is still densest along another loop than the last, the
// copy transposes, and that loop is moved next to the last.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Utils/CopyPlan.h"

#include "mlir/Dialect/MemRef/IR/ViewLayouts.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/SymbolicLayout.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::memref;

using Loop = CopyPlan::Loop;
using Strategy = CopyPlan::Strategy;

/// A copy of this many bytes is in the cache whatever its order.
static constexpr int64_t kCachedBytes = 4096;
/// Neighbors that are at most this many elements apart mostly share a line.
static constexpr uint64_t kMaxDenseStride = 4;
/// A loop of this size is no wider than a block.
static constexpr int64_t kMaxUnblockedSize = 16;

static int64_t multiply(int64_t lhs, int64_t rhs) {
  if (lhs == 0 || rhs == 0)
    return 0;
  if (ShapedType::isDynamic(lhs) || ShapedType::isDynamic(rhs))
    return ShapedType::kDynamic;
  return llvm::checkedMul(lhs, rhs).value_or(ShapedType::kDynamic);
}

/// Returns how far apart `stride` puts two elements. A stride that is dynamic
/// or 0 counts as the largest, as its loop is best kept outside.
static uint64_t getDistance(int64_t stride) {
  return ShapedType::isDynamic(stride) || stride == 0
             ? std::numeric_limits<uint64_t>::max()
             : static_cast<uint64_t>(std::abs(stride));
}

static int64_t estimateBytes(Type type) {
  int64_t count = 1;
  if (auto vector = dyn_cast<VectorType>(type)) {
    count = vector.getNumElements();
    type = vector.getElementType();
  } else if (auto complex = dyn_cast<ComplexType>(type)) {
    count = 2;
    type = complex.getElementType();
  }
  int64_t bits = type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 64;
  return llvm::PowerOf2Ceil(std::max<int64_t>(count * bits / 8, 1));
}

static bool isInDeviceCode(Operation *op) {
  for (; op; op = op->getParentOp())
    if (op->getName().getDialectNamespace() == "gpu" ||
        op->getDiscardableAttr("spirv.target_env"))
      return true;
  return false;
}

bool memref::mayRunOnDevice(Operation *op) {
  static constexpr StringLiteral offloaded[] = {"affine.for", "affine.parallel",
                                                "omp.target", "scf.forall",
                                                "scf.parallel"};
  for (Operation *around = op; around; around = around->getParentOp())
    if (llvm::is_contained(offloaded, around->getName().getStringRef()) ||
        around->getName().getDialectNamespace() == "acc" ||
        around->getDiscardableAttr("acc.routine_info") ||
        around->getDiscardableAttr("omp.declare_target"))
      return true;
  return isInDeviceCode(op);
}

/// Returns true if a module around `op` names a target that is not x86-64, or
/// has its stack in a memory space of its own.
static bool hasOtherTarget(Operation *op) {
  for (Operation *around = op; around; around = around->getParentOp())
    if (auto triple = around->getAttrOfType<StringAttr>("llvm.target_triple"))
      return !triple.getValue().starts_with("x86_64");
  return DataLayout::closest(op).getAllocaMemorySpace() != nullptr;
}

static bool hasSpecialMemorySpace(MemRefType type) {
  Attribute space = type.getMemorySpace();
  return space && !isa<IntegerAttr>(space) &&
         space.getAbstractAttribute().getName() != "ptr.generic_space";
}

namespace {
/// The layout of the source or of the target.
struct Side {
  Side(MemRefType type, ArrayRef<int64_t> shape) : type(type), shape(shape) {
    // The sizes of the other side may give the strides of this one.
    MemRefType sized = type.getLayout().isIdentity()
                           ? MemRefType::get(shape, type.getElementType())
                           : type;
    std::tie(strides, offset) = sized.getStridesAndOffset();
    if (isTied(type))
      tie = SymbolicLayout::get(type);
  }

  /// Returns true if a step in `outer` is as long as all steps in `inner`.
  bool stepsOver(unsigned outer, unsigned inner) const {
    if (type.getLayout().isIdentity())
      return outer < inner && llvm::all_of(
                                  shape.slice(outer + 1, inner - outer - 1),
                                  [](int64_t size) { return size == 1; });
    if (tie) {
      SymbolicLayout pair = *tie;
      pair.sizes = {tie->sizes[outer], tie->sizes[inner]};
      pair.strides = {tie->strides[outer], tie->strides[inner]};
      if (pair.isContiguous(0, 1))
        return true;
    }
    return ShapedType::isStatic(strides[outer]) &&
           strides[outer] == multiply(shape[inner], strides[inner]);
  }

  MemRefType type;
  ArrayRef<int64_t> shape;
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  std::optional<SymbolicLayout> tie;
};
} // namespace

/// Merges each loop into the one before it if `canMerge` accepts the two `dims`
/// that meet there.
static SmallVector<Loop>
mergeLoops(ArrayRef<Loop> loops,
           function_ref<bool(unsigned, unsigned)> canMerge) {
  SmallVector<Loop> merged;
  for (const Loop &loop : loops) {
    if (merged.empty() ||
        !canMerge(merged.back().dims.back(), loop.dims.front())) {
      merged.push_back(loop);
      continue;
    }
    Loop &outer = merged.back();
    llvm::append_range(outer.dims, loop.dims);
    outer.size = multiply(outer.size, loop.size);
    outer.targetStride = loop.targetStride;
    outer.sourceStride = loop.sourceStride;
  }
  return merged;
}

static bool isRun(const Loop &loop) {
  return loop.targetStride == 1 && loop.sourceStride == 1;
}

/// Orders `loops` so that they write the target from one end to the other, as
/// far as its strides are known.
static void sortByTarget(MutableArrayRef<Loop> loops) {
  if (llvm::all_of(loops, [](const Loop &loop) {
        return ShapedType::isStatic(loop.targetStride);
      })) {
    // Loops with equal strides keep their order.
    auto isOuter = [](const Loop &lhs, const Loop &rhs) {
      return getDistance(lhs.targetStride) > getDistance(rhs.targetStride);
    };
    for (Loop *next = loops.begin(); next != loops.end(); ++next)
      std::rotate(std::upper_bound(loops.begin(), next, *next, isOuter), next,
                  next + 1);
    return;
  }
  Loop *unit = llvm::find_if(loops, [](const Loop &loop) {
    return getDistance(loop.targetStride) == 1;
  });
  // A layout that starts with stride 1 is most likely column-major.
  if (unit == loops.begin())
    std::reverse(loops.begin(), loops.end());
  else if (unit != loops.end())
    std::rotate(unit, unit + 1, loops.end());
}

/// Returns the strategy for `loops`, which are in the order of the target. If
/// they transpose, moves the one that is densest in the source before the last.
static Strategy chooseStrategy(MutableArrayRef<Loop> loops) {
  const Loop &last = loops.back();
  if (isRun(last))
    return Strategy::Runs;
  if (ShapedType::isDynamic(last.targetStride))
    return Strategy::AtRunTime;
  bool isKnown = ShapedType::isStatic(last.sourceStride);
  if (isKnown && (loops.size() == 1 || last.sourceStride == 0 ||
                  getDistance(last.sourceStride) <= kMaxDenseStride))
    return Strategy::Elements;

  Loop *densest = llvm::min_element(loops, [](const Loop &a, const Loop &b) {
    return getDistance(a.sourceStride) < getDistance(b.sourceStride);
  });
  uint64_t distance = getDistance(densest->sourceStride);
  if (isKnown ? distance < getDistance(last.sourceStride) : distance == 1) {
    std::rotate(densest, densest + 1, loops.end() - 1);
    return ShapedType::isStatic(last.size) && last.size <= kMaxUnblockedSize
               ? Strategy::Elements
               : Strategy::Blocks;
  }
  bool mayTranspose = llvm::any_of(loops, [](const Loop &loop) {
    return ShapedType::isDynamic(loop.sourceStride);
  });
  return mayTranspose ? Strategy::AtRunTime : Strategy::Elements;
}

bool CopyPlan::hasAtMost(int64_t limit) const {
  int64_t count = 1;
  for (int64_t size : shape)
    count = multiply(count, size);
  return ShapedType::isStatic(count) && count <= limit;
}

CopyPlan CopyPlan::get(MemRefType targetType, MemRefType sourceType,
                       Operation *op) {
  CopyPlan plan;
  plan.elementType = sourceType.getElementType();
  plan.elementBytes = estimateBytes(plan.elementType);
  plan.isPlain = isInDeviceCode(op) || hasSpecialMemorySpace(targetType) ||
                 hasSpecialMemorySpace(sourceType);
  plan.mayPace = !plan.isPlain && !mayRunOnDevice(op) && !hasOtherTarget(op);
  for (auto [lhs, rhs] :
       llvm::zip_equal(targetType.getShape(), sourceType.getShape()))
    plan.shape.push_back(ShapedType::isStatic(rhs) ? rhs : lhs);
  if (plan.hasAtMost(0)) {
    plan.strategy = Strategy::Nothing;
    return plan;
  }

  Side target(targetType, plan.shape), source(sourceType, plan.shape);
  plan.targetOffset = target.offset;
  plan.sourceOffset = source.offset;
  auto canMerge = [&](unsigned outer, unsigned inner) {
    return target.stepsOver(outer, inner) && source.stepsOver(outer, inner);
  };
  SmallVector<Loop> loops;
  for (unsigned dim = 0; dim < plan.shape.size(); ++dim)
    if (plan.shape[dim] != 1)
      loops.push_back(
          {{dim}, plan.shape[dim], target.strides[dim], source.strides[dim]});
  plan.loops = mergeLoops(loops, canMerge);
  if (plan.isPlain || plan.loops.empty())
    return plan;
  if (isRun(plan.loops.back())) {
    plan.strategy = Strategy::Runs;
    return plan;
  }

  loops = plan.loops;
  for (unsigned position = 0; position < loops.size(); ++position)
    loops[position].dims = {position};
  sortByTarget(loops);
  loops = mergeLoops(loops, [&](unsigned outer, unsigned inner) {
    return canMerge(plan.loops[outer].dims.back(),
                    plan.loops[inner].dims.front());
  });
  Strategy strategy = chooseStrategy(loops);
  if (strategy != Strategy::Runs && strategy != Strategy::AtRunTime &&
      plan.hasAtMost(kCachedBytes / plan.elementBytes))
    return plan;
  plan.strategy = strategy;

  SmallVector<unsigned> order;
  for (const Loop &loop : loops)
    llvm::append_range(order, loop.dims);
  if (strategy != Strategy::AtRunTime && !llvm::is_sorted(order))
    plan.reordered = std::move(loops);
  return plan;
}
