//===- Passes.td - Ptr pass definitions --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_TRANSFORMS_PASSES
#define MLIR_DIALECT_PTR_TRANSFORMS_PASSES

include "mlir/Pass/PassBase.td"

def PtrCallingConventionPass : Pass<"ptr-calling-convention", "ModuleOp"> {
  let summary = "Pass memrefs as a pointer and their dynamic metadata";
  let description = [{
    Replaces each strided memref in a signature by a `ptr`, its dynamic sizes,
    and its dynamic offset and strides. Functions, declarations, calls, returns,
    kernels and their launches change together. A size that is known to equal an
    earlier one is not passed again.

    ```mlir
    func.func private @scale(memref<?x4xf32>, f32)
    ```

    becomes

    ```mlir
    func.func private @scale(ptr, index, f32)
    ```

    See [The Pointer Calling Convention](PtrCallingConvention.md).
  }];
  let dependentDialects = ["memref::MemRefDialect", "ptr::PtrDialect"];
}

#endif // MLIR_DIALECT_PTR_TRANSFORMS_PASSES
