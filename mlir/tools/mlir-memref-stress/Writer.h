//===- Writer.h - Writes the text of a function -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_WRITER_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_WRITER_H

#include "Model.h"
#include "Target.h"
#include <set>

namespace mlir::stress {

/// The base of the writers of samples. C++ leaves the order of arguments open,
/// so no call may have two that draw a random number or write an op.
class Writer {
protected:
  explicit Writer(Random random) : random(random) {}

  template <typename... Parts>
  void line(const Parts &...parts) {
    function.body += cat(std::string(2 * function.depth, ' '), parts..., "\n");
  }
  /// Writes an op with one result, and returns the name of that.
  template <typename... Parts>
  std::string value(const Parts &...parts) {
    std::string name = newName();
    line(name, " = ", parts...);
    return name;
  }
  /// Writes the start of an op, up to the brace that opens its region.
  template <typename... Parts>
  void open(const Parts &...parts) {
    line(parts..., " {");
    ++function.depth;
  }
  /// Closes a region, and opens the next one of the same op.
  void reopen(StringRef keyword);
  void close(StringRef suffix = "");
  void label(StringRef text);

  std::string newName() { return cat("%v", nextName++); }
  /// These return a constant of type `index` and `i32`.
  std::string constant(int64_t number);
  std::string integer(int64_t number);
  std::string anyInteger() { return integer(random.between(2, 99)); }
  /// Returns an `i32` that depends on both of its operands and on their order.
  std::string mix(const std::string &lhs, const std::string &rhs);
  /// Returns `count` random numbers, with commas between them.
  std::string anyElements(int64_t count);
  /// Returns the definition of a global with random elements of type `i32`.
  std::string anyGlobal(StringRef head, ArrayRef<int64_t> shape);
  /// Returns `elements` in the brackets of a literal of `shape`.
  static std::string nestElements(std::vector<std::string> elements,
                                  ArrayRef<int64_t> shape);

  template <typename T>
  T pick(const std::vector<T> &choices) {
    return choices[random.between(0, choices.size() - 1)];
  }
  int64_t pickNumber(ArrayRef<int64_t> choices) {
    return choices[random.between(0, choices.size() - 1)];
  }

  /// Returns the text of the current function, and starts a new one.
  std::string finishFunction(StringRef signature);

  struct Function {
    std::string body;
    std::set<int64_t> constants, integers;
    /// The position in `body` where the constants are defined.
    size_t constantsAt = 0;
    unsigned depth = 1;
  } function;
  Random random;
  Sample sample;

private:
  unsigned nextName = 0;
};

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_WRITER_H
