//===- CopyPlan.h - How to copy a strided memref ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_UTILS_COPYPLAN_H
#define MLIR_DIALECT_MEMREF_UTILS_COPYPLAN_H

#include "mlir/IR/BuiltinTypes.h"

namespace mlir {
class Operation;

namespace memref {

/// What the types say about a copy between two strided memrefs: which loops it
/// needs, and in which order. `emitCopy` turns it into code.
struct CopyPlan {
  /// One or more dimensions that a single loop visits. A field that the types
  /// do not give is `ShapedType::kDynamic`.
  struct Loop {
    /// The dimensions that are merged, from the outermost on. The size is their
    /// product, and the strides are those of the last.
    SmallVector<unsigned, 2> dims;
    int64_t size, targetStride, sourceStride;
  };

  enum class Strategy {
    /// There are no elements.
    Nothing,
    /// Copies one element at a time.
    Elements,
    /// The last loop has stride 1 on both sides, and is copied as a whole.
    Runs,
    /// The last two loops transpose, and are cut into blocks.
    Blocks,
    /// The strides choose one of these at run time.
    AtRunTime
  };

  /// Plans a copy at `op`, which only serves to tell whether that is in device
  /// code. The types have strided layouts and compatible shapes.
  static CopyPlan get(MemRefType target, MemRefType source, Operation *op);

  /// Returns true if both sides are one array.
  bool isContiguous() const {
    return strategy == Strategy::Runs && loops.size() == 1;
  }

  /// Returns true if there are at most `limit` elements, for certain.
  bool hasAtMost(int64_t limit) const;

  Strategy strategy = Strategy::Elements;
  Type elementType;
  /// An estimate of the size of an element, on which only the speed depends.
  int64_t elementBytes = 0;
  /// Whether the code is for a device or for a special memory space. It then
  /// has only loops, loads and stores.
  bool isPlain = false;
  /// Whether the code stays on a processor that gains if rows are paced.
  bool mayPace = false;

  /// The sizes that either type gives.
  SmallVector<int64_t> shape;
  int64_t targetOffset = 0, sourceOffset = 0;

  /// Loops that visit the elements in row-major order. None has size 1.
  SmallVector<Loop> loops;
  /// Faster loops, if there are any, for two sides that do not overlap. Their
  /// `dims` are positions in `loops`.
  SmallVector<Loop> reordered;
};

/// Returns true if `op` is in code for a device, or in code that a later pass
/// may move to one, such as a parallel loop.
bool mayRunOnDevice(Operation *op);

} // namespace memref
} // namespace mlir

#endif // MLIR_DIALECT_MEMREF_UTILS_COPYPLAN_H
