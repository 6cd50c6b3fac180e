//===- PointerAttributes.cpp - Attributes of memref arguments -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/LLVMCommon/PointerAttributes.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::LLVM;

static bool isPointerAttr(NamedAttribute attr) {
  const StringRef names[] = {LLVMDialect::getAlignAttrName(),
                             LLVMDialect::getDereferenceableAttrName(),
                             LLVMDialect::getDereferenceableOrNullAttrName(),
                             LLVMDialect::getNoAliasAttrName(),
                             LLVMDialect::getNoCaptureAttrName(),
                             LLVMDialect::getNoFreeAttrName(),
                             LLVMDialect::getNonNullAttrName(),
                             LLVMDialect::getReadnoneAttrName(),
                             LLVMDialect::getReadonlyAttrName(),
                             LLVMDialect::getWriteOnlyAttrName()};
  return llvm::is_contained(names, attr.getName().getValue());
}

DictionaryAttr LLVM::getPointerAttrs(DictionaryAttr attrs) {
  return DictionaryAttr::getWithSorted(
      attrs.getContext(),
      llvm::filter_to_vector(attrs.getValue(), isPointerAttr));
}

DictionaryAttr LLVM::dropPointerAttrs(DictionaryAttr attrs) {
  SmallVector<NamedAttribute> others(attrs.getValue());
  llvm::erase_if(others, isPointerAttr);
  return DictionaryAttr::getWithSorted(attrs.getContext(), others);
}

void LLVM::deriveAllocatedPointer(ConversionPatternRewriter &rewriter,
                                  const LLVMTypeConverter &converter,
                                  LLVMFuncOp function, unsigned first) {
  unsigned position = first + kAlignedPointerParameter;
  if (function.isExternal() ||
      !function.getArgAttr(position, LLVMDialect::getNoAliasAttrName()) ||
      function.getArgAttr(position, LLVMDialect::getNoFreeAttrName()))
    return;

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(&function.getBody().front());
  Value allocated = function.getArgument(first);
  Value aligned = function.getArgument(position);
  Location loc = allocated.getLoc();
  Type indexType = converter.getIndexType();
  Value to = PtrToIntOp::create(rewriter, loc, indexType, allocated);
  Value from = PtrToIntOp::create(rewriter, loc, indexType, aligned);
  Value distance = SubOp::create(rewriter, loc, to, from);
  Value derived = GEPOp::create(rewriter, loc, aligned.getType(),
                                rewriter.getI8Type(), aligned, distance);
  // This leaves out the ops in front of `derived`.
  rewriter.replaceAllUsesWith(allocated, derived);
}
