//===- ViewEffectInterface.td - What a view does -----------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_INTERFACES_VIEWEFFECTINTERFACE
#define MLIR_INTERFACES_VIEWEFFECTINTERFACE

include "mlir/IR/OpBase.td"

def ViewEffectOpInterface : OpInterface<"ViewEffectOpInterface"> {
  let description = [{
    An op whose first result is a memref or a pointer into the allocation of one
    of its operands, its source. The op neither accesses that allocation nor
    keeps its address.

    The op states how the pointer, the offset, the sizes and the strides of the
    result follow from those of the source. Metadata expansion, alias analysis
    and the lowerings evaluate that statement, and need not know the op.
  }];
  let cppNamespace = "::mlir";

  let methods = [
    InterfaceMethod<
      /*desc=*/"Returns the source.",
      /*retTy=*/"::mlir::OpOperand &",
      /*methodName=*/"getViewedOperand",
      /*args=*/(ins),
      /*methodBody=*/"",
      /*defaultImplementation=*/"return $_op->getOpOperand(0);">,
    InterfaceMethod<
      /*desc=*/[{
        Returns the value whose offset, sizes and strides the effect refers to.
        That is the source, unless the op joins a pointer with the metadata of
        another value. If it and the result are memrefs, they have the same
        allocated pointer.
      }],
      /*retTy=*/"::mlir::Value",
      /*methodName=*/"getMetadataSource",
      /*args=*/(ins),
      /*methodBody=*/"",
      /*defaultImplementation=*/"return $_op.getViewedOperand().get();">,
    InterfaceMethod<
      /*desc=*/[{
        Fills in what is known about the result. It is always correct to leave a
        field null. If the op is a `ViewLikeOpInterface` that preserves the
        aligned pointer, the shift is already 0.
      }],
      /*retTy=*/"void",
      /*methodName=*/"describeView",
      /*args=*/(ins "::mlir::ViewEffect &":$effect)>
  ];
}

def TypeSizeOpInterface : OpInterface<"TypeSizeOpInterface"> {
  let description = [{
    An op whose result is the distance in bytes between two array elements of a
    type, from which the shift of a view may be computed.
  }];
  let cppNamespace = "::mlir";

  let methods = [
    InterfaceMethod<
      /*desc=*/"Returns the type of the array elements.",
      /*retTy=*/"::mlir::Type",
      /*methodName=*/"getElementType">
  ];
}

#endif // MLIR_INTERFACES_VIEWEFFECTINTERFACE
