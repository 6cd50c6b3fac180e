//===- ScalarLoops.h - Loops that stay scalar -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_LLVMIR_UTILS_SCALARLOOPS_H
#define MLIR_DIALECT_LLVMIR_UTILS_SCALARLOOPS_H

#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

namespace mlir::LLVM {

/// Returns the annotation of a loop that LLVM must not vectorize, nor change in
/// any other way unless `mayUnroll`.
inline LoopAnnotationAttr getScalarLoopAnnotation(MLIRContext *context,
                                                  bool mayUnroll) {
  BoolAttr yes = BoolAttr::get(context, true), disableNonforced;
  LoopVectorizeAttr vectorize;
  if (mayUnroll)
    vectorize = LoopVectorizeAttr::get(context, /*disable=*/yes, {}, {}, {}, {},
                                       {}, {});
  else
    disableNonforced = yes;
  return LoopAnnotationAttr::get(context, disableNonforced, vectorize, {}, {},
                                 {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {});
}

} // namespace mlir::LLVM

#endif // MLIR_DIALECT_LLVMIR_UTILS_SCALARLOOPS_H
