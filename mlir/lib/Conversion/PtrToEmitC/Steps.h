//===- Steps.h - The steps from ptr to EmitC --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_STEPS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_STEPS_H

#include "CTarget.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"

namespace mlir::ptr_to_emitc {

/// The functions and globals that the pass converts.
struct Symbols {
  /// Maps the name of each in C to its name for the linker, which is empty if
  /// it is the same.
  llvm::StringMap<std::string> labels;
  /// The text of C's `main`, if the module has one.
  emitc::VerbatimOp main;

  bool contains(Operation *op) const;
};

/// Gives each symbol a name that C allows.
FailureOr<Symbols> renameSymbols(ModuleOp module, CTarget &target,
                                 bool isHeader);

/// Erases the private symbols that no other code mentions.
void eraseUnusedSymbols(ModuleOp module, const Symbols &symbols);

/// Marks the sums and products of indices that loop bounds keep small as free
/// of overflow, so that they need no casts.
void markSmallIndices(ModuleOp module);

/// Makes a `ptr.alloc` fail if the arithmetic that gives its count overflows.
void checkAllocationSizes(ModuleOp module, CTarget &target);

/// Converts the ops that join and split the parts of complex numbers.
void lowerComplex(ModuleOp module, CTarget &target);

/// Leaves the integers that C has no type for to ops of `arith`.
void expandOddWidths(ModuleOp module);

/// Gives each loop that sums integers into an argument a version that GCC can
/// vectorize, and each small filter too.
void versionReductions(ModuleOp module, CTarget &target);

/// On a loop, this holds the text that must come right before it.
inline constexpr StringLiteral kPragmaAttrName = "emitc.loop_pragma";

/// Emits those texts. No variable may be declared after that.
void placePragmas(emitc::FuncOp function);

/// Converts functions, calls and returns.
void lowerFunctions(ModuleOp module, CTarget &target);

/// Converts `scf`, `cf` and `memref.alloca_scope`. One block is left.
void lowerControlFlow(emitc::FuncOp function, CTarget &target);

/// Erases unused values, and moves others into the expressions that use them.
void foldExpressions(emitc::FuncOp function, CTarget &target);

/// Returns the declaration of a function or global. A function has named
/// parameters in the header.
std::string getDeclaration(Operation *symbol, const Symbols &symbols,
                           CTarget &target, bool isHeader);

/// Puts the declarations before the definitions, and gives them C linkage.
void writeSource(ModuleOp module, const Symbols &symbols, CTarget &target);

/// Replaces the contents of `module` by its header.
void writeHeader(ModuleOp module, const Symbols &symbols, CTarget &target);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_STEPS_H
