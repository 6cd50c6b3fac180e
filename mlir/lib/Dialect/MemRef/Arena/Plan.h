//===- Plan.h - The arenas of a function ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_PLAN_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_PLAN_H

#include "Deallocations.h"
#include "Functions.h"
#include "Layout.h"
#include "mlir/Dialect/Ptr/IR/ArenaSize.h"

namespace mlir::memref::arena {

/// All that is to be changed in one function.
struct Plan {
  struct Deallocation {
    Operation *op;
    SmallVector<InArena, 1> operands;
    /// If an operand may or may not be in an arena, those that are there by
    /// now.
    SmallVector<unsigned, 0> arenas;
  };

  Function *function = nullptr;
  /// Those of one call are in the order of the arenas of its callee.
  std::vector<Buffer> buffers;
  /// Those that are arguments are in the order in which they are added.
  std::vector<Arena> arenas;
  std::vector<Deallocation> deallocations;
  /// Whether code outside of the module is to provide the arguments.
  bool isEntryPoint = false;
  /// Whether its calls may lead to a function that has callers elsewhere.
  bool callsPublicFunction = false;
};

/// Returns the sum of the `field`s of the sections of `arena`, with names for
/// the quantities that are taken from `function`.
ptr::ArenaSize describeBytes(const Arena &arena, ByteCount Section::*field,
                             FunctionOpInterface function);

/// Carries `plan` out. If `isManual`, a later buffer deallocation is told to
/// leave the new allocations alone. If `hasOutlinedLoops`, an arena may be
/// padded, so that LLVM makes the most of those.
void applyPlan(const Plan &plan, SymbolTableCollection &symbols, bool isManual,
               bool hasOutlinedLoops);

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_PLAN_H
