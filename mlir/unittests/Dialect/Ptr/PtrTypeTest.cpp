//===- PtrTypeTest.cpp - Tests of the builtin ptr type --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinPtrType.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"

using namespace mlir;

TEST(PtrType, NeedsNoDialect) {
  MLIRContext context;
  Attribute space = Builder(&context).getI64IntegerAttr(3);
  EXPECT_EQ(parseType("ptr", &context), PtrType::get(&context));
  EXPECT_EQ(parseType("ptr<3>", &context), PtrType::get(&context, space));
  EXPECT_EQ(PtrType::get(&context, space).getMemorySpace(), space);
}

TEST(PtrType, DropsSpaceZero) {
  MLIRContext context;
  Attribute zero = Builder(&context).getI32IntegerAttr(0);
  EXPECT_EQ(PtrType::get(&context, zero), PtrType::get(&context));
  EXPECT_FALSE(PtrType::get(&context, zero).getMemorySpace());
}

TEST(PtrType, MemorySpaceIsASubElement) {
  MLIRContext context;
  Type type = parseType("memref<2xptr<\"a\">>", &context);
  Type replaced = type.replace(
      [&](StringAttr) { return Builder(&context).getI64IntegerAttr(0); });
  EXPECT_EQ(replaced, parseType("memref<2xptr>", &context));
}

TEST(PtrType, IsAnElementType) {
  MLIRContext context;
  Type type = PtrType::get(&context);
  EXPECT_TRUE(BaseMemRefType::isValidElementType(type));
  EXPECT_TRUE(TensorType::isValidElementType(type));
  EXPECT_TRUE(VectorType::isValidElementType(type));
}

TEST(PtrDataLayout, DefaultIsTheSameWithAndWithoutTheDialect) {
  for (bool loadDialect : {false, true}) {
    MLIRContext context;
    if (loadDialect)
      context.loadDialect<ptr::PtrDialect>();
    DataLayout layout;
    Type type = parseType("ptr<1>", &context);
    EXPECT_EQ(layout.getTypeSize(type), 8u);
    EXPECT_EQ(layout.getTypeABIAlignment(type), 8u);
    EXPECT_EQ(layout.getTypePreferredAlignment(type), 8u);
    EXPECT_EQ(layout.getTypeIndexBitwidth(type), 64u);
  }
}

TEST(PtrDataLayout, InnerScopeLowersTheAlignment) {
  MLIRContext context;
  context.loadDialect<DLTIDialect, ptr::PtrDialect>();
  OwningOpRef<ModuleOp> outer = parseSourceString<ModuleOp>(R"mlir(
    module attributes {dlti.dl_spec = #dlti.dl_spec<
        #dlti.dl_entry<ptr, #ptr.spec<size = 32, abi = 32, preferred = 64>>,
        #dlti.dl_entry<ptr<7>, #ptr.spec<size = 160, abi = 256,
                                         preferred = 256, index = 32>>>} {
      module attributes {dlti.dl_spec = #dlti.dl_spec<
          #dlti.dl_entry<ptr, #ptr.spec<size = 32, abi = 16, preferred = 16>>>} {
      }
    })mlir",
                                                            &context);
  ASSERT_TRUE(outer);
  DataLayout outerLayout(*outer);
  DataLayout innerLayout(*outer->getOps<ModuleOp>().begin());

  Type unlisted = parseType("ptr<1>", &context);
  EXPECT_EQ(outerLayout.getTypeSize(unlisted), 4u);
  EXPECT_EQ(outerLayout.getTypeABIAlignment(unlisted), 4u);
  EXPECT_EQ(outerLayout.getTypePreferredAlignment(unlisted), 8u);
  EXPECT_EQ(innerLayout.getTypeABIAlignment(unlisted), 2u);

  Type wide = parseType("ptr<7>", &context);
  EXPECT_EQ(innerLayout.getTypeSizeInBits(wide), 160u);
  EXPECT_EQ(innerLayout.getTypeIndexBitwidth(wide), 32u);
}
