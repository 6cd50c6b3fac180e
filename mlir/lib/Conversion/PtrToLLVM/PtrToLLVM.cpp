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
#include "mlir/Conversion/LLVMCommon/FatPointerInterface.h"
#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/LLVMCommon/PointerUtils.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOLLVMPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr;

/// The alignment that `malloc` gives on every target.
static constexpr uint64_t kMallocAlignment = 8;

/// Returns the memory space of `type` if that is a fat pointer.
static LLVM::FatPointerAttrInterface getFatSpace(Type type) {
  auto pointer = dyn_cast<PtrType>(type);
  return dyn_cast_if_present<LLVM::FatPointerAttrInterface>(
      pointer ? pointer.getMemorySpace() : nullptr);
}

/// Returns the LLVM type of the address in a pointer of `type`, and that of any
/// other value.
static Type convertToAddress(Type type, const LLVMTypeConverter &converter) {
  if (LLVM::FatPointerAttrInterface space = getFatSpace(type))
    return LLVM::LLVMPointerType::get(type.getContext(),
                                      space.getAddressSpace());
  return converter.convertType(type);
}

/// Returns a type that `op` needs and `converter` cannot convert, if any.
static Type findUnconvertibleType(Operation *op,
                                  const LLVMTypeConverter &converter) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  llvm::TypeSwitch<Operation *>(op)
      .Case<AllocOp, AllocaOp, TypeOffsetOp>(
          [&](auto op) { types.push_back(op.getElementType()); })
      .Case([&](GlobalOp op) {
        types.append({op.getType(), op.getElementType()});
      });

  for (Type type : types) {
    // A descriptor has room for addresses only.
    if (isa<FromMemRefOp, ToMemRefOp>(op) && getFatSpace(type))
      return type;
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
  if (isa<AllocOp, AllocaOp, GlobalOp, LoadOp, StoreOp, TypeOffsetOp>(op))
    for (Type type : types)
      if (!LLVM::LLVMStructType::isValidElementType(
              converter.convertType(type)))
        return type;
  return {};
}

static uint64_t getHeapAlignment(AllocOp op,
                                 const LLVMTypeConverter &converter) {
  Type element = converter.convertType(op.getElementType());
  return std::max(op.getAlignment().value_or(1),
                  DataLayout::closest(op).getTypeABIAlignment(element));
}

/// Returns the name and the type of the function of the C library that `op`
/// calls. It is a `ptr.alloc` or a `ptr.dealloc`, whose types convert.
static std::pair<StringRef, LLVM::LLVMFunctionType>
getLibraryFunction(Operation *op, const LLVMTypeConverter &converter) {
  Type address = LLVM::LLVMPointerType::get(op->getContext());
  Type index = converter.getIndexType();
  if (isa<DeallocOp>(op)) {
    Type none = LLVM::LLVMVoidType::get(op->getContext());
    return {"free", LLVM::LLVMFunctionType::get(none, address)};
  }
  if (getHeapAlignment(cast<AllocOp>(op), converter) <= kMallocAlignment)
    return {"malloc", LLVM::LLVMFunctionType::get(address, index)};
  return {"aligned_alloc",
          LLVM::LLVMFunctionType::get(address, {index, index})};
}

/// Returns the symbol that has the name of a library function that `op` calls,
/// if it is something else. `symbols` is an optional cache.
static Operation *findClashingSymbol(Operation *op,
                                     const LLVMTypeConverter &converter,
                                     SymbolTableCollection *symbols = nullptr) {
  if (!isa<AllocOp, DeallocOp>(op))
    return nullptr;
  auto [name, type] = getLibraryFunction(op, converter);
  StringAttr nameAttr = StringAttr::get(op->getContext(), name);
  Operation *symbol = symbols
                          ? symbols->lookupNearestSymbolFrom(op, nameAttr)
                          : SymbolTable::lookupNearestSymbolFrom(op, nameAttr);
  auto function = dyn_cast_or_null<LLVM::LLVMFuncOp>(symbol);
  return function && function.getFunctionType() == type ? nullptr : symbol;
}

/// Emits an error if an op in `root` cannot call its library function.
static LogicalResult verifyLibraryCalls(Operation *root,
                                        const LLVMTypeConverter &converter) {
  SymbolTableCollection symbols;
  WalkResult result = root->walk([&](Operation *op) {
    Operation *symbol = findClashingSymbol(op, converter, &symbols);
    if (!symbol)
      return WalkResult::advance();
    auto [name, type] = getLibraryFunction(op, converter);
    InFlightDiagnostic error = op->emitOpError("cannot be converted: @")
                               << name << " must be an llvm.func of type "
                               << type;
    error.attachNote(symbol->getLoc())
        << "rename this symbol, or convert it first if it is that function";
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

namespace {

/// Lowers one op, whose types are known to convert. Its pointers are plain
/// addresses here, but for one that is loaded or stored.
class Lowering {
public:
  Lowering(Operation *op, const LLVMTypeConverter &converter,
           OpBuilder &builder)
      : converter(converter), builder(builder), loc(op->getLoc()) {
    if (op->getNumResults() != 0)
      resultType = convertToAddress(op->getResult(0).getType(), converter);
  }

  // Each returns the value that replaces the result, if there is one.

  Value lower(AddressOfOp op, AddressOfOp::Adaptor) {
    return create<LLVM::AddressOfOp>(resultType, op.getName());
  }

  Value lower(AllocOp op, AllocOp::Adaptor operands) {
    Type element = converter.convertType(op.getElementType());
    Type index = converter.getIndexType();
    Value bytes = getArraySize(element, operands.getCount(), index);
    uint64_t alignment = getHeapAlignment(op, converter);
    if (alignment <= kMallocAlignment)
      return castAddress(callLibrary(op, bytes), resultType);

    // aligned_alloc takes a multiple of the alignment.
    auto constant = [&](uint64_t value) -> Value {
      return create<LLVM::ConstantOp>(index, static_cast<int64_t>(value));
    };
    bytes = create<LLVM::AddOp>(bytes, constant(alignment - 1));
    bytes = create<LLVM::AndOp>(bytes, constant(-alignment));
    return castAddress(callLibrary(op, ValueRange{constant(alignment), bytes}),
                       resultType);
  }

  Value lower(AllocaOp op, AllocaOp::Adaptor operands) {
    Type element = converter.convertType(op.getElementType());
    auto alloca =
        create<LLVM::AllocaOp>(resultType, element, operands.getCount());
    if (std::optional<uint64_t> alignment = op.getAlignment())
      alloca.setAlignment(std::max(
          *alignment, DataLayout::closest(op).getTypeABIAlignment(element)));
    return alloca;
  }

  Value lower(CastOp, CastOp::Adaptor operands) {
    return castAddress(operands.getSource(), resultType);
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

  Value lower(DeallocOp op, DeallocOp::Adaptor operands) {
    Type address = LLVM::LLVMPointerType::get(op.getContext());
    callLibrary(op, castAddress(operands.getPtr(), address));
    return {};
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

  Value lower(GlobalOp op, GlobalOp::Adaptor) {
    Type element = converter.convertType(op.getElementType());
    Type type = LLVM::LLVMArrayType::get(element, op.getCount());
    auto address =
        cast<LLVM::LLVMPointerType>(convertToAddress(op.getType(), converter));
    uint64_t alignment = op.getAlignment().value_or(0);
    if (alignment != 0)
      alignment = std::max(
          alignment, DataLayout::closest(op).getTypeABIAlignment(element));
    Attribute value = op.getCount() ? op.getInitialValueAttr() : Attribute();
    auto global = create<LLVM::GlobalOp>(
        type, op.getConstant(),
        op.isPublic() || op.getExternal() ? LLVM::Linkage::External
                                          : LLVM::Linkage::Private,
        op.getSymName(), value, alignment, address.getAddressSpace());
    if (!value && !op.getExternal()) {
      OpBuilder::InsertionGuard guard(builder);
      builder.createBlock(&global.getInitializerRegion());
      create<LLVM::ReturnOp>(create<LLVM::UndefOp>(type));
    }
    return {};
  }

  Value lower(LoadOp op, LoadOp::Adaptor operands) {
    auto load = create<LLVM::LoadOp>(converter.convertType(op.getType()),
                                     operands.getPtr());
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
    return getArraySize(converter.convertType(op.getElementType()), 1,
                        resultType);
  }

private:
  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return builder.create<OpTy>(loc, std::forward<Args>(args)...);
  }

  /// Returns the size of `count` elements as an integer of `type`. It is the
  /// end of an array at address 0.
  Value getArraySize(Type element, LLVM::GEPArg count, Type type) {
    Type pointerType = LLVM::LLVMPointerType::get(builder.getContext());
    Value end =
        create<LLVM::GEPOp>(pointerType, element,
                            create<LLVM::ZeroOp>(pointerType), ArrayRef(count));
    return create<LLVM::PtrToIntOp>(type, end);
  }

  /// Calls the library function of `op`, and returns its result, if any.
  Value callLibrary(Operation *op, ValueRange arguments) {
    auto [name, type] = getLibraryFunction(op, converter);
    LLVM::LLVMFuncOp function =
        LLVM::lookupOrCreateFn(op->getParentWithTrait<OpTrait::SymbolTable>(),
                               name, type.getParams(), type.getReturnType());
    return create<LLVM::CallOp>(function, arguments).getResult();
  }

  Value castAddress(Value address, Type type) {
    // Two memory spaces can have the same number.
    if (address.getType() == type)
      return address;
    return create<LLVM::AddrSpaceCastOp>(type, address);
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

    if (findClashingSymbol(op, converter))
      return rewriter.notifyMatchFailure(op, "the callee's name is taken");

    Location loc = op.getLoc();
    SmallVector<Value> addresses = operands.getOperands();
    for (auto [index, address] : llvm::enumerate(addresses)) {
      auto space = getFatSpace(op->getOperand(index).getType());
      if (!space || (isa<StoreOp>(op.getOperation()) && index == 0))
        continue;
      address = isa<DeallocOp>(op.getOperation())
                    ? space.getAllocatedAddress(rewriter, loc, address)
                    : space.getAddress(rewriter, loc, address);
    }

    Value result = Lowering(op, converter, rewriter)
                       .lower(op, typename OpTy::Adaptor(addresses, op));
    if (!result) {
      rewriter.eraseOp(op);
      return success();
    }
    auto space = getFatSpace(op->getResult(0).getType());
    if (space && isa<PtrAddOp>(op.getOperation()))
      result =
          space.movePointer(rewriter, loc, operands.getOperands()[0], result);
    else if (space && !isa<LoadOp>(op.getOperation()))
      result = space.createPointer(rewriter, loc, result);
    rewriter.replaceOp(op, result);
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
      if (llvm::any_of(op->getOperandTypes(), getFatSpace) ||
          llvm::any_of(op->getResultTypes(), getFatSpace))
        error.attachNote() << "a memref descriptor cannot hold a fat pointer";
      else if (isa<BaseMemRefType, PtrType>(type))
        error.attachNote() << "a layout must be strided, and a memory space "
                              "that is not an integer needs the conversion "
                              "for its target, such as -convert-gpu-to-nvvm";
      return WalkResult::interrupt();
    });
    if (checked.wasInterrupted())
      return signalPassFailure();

    if (failed(verifyLibraryCalls(getOperation(), converter)))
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
  patterns.add<PtrOpLowering<AddressOfOp>, PtrOpLowering<AllocOp>,
               PtrOpLowering<AllocaOp>, PtrOpLowering<CastOp>,
               PtrOpLowering<CastIntOp>, PtrOpLowering<CmpOp>,
               PtrOpLowering<ptr::ConstantOp>, PtrOpLowering<DeallocOp>,
               PtrOpLowering<FromMemRefOp>, PtrOpLowering<GlobalOp>,
               PtrOpLowering<LoadOp>, PtrOpLowering<PtrAddOp>,
               PtrOpLowering<PtrDiffOp>, PtrOpLowering<StoreOp>,
               PtrOpLowering<ToMemRefOp>, PtrOpLowering<TypeOffsetOp>>(
      converter);
}

void ptr::registerConvertPtrToLLVMInterface(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *, PtrDialect *dialect) {
    dialect->addInterfaces<PtrToLLVMDialectInterface>();
  });
}
