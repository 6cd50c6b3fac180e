//===- FatPointerInterface.td - Lowering of fat pointers ---*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_TD
#define MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_TD

include "mlir/IR/OpBase.td"

def FatPointerAttrInterface : AttrInterface<"FatPointerAttrInterface"> {
  let cppNamespace = "::mlir::LLVM";
  let description = [{
    A memory space implements this to lower its pointers to an LLVM value that
    holds more than an address. Every op of the ptr dialect is lowered in terms
    of these methods. An *address* is an `!llvm.ptr`, and a *pointer* is a value
    of the type `getPointerType`. The methods create ops of the LLVM dialect.
  }];
  let methods = [
    InterfaceMethod<"Returns the LLVM type of a pointer.",
      "::mlir::Type", "getPointerType"
    >,
    InterfaceMethod<"Returns the LLVM address space of an address.",
      "unsigned", "getAddressSpace", (ins), [{}], [{ return 0; }]
    >,
    InterfaceMethod<[{
        Returns the pointer for `address`, which is null, or the start of an
        array, or comes from a cast that the space allows.
      }],
      "::mlir::Value", "createPointer",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$address)
    >,
    InterfaceMethod<"Returns the address that is accessed and compared.",
      "::mlir::Value", "getAddress",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$pointer)
    >,
    InterfaceMethod<"Returns `pointer`, moved to `address` by `ptr.ptr_add`.",
      "::mlir::Value", "movePointer",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$pointer, "::mlir::Value":$address)
    >,
    InterfaceMethod<"Returns the address that `ptr.dealloc` frees.",
      "::mlir::Value", "getAllocatedAddress",
      (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
           "::mlir::Value":$pointer)
    >
  ];
}

#endif // MLIR_CONVERSION_LLVMCOMMON_FATPOINTERINTERFACE_TD
