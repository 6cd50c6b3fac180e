//===- BuiltinTiedLayout.h - Layouts tied to sizes --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_BUILTINTIEDLAYOUT_H
#define MLIR_IR_BUILTINTIEDLAYOUT_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributeInterfaces.h"

#define GET_ATTRDEF_CLASSES
#include "mlir/IR/BuiltinTiedLayout.h.inc"

#endif // MLIR_IR_BUILTINTIEDLAYOUT_H
