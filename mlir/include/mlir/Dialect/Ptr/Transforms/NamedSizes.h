//===- NamedSizes.h - The ptr.dims attribute --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_PTR_TRANSFORMS_NAMEDSIZES_H
#define MLIR_DIALECT_PTR_TRANSFORMS_NAMEDSIZES_H

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir {
class DialectRegistry;

namespace ptr {

/// A dimension of a memref argument.
struct ArgumentSize {
  unsigned argument, dim;
};

/// Calls `callback` for each size of an argument of `function` whose name in
/// `ptr.dims` an earlier size has too, with the first such size.
void forEachRepeatedSize(
    FunctionOpInterface function,
    function_ref<void(ArgumentSize first, ArgumentSize repeated,
                      StringAttr name)>
        callback);

/// Lets `-generate-runtime-verification` check, at each direct call or launch
/// and on entry to a `func.func` or a `gpu.func`, that sizes with one name are
/// equal.
void registerNamedSizeVerification(DialectRegistry &registry);

} // namespace ptr
} // namespace mlir

#endif // MLIR_DIALECT_PTR_TRANSFORMS_NAMEDSIZES_H
