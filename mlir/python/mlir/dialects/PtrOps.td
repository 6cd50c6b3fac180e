//===- PtrOps.td - Entry point for Ptr bindings ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_PYTHON_MLIR_DIALECTS_PTROPS
#define MLIR_PYTHON_MLIR_DIALECTS_PTROPS

include "mlir/Dialect/Ptr/IR/PtrOps.td"

#endif // MLIR_PYTHON_MLIR_DIALECTS_PTROPS
