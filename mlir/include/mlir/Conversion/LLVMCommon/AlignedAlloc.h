//===- AlignedAlloc.h - Request for equal pointers --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_ALIGNEDALLOC_H
#define MLIR_CONVERSION_LLVMCOMMON_ALIGNEDALLOC_H

#include "llvm/ADT/StringRef.h"

namespace mlir::LLVM {
/// A `memref.alloc` with this unit attribute is lowered to `aligned_alloc` in
/// any case, which makes its allocated and aligned pointers equal.
constexpr llvm::StringLiteral kAlignedAllocAttrName = "llvm.aligned_alloc";
} // namespace mlir::LLVM

#endif // MLIR_CONVERSION_LLVMCOMMON_ALIGNEDALLOC_H
