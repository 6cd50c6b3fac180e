//===- Lowering.h - The parts of -convert-memref-to-ptr ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H
#define MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

namespace mlir::memref_to_ptr {

/// Returns true if `value` is a ranked memref with a strided layout.
bool isLowered(Value value);

/// Returns true if `value` has a user that needs it to be valid in an affine
/// map.
bool isUsedByAffineOp(Value value);

/// Whether indices are known to be those of an element of their memref.
enum class Bounds { In, Unknown };

/// The elements of a memref in memory.
struct Elements {
  Elements(OpBuilder &builder, Location loc, Value memref);

  /// Returns the address of the first element. An empty view may have any
  /// offset, so this is not known to be in bounds.
  Value first(OpBuilder &builder, Location loc);

  /// Returns the address of the element at `indices`.
  Value at(OpBuilder &builder, Location loc, ValueRange indices,
           Bounds bounds = Bounds::Unknown);

  /// Returns `pointer` moved by `count` elements.
  Value advance(OpBuilder &builder, Location loc, Value pointer,
                Value count) const;

  Type type;
  Value aligned;
  memref::ExtractStridedMetadataOp metadata;
};

/// What an access says about itself.
struct AccessFlags {
  AccessFlags() = default;
  explicit AccessFlags(Operation *op);

  /// In bytes, or 0 if the op states none.
  unsigned alignment = 0;
  bool nontemporal = false;
};

/// Returns the indices of `access` after its map, if that can be computed.
std::optional<SmallVector<Value, 8>>
expandIndices(OpBuilder &builder, Location loc, const IndexedAccess &access);

/// Passes each memref that goes through a loop, a conditional or a branch in
/// `root` as its pointers and its metadata.
void splitControlFlow(Operation *root);

/// Replaces each `memref.copy` between strided memrefs in `root` by loops and
/// `ptr.memcpy`. May add private functions to the symbol tables in `root`.
void lowerCopies(Operation *root);

/// Turns each `memref.global` in `root` into a `ptr.global`, along with the ops
/// that refer to it.
void convertGlobals(Operation *root);

/// Turns the attributions and the dynamic shared memory of the GPU kernels in
/// `root` into arrays of the ptr dialect.
void convertAttributions(Operation *root);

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

/// Adds patterns for `memref.assume_alignment` and `memref.distinct_objects`.
void populateAssumptionPatterns(RewritePatternSet &patterns);

/// Adds patterns for the atomic updates of an element.
void populateAtomicPatterns(RewritePatternSet &patterns);

/// Adds patterns for the loads and stores of vectors: plain, masked, gathering
/// and expanding.
void populateVectorPatterns(RewritePatternSet &patterns);

/// Adds patterns for `vector.transfer_read` and `vector.transfer_write`.
void populateTransferPatterns(RewritePatternSet &patterns);

} // namespace mlir::memref_to_ptr

#endif // MLIR_LIB_CONVERSION_MEMREFTOPTR_LOWERING_H
