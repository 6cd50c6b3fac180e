//===- NullPointers.cpp - Null in each address space ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/LLVMIR/Utils/NullPointers.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/NVPTXAddrSpace.h"
#include "llvm/TargetParser/Triple.h"

using namespace mlir;

namespace {
enum class Target { AMDGPU, NVPTX, Other, Unknown };
} // namespace

static bool isForAMDGPU(Operation *op) {
  // Its buffer pointers are in these non-integral address spaces.
  auto layout =
      op->getAttrOfType<StringAttr>(LLVM::LLVMDialect::getDataLayoutAttrName());
  if (layout && layout.getValue().contains("ni:7:8"))
    return true;
  auto targets = op->getAttrOfType<ArrayAttr>("targets");
  return targets && llvm::any_of(targets, [](Attribute target) {
           return target.getDialect().getNamespace() == "rocdl";
         });
}

static Target findTarget(Operation *op) {
  for (; op; op = op->getParentOp()) {
    if (!op->hasTrait<OpTrait::SymbolTable>())
      continue;
    if (auto name = op->getAttrOfType<StringAttr>(
            LLVM::LLVMDialect::getTargetTripleAttrName())) {
      llvm::Triple triple(name.getValue());
      if (triple.isAMDGPU())
        return Target::AMDGPU;
      return triple.isNVPTX() ? Target::NVPTX : Target::Other;
    }
    if (isForAMDGPU(op))
      return Target::AMDGPU;
    // The conversion to NVVM leaves no mark, unlike that to ROCDL.
    if (op->getName().getStringRef() == "gpu.module")
      return Target::NVPTX;
  }
  return Target::Unknown;
}

LLVM::NullForm LLVM::getNullForm(Operation *op, unsigned addressSpace) {
  if (addressSpace == 0)
    return NullForm::Zero;
  Target target = findTarget(op);
  if (target == Target::Other)
    return NullForm::Zero;
  if (target == Target::AMDGPU &&
      addressSpace == llvm::AMDGPUAS::REGION_ADDRESS)
    return NullForm::AllOnes;

  switch (addressSpace) {
  // Both kinds of GPU have these, with the same numbers.
  case llvm::NVPTXAS::ADDRESS_SPACE_SHARED:
  case llvm::NVPTXAS::ADDRESS_SPACE_CONST:
  case llvm::NVPTXAS::ADDRESS_SPACE_LOCAL:
    return NullForm::Cast;
  case llvm::NVPTXAS::ADDRESS_SPACE_SHARED_CLUSTER:
  case llvm::NVPTXAS::ADDRESS_SPACE_PARAM:
    return target == Target::NVPTX ? NullForm::Cast : NullForm::Zero;
  case llvm::NVPTXAS::ADDRESS_SPACE_TENSOR:
    return target == Target::NVPTX ? NullForm::AllOnes : NullForm::Zero;
  default:
    return NullForm::Zero;
  }
}
