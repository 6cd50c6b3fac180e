//===- Steps.h - Steps of the pipeline to C ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_MEMREFTOC_STEPS_H
#define MLIR_LIB_CONVERSION_MEMREFTOC_STEPS_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::memref_to_c {

/// Replaces the attribute `llvm.emit_c_interface` by the `_mlir_ciface_`
/// functions that it stands for, which take pointers to descriptors. Also gives
/// descriptors to the declarations that take unranked memrefs.
LogicalResult expandCInterfaces(ModuleOp module);

/// Replaces each `linalg.softmax` of floats in memrefs by loops.
void expandSoftmax(ModuleOp module);

/// Replaces each `scf.parallel` and `scf.forall` by a nest of `scf.for`.
LogicalResult serializeLoops(ModuleOp module);

/// Rewrites contractions, reductions over several dimensions, scans and masks
/// to the vector ops that the conversions to ptr and EmitC take.
void decomposeVectorOps(ModuleOp module);

} // namespace mlir::memref_to_c

#endif // MLIR_LIB_CONVERSION_MEMREFTOC_STEPS_H
