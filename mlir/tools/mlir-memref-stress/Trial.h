//===- Trial.h - Runs samples through one pass ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_TRIAL_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_TRIAL_H

#include "Driver.h"
#include "Target.h"

namespace mlir::stress {

struct Verdict {
  /// `Undefined` includes a leak. `Error` is a diagnostic from the pass or from
  /// the verifier. `Invalid` blames the sample or the interpreter instead.
  enum Kind {
    Unchanged,
    Right,
    WrongValue,
    Undefined,
    Crash,
    Error,
    Invalid,
    NumKinds
  } kind;
  std::string detail;

  bool isFailure() const { return kind != Unchanged && kind != Right; }
};

/// One way to run a pass. The interpreter executes each sample before and after
/// it, and each parallel loop both forward and backward.
struct Trial {
  /// Returns a verdict for each of `samples`, or an error if the test could not
  /// be made.
  llvm::Expected<std::vector<Verdict>>
  run(llvm::ArrayRef<Sample> samples) const;

  /// Leaves out ops for as long as `verdict` keeps its kind.
  llvm::Error shrink(Sample &sample, Verdict &verdict) const;

  /// Returns a file that has the sample, with its passes in a comment, and its
  /// output too if there is a tool to read it.
  llvm::Expected<std::string> describe(const Sample &sample) const;

  const Tools &tools;
  const Target &target;
  std::string variant;
};

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_TRIAL_H
