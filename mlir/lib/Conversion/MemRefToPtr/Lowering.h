//===- Lowering.h - The parts of -convert-memref-to-ptr ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H
#define MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

namespace mlir::memref_to_ptr {

/// Returns true if `value` is a ranked memref with a strided layout.
bool isLowered(Value value);

/// Returns true if `value` has a user that needs it to be valid in an affine
/// map.
bool isUsedByAffineOp(Value value);

/// Passes each memref that goes through a loop, a conditional or a branch in
/// `root` as its pointers and its metadata.
void splitControlFlow(Operation *root);

/// Turns each `memref.global` in `root` into a `ptr.global`, along with the ops
/// that refer to it.
void convertGlobals(Operation *root);

/// Applies `patterns` and folds to the ops in `root`, from the top down, until
/// nothing changes. The time does not depend on how deeply the ops are nested.
void applyPatterns(Operation *root, const FrozenRewritePatternSet &patterns);

/// Adds patterns for the ops that use a memref and do not return one.
void populateAccessPatterns(RewritePatternSet &patterns);

/// Adds patterns for the ops that begin or end the life of a buffer.
void populateBufferPatterns(RewritePatternSet &patterns);

/// Adds patterns for the views whose pointers and metadata neither fold nor are
/// resolved by -expand-strided-metadata.
void populateViewPatterns(RewritePatternSet &patterns);

} // namespace mlir::memref_to_ptr

#endif // MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H
