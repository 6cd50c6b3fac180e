//===- BuiltinTiedLayout.td - Layouts tied to sizes --------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_IR_BUILTINTIEDLAYOUT_TD
#define MLIR_IR_BUILTINTIEDLAYOUT_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"

def Builtin_TiedLayoutAttr : AttrDef<Builtin_Dialect, "TiedLayout", [
    DeclareAttrInterfaceMethods<MemRefLayoutAttrInterface,
                                ["getStridesAndOffset", "hasSizeSymbols",
                                 "isIdentity"]>,
    OpAsmAttrInterface]> {
  let summary = "A memref layout that can refer to the sizes of the memref";
  let description = [{
    Syntax:

    ```
    tied-layout-attribute ::= `tied` `<` semi-affine-map `>`
    ```

    A layout map whose leading symbols are the sizes of the memref, one for each
    dimension, static or not. Any symbols after those are *free*: they mean what
    the symbols of an `affine_map` layout do.

    The map is kept as a sorted sum of products, so two ways to write one
    polynomial give one attribute. No symbol is dropped or renumbered.
    A memref type replaces a row-major one without free symbols by the identity.

    Example:

    ```mlir
    // Whole rows of a matrix: the row stride is the row length.
    memref<?x?xf32, tied<(i, j)[rows, cols, start] -> (start + i * cols + j)>>
    ```

    See [Layouts Tied to Sizes](../TiedLayouts.md).
  }];
  let attrName = "builtin.tied_layout";
  let parameters = (ins "::mlir::AffineMap":$map);
  let builders = [
    AttrBuilderWithInferredContext<(ins "::mlir::AffineMap":$map), [{
      return $_get(map.getContext(), canonicalize(map));
    }]>
  ];
  let skipDefaultBuilders = 1;
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    /// Names the aliases of this attribute `#tied`.
    ::mlir::OpAsmAliasResult getAlias(::llvm::raw_ostream &os) const {
      os << "tied";
      return ::mlir::OpAsmAliasResult::OverridableAlias;
    }

  private:
    /// Leaves a result that has no canonical form for the verifier to report.
    static ::mlir::AffineMap canonicalize(::mlir::AffineMap map);

  public:
  }];
}

#endif // MLIR_IR_BUILTINTIEDLAYOUT_TD
