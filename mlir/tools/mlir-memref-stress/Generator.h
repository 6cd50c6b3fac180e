//===- Generator.h - Writes and runs one program ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERATOR_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERATOR_H

#include "Model.h"
#include "Program.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>
#include <optional>
#include <set>

namespace mlir::stress {

/// Writes a program step by step, and runs each step on the model as it goes,
/// so that it can choose operands for which the step is defined.
class Generator {
public:
  explicit Generator(const Recipe &recipe) : recipe(recipe) {}
  Program run();

private:
  /// An offset, size or stride in the three ways that an op can take one.
  struct Operand {
    /// The number, a constant, or a value that no pass can see through.
    std::string text;
    /// What a type may say about it.
    int64_t known;
  };

  struct Function {
    std::string body;
    std::set<int64_t> constants, unknowns;
    std::vector<View> views;
    /// The integers to print at the end: name, type and value.
    std::vector<std::tuple<std::string, StringRef, int64_t>> observed;
  };

  /// An element that may depend on the induction variable `i` of a loop. Each
  /// index is `start + step * i`.
  struct Reference {
    Numbers at(int64_t i) const;
    View view;
    Numbers starts, steps;
  };

  /// How the innermost loop names its induction variable.
  struct Loop {
    std::string variable;
    /// The same for an affine map, or empty if it is not valid in one.
    std::string affineVariable;
    int64_t trips = 1;
  };

  // Generator.cpp: steps, names and functions.
  using Step = void (Generator::*)();
  void takeStep(ArrayRef<std::pair<Step, int>> weightedSteps);
  template <typename... Parts>
  void line(const Parts &...parts) {
    function.body += cat("  ", parts..., "\n");
  }
  /// Writes an op with one result, and returns the name of that.
  template <typename... Parts>
  std::string value(const Parts &...parts) {
    std::string name = cat("%v", nextName++);
    line(name, " = ", parts...);
    return name;
  }
  std::string symbol() { return cat("@s", recipe.seed, "_", nextName++); }
  std::string constant(int64_t number);
  std::string unknown(int64_t number);
  std::string index(int64_t number);
  std::string condition(bool holds);
  Operand operand(int64_t number, bool mayBeStatic = true);
  std::string toBits(const Element &element, const std::string &name);
  std::string fromBits(const Element &element, const std::string &name);
  std::string number(const Element &element, int64_t bits);
  void observe(const std::string &name, const Element &element, int64_t bits);
  void observeIndex(const std::string &name, int64_t number);
  /// Finishes the current function. Returns the numbers to pass after `views`.
  Numbers define(const std::string &name, ArrayRef<View> arguments);
  std::optional<View> pick(llvm::function_ref<bool(const View &)> isSuitable);
  std::optional<View> pickAny();
  std::optional<View> pickNonEmpty();
  View add(View view, std::string name);
  static ArrayRef<Element> elements();
  const Element &anyElement();

  // Buffers.cpp
  View newBuffer(const Element &element, const Numbers &sizes);
  std::string defineGlobal(const View &view, bool isConstant);
  void initialize(const View &view);
  void forget(size_t buffer);
  void allocate();
  void deallocate();
  void reallocate();

  // Views.cpp
  View castTo(const View &source, const Type &type);
  View castToDynamic(const View &view);
  std::string choose(const View &chosen, const View &other);
  Type identityType(const View &view, std::vector<std::string> &dynamicSizes);
  void subview();
  void cast();
  void tie();
  void reinterpretCast();
  void expandShape();
  void collapseShape();
  void transpose();
  void byteView();
  void reshape();
  void memorySpaceCast();
  void assume();
  void rebuild();
  void select();
  void passThrough();

  // Accesses.cpp
  Reference reference(const View &view, const Loop &loop);
  std::string indices(const Reference &ref, const Loop &loop, bool isAffine);
  std::string load(const Reference &ref, const Loop &loop);
  void store(const std::string &name, const Reference &ref, const Loop &loop);
  void loadElement();
  void storeElement();
  void vectorAccess();
  void atomicAdd();
  void copy();
  void query();
  void controlFlow();
  void call();
  void null();
  void pointerAccess();

  // Copies.cpp
  /// Defines `view` in `bytes`, where it has room for `length` elements. One in
  /// `oneDynamicIn` of the numbers in its type is `?`.
  void viewBytes(View &view, StringRef bytes, int64_t length,
                 int64_t oneDynamicIn);
  void stridedCopy();

  const Recipe &recipe;
  Random random{0};
  unsigned step = 0, nextName = 0;
  Memory memory;
  /// The allocations that are still to be freed.
  std::map<size_t, View> heap;
  Function function;
  Program program;
};

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERATOR_H
