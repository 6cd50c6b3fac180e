//===- StandIns.h - Calling a func.func from LLVM ops -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A module may declare or define a library function that a lowering calls, such
// as `malloc`, as a `func.func`. An `llvm.call` cannot refer to that. It calls
// a declaration of another name, the stand-in, until the function is converted:
//
//     llvm.func @malloc.stand_in(i64) -> !llvm.ptr
//         attributes {llvm.stands_in_for = @malloc}
//     func.func private @malloc(index) -> !llvm.ptr
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_LLVMIR_STANDINS_H
#define MLIR_DIALECT_LLVMIR_STANDINS_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir {
class RewriterBase;

namespace LLVM {

/// Returns true if `symbol` is a `func.func` with the name of a function that
/// lowerings call.
bool canHaveStandIn(Operation *symbol);

/// Returns the stand-in for `function`, which must be able to have one.
FailureOr<LLVMFuncOp>
lookupOrCreateStandIn(OpBuilder &builder, Operation *function,
                      LLVMFunctionType type,
                      SymbolTableCollection *symbolTables = nullptr);

/// Returns the name of the function that `call` calls in the end, which is
/// empty for an indirect call.
StringRef getFinalCallee(CallOp call);

/// Returns true if a lowering that expects the library function `name` to have
/// the type `expected` can call one of the type `actual`.
bool isCallableAs(StringRef name, LLVMFunctionType actual,
                  LLVMFunctionType expected);

/// Returns the stand-in for `function`, which is about to get the LLVM `type`,
/// or null if it has none. Emits an error if its calls need another type.
FailureOr<LLVMFuncOp> findStandIn(Operation *function, LLVMFunctionType type);

/// Makes the calls of `standIn` call `function`, and erases `standIn`.
void replaceStandIn(RewriterBase &rewriter, LLVMFuncOp standIn,
                    LLVMFuncOp function,
                    SymbolTableCollection *symbolTables = nullptr);

} // namespace LLVM
} // namespace mlir

#endif // MLIR_DIALECT_LLVMIR_STANDINS_H
