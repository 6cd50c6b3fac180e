//===- PtrOpsToLLVM.cpp - Lower ptr ops to LLVM ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PtrOpsToLLVM.h"
#include "LibraryCalls.h"
#include "mlir/Analysis/DataLayoutAnalysis.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/ElementAlignment.h"
#include "mlir/Conversion/LLVMCommon/FatPointerInterface.h"
#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/LLVMCommon/PointerUtils.h"
#include "mlir/Conversion/MemRefToLLVM/AtomicUpdate.h"
#include "mlir/Conversion/PtrToLLVM/PtrToLLVM.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/StridedMetadata.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOLLVMPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr;

/// Returns true if `operand` is written to memory, rather than used as an
/// address.
static bool isStored(OpOperand &operand) {
  return isa<MaskedStoreOp, ScatterOp, StoreOp>(operand.getOwner()) &&
         operand.getOperandNumber() == 0;
}

/// Returns true if the result of `op` is read from memory.
static bool isLoad(Operation *op) {
  return isa<GatherOp, LoadOp, MaskedLoadOp>(op);
}

/// Returns the types of the pointers, and of the containers of pointers, that
/// `op` computes with or accesses memory through.
static SmallVector<Type> getAddressTypes(Operation *op) {
  SmallVector<Type> types;
  for (OpOperand &operand : op->getOpOperands())
    if (!isStored(operand) && (!isLoad(op) || operand.getOperandNumber() == 0))
      types.push_back(operand.get().getType());
  if (!isLoad(op))
    llvm::append_range(types, op->getResultTypes());
  if (auto global = dyn_cast<GlobalOp>(op))
    types.push_back(global.getType());
  llvm::erase_if(types, [](Type type) {
    return isa<BaseMemRefType>(type) ||
           !isa<PtrType>(getElementTypeOrSelf(type));
  });
  return types;
}

/// Returns true if `op` works on pointers in an LLVM address space. Those keep
/// their type, and the op is translated to LLVM IR as it is.
static bool needsNoConversion(Operation *op) {
  return !isa<AddressOfOp, AllocOp, AllocaOp, DeallocOp, GlobalOp>(op) &&
         !getAddressTypes(op).empty() &&
         llvm::all_of(op->getOperandTypes(), LLVM::isCompatibleType) &&
         llvm::all_of(op->getResultTypes(), LLVM::isCompatibleType);
}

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
      .Case<AllocOp, AllocaOp, ElementPtrOp, MemcpyOp, TypeOffsetOp>(
          [&](auto op) { types.push_back(op.getElementType()); })
      .Case([&](GlobalOp op) {
        types.append({op.getType(), op.getElementType()});
      });

  for (Type type : types) {
    // A descriptor has room for addresses only.
    if (isa<FromMemRefOp, FromPtrOp, ToMemRefOp, ToPtrOp>(op) &&
        getFatSpace(type))
      return type;
    // For these, the converter would report an error that has no location.
    auto memref = dyn_cast<MemRefType>(type);
    if (memref && (!memref.isStrided() ||
                   failed(converter.getMemRefAddressSpace(memref))))
      return type;
    Type converted = converter.convertType(type);
    if (!converted || !LLVM::isCompatibleType(converted))
      return type;
  }
  for (Type type : getAddressTypes(op))
    if (!isa<LLVM::LLVMPointerType>(
            getElementTypeOrSelf(convertToAddress(type, converter))))
      return type;
  // Only sized types can be in memory.
  if (isa<AllocOp, AllocaOp, ElementPtrOp, GlobalOp, LoadOp, MemcpyOp, StoreOp,
          TypeOffsetOp>(op))
    for (Type type : types)
      if (!LLVM::LLVMStructType::isValidElementType(
              converter.convertType(type)))
        return type;
  // Fewer types can be accessed atomically.
  Type atomic;
  llvm::TypeSwitch<Operation *>(op).Case<LoadOp, StoreOp>([&](auto access) {
    if (access.getOrdering() != AtomicOrdering::not_atomic)
      atomic = access.getValue().getType();
  });
  if (atomic && !LLVM::isTypeCompatibleWithAtomicOp(
                    converter.convertType(atomic), DataLayout::closest(op)))
    return atomic;
  // LLVM holds some floats as integers, and cannot compute in those.
  auto update = dyn_cast<AtomicRMWOp>(op);
  if (update && update.getKind() != arith::AtomicRMWKind::assign &&
      !converter.isLegal(update.getValue().getType()))
    return update.getValue().getType();
  return {};
}

/// Returns false if `op` involves a type or an attribute whose meaning only
/// another dialect knows, or metadata that it does not spell out.
static bool hasKnownForm(Operation *op) {
  if (auto constant = dyn_cast<ptr::ConstantOp>(op))
    return isa<AddressAttr, NullAttr>(constant.getValue());
  if (auto toPtr = dyn_cast<ToPtrOp>(op))
    return isa<BaseMemRefType>(toPtr.getPtr().getType());
  auto fromPtr = dyn_cast<FromPtrOp>(op);
  if (!fromPtr)
    return true;
  auto type = dyn_cast<MemRefType>(fromPtr.getType());
  return type && !fromPtr.getMetadata() && type.hasStaticShape() &&
         memref::getNumLayoutSymbols(type) == 0;
}

namespace {

/// Lowers one op, whose types are known to convert. Its pointers are plain
/// addresses here, but for one that is loaded or stored.
class Lowering {
public:
  Lowering(Operation *op, const LLVMTypeConverter &converter,
           ConversionPatternRewriter &builder)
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
    // Without a data layout, LLVM aligns no integer to more than 8 bytes.
    uint64_t needed = LLVM::getElementAlignment(element, op);
    if (op.getAlignment() || needed > 8)
      alloca.setAlignment(std::max(op.getAlignment().value_or(1), needed));
    return alloca;
  }

  Value lower(AssumeAlignmentOp op, AssumeAlignmentOp::Adaptor operands) {
    Value isTrue = create<LLVM::ConstantOp>(builder.getBoolAttr(true));
    Value alignment = create<LLVM::ConstantOp>(op.getAlignmentAttr());
    create<LLVM::AssumeOp>(isTrue, LLVM::AssumeAlignTag(), operands.getPtr(),
                           alignment);
    return operands.getPtr();
  }

  Value lower(AtomicRMWOp op, AtomicRMWOp::Adaptor operands) {
    return LLVM::createAtomicUpdate(builder, op, op.getKind(),
                                    operands.getPtr(), operands.getValue());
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
    APInt value = address.getValue();
    value = value.zextOrTrunc(std::max(64u, value.getActiveBits()));
    Value number = create<LLVM::ConstantOp>(
        builder.getIntegerType(value.getBitWidth()), value);
    return create<LLVM::IntToPtrOp>(resultType, number);
  }

  Value lower(DeallocOp op, DeallocOp::Adaptor operands) {
    Type address = LLVM::LLVMPointerType::get(op.getContext());
    callLibrary(op, castAddress(operands.getPtr(), address));
    return {};
  }

  Value lower(ElementPtrOp op, ElementPtrOp::Adaptor operands) {
    LLVM::GEPNoWrapFlags flags =
        *LLVM::symbolizeGEPNoWrapFlags(stringifyEnum(op.getFlags()));
    if (op.hasNoUnsignedWrap())
      flags = flags | LLVM::GEPNoWrapFlags::nuw;
    return create<LLVM::GEPOp>(resultType,
                               converter.convertType(op.getElementType()),
                               operands.getBase(), operands.getIndex(), flags);
  }

  Value lower(FromMemRefOp op, FromMemRefOp::Adaptor operands) {
    return getPointer(op.getMemref().getType(), operands.getMemref(),
                      op.getKind());
  }

  Value lower(FromPtrOp op, FromPtrOp::Adaptor operands) {
    return createDescriptor(cast<MemRefType>(op.getType()), operands.getPtr(),
                            operands.getPtr(), /*metadata=*/{});
  }

  Value lower(GatherOp op, GatherOp::Adaptor operands) {
    return create<LLVM::masked_gather>(
        resultType, operands.getPtrs(), operands.getMask(),
        operands.getPassthrough(), getMaskedAlignment(op));
  }

  Value lower(GlobalOp op, GlobalOp::Adaptor) {
    Type element = converter.convertType(op.getElementType());
    Type type = LLVM::LLVMArrayType::get(element, op.getCount());
    auto address =
        cast<LLVM::LLVMPointerType>(convertToAddress(op.getType(), converter));
    uint64_t alignment = op.getAlignment().value_or(0);
    if (alignment != 0)
      alignment = std::max(alignment, LLVM::getElementAlignment(element, op));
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
    load.setInvariant(op.getInvariant());
    return load;
  }

  Value lower(MaskedLoadOp op, MaskedLoadOp::Adaptor operands) {
    return create<LLVM::MaskedLoadOp>(
        resultType, operands.getPtr(), operands.getMask(),
        operands.getPassthrough(), getMaskedAlignment(op));
  }

  Value lower(MaskedStoreOp op, MaskedStoreOp::Adaptor operands) {
    create<LLVM::MaskedStoreOp>(operands.getValue(), operands.getPtr(),
                                operands.getMask(), getMaskedAlignment(op));
    return {};
  }

  Value lower(MemcpyOp op, MemcpyOp::Adaptor operands) {
    // The number of bytes may not fit a narrow index.
    Type element = converter.convertType(op.getElementType());
    Value bytes =
        getArraySize(element, operands.getCount(),
                     builder.getIntegerType(converter.getPointerBitwidth()));
    auto copy =
        create<LLVM::MemcpyOp>(operands.getTarget(), operands.getSource(),
                               bytes, /*isVolatile=*/false);
    // The target may align a pointer or a vector less than MLIR's default does.
    Type scalar = getElementTypeOrSelf(element);
    if (!scalar.isIntOrFloat())
      return {};
    Attribute aligned = builder.getDictionaryAttr(builder.getNamedAttr(
        LLVM::LLVMDialect::getAlignAttrName(),
        builder.getI64IntegerAttr(
            DataLayout::closest(op).getTypeABIAlignment(scalar))));
    copy.setArgAttrsAttr(builder.getArrayAttr(
        {aligned, aligned, builder.getDictionaryAttr({})}));
    return {};
  }

  Value lower(PtrAddOp op, PtrAddOp::Adaptor operands) {
    // The flags have the names of LLVM's.
    return create<LLVM::GEPOp>(
        resultType, builder.getI8Type(), operands.getBase(),
        operands.getOffset(),
        *LLVM::symbolizeGEPNoWrapFlags(stringifyEnum(op.getFlags())));
  }

  Value lower(PtrDiffOp, PtrDiffOp::Adaptor operands) {
    Value lhs = create<LLVM::PtrToIntOp>(resultType, operands.getLhs());
    Value rhs = create<LLVM::PtrToIntOp>(resultType, operands.getRhs());
    return create<LLVM::SubOp>(lhs, rhs);
  }

  Value lower(ScatterOp op, ScatterOp::Adaptor operands) {
    create<LLVM::masked_scatter>(operands.getValue(), operands.getPtrs(),
                                 operands.getMask(), getMaskedAlignment(op));
    return {};
  }

  Value lower(StoreOp op, StoreOp::Adaptor operands) {
    copyAccessAttributes(
        op, create<LLVM::StoreOp>(operands.getValue(), operands.getPtr()));
    return {};
  }

  Value lower(ToMemRefOp op, ToMemRefOp::Adaptor operands) {
    Value aligned = operands.getPtr();
    Value allocated = op.getAllocated() ? operands.getAllocated() : aligned;
    return createDescriptor(
        op.getType(), allocated, aligned,
        operands.getOperands().slice(1, op.getMetadataOperands().size()));
  }

  Value lower(ToPtrOp op, ToPtrOp::Adaptor operands) {
    return getPointer(cast<BaseMemRefType>(op.getPtr().getType()),
                      operands.getPtr(), PointerKind::aligned);
  }

  Value lower(TypeOffsetOp op, TypeOffsetOp::Adaptor) {
    return getArraySize(converter.convertType(op.getElementType()), 1,
                        resultType);
  }

private:
  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  /// Returns the pointer of `kind` in `memref`, a descriptor of `type`.
  Value getPointer(BaseMemRefType type, Value memref, PointerKind kind) {
    if (auto ranked = dyn_cast<MemRefType>(type)) {
      MemRefDescriptor descriptor(memref);
      if (kind == PointerKind::allocated)
        return descriptor.allocatedPtr(builder, loc);
      if (kind == PointerKind::aligned)
        return descriptor.alignedPtr(builder, loc);
      return descriptor.bufferPtr(builder, loc, converter, ranked);
    }

    using Unranked = UnrankedMemRefDescriptor;
    Value ranked = Unranked(memref).memRefDescPtr(builder, loc);
    auto pointerType = cast<LLVM::LLVMPointerType>(resultType);
    if (kind == PointerKind::allocated)
      return Unranked::allocatedPtr(builder, loc, ranked, pointerType);
    Value aligned =
        Unranked::alignedPtr(builder, loc, converter, ranked, pointerType);
    if (kind == PointerKind::aligned)
      return aligned;
    Value offset =
        Unranked::offset(builder, loc, converter, ranked, pointerType);
    return create<LLVM::GEPOp>(resultType,
                               converter.convertType(type.getElementType()),
                               aligned, offset);
  }

  Value createDescriptor(MemRefType type, Value allocated, Value aligned,
                         ValueRange metadata) {
    return LLVM::createMemRefDescriptor(
        builder, loc, converter, type, allocated, aligned,
        *memref::getStridedMetadataMap(type), metadata);
  }

  /// A masked access that states no alignment has none.
  template <typename OpTy>
  IntegerAttr getMaskedAlignment(OpTy op) {
    return builder.getI32IntegerAttr(
        std::min<int64_t>(op.getAlignment().value_or(1), 1 << 30));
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
    LLVM::LLVMFuncOp function = *LLVM::lookupOrCreateFn(
        builder, op->getParentWithTrait<OpTrait::SymbolTable>(), name,
        type.getParams(), type.getReturnType());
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
    to.setInvariantGroup(from.getInvariantGroup());
    to.setOrdering(
        *LLVM::symbolizeAtomicOrdering(stringifyEnum(from.getOrdering())));
    to.setSyncscopeAttr(from.getSyncscopeAttr());
    to.setVolatile_(from.getVolatile_());
    to.setNontemporal(from.getNontemporal());
  }

  const LLVMTypeConverter &converter;
  ConversionPatternRewriter &builder;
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
    if (!hasKnownForm(op))
      return rewriter.notifyMatchFailure(op, "another dialect must lower it");

    if (findClashingSymbol(op, converter))
      return rewriter.notifyMatchFailure(op, "the callee's name is taken");

    Location loc = op.getLoc();
    SmallVector<Value> addresses = operands.getOperands();
    for (auto [index, address] : llvm::enumerate(addresses)) {
      auto space = getFatSpace(op->getOperand(index).getType());
      if (!space || isStored(op->getOpOperand(index)))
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
    if (space &&
        isa<AssumeAlignmentOp, ElementPtrOp, PtrAddOp>(op.getOperation()))
      result =
          space.movePointer(rewriter, loc, operands.getOperands()[0], result);
    else if (space && !isLoad(op))
      result = space.createPointer(rewriter, loc, result);
    rewriter.replaceOp(op, result);
    return success();
  }
};

/// This op returns each of its operands.
template <>
struct PtrOpLowering<AssumeDistinctOp>
    : public ConvertOpToLLVMPattern<AssumeDistinctOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(AssumeDistinctOp op, OpAdaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    if (findUnconvertibleType(op, *getTypeConverter()))
      return rewriter.notifyMatchFailure(op, "a type is not convertible");
    Location loc = op.getLoc();
    SmallVector<Value> addresses = operands.getPointers();
    for (auto [type, address] : llvm::zip(op->getOperandTypes(), addresses))
      if (auto space = getFatSpace(type))
        address = space.getAddress(rewriter, loc, address);
    Value isTrue =
        LLVM::ConstantOp::create(rewriter, loc, rewriter.getBoolAttr(true));
    for (auto [first, second] : op.getSeparatePairs())
      LLVM::AssumeOp::create(rewriter, loc, isTrue,
                             LLVM::AssumeSeparateStorageTag(), addresses[first],
                             addresses[second]);
    rewriter.replaceOp(op, operands.getPointers());
    return success();
  }
};

/// This op has two results.
template <>
struct PtrOpLowering<CmpXchgOp> : public ConvertOpToLLVMPattern<CmpXchgOp> {
  using ConvertOpToLLVMPattern::ConvertOpToLLVMPattern;

  LogicalResult
  matchAndRewrite(CmpXchgOp op, OpAdaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    if (findUnconvertibleType(op, *getTypeConverter()))
      return rewriter.notifyMatchFailure(op, "a type is not convertible");
    Location loc = op.getLoc();
    Value address = operands.getPtr();
    if (auto space = getFatSpace(op.getPtr().getType()))
      address = space.getAddress(rewriter, loc, address);
    Value pair = LLVM::AtomicCmpXchgOp::create(
        rewriter, loc, address, operands.getExpected(), operands.getDesired(),
        LLVM::AtomicOrdering::acq_rel, LLVM::AtomicOrdering::monotonic);
    Value old = LLVM::ExtractValueOp::create(rewriter, loc, pair, 0);
    Value exchanged = LLVM::ExtractValueOp::create(rewriter, loc, pair, 1);
    rewriter.replaceOp(op, ValueRange{old, exchanged});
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

    RewritePatternSet patterns(context);
    populatePtrToLLVMConversionPatterns(converter, patterns);

    WalkResult checked = getOperation()->walk([&](Operation *op) {
      if (!isa_and_present<PtrDialect>(op->getDialect()) ||
          needsNoConversion(op))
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

    LLVMConversionTarget target(*context);
    target.addDynamicallyLegalDialect<PtrDialect>(needsNoConversion);
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};

} // namespace

template <typename... OpTys>
static void addLowerings(const LLVMTypeConverter &converter,
                         RewritePatternSet &patterns) {
  patterns.add<PtrOpLowering<OpTys>...>(converter);
}

void ptr::populateOpLoweringPatterns(const LLVMTypeConverter &converter,
                                     RewritePatternSet &patterns) {
  addLowerings<AddressOfOp, AllocOp, AllocaOp, CastOp, CastIntOp, CmpOp,
               ptr::ConstantOp, DeallocOp, FromMemRefOp, FromPtrOp, GatherOp,
               GlobalOp, LoadOp, MaskedLoadOp, MaskedStoreOp, PtrAddOp,
               PtrDiffOp, ScatterOp, StoreOp, ToMemRefOp, ToPtrOp,
               TypeOffsetOp>(converter, patterns);
  addLowerings<AssumeAlignmentOp, AssumeDistinctOp, AtomicRMWOp, CmpXchgOp,
               ElementPtrOp, MemcpyOp>(converter, patterns);
}
