//===- LoopTargets.cpp - The passes on loops ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops.h"
#include <array>

using namespace mlir::stress;

/// Returns a script that applies `transform` to each op that `match` selects,
/// as `%op`. A transform may decline. `symbol-dce` removes the script.
static std::string getScript(StringRef match, StringRef transform) {
  return cat(R"(module @script attributes {sym_visibility = "private", )",
             R"(transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %op = transform.structured.match )",
             match, R"( in %module : (!transform.any_op) -> !transform.any_op
      )",
             transform, R"(
    }
    transform.yield
  }
}
)");
}

std::vector<Target> mlir::stress::getLoopTargets(
    const std::function<Sample(Random, LoopStyle)> &write) {
  using S = LoopStyle;
  std::vector<Target> targets;
  auto add = [&](const char *pass, LoopStyle style,
                 ArrayRef<const char *> options = {}) {
    targets.push_back(getFunctionTarget(
        pass, options, [=](Random random) { return write(random, style); }));
  };
  auto addScript = [&](const char *name, LoopStyle style, StringRef match,
                       ArrayRef<const char *> transforms) {
    std::vector<std::string> scripts;
    for (StringRef transform : transforms)
      scripts.push_back(getScript(match, transform));
    auto writeWithScript = [=](Random random) {
      const std::string &script = scripts[random() % scripts.size()];
      Sample sample = write(random, style);
      sample.definitions += script;
      return sample;
    };
    targets.push_back(
        {name, {"transform-interpreter"}, writeWithScript, "", "symbol-dce"});
  };

  add("affine-loop-fusion", {S::AffineFor, S::Chains},
      {"mode=greedy", "maximal", "mode=producer", "mode=producer maximal",
       "mode=sibling"});
  targets.back().variants.emplace_back("affine-loop-fusion");
  add("affine-loop-tile", {S::AffineFor, S::Bands},
      {"tile-size=2", "tile-size=3", "tile-sizes=4,2,3",
       "tile-size=2 separate"});
  // This pass looks only at the first op of a function.
  add("affine-loop-unroll-jam", {S::AffineFor, S::Bands, /*isOneNest=*/true},
      {"unroll-jam-factor=2", "unroll-jam-factor=3"});
  addScript("transform.loop.unroll_and_jam", {S::ScfFor, S::Bands},
            "attributes {outer}",
            {"transform.loop.unroll_and_jam %op {factor = 2} : "
             "!transform.any_op",
             "transform.loop.unroll_and_jam %op {factor = 4} : "
             "!transform.any_op"});
  add("affine-super-vectorize", {S::AffineFor, S::Rows},
      {"virtual-vector-size=4", "virtual-vector-size=2 test-fastest-varying=0",
       "virtual-vector-size=4 vectorize-reductions",
       "virtual-vector-size=2,4"});
  add("affine-parallelize", {S::AffineFor, S::Bands},
      {"max-nested=1", "max-nested=3", "parallel-reductions"});
  add("affine-data-copy-generate", {S::AffineFor, S::Bands},
      {"generate-dma=false fast-mem-space=0",
       "generate-dma=false fast-mem-space=0 skip-non-unit-stride-loops"});
  add("affine-loop-invariant-code-motion", {S::AffineFor, S::Invariants});
  add("affine-scalrep", {S::AffineFor, S::Invariants});
  add("affine-loop-coalescing", {S::AnyFor, S::Bands});
  add("scf-for-loop-peeling", {S::ScfFor, S::Steps},
      {"skip-partial=true", "skip-partial=false", "peel-front"});
  add("scf-for-loop-range-folding", {S::ScfFor, S::Scaled});
  add("scf-parallel-loop-tiling", {S::ScfParallel, S::Steps},
      {"parallel-loop-tile-sizes=2,3",
       "parallel-loop-tile-sizes=2,3 no-min-max-bounds",
       "parallel-loop-tile-sizes=4 no-min-max-bounds"});
  add("scf-parallel-loop-fusion", {S::ScfParallel, S::Chains});
  addScript("transform.structured.hoist_redundant_vector_transfers",
            {S::AnyFor, S::Transfers}, R"(ops{["func.func"]})",
            {"%new = transform.structured.hoist_redundant_vector_transfers %op "
             ": (!transform.any_op) -> !transform.any_op",
             "%new = transform.structured.hoist_redundant_vector_transfers %op "
             "{verify_non_zero_trip} : (!transform.any_op) -> "
             "!transform.any_op"});

  // One pass makes bounds, indices and ops for the next that no program has.
  const char *copy =
      "affine-data-copy-generate{generate-dma=false fast-mem-space=0}";
  const char *hoist = "affine-loop-invariant-code-motion",
             *fuse = "affine-loop-fusion", *forward = "affine-scalrep",
             *tile = "affine-loop-tile{tile-size=3}",
             *vectorize = "affine-super-vectorize{virtual-vector-size=2}";
  const std::array<const char *, 3> sequences[] = {
      {fuse, forward, hoist},
      {fuse, tile, "affine-parallelize"},
      {fuse, vectorize, hoist},
      {tile, fuse, copy},
      {tile, vectorize, fuse},
      {tile, "affine-loop-tile{tile-size=2}", "affine-loop-coalescing"},
      {copy, fuse, forward},
      {"affine-parallelize{max-nested=1}", fuse, copy},
      {"affine-loop-unroll{unroll-factor=2}", fuse, vectorize},
      {"affine-loop-normalize", fuse, tile}};
  add("sequences", {S::AffineFor, S::Chains});
  targets.back().variants.clear();
  for (const auto &passes : sequences)
    targets.back().variants.push_back(cat("func.func(", list(passes), ")"));
  return targets;
}

std::vector<Target> mlir::stress::getLoopTargets() {
  return getLoopTargets([](Random random, LoopStyle style) {
    return LoopWriter(random, style).run();
  });
}
