//===- GenericIR.h - Reads the generic form of MLIR -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reader for what mlir-opt prints with -mlir-print-op-generic and
// -mlir-print-local-scope. It relies on that layout, with one op on each line,
// and on the IR being verified. It shares no code with MLIR.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERICIR_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERICIR_H

#include "Model.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace mlir::stress::ir {

/// Stands for an integer that is poison or was never written.
constexpr int64_t kUndefined = std::numeric_limits<int64_t>::min();

/// An affine map, or the constraints of an integer set.
struct Map {
  /// A step of an expression in postfix order: `#` pushes `number`, `$` pushes
  /// the operand at that position, and the others are binary operators.
  struct Step {
    char kind;
    int64_t number;
  };

  /// A result that divides by a number below 1 is undefined.
  Numbers evaluate(ArrayRef<int64_t> operands) const;

  unsigned numDims = 0, numSymbols = 0;
  std::vector<std::vector<Step>> results;
  /// For a set, whether each result must be 0, rather than at least 0.
  std::vector<bool> isEquality;
};

struct ValueType {
  /// The width of the integer, or of the elements.
  unsigned width = 64;
  bool isShaped = false, isTensor = false, isStrided = false;
  Numbers shape, strides;
  int64_t offset = 0;
  /// The map of a tied layout.
  std::optional<Map> tie;
};

struct Block;
using Region = std::vector<Block>;
/// Each SSA value has a position in one table of its module.
using Slots = std::vector<unsigned>;

struct Op {
  /// Returns the text from the value of an attribute on, if there is one.
  StringRef getAttribute(StringRef key) const;
  /// Returns the integers or booleans in an attribute.
  Numbers getNumbers(StringRef key) const;
  /// Returns the name in a string attribute or a symbol reference.
  StringRef getName(StringRef key) const;
  /// Returns one group of operands, by `operandSegmentSizes`.
  ArrayRef<unsigned> getSegment(unsigned index) const;

  StringRef name, properties;
  Slots operands, results;
  Numbers successors, segments;
  std::vector<Region> regions;
  /// The maps and sets among the properties, in order.
  std::vector<Map> maps;
  /// The type of the first result, or that of a global.
  ValueType type;
};

struct Block {
  Slots arguments;
  std::vector<Op> ops;
};

/// Functions and globals. They refer to the text that they were read from.
struct Module {
  /// Adds those symbols of `text` whose names are not taken yet.
  void read(StringRef text);

  llvm::StringMap<Op> symbols;
  unsigned numSlots = 0;
};

/// Returns the names and the nesting of all ops in `text` but the constants.
std::string getOutline(StringRef text);

} // namespace mlir::stress::ir

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_GENERICIR_H
