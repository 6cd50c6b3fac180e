//===- Campaign.h - Tests passes and counts the results ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_CAMPAIGN_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_CAMPAIGN_H

#include "Trial.h"

namespace mlir::stress {

/// Tests each seed with one pass. The seeds take the targets in turn.
struct Campaign {
  /// Keeps only the targets with these names.
  llvm::Error select(llvm::ArrayRef<std::string> names);

  /// Returns a file that has the program of `seed`.
  llvm::Expected<std::string> describe(uint64_t seed) const;

  /// Prints the failures and a table of counts. Returns the number of failures.
  llvm::Expected<unsigned> run(uint64_t firstSeed, unsigned count) const;

  Tools tools;
  std::vector<Target> targets;
  /// The number of failures of each pass that are shrunk and printed.
  unsigned numToShrink = 0;
  unsigned numThreads = 0;
  /// Whether a program that does not fail gets a line too.
  bool listsAll = false;
};

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_CAMPAIGN_H
