//===- BuiltinPtrType.td - The builtin ptr type ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_BUILTINPTRTYPE
#define MLIR_IR_BUILTINPTRTYPE

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

def Builtin_Ptr : TypeDef<Builtin_Dialect, "Ptr", [
    MemRefElementTypeInterface, PtrLikeTypeInterface,
    VectorElementTypeInterface]> {
  let summary = "pointer";
  let description = [{
    Syntax:

    ```
    ptr-type ::= `ptr` (`<` memory-space `>`)?
    memory-space ::= attribute-value
    ```

    A `ptr` is the address of a byte in a memory space. It says nothing about
    what is stored there: the operation that accesses memory does. The
    [`ptr` dialect](Ptr.md) has those operations, and gives the data layout.

    Any attribute can be a memory space. As in a memref, the integer 0 is the
    default space and is dropped, so `ptr<0>` and `ptr` are one type. A `ptr`
    can be the element of a memref, a tensor or a vector.

    `!ptr.ptr` is another spelling of this type. It is the only one directly
    inside a type of the LLVM dialect, where `ptr` is short for `!llvm.ptr`.

    Examples:

    ```mlir
    ptr
    ptr<1>
    ptr<#gpu.address_space<workgroup>>
    memref<4xptr>
    ```
  }];
  let typeName = "builtin.ptr";
  let parameters = (ins "::mlir::Attribute":$memorySpace);
  let builders = [
    TypeBuilder<(ins CArg<"::mlir::Attribute", "{}">:$memorySpace), [{
      return $_get($_ctxt, detail::skipDefaultMemorySpace(memorySpace));
    }]>,
    TypeBuilderWithInferredContext<(ins "::mlir::Attribute":$memorySpace), [{
      return get(memorySpace.getContext(), memorySpace);
    }]>
  ];
  let skipDefaultBuilders = 1;
  let extraClassDeclaration = [{
    /// Parses the type in the assembly format of an op, where `<space>` is
    /// short for `ptr<space>`.
    static Type parse(AsmParser &parser);

    /// `PtrLikeTypeInterface` methods. A `ptr` is opaque and has no metadata.
    Type getElementType() const { return Type(); }
    bool hasPtrMetadata() const { return false; }
    FailureOr<PtrLikeTypeInterface>
    clonePtrWith(Attribute memorySpace, std::optional<Type> elementType) const;

    /// The size and the alignment of a pointer for which the data layout has no
    /// entry, in bits.
    static constexpr unsigned kDefaultBitwidth = 64;
  }];
}

#endif // MLIR_IR_BUILTINPTRTYPE
