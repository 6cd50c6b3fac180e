//===- MemorySlotInterfaceImpl.h - Support for mem2reg ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_AFFINE_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H
#define MLIR_DIALECT_AFFINE_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H

namespace mlir {
class DialectRegistry;

namespace affine {
/// Lets SROA and mem2reg handle `affine.load` and `affine.store`, and mem2reg
/// the slots that are accessed in loops and conditionals.
void registerMemorySlotExternalModels(DialectRegistry &registry);
} // namespace affine
} // namespace mlir

#endif // MLIR_DIALECT_AFFINE_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H
