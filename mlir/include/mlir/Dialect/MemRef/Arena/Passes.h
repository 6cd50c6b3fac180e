//===- Passes.h - The pass that plans arenas --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ARENA_PASSES_H
#define MLIR_DIALECT_MEMREF_ARENA_PASSES_H

#include "mlir/Dialect/MemRef/Planning/ArenaPlanner.h"
#include "mlir/Pass/Pass.h"

namespace mlir::memref {

/// Where the memory of an arena comes from.
enum class ArenaStorage { Heap, Global, Argument };

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "mlir/Dialect/MemRef/Arena/Passes.h.inc"

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ARENA_PASSES_H
