//===- IndexedAccessInterface.td - What an op touches ------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_INDEXEDACCESSINTERFACE
#define MLIR_INTERFACES_INDEXEDACCESSINTERFACE

include "mlir/IR/OpBase.td"

def IndexedAccessOpInterface : OpInterface<"IndexedAccessOpInterface"> {
  let description = [{
    An op that touches some elements of one memref, starting at given indices,
    or some bytes at one pointer. It does so before it ends, and does not keep
    the address.

    The op must also have `MemoryEffectOpInterface`, which says whether it reads
    or writes. This interface says where.
  }];
  let cppNamespace = "::mlir";

  let methods = [
    InterfaceMethod<
      /*desc=*/[{
        Returns what the op touches, or nothing if it does not work on memory,
        as when its operand is a tensor.
      }],
      /*retTy=*/"::std::optional<::mlir::IndexedAccess>",
      /*methodName=*/"getIndexedAccess">
  ];
}

#endif // MLIR_INTERFACES_INDEXEDACCESSINTERFACE
