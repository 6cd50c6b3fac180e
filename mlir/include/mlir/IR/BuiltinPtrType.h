//===- BuiltinPtrType.h - The builtin ptr type ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_BUILTINPTRTYPE_H
#define MLIR_IR_BUILTINPTRTYPE_H

#include "mlir/IR/BuiltinTypes.h"

#define GET_TYPEDEF_CLASSES
#include "mlir/IR/BuiltinPtrType.h.inc"

#endif // MLIR_IR_BUILTINPTRTYPE_H
