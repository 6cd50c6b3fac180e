//===- CopyEmitter.h - The code of a strided copy ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_COPYEMITTER_H
#define MLIR_DIALECT_MEMREF_UTILS_COPYEMITTER_H

#include "mlir/Dialect/MemRef/Utils/CopyPlan.h"
#include "mlir/IR/ValueRange.h"

namespace mlir::memref {

/// Creates the ops of a copy in one set of dialects, at an insertion point that
/// it keeps. Integers have the width of an index and are signed. All distances
/// and counts are in elements.
class CopyEmitter {
public:
  enum class Side { Target, Source };
  /// `And` takes integers or conditions, and `Or` conditions. `Equal` and
  /// `Less` give a condition.
  enum class BinaryOp { Add, Sub, Mul, And, Or, Xor, Equal, Less };
  /// What it pays for a later compiler to do with a loop.
  enum class LoopHint { Keep, Unroll, Vectorize };
  enum class Part {
    /// A few loops.
    Small,
    /// Code that chooses between several loops.
    Large,
    /// The same, but inlining it would slow down the code around it.
    Separate
  };

  virtual ~CopyEmitter();

  /// These read the operands of the copy, before any control flow is created.
  virtual Value getAlignedPointer(Side side) = 0;
  virtual Value getOffset(Side side) = 0;
  virtual Value getStride(Side side, unsigned dim) = 0;
  virtual Value getSize(unsigned dim) = 0;

  virtual Value createConstant(int64_t value) = 0;
  virtual Value createBinary(BinaryOp op, Value lhs, Value rhs) = 0;
  virtual Value createSelect(Value condition, Value lhs, Value rhs) = 0;
  /// Unless the plan is plain, the result is at an element or just after one.
  virtual Value createAdvance(Value pointer, Value distance) = 0;
  /// Returns whether the address of `lhs` is at most that of `rhs`.
  virtual Value createPrecedes(Value lhs, Value rhs) = 0;

  /// Copies one element, which may be its own target.
  virtual void createElementCopy(Value target, Value source) = 0;
  /// Copies between two arrays that do not overlap.
  virtual void createArrayCopy(Value target, Value source, Value count) = 0;

  /// Runs `body` for `begin`, `begin + step` and so on, while below `end`.
  virtual void createLoop(Value begin, Value end, Value step, LoopHint hint,
                          function_ref<void(Value)> body) = 0;
  /// `otherwise` may be null.
  virtual void createBranch(Value condition, function_ref<void()> then,
                            function_ref<void()> otherwise) = 0;

  /// Runs `body` on `arguments`, in place or in a function. It uses no other
  /// value. Parts with one `name` and one list of types are interchangeable.
  virtual void createPart(StringRef name, Part part, ValueRange arguments,
                          function_ref<void(ValueRange)> body) = 0;

  /// Returns whether each `Part::Separate` is a function with a stack variable
  /// to spare. Otherwise the two methods below are not called.
  virtual bool hasStack() const = 0;
  /// Returns the address of a new byte on the stack.
  virtual Value createVariable() = 0;
  /// Writes `variable`, in a way that no compiler removes.
  virtual void createVolatileStore(Value variable) = 0;
};

/// Creates the code for `plan`. All its control flow is in parts. The result is
/// that of copying one element at a time, in row-major order. `areApart` is the
/// promise that no element is on both sides, which saves a test.
void emitCopy(CopyEmitter &emitter, const CopyPlan &plan, bool areApart);

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_UTILS_COPYEMITTER_H
