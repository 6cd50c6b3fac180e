//===- TestFatPointer.h - A pointer that can always be freed ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TEST_LIB_DIALECT_TEST_TESTFATPOINTER_H
#define MLIR_TEST_LIB_DIALECT_TEST_TESTFATPOINTER_H

#include "mlir/IR/MLIRContext.h"

namespace test {
/// Makes `#test.freeable` a memory space with fat pointers.
void attachFatPointerInterfaces(mlir::MLIRContext &context);
} // namespace test

#endif // MLIR_TEST_LIB_DIALECT_TEST_TESTFATPOINTER_H
