//===- PromotableRegionInterface.h - mem2reg in regions ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE_H
#define MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

#include "mlir/Interfaces/PromotableRegionInterface.h.inc"

#endif // MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE_H
