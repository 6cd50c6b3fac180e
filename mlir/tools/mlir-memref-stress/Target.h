//===- Target.h - A pass and the programs for it ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_TARGET_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_TARGET_H

#include "Program.h"
#include <functional>

namespace mlir::stress {

/// A program in two parts. Their ops are on a line each, and indented by depth.
struct Sample {
  /// The globals and functions that the pass transforms.
  std::string definitions;
  /// `@main`, which calls `@f` with several arguments and prints the results.
  std::string harness;
};

/// A pass, and how to write programs that give it something to do. The
/// pipelines are in the textual form, and run on a module.
struct Target {
  std::string name;
  /// The ways to run the pass, of which each program meets one.
  std::vector<std::string> variants;
  std::function<Sample(Random)> write;
  /// What runs before and after it. That does not count as its change.
  std::string before = "", after = "";
  /// Whether all heap memory must be freed afterwards.
  bool freesAll = false;
};

/// Returns the target that runs `pass` on each function, with one of `options`.
Target getFunctionTarget(const std::string &pass,
                         llvm::ArrayRef<const char *> options,
                         std::function<Sample(Random)> write);

std::vector<Target> getLoopTargets();
std::vector<Target> getAliasTargets();
std::vector<Target> getTensorTargets();
std::vector<Target> getBranchTargets();
std::vector<Target> getArgumentTargets();
std::vector<Target> getArenaTargets();
std::vector<Target> getConstantTargets();

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_TARGET_H
