//===- Outlining.h - Keep the buffers of a loop apart -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_ARENA_OUTLINING_H
#define MLIR_LIB_DIALECT_MEMREF_ARENA_OUTLINING_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/Alignment.h"

namespace mlir::memref::arena {

/// How many loops of a module may become functions. Each takes about as long to
/// verify and to print as three loops.
inline constexpr unsigned kMaxOutlinedLoops = 8192;

/// Moves the loops of `function` that work on several buffers into private
/// functions, in which each planned one is an argument with `llvm.noalias`.
/// `isPlanned` says that a value is a planned allocation, and `mayBePlanned`
/// that it may hold the address of one. No value outside of the loops is
/// erased. Each loop that is considered takes one from `budget`. Returns true
/// if it has moved a loop.
bool outlineLoops(FunctionOpInterface function, SymbolTable &symbols,
                  unsigned &budget, function_ref<bool(Value)> isPlanned,
                  function_ref<bool(Value)> mayBePlanned);

/// Returns a view of `type` into `padded`, at the first address that is a
/// multiple of `alignment`. `padded` must have room for that.
Value createAlignedView(OpBuilder &builder, Location loc, Value padded,
                        MemRefType type, llvm::Align alignment);

} // namespace mlir::memref::arena

#endif // MLIR_LIB_DIALECT_MEMREF_ARENA_OUTLINING_H
