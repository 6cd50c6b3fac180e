//===- InlinedAllocas.h - Stack use of an inlined call ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call releases the stack allocations of its callee. Once they are inlined
// into a loop that is no `AutomaticAllocationScope`, nothing does.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_FUNC_EXTENSIONS_INLINEDALLOCAS_H
#define MLIR_LIB_DIALECT_FUNC_EXTENSIONS_INLINEDALLOCAS_H

#include "mlir/IR/Region.h"

namespace mlir::func {

/// Returns false if inlining `callable` at `call` would put a stack allocation
/// into such a loop, and it cannot be moved out.
bool canInlineAllocas(Operation *call, Operation *callable);

/// Moves the stack allocations of `inlinedBlocks` out of such loops.
void hoistInlinedAllocas(Operation *call,
                         iterator_range<Region::iterator> inlinedBlocks);

} // namespace mlir::func

#endif // MLIR_LIB_DIALECT_FUNC_EXTENSIONS_INLINEDALLOCAS_H
