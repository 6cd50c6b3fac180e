//===- IndexedAccessInterface.cpp - What an op touches --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Interfaces/IndexedAccessInterface.h"

#include "mlir/Interfaces/IndexedAccessInterface.cpp.inc"
