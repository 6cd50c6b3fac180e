//===- Passes.td - MemRef specialization passes ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES
#define MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES

include "mlir/Pass/PassBase.td"

def SpecializeMemRefArgumentsPass
    : Pass<"specialize-memref-arguments", "ModuleOp"> {
  let summary = "State what is known about the memref arguments of functions";
  let description = [{
    Writes down what all calls of a private function, or all launches of a
    kernel, prove about its arguments, so that later passes and LLVM can use it.

    Any other function with loops gets a test on entry, which chooses between
    the general body and a copy whose arguments have a unit stride and do not
    overlap. Its signature does not change.

    See [Specializing MemRef Arguments](MemRefArgumentSpecialization.md).
  }];
  let options = [
    Option<"reorderLoops", "reorder-loops", "bool", /*default=*/"true",
           "Move a unit-stride loop inside of a long reduction, where the new "
           "facts allow it">,
  ];
  let dependentDialects = [
    "arith::ArithDialect", "memref::MemRefDialect",
    "LLVM::LLVMDialect", "scf::SCFDialect",
  ];
}

#endif // MLIR_DIALECT_MEMREF_SPECIALIZATION_PASSES
