//===- FusionPrivateBuffer.h - When a private memref works ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONPRIVATEBUFFER_H
#define MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONPRIVATEBUFFER_H

#include "InstanceSystem.h"

namespace mlir::affine {

/// A new buffer that takes the place of `memref` in a part of a loop body.
struct PrivateBuffer {
  Value memref;
  /// The first op of that part, which goes on to the end of the block.
  Operation *begin;
  /// The indices of `memref` that the buffer starts at.
  AffineValues offsets;
  ArrayRef<int64_t> shape;
};

/// Returns true if `buffer`, which has all stores of `nest` to its memref,
/// changes the value of no load. `areStoresRedundant` says that these stores
/// leave the memref as it was before the nest.
bool canPrivatize(AffineForOp nest, const PrivateBuffer &buffer,
                  bool areStoresRedundant);

} // namespace mlir::affine

#endif // MLIR_LIB_DIALECT_AFFINE_TRANSFORMS_FUSIONPRIVATEBUFFER_H
