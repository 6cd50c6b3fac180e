//===- Campaign.cpp - Tests passes and counts the results -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Campaign.h"
#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/ThreadPool.h"
#include <array>
#include <map>
#include <mutex>

using namespace mlir::stress;
using llvm::Expected;

/// The most programs that share a run of mlir-opt.
static constexpr size_t kBatchSize = 50;

static constexpr llvm::StringLiteral kVerdictNames[Verdict::NumKinds] = {
    "unchanged", "right", "wrong", "undefined", "crash", "error", "invalid"};

using Counts = std::array<unsigned, Verdict::NumKinds>;

static Trial getTrial(const Campaign &campaign, uint64_t seed) {
  const Target &target = campaign.targets[seed % campaign.targets.size()];
  return {campaign.tools, target,
          target.variants[Random(seed, 1)() % target.variants.size()]};
}

static Sample getSample(const Campaign &campaign, uint64_t seed) {
  return getTrial(campaign, seed).target.write(Random(seed));
}

llvm::Error Campaign::select(ArrayRef<std::string> names) {
  std::vector<Target> selected;
  for (const std::string &name : names) {
    auto found = llvm::find_if(
        targets, [&](const Target &target) { return target.name == name; });
    if (found == targets.end())
      return llvm::createStringError(
          cat("this kind has no pass '", name, "', but ",
              list(targets, [](const Target &target) { return target.name; })));
    selected.push_back(*found);
  }
  targets = std::move(selected);
  return llvm::Error::success();
}

Expected<std::string> Campaign::describe(uint64_t seed) const {
  return getTrial(*this, seed).describe(getSample(*this, seed));
}

static Expected<std::map<uint64_t, Verdict>>
getVerdicts(const Campaign &campaign, uint64_t firstSeed, unsigned count) {
  std::map<std::pair<const Target *, std::string>, std::vector<uint64_t>>
      groups;
  for (unsigned i = 0; i < count; ++i) {
    Trial trial = getTrial(campaign, firstSeed + i);
    groups[{&trial.target, trial.variant}].push_back(firstSeed + i);
  }

  std::map<uint64_t, Verdict> verdicts;
  std::string problem;
  std::mutex mutex;
  auto runBatch = [&](ArrayRef<uint64_t> seeds) {
    std::vector<Sample> samples;
    for (uint64_t seed : seeds)
      samples.push_back(getSample(campaign, seed));
    Expected<std::vector<Verdict>> batch =
        getTrial(campaign, seeds.front()).run(samples);
    std::lock_guard<std::mutex> lock(mutex);
    if (!batch)
      problem = llvm::toString(batch.takeError());
    else
      for (auto [seed, verdict] : llvm::zip(seeds, *batch))
        verdicts[seed] = verdict;
  };
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(campaign.numThreads));
  for (ArrayRef<uint64_t> seeds : llvm::make_second_range(groups))
    for (size_t i = 0; i < seeds.size(); i += kBatchSize)
      pool.async(runBatch, seeds.drop_front(i).take_front(kBatchSize));
  pool.wait();
  if (!problem.empty())
    return llvm::createStringError(problem);
  return verdicts;
}

static void printRow(StringRef name, const Counts &counts) {
  unsigned total = 0;
  for (unsigned count : counts)
    total += count;
  llvm::outs() << llvm::format_decimal(total, 9);
  for (unsigned count : counts)
    llvm::outs() << llvm::format_decimal(count, 10);
  llvm::outs() << "  " << name << "\n";
}

Expected<unsigned> Campaign::run(uint64_t firstSeed, unsigned count) const {
  std::map<uint64_t, Verdict> verdicts;
  if (llvm::Error error =
          getVerdicts(*this, firstSeed, count).moveInto(verdicts))
    return error;

  std::vector<Counts> counts(targets.size());
  std::vector<unsigned> numShown(targets.size());
  Counts total = {};
  for (auto &[seed, verdict] : verdicts) {
    size_t row = seed % targets.size();
    ++counts[row][verdict.kind];
    ++total[verdict.kind];
    if (!verdict.isFailure() && !listsAll)
      continue;

    Trial trial = getTrial(*this, seed);
    std::string reproducer;
    if (verdict.isFailure() && numShown[row]++ < numToShrink) {
      Sample sample = getSample(*this, seed);
      if (verdict.kind != Verdict::Invalid)
        if (llvm::Error error = trial.shrink(sample, verdict))
          return error;
      if (llvm::Error error = trial.describe(sample).moveInto(reproducer))
        return error;
    }
    llvm::outs() << "seed " << seed << ", [" << trial.target.name
                 << "]: " << kVerdictNames[verdict.kind]
                 << (verdict.detail.empty() ? "" : ": ") << verdict.detail
                 << "\n"
                 << reproducer;
    llvm::outs().flush();
  }

  llvm::outs() << " programs";
  for (StringRef name : kVerdictNames)
    llvm::outs() << llvm::right_justify(name, 10);
  llvm::outs() << "  pass\n";
  for (auto [target, row] : llvm::zip(targets, counts))
    if (row != Counts())
      printRow(target.name, row);
  printRow("total", total);
  return count - total[Verdict::Unchanged] - total[Verdict::Right];
}
