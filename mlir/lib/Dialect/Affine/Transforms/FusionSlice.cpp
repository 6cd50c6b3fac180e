//===- FusionSlice.cpp - What a fused slice computes ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fusion runs a slice of the source nest in each iteration of some loop of the
// destination. An instance of the source may so run once, many times or never,
// and in another order. By induction, the program computes the same if the last
// store before each load, and before the end, is an instance of the same store
// as before. That holds for an element if:
//
//   1. Each store that came before a load still runs before it: in the same
//      slice, in the source if that stays, or in earlier slices only.
//   2. A store that overwrites a later one is followed by that one again in its
//      slice.
//   3. No store that came after a load runs before it, unless the slice of the
//      load first restores the element.
//   4. Each store runs, unless nothing reads the memref later.
//
// A load that reads only what its own iteration writes needs none of these.
//
//===----------------------------------------------------------------------===//

#include "FusionSlice.h"
#include "FusionDataFlow.h"
#include "mlir/Dialect/Affine/Analysis/Utils.h"
#include "mlir/Dialect/MemRef/Analysis/Accesses.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::affine;

static Operation *getTerminator(AffineForOp loop) {
  return loop.getBody()->getTerminator();
}

static AffineValues getBound(AffineMap map, ArrayRef<Value> operands) {
  AffineValues bound{map, SmallVector<Value, 4>(operands)};
  if (map)
    canonicalizeMapAndOperands(&bound.map, &bound.operands);
  return bound;
}

FusionSlice::FusionSlice(AffineForOp src, AffineForOp dst,
                         const ComputationSliceState &slice)
    : src(src), dst(dst), anchor(&*slice.insertPoint) {
  for (auto [i, iv] : llvm::enumerate(slice.ivs)) {
    Operation *loop = cast<BlockArgument>(iv).getOwner()->getParentOp();
    if (src->isAncestor(loop) && (slice.lbs[i] || slice.ubs[i]))
      bounds[loop] = {getBound(slice.lbs[i], slice.lbOperands[i]),
                      getBound(slice.ubs[i], slice.ubOperands[i])};
  }

  src->walk([&](Operation *op) {
    if (auto load = dyn_cast<AffineReadOpInterface>(op))
      accessesByMemref[load.getMemRef()].srcLoads.push_back(op);
    else if (auto store = dyn_cast<AffineWriteOpInterface>(op))
      accessesByMemref[store.getMemRef()].srcStores.push_back(op);
  });
  dst->walk([&](Operation *op) {
    if (auto load = dyn_cast<AffineReadOpInterface>(op)) {
      if (accessesByMemref.contains(load.getMemRef()))
        accessesByMemref[load.getMemRef()].dstLoads.push_back(op);
    } else if (auto store = dyn_cast<AffineWriteOpInterface>(op)) {
      if (accessesByMemref.contains(store.getMemRef()))
        accessesByMemref[store.getMemRef()].dstStores.push_back(op);
    }
  });
}

//===----------------------------------------------------------------------===//
// Iterations
//===----------------------------------------------------------------------===//

FusionSlice::Run FusionSlice::getRun(InstanceSystem &system, Operation *op) {
  Run run;
  if (dst->isAncestor(op)) {
    run.position = run.instance = system.getInstance(op, dst);
    return run;
  }
  run.position = system.getInstance(anchor, dst);
  run.instance = system.getInstance(op, src, {}, &bounds, &run.position);
  run.instance.domain.append(run.position.domain);
  return run;
}

Disjunction FusionSlice::getAbsence(InstanceSystem &system,
                                    const Instance &original,
                                    const Instance &position) {
  if (!anchor->getParentOp()->isProperAncestor(position.op))
    return Disjunction(1);
  Instance copy =
      system.getInstance(original.op, src, original.ivs, &bounds, &position);
  return getNegation(copy.domain, original.domain);
}

AffineForOp FusionSlice::getSlicedLoop(Operation *op) {
  while (op != src) {
    op = op->getParentOp();
    if (bounds.contains(op))
      return cast<AffineForOp>(op);
  }
  return nullptr;
}

bool FusionSlice::isValid() {
  auto isAvailable = [&](Value value) {
    Operation *parent = value.getParentBlock()->getParentOp();
    if (!dst->isAncestor(parent))
      return !src->isAncestor(parent);
    return isa<BlockArgument>(value) && parent->isProperAncestor(anchor);
  };
  auto isValidBound = [&](const AffineValues &bound) {
    return !bound.map || (bound.map.getNumResults() != 0 &&
                          llvm::all_of(bound.operands, isAvailable));
  };
  if (!InstanceSystem(src.getContext()).getInstance(anchor, dst).isExact ||
      !llvm::all_of(
          llvm::make_second_range(bounds), [&](const LoopBounds &loop) {
            return isValidBound(loop.lower) && isValidBound(loop.upper);
          }))
    return false;

  return llvm::all_of(llvm::make_first_range(bounds), [&](Operation *loop) {
    Operation *body = getTerminator(cast<AffineForOp>(loop));
    InstanceSystem system(src.getContext());
    Instance copy = getRun(system, body).instance;
    Instance original = system.getInstance(body, src, copy.ivs);
    if (!copy.isExact || !original.isExact ||
        system.isSatisfiable(copy.domain,
                             getNegation(original.domain, copy.domain)))
      return false;
    if (loop->getNumResults() == 0)
      return true;

    InstanceSystem whole(src.getContext());
    Run start = getRun(whole, loop);
    original = whole.getInstance(body, src, start.instance.ivs);
    Disjunction isAbsent = getAbsence(whole, original, start.position);
    original.domain.append(start.instance.domain);
    return !whole.isSatisfiable(original.domain, isAbsent);
  });
}

bool FusionSlice::runsAll(Operation *op) {
  AffineForOp loop = getSlicedLoop(op);
  auto [it, isNew] = isCovered.try_emplace(loop.getOperation());
  if (!isNew)
    return it->second;

  op = loop ? getTerminator(loop) : src.getOperation();
  InstanceSystem system(src.getContext());
  Instance original = system.getInstance(op, src);
  unsigned first = system.getNumVariables();
  Instance position = system.getInstance(anchor, dst);
  Instance copy = system.getInstance(op, src, original.ivs, &bounds, &position);
  copy.domain.append(position.domain);
  SmallVector<Disjunction> isInNoSlice;
  system.exclude(Disjunction(1, copy.domain), first, isInNoSlice);
  return it->second = !system.isSatisfiable(original.domain, isInNoSlice);
}

bool FusionSlice::runsAllStores() {
  return llvm::all_of(
      llvm::make_second_range(accessesByMemref), [&](const Accesses &accesses) {
        return llvm::all_of(accesses.srcStores,
                            [&](Operation *store) { return runsAll(store); });
      });
}

bool FusionSlice::keepsOrder() {
  // All ops of a loop body run in the same slices.
  SmallVector<memref::BufferAccess> accesses;
  memref::collectBufferAccesses(src, accesses);
  SetVector<Operation *> bodies;
  for (const memref::BufferAccess &access : accesses)
    bodies.insert(getTerminator(access.op->getParentOfType<AffineForOp>()));

  return llvm::all_of(bodies, [&](Operation *first) {
    return runsAll(first) && llvm::none_of(bodies, [&](Operation *second) {
             InstanceSystem system(src.getContext());
             Run early = getRun(system, first), late = getRun(system, second);
             Conjunction both = early.instance.domain;
             both.append(late.instance.domain);
             return system.isSatisfiable(
                 both, {getPrecedence(late.position, early.position),
                        getPrecedence(early.instance, late.instance,
                                      /*orSame=*/true)});
           });
  });
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

/// Returns true if `predicate` holds for an op of `lhs` and one of `rhs`.
static bool anyPair(ArrayRef<Operation *> lhs, ArrayRef<Operation *> rhs,
                    function_ref<bool(Operation *, Operation *)> predicate) {
  return llvm::any_of(lhs, [&](Operation *left) {
    return llvm::any_of(
        rhs, [&](Operation *right) { return predicate(left, right); });
  });
}

bool FusionSlice::areNestsIndependent() {
  auto overlaps = [&](Operation *lhs, Operation *rhs) {
    return mayOverlap(lhs, rhs, src->getBlock());
  };
  for (auto &[memref, accesses] : accessesByMemref) {
    if (anyPair(accesses.srcStores, accesses.dstLoads, overlaps) ||
        anyPair(accesses.srcStores, accesses.dstStores, overlaps) ||
        anyPair(accesses.srcLoads, accesses.dstStores, overlaps))
      return false;
    accesses.dstLoads.clear();
    accesses.dstStores.clear();
  }
  return true;
}

bool FusionSlice::isInSliceOf(Operation *store, Operation *load) {
  InstanceSystem system(src.getContext());
  Instance write = system.getAccess(store, src);
  Run read = getRun(system, load);
  system.addElement(read.instance);
  Disjunction isAbsent = getAbsence(system, write, read.position);
  return !system.isSatisfiable(getOverlap(write, read.instance),
                               {isAbsent, getPrecedence(write, read.instance)});
}

bool FusionSlice::isReversed(Operation *first, Operation *second,
                             bool keepsSource, bool unlessRepeated) {
  InstanceSystem system(src.getContext());
  Run early = getRun(system, first);
  system.addElement(early.instance);

  SmallVector<Disjunction, 3> choices;
  bool isInSource = src->isAncestor(second);
  Instance late;
  if (isInSource && keepsSource) {
    // All of its instances run before any slice.
    late = system.getInstance(second, src);
  } else {
    Run run = getRun(system, second);
    choices.push_back(getPrecedence(run.position, early.position));
    late = run.instance;
  }
  system.addElement(late);
  if (isInSource) {
    choices.push_back(getPrecedence(early.instance, late));
    if (unlessRepeated)
      choices.push_back(getAbsence(system, late, early.position));
  }
  return system.isSatisfiable(getOverlap(early.instance, late), choices);
}

bool FusionSlice::readsOwnIteration(Operation *load,
                                    ArrayRef<Operation *> stores) {
  AffineForOp loop = getSlicedLoop(load);
  auto isUnsplit = [&](Operation *store) {
    AffineForOp own = getSlicedLoop(store);
    return !own || own->isAncestor(load);
  };
  return llvm::all_of(stores, isUnsplit) &&
         isWrittenBefore(load, stores, loop ? loop.getBody() : src->getBlock());
}

bool FusionSlice::keepsLoad(Operation *load, const Accesses &accesses,
                            bool keepsSource) {
  auto isInSlice = [&](Operation *store) { return isInSliceOf(store, load); };
  auto overtakes = [&](Operation *store) {
    return isReversed(load, store, keepsSource);
  };
  if (src->isAncestor(load) && (llvm::any_of(accesses.dstStores, overtakes) ||
                                llvm::any_of(accesses.srcStores, overtakes)))
    return llvm::all_of(accesses.srcStores, isInSlice) &&
           isWrittenBefore(load, accesses.srcStores, src->getBlock());

  return keepsSource || llvm::all_of(accesses.srcStores, [&](Operation *store) {
           return isInSlice(store) ||
                  (runsAll(store) &&
                   !isReversed(store, load, /*keepsSource=*/false));
         });
}

bool FusionSlice::keepsValues(Value memref, const Accesses &accesses,
                              bool keepsSource) {
  ArrayRef<Operation *> stores = accesses.srcStores;
  if (stores.empty() && accesses.dstStores.empty())
    return true;

  SmallVector<Operation *> loads = accesses.dstLoads;
  for (Operation *load : accesses.srcLoads)
    if (stores.empty() || !readsOwnIteration(load, stores))
      loads.push_back(load);
  if (!llvm::all_of(loads, [&](Operation *load) {
        return keepsLoad(load, accesses, keepsSource);
      }))
    return false;
  if (stores.empty())
    return true;

  bool isLive = mayBeReadLater(memref, stores, src, dst);
  if (!isLive && loads.empty() && accesses.dstStores.empty())
    return true;
  if (isLive && !keepsSource &&
      !llvm::all_of(stores, [&](Operation *store) { return runsAll(store); }))
    return false;
  auto undoes = [&](Operation *first, Operation *second) {
    return isReversed(first, second, keepsSource, /*unlessRepeated=*/true);
  };
  return !anyPair(stores, accesses.dstStores, undoes) &&
         !anyPair(stores, stores, undoes);
}

bool FusionSlice::keepsValues(bool keepsSource) {
  return llvm::all_of(accessesByMemref, [&](const auto &entry) {
    return keepsValues(entry.first, entry.second, keepsSource);
  });
}
