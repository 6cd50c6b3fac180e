//===- Driver.h - Runs programs through an mlir-opt -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_DRIVER_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_DRIVER_H

#include "Program.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace mlir::stress {

using Pipeline = std::vector<std::string>;

struct Failure {
  enum Kind { WrongValue, Crash, Error, NumKinds } kind;
  std::string detail;
};

/// A process that has ended.
struct Process {
  /// The exit status. It is negative after a crash, which `message` names.
  int status = 0;
  std::string output, errors, message;
};

/// Runs `command` with `text` as its input.
llvm::Expected<Process> runProcess(const Pipeline &command,
                                   llvm::StringRef text);

/// Runs `command` on `text`, and replaces that by the output.
llvm::Expected<std::optional<Failure>>
filter(llvm::StringRef stage, const Pipeline &command, std::string &text);

/// Appends the flags that lower the program of `recipe`.
void appendLowering(const Recipe &recipe, Pipeline &flags);

/// The tools under test.
struct Tools {
  /// Runs the programs of `recipes` through `passes` and the lowering to LLVM,
  /// executes them and compares what they print. Returns an error only if the
  /// test could not be made.
  llvm::Expected<std::optional<Failure>> test(llvm::ArrayRef<Recipe> recipes,
                                              const Pipeline &passes) const;

  /// Leaves out passes and steps for as long as `failure` keeps its kind.
  llvm::Error shrink(Recipe &recipe, Pipeline &passes, Failure &failure) const;

  /// Lowers `text` by `flags` and then on the route of `recipe`, executes it,
  /// and replaces it by what it prints.
  llvm::Expected<std::optional<Failure>>
  execute(const Recipe &recipe, Pipeline flags, std::string &text) const;

  std::string opt, lowerer, runner, runtime, translator, compiler;
  /// The optimization level of the runner or the compiler.
  unsigned optLevel = 0;
  /// The route of the programs that have no recipe.
  Route route = Route::LLVM;
};

/// Returns a file that has the program, with its passes and its output in
/// comments.
std::string describe(const Recipe &recipe, const Pipeline &passes);

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_DRIVER_H
