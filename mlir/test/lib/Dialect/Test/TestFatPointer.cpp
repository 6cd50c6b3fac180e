//===- TestFatPointer.cpp - A pointer that can always be freed ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer in `#test.freeable` is a pair of its allocation and its address.
//
//===----------------------------------------------------------------------===//

#include "TestFatPointer.h"
#include "TestAttributes.h"
#include "mlir/Conversion/LLVMCommon/FatPointerInterface.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

using namespace mlir;
using namespace test;

namespace {
struct FreeableRules
    : ptr::MemorySpaceAttrInterface::ExternalModel<FreeableRules,
                                                   TestFreeableAttr> {
  // `verifyOperation` has all the rules.
  template <typename... Args>
  bool isValidLoad(Args &&...) const {
    return true;
  }
  template <typename... Args>
  bool isValidStore(Args &&...) const {
    return true;
  }
  template <typename... Args>
  bool isValidAtomicOp(Args &&...) const {
    return true;
  }
  template <typename... Args>
  bool isValidAtomicXchg(Args &&...) const {
    return true;
  }
  template <typename... Args>
  bool isValidAddrSpaceCast(Args &&...) const {
    return true;
  }
  template <typename... Args>
  bool isValidPtrIntCast(Args &&...) const {
    return true;
  }

  Attribute getPointerSpec(Attribute space) const {
    return ptr::SpecAttr::get(space.getContext(), /*size=*/128, /*abi=*/64,
                              /*preferred=*/64, /*index=*/64);
  }

  LogicalResult verifyOperation(Attribute space, Operation *op) const {
    // These make a pointer from an address alone.
    auto constant = dyn_cast<ptr::ConstantOp>(op);
    bool isAddress = constant && isa<ptr::AddressAttr>(constant.getValue());
    if ((!isAddress && !isa<ptr::CastOp, ptr::CastIntOp>(op)) ||
        op->getResult(0).getType() != PtrType::get(op->getContext(), space))
      return success();
    return op->emitOpError("cannot make a pointer in ")
           << space << ", which must know its allocation";
  }
};

struct FreeableLowering
    : LLVM::FatPointerAttrInterface::ExternalModel<FreeableLowering,
                                                   TestFreeableAttr> {
  static constexpr int64_t kAllocated = 0, kAddress = 1;

  Type getPointerType(Attribute space) const {
    Type address = LLVM::LLVMPointerType::get(space.getContext());
    return LLVM::LLVMStructType::getLiteral(space.getContext(),
                                            {address, address});
  }

  Value createPointer(Attribute space, OpBuilder &builder, Location loc,
                      Value address) const {
    Value pointer = LLVM::UndefOp::create(builder, loc, getPointerType(space));
    pointer =
        LLVM::InsertValueOp::create(builder, loc, pointer, address, kAllocated);
    return movePointer(space, builder, loc, pointer, address);
  }

  Value getAddress(Attribute, OpBuilder &builder, Location loc,
                   Value pointer) const {
    return LLVM::ExtractValueOp::create(builder, loc, pointer, kAddress);
  }

  Value movePointer(Attribute, OpBuilder &builder, Location loc, Value pointer,
                    Value address) const {
    return LLVM::InsertValueOp::create(builder, loc, pointer, address,
                                       kAddress);
  }

  Value getAllocatedAddress(Attribute, OpBuilder &builder, Location loc,
                            Value pointer) const {
    return LLVM::ExtractValueOp::create(builder, loc, pointer, kAllocated);
  }
};
} // namespace

void test::attachFatPointerInterfaces(MLIRContext &context) {
  context.loadDialect<ptr::PtrDialect>();
  TestFreeableAttr::attachInterface<FreeableRules, FreeableLowering>(context);
}
