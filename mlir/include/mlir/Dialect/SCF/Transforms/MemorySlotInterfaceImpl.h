//===- MemorySlotInterfaceImpl.h - Support for mem2reg ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_SCF_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H
#define MLIR_DIALECT_SCF_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H

namespace mlir {
class DialectRegistry;

namespace scf {
/// Lets mem2reg promote the slots that are accessed in loops and conditionals.
void registerMemorySlotExternalModels(DialectRegistry &registry);
} // namespace scf
} // namespace mlir

#endif // MLIR_DIALECT_SCF_TRANSFORMS_MEMORYSLOTINTERFACEIMPL_H
