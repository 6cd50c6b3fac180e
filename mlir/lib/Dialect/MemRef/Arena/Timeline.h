//===- Timeline.h - The ops of a function in one order ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_TIMELINE_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_TIMELINE_H

#include "mlir/Interfaces/FunctionInterfaces.h"
#include <vector>

namespace mlir::memref::arena {

/// Numbers the ops of a function so that control only goes to a lower number
/// inside of a loop, and each loop is a range of numbers.
class Timeline {
public:
  /// How the ops of a block run.
  struct Context {
    /// The innermost loop, or 0 for none.
    unsigned loop = 0;
    /// The last op of the entry block of the function that starts before them.
    Operation *top = nullptr;
    /// Whether a branch decides if they run.
    bool isConditional = false;
    /// Whether several threads or lanes may run them at once.
    bool isParallel = false;
    /// Whether they may go on after an op around them has ended.
    bool isAsynchronous = false;
    bool isUnreachable = false;
  };

  struct Point {
    Operation *op;
    Context context;
  };

  /// An op whose regions may run in any order and more than once, or the blocks
  /// from the target of a backward branch to that branch.
  struct Loop {
    unsigned first = 0, last = 0, parent = 0;
    /// The block that has the op, or the first of the blocks.
    Block *block = nullptr;
    bool isMadeOfBranches = false;
  };

  Timeline() = default;
  explicit Timeline(FunctionOpInterface function);

  ArrayRef<Point> getPoints() const { return points; }
  const Point &operator[](unsigned time) const { return points[time]; }

  /// Returns the innermost loop around `time`, or null.
  const Loop *getLoop(unsigned time) const {
    unsigned loop = points[time].context.loop;
    return loop ? &loops[loop] : nullptr;
  }

  /// Returns the innermost loop around `loop`, or null.
  const Loop *getParent(const Loop &loop) const {
    return loop.parent ? &loops[loop.parent] : nullptr;
  }

  /// Returns the outermost loop around `time` that `outside` is not in, or a
  /// range of `time` alone.
  std::pair<unsigned, unsigned> extend(unsigned time, unsigned outside) const;

private:
  void add(Operation *op, Context context);
  void add(Block &block, const Context &context);
  void add(Region &region, Context context);
  void openLoop(Context &context, Block *block, bool isMadeOfBranches);
  void closeLoop(Context &context);

  std::vector<Point> points;
  std::vector<Loop> loops;
};

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_TIMELINE_H
