//===- RecordMemRefTypes.cpp - Keep memref types for C --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToEmitC/PtrToEmitC.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace mlir {
#define GEN_PASS_DEF_RECORDMEMREFTYPESPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;

static void recordTypes(TypeRange types,
                        MutableArrayRef<DictionaryAttr> attrs) {
  for (auto [type, dictionary] : llvm::zip_equal(types, attrs)) {
    NamedAttrList list(dictionary);
    if (isa<MemRefType>(type))
      list.set("emitc.memref_type", TypeAttr::get(type));
    dictionary = list.getDictionary(type.getContext());
  }
}

namespace {
struct RecordMemRefTypesPass
    : public impl::RecordMemRefTypesPassBase<RecordMemRefTypesPass> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      SmallVector<DictionaryAttr> arguments, results;
      function.getAllArgAttrs(arguments);
      function.getAllResultAttrs(results);
      recordTypes(function.getArgumentTypes(), arguments);
      recordTypes(function.getResultTypes(), results);
      function.setAllArgAttrs(arguments);
      function.setAllResultAttrs(results);
    }
  }
};
} // namespace
