//===- PtrInterfacesTest.cpp - Views and accesses of pointers -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/IndexedAccessInterface.h"
#include "mlir/Interfaces/ViewEffectInterface.h"
#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"

using namespace mlir;

static constexpr StringLiteral kProgram = R"(
  %m, %n = builtin.unrealized_conversion_cast to memref<8xi32>, index
  %p = ptr.from_memref %m : memref<8xi32> -> ptr
  %q = ptr.ptr_add %p, %n : ptr, index
  %x = ptr.load %q : ptr -> i32
  ptr.store volatile %x, %q : i32, ptr
)";

TEST(PtrInterfacesTest, APointerIsAViewOfItsMemRef) {
  MLIRContext context;
  context.loadDialect<ptr::PtrDialect>();
  auto module = parseSourceString<ModuleOp>(kProgram, &context);
  ASSERT_TRUE(module);
  Value memref = module->getBody()->front().getResult(0);
  ptr::PtrAddOp add = *module->getOps<ptr::PtrAddOp>().begin();

  EXPECT_EQ(skipViews(add.getResult()), memref);
  EXPECT_EQ(getViewEffect(add.getBase()).shift,
            getAffineConstantExpr(0, &context));

  ViewEffect effect = getViewEffect(add.getResult());
  auto shift = dyn_cast_if_present<AffineSymbolExpr>(effect.shift);
  ASSERT_TRUE(shift);
  EXPECT_EQ(effect.getSymbols()[shift.getPosition()].operand, add.getOffset());
}

TEST(PtrInterfacesTest, AVolatileAccessIsNotPlain) {
  MLIRContext context;
  context.loadDialect<ptr::PtrDialect>();
  auto module = parseSourceString<ModuleOp>(kProgram, &context);
  ASSERT_TRUE(module);
  ptr::LoadOp load = *module->getOps<ptr::LoadOp>().begin();
  ptr::StoreOp store = *module->getOps<ptr::StoreOp>().begin();

  std::optional<IndexedAccess> read = load.getIndexedAccess();
  std::optional<IndexedAccess> write = store.getIndexedAccess();
  ASSERT_TRUE(read && write);
  EXPECT_EQ(read->base->get(), load.getPtr());
  EXPECT_EQ(read->value, load.getValue());
  EXPECT_EQ(write->type, load.getType());
  EXPECT_FALSE(write->value);
}
