//===- BuiltinPtrType.cpp - The builtin ptr type --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/BuiltinPtrType.h"
#include "TypeDetail.h"
#include "mlir/IR/BuiltinDialect.h"

using namespace mlir;

#define GET_TYPEDEF_CLASSES
#include "mlir/IR/BuiltinPtrType.cpp.inc"

void BuiltinDialect::registerPtrType() { addTypes<PtrType>(); }

PtrType PtrType::get(MLIRContext *context, Attribute memorySpace) {
  return Base::get(context, detail::skipDefaultMemorySpace(memorySpace));
}
