//===- Specialization.h - The steps of the pass -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_SPECIALIZATION_H
#define MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_SPECIALIZATION_H

#include "FunctionEffects.h"

namespace mlir {
class FrozenRewritePatternSet;
class LoopLikeOpInterface;
class SymbolTable;

namespace memref::specialization {

/// Gives the arguments of the functions with known callers the attributes that
/// their bodies and all of their calls prove.
void addCallFacts(Operation *root, const FunctionGraph &graph,
                  const AddressFlow &flow, const EffectsMap &effects);

/// Returns the patterns that `refineArguments` needs.
FrozenRewritePatternSet getCastFoldingPatterns(MLIRContext *context);

/// Gives the arguments of `function` the `types`, which say at least as much as
/// the present ones, and passes that on to their views and accesses.
void refineArguments(FunctionOpInterface function, ArrayRef<Type> types,
                     const FrozenRewritePatternSet &patterns);

/// Gives the arguments of `function`, which has known callers, the static
/// sizes, strides and ties that all of its calls prove.
void addCallTypes(Function &function, const FrozenRewritePatternSet &patterns);

/// A row of up to this many elements is best vectorized with its neighbors.
inline constexpr int64_t kMaxShortRow = 4;

/// Makes `op` choose between its body and a copy with more facts, if a
/// loop gains from that. Returns the copy or null. `symbols` is the table that
/// `op` is in.
FunctionOpInterface addEntryTest(FunctionOpInterface op,
                                 const FunctionEffects &effects,
                                 SymbolTable &symbols,
                                 const FrozenRewritePatternSet &patterns);

/// Moves each unit-stride loop of `function` that is just around a long
/// reduction inside of it, where that changes no result.
void reorderLoops(FunctionOpInterface function, SymbolTableCollection &symbols);

/// Returns how often `loop` runs if its bounds are constant and its step is 1,
/// and otherwise `ShapedType::kDynamic`.
int64_t getTripCount(LoopLikeOpInterface loop);

/// Annotates the loops of `function` that LLVM would transform for the worse.
void addLoopHints(FunctionOpInterface function);

} // namespace memref::specialization
} // namespace mlir

#endif // MLIR_LIB_DIALECT_MEMREF_SPECIALIZATION_SPECIALIZATION_H
