//===- FatPointerInterface.h - Lowering of fat pointers ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_H
#define MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_H

#include "mlir/IR/Builders.h"

#include "mlir/Conversion/LLVMCommon/FatPointerInterface.h.inc"

#endif // MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_H
