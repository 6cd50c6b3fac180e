//===- PtrToLLVM.cpp - Ptr to LLVM dialect conversion ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToLLVM/PtrToLLVM.h"

#include "mlir/Analysis/DataLayoutAnalysis.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMInterface.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/LLVMCommon/PointerUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Pass/Pass.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOLLVMPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr;

/// Returns a type that `op` needs and `converter` cannot convert, if any.
static Type findUnconvertibleType(Operation *op,
                                  const LLVMTypeConverter &converter) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  if (auto typeOffset = dyn_cast<TypeOffsetOp>(op))
    types.push_back(typeOffset.getElementType());

  for (Type type : types) {
    // For these, the converter would report an error that has no location.
    auto memref = dyn_cast<MemRefType>(type);
    if (memref &&
        (!isStrided(memref) || failed(converter.getMemRefAddressSpace(memref))))
      return type;
    Type converted = converter.convertType(type);
    if (!converted || !LLVM::isCompatibleType(converted))
      return type;
  }
  // Only sized types can be in memory.
  if (isa<LoadOp, StoreOp, TypeOffsetOp>(op))
    for (Type type : types)
      if (!LLVM::LLVMStructType::isValidElementType(
              converter.convertType(type)))
        return type;
  return {};
}

namespace {

/// Lowers one op, whose types are known to convert.
class Lowering {
public:
  Lowering(Operation *op, const LLVMTypeConverter &converter,
           OpBuilder &builder)
      : converter(converter), builder(builder), loc(op->getLoc()) {
    if (op->getNumResults() != 0)
      resultType = converter.convertType(op->getResult(0).getType());
  }

  // Each returns the value that replaces the result, if there is one.

  Value lower(CastOp, CastOp::Adaptor operands) {
    // Two memory spaces can have the same number.
    if (operands.getSource().getType() == resultType)
      return operands.getSource();
    return create<LLVM::AddrSpaceCastOp>(resultType, operands.getSource());
  }

  Value lower(CastIntOp op, CastIntOp::Adaptor operands) {
    if (isa<PtrType>(op.getType()))
      return create<LLVM::IntToPtrOp>(resultType, operands.getSource());
    return create<LLVM::PtrToIntOp>(resultType, operands.getSource());
  }

  Value lower(CmpOp op, CmpOp::Adaptor operands) {
    // The predicates are a subset of LLVM's, with the same names.
    return create<LLVM::ICmpOp>(
        *LLVM::symbolizeICmpPredicate(stringifyEnum(op.getPredicate())),
        operands.getLhs(), operands.getRhs());
  }

  Value lower(ptr::ConstantOp op, ptr::ConstantOp::Adaptor) {
    auto address = dyn_cast<AddressAttr>(op.getValue());
    if (!address)
      return LLVM::createNullPointer(builder, loc, resultType);
    Value number = create<LLVM::ConstantOp>(
        builder.getI64IntegerAttr(static_cast<int64_t>(address.getValue())));
    return create<LLVM::IntToPtrOp>(resultType, number);
  }

  Value lower(FromMemRefOp op, FromMemRefOp::Adaptor operands) {
    BaseMemRefType type = op.getMemref().getType();
    if (auto ranked = dyn_cast<MemRefType>(type)) {
      MemRefDescriptor descriptor(operands.getMemref());
      if (op.getKind() == PointerKind::allocated)
        return descriptor.allocatedPtr(builder, loc);
      if (op.getKind() == PointerKind::aligned)
        return descriptor.alignedPtr(builder, loc);
      return descriptor.bufferPtr(builder, loc, converter, ranked);
    }

    using Unranked = UnrankedMemRefDescriptor;
    Value ranked = Unranked(operands.getMemref()).memRefDescPtr(builder, loc);
    auto pointerType = cast<LLVM::LLVMPointerType>(resultType);
    if (op.getKind() == PointerKind::allocated)
      return Unranked::allocatedPtr(builder, loc, ranked, pointerType);
    Value aligned =
        Unranked::alignedPtr(builder, loc, converter, ranked, pointerType);
    if (op.getKind() == PointerKind::aligned)
      return aligned;
    Value offset =
        Unranked::offset(builder, loc, converter, ranked, pointerType);
    return create<LLVM::GEPOp>(resultType,
                               converter.convertType(type.getElementType()),
                               aligned, offset);
  }

  Value lower(LoadOp op, LoadOp::Adaptor operands) {
    auto load = create<LLVM::LoadOp>(resultType, operands.getPtr());
    copyAccessAttributes(op, load);
    return load;
  }

  Value lower(PtrAddOp, PtrAddOp::Adaptor operands) {
    return create<LLVM::GEPOp>(resultType, builder.getI8Type(),
                               operands.getBase(), operands.getOffset());
  }

  Value lower(PtrDiffOp, PtrDiffOp::Adaptor operands) {
    Value lhs = create<LLVM::PtrToIntOp>(resultType, operands.getLhs());
    Value rhs = create<LLVM::PtrToIntOp>(resultType, operands.getRhs());
    return create<LLVM::SubOp>(lhs, rhs);
  }

  Value lower(StoreOp op, StoreOp::Adaptor operands) {
    copyAccessAttributes(
        op, create<LLVM::StoreOp>(operands.getValue(), operands.getPtr()));
    return {};
  }

  Value lower(ToMemRefOp op, ToMemRefOp::Adaptor operands) {
    Value aligned = operands.getPtr();
    Value allocated = op.getAllocated() ? operands.getAllocated() : aligned;
    return LLVM::createMemRefDescriptor(
        builder, loc, converter, op.getType(), allocated, aligned,
        *memref::getStridedMetadataMap(op.getType()),
        operands.getOperands().slice(1, op.getMetadataOperands().size()));
  }

  Value lower(TypeOffsetOp op, TypeOffsetOp::Adaptor) {
    // The address of the second element of an array at address 0.
    Type pointerType = LLVM::LLVMPointerType::get(op.getContext());
    Value second = create<LLVM::GEPOp>(
        pointerType, converter.convertType(op.getElementType()),
        create<LLVM::ZeroOp>(pointerType), ArrayRef<LLVM::GEPArg>{1});
    return create<LLVM::PtrToIntOp>(resultType, second);
  }

private:
  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return builder.create<OpTy>(loc, std::forward<Args>(args)...);
  }

  template <typename FromOpTy, typename ToOpTy>
  static void copyAccessAttributes(FromOpTy from, ToOpTy to) {
    to.setAlignment(from.getAlignment());
    to.setVolatile_(from.getVolatile_());
    to.setNontemporal(from.getNontemporal());
  }

  const LLVMTypeConverter &converter;
  OpBuilder &builder;
  Location loc;
  Type resultType;
};

template <typename OpTy>
struct PtrOpLowering : public ConvertOpToLLVMPattern<OpTy> {
  using ConvertOpToLLVMPattern<OpTy>::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(OpTy op, typename OpTy::Adaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    const LLVMTypeConverter &converter = *this->getTypeConverter();
    if (findUnconvertibleType(op, converter))
      return rewriter.notifyMatchFailure(op, "a type is not convertible");
    if constexpr (std::is_same_v<OpTy, ToMemRefOp>)
      if (!LLVM::canComputeMetadata(
              *memref::getStridedMetadataMap(op.getType())))
        return rewriter.notifyMatchFailure(op, "the layout has a division");

    if (Value result = Lowering(op, converter, rewriter).lower(op, operands))
      rewriter.replaceOp(op, result);
    else
      rewriter.eraseOp(op);
    return success();
  }
};

struct ConvertPtrToLLVMPass
    : public impl::ConvertPtrToLLVMPassBase<ConvertPtrToLLVMPass> {
  using Base::Base;

  void runOnOperation() override {
    MLIRContext *context = &getContext();
    if (!context->getLoadedDialect<PtrDialect>())
      return markAllAnalysesPreserved();

    const auto &layouts = getAnalysis<DataLayoutAnalysis>();
    LowerToLLVMOptions options(context, layouts.getAtOrAbove(getOperation()));
    if (indexBitwidth != kDeriveIndexBitwidthFromDataLayout)
      options.overrideIndexBitwidth(indexBitwidth);
    LLVMTypeConverter converter(context, options, &layouts);

    WalkResult checked = getOperation()->walk([&](Operation *op) {
      if (!isa_and_present<PtrDialect>(op->getDialect()))
        return WalkResult::advance();
      Type type = findUnconvertibleType(op, converter);
      if (!type)
        return WalkResult::advance();
      InFlightDiagnostic error = op->emitOpError("cannot be converted: ")
                                 << type << " has no LLVM equivalent here";
      if (isa<BaseMemRefType, PtrType>(type))
        error.attachNote() << "a layout must be strided, and a memory space "
                              "that is not an integer needs the conversion "
                              "for its target, such as -convert-gpu-to-nvvm";
      return WalkResult::interrupt();
    });
    if (checked.wasInterrupted())
      return signalPassFailure();

    RewritePatternSet patterns(context);
    populatePtrToLLVMConversionPatterns(converter, patterns);
    LLVMConversionTarget target(*context);
    target.addIllegalDialect<PtrDialect>();
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};

struct PtrToLLVMDialectInterface : public ConvertToLLVMPatternInterface {
  using ConvertToLLVMPatternInterface::ConvertToLLVMPatternInterface;

  void loadDependentDialects(MLIRContext *context) const final {
    context->loadDialect<LLVM::LLVMDialect>();
  }

  void populateConvertToLLVMConversionPatterns(
      ConversionTarget &, LLVMTypeConverter &converter,
      RewritePatternSet &patterns) const final {
    populatePtrToLLVMConversionPatterns(converter, patterns);
  }
};

} // namespace

void ptr::populatePtrToLLVMConversionPatterns(
    const LLVMTypeConverter &converter, RewritePatternSet &patterns) {
  patterns.add<PtrOpLowering<CastOp>, PtrOpLowering<CastIntOp>,
               PtrOpLowering<CmpOp>, PtrOpLowering<ptr::ConstantOp>,
               PtrOpLowering<FromMemRefOp>, PtrOpLowering<LoadOp>,
               PtrOpLowering<PtrAddOp>, PtrOpLowering<PtrDiffOp>,
               PtrOpLowering<StoreOp>, PtrOpLowering<ToMemRefOp>,
               PtrOpLowering<TypeOffsetOp>>(converter);
}

void ptr::registerConvertPtrToLLVMInterface(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *, PtrDialect *dialect) {
    dialect->addInterfaces<PtrToLLVMDialectInterface>();
  });
}
