//===- Program.h - Random programs and their output -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_PROGRAM_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_PROGRAM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"
#include <string>
#include <vector>

namespace mlir::stress {

/// SplitMix64, which gives the same numbers on every host.
class Random {
public:
  explicit Random(uint64_t seed, uint64_t stream = 0)
      : state(mix(mix(seed) + stream)) {}

  static uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  uint64_t operator()() { return mix(state += 0x9E3779B97F4A7C15); }
  /// Returns a number from `low` to `high`, both included.
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>((*this)() % (high - low + 1));
  }
  bool oneIn(int64_t count) { return between(1, count) == 1; }

private:
  uint64_t state;
};

/// How a program is lowered and executed.
enum class Route { LLVM, PtrToLLVM, PtrToCpp, C };

inline bool needsCompiler(Route route) {
  return route == Route::PtrToCpp || route == Route::C;
}

/// Says which program to write.
struct Recipe {
  uint64_t seed = 0;
  /// The steps to take. The program is well defined for any subset.
  llvm::BitVector steps;
  /// Whether to use `memref.null` and the ptr dialect.
  bool useNewOps = true;
  Route route = Route::LLVM;
  /// Whether each step is a large copy, rather than any op on small buffers.
  bool onlyCopies = false;

  /// Returns true if the program leaves it to -buffer-deallocation-pipeline to
  /// free its buffers. That holds for every fifth run of 100 seeds.
  bool isManaged() const { return !onlyCopies && seed / 100 % 5 == 4; }
  /// Returns true if the program has only the types and ops that C++ takes.
  bool isScalar() const { return route == Route::PtrToCpp; }
  /// Returns true if it also has only the loops that EmitC keeps as loops.
  bool isStructured() const { return isScalar() && seed / 10 % 2 == 0; }
};

struct Program {
  /// The globals and functions, whose names no other seed has.
  std::string definitions;
  /// The declarations, which are the same for all seeds.
  std::string declarations;
  /// The ops for `@main` that run the program.
  std::string call;
  /// The numbers that it prints.
  std::vector<int64_t> output;
};

Program generate(const Recipe &recipe);

/// Returns a module whose `@main` runs `programs` in turn.
std::string link(llvm::ArrayRef<Program> programs);

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_PROGRAM_H
