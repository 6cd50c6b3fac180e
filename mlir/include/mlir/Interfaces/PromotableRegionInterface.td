//===- PromotableRegionInterface.td - mem2reg in regions ---*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE
#define MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE

include "mlir/IR/OpBase.td"

def PromotableRegionOpInterface : OpInterface<"PromotableRegionOpInterface"> {
  let description = [{
    An operation through whose regions mem2reg can carry the content of a memory
    slot. Each region must have at most one block, and run in the thread of the
    operation and before it ends.

    To carry a value, mem2reg calls `addCarriedValue`. It then appends the content
    at the end of each region to the operands of the terminator, and appends a
    result to the operation, which must be the last such operand to be passed.
    The operation is created anew for that, with the same name, operands,
    properties and attributes, and does not verify until then.
  }];
  let cppNamespace = "::mlir";

  let methods = [
    InterfaceMethod<[{
        Prepares for one more result. `initial` is the content before the
        operation. Afterwards, every way through the operation must pass through a
        region.

        Returns false if every region starts with `initial`. Otherwise adds
        `initial` to the operands and returns true; the caller then appends an
        argument to each region, which must get the content at its start.
      }],
      "bool", "addCarriedValue",
      (ins "::mlir::Value":$initial, "::mlir::OpBuilder &":$builder)
    >,
  ];
}

#endif // MLIR_INTERFACES_PROMOTABLEREGIONINTERFACE
