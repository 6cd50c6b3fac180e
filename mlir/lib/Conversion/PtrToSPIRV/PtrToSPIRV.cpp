//===- PtrToSPIRV.cpp - Ptr to SPIR-V conversion --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToSPIRV/PtrToSPIRV.h"

#include "mlir/Conversion/MemRefToSPIRV/MemRefToSPIRV.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/Transforms/SPIRVConversion.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOSPIRVPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr;
using spirv::Capability;
using spirv::StorageClass;

static std::optional<StorageClass> getStorageClass(Type type) {
  Attribute space = cast<PtrType>(type).getMemorySpace();
  if (auto storage = dyn_cast_if_present<spirv::StorageClassAttr>(space))
    return storage.getValue();
  if (isa_and_present<GenericSpaceAttr>(space))
    return StorageClass::CrossWorkgroup;
  if (auto gpuSpace = dyn_cast_if_present<gpu::AddressSpaceAttr>(space)) {
    switch (gpuSpace.getValue()) {
    case gpu::AddressSpace::Global:
      return StorageClass::CrossWorkgroup;
    case gpu::AddressSpace::Workgroup:
      return StorageClass::Workgroup;
    case gpu::AddressSpace::Private:
      return StorageClass::Function;
    }
  }
  if (auto number = dyn_cast_if_present<IntegerAttr>(space);
      number && number.getType().isUnsignedInteger())
    return std::nullopt;
  return spirv::mapMemorySpaceToOpenCLStorageClass(space);
}

/// Returns the size of `type` in memory, or 0 if the target cannot store it as
/// it is. The converter would emulate such a type with a wider one.
static uint64_t getSize(Type type, const SPIRVTypeConverter &converter) {
  if (isa<PtrType>(type) && !getStorageClass(type))
    return 0;
  if (isa<IndexType, PtrType>(type))
    return converter.getIndexTypeBitwidth() / 8;
  if (converter.convertType(type) != type)
    return 0;
  if (auto vector = dyn_cast<VectorType>(type))
    return llvm::PowerOf2Ceil(vector.getNumElements()) *
           getSize(vector.getElementType(), converter);
  return isa<spirv::ScalarType>(type) ? type.getIntOrFloatBitWidth() / 8 : 0;
}

//===----------------------------------------------------------------------===//
// What can be converted
//===----------------------------------------------------------------------===//

static InFlightDiagnostic refuse(Operation *op) {
  return op->emitOpError("cannot be converted to SPIR-V: ");
}

static LogicalResult verifyPointer(Operation *op, PtrType type,
                                   const SPIRVTypeConverter &converter) {
  std::optional<StorageClass> storage = getStorageClass(type);
  if (!storage)
    return refuse(op) << type << " has no storage class";
  SmallVector<Capability> needed = {Capability::Addresses, Capability::Kernel,
                                    Capability::Int8};
  if (converter.getIndexTypeBitwidth() == 64)
    needed.push_back(Capability::Int64);
  if (storage == StorageClass::Generic)
    needed.push_back(Capability::GenericPointer);
  for (Capability capability : needed)
    if (!converter.allows(capability))
      return refuse(op) << type << " needs the capability "
                        << spirv::stringifyCapability(capability)
                        << ", which spirv.target_env lacks";
  return success();
}

static bool isCastToGeneric(Type from, Type to) {
  return getStorageClass(to) == StorageClass::Generic &&
         llvm::is_contained({StorageClass::CrossWorkgroup,
                             StorageClass::Function, StorageClass::Workgroup},
                            *getStorageClass(from));
}

static LogicalResult verifyPtrOp(Operation *op,
                                 const SPIRVTypeConverter &converter) {
  auto verifyElement = [&](Type type, uint64_t alignment = 1) -> LogicalResult {
    uint64_t size = getSize(type, converter);
    if (size == 0)
      return refuse(op) << "the target cannot store " << type;
    if (alignment > size)
      return refuse(op) << "an array is only as aligned as its elements";
    return success();
  };
  auto verifyAccess = [&](auto access) -> LogicalResult {
    if (access.getOrdering() != AtomicOrdering::not_atomic)
      return refuse(op) << "it is atomic";
    return verifyElement(access.getValue().getType());
  };
  return llvm::TypeSwitch<Operation *, LogicalResult>(op)
      .Case<AddressOfOp, CastIntOp, CmpOp, PtrAddOp, PtrDiffOp>(
          [](Operation *) { return success(); })
      .Case<AllocOp, DeallocOp>(
          [](Operation *op) { return refuse(op) << "there is no heap"; })
      .Case<FromMemRefOp, FromPtrOp, GetMetadataOp, ToMemRefOp, ToPtrOp>(
          [](Operation *op) {
            return refuse(op)
                   << "a memref is left. -ptr-calling-convention and "
                      "-convert-memref-to-ptr remove all but those of "
                      "attributions and of ops such as atomics";
          })
      .Case([&](AllocaOp op) -> LogicalResult {
        if (getStorageClass(op.getType()) != StorageClass::Function)
          return refuse(op) << "the stack is in #gpu.address_space<private>";
        if (!llvm::isUInt<32>(getConstantIntValue(op.getCount()).value_or(-1)))
          return refuse(op) << "the count must be a 32-bit constant";
        return verifyElement(op.getElementType(),
                             op.getAlignment().value_or(1));
      })
      .Case([&](CastOp op) -> LogicalResult {
        Type from = op.getSource().getType(), to = op.getType();
        if (getStorageClass(from) == getStorageClass(to) ||
            isCastToGeneric(from, to) || isCastToGeneric(to, from))
          return success();
        return refuse(op) << "a cast must be to or from the generic space";
      })
      .Case([&](ptr::ConstantOp op) -> LogicalResult {
        if (isa<AddressAttr, NullAttr>(op.getValue()))
          return success();
        return refuse(op) << "its value is neither null nor an address";
      })
      .Case([&](GlobalOp op) -> LogicalResult {
        if (op.getInitialValue() || op.getExternal() ||
            !llvm::isUInt<32>(op.getCount()) ||
            !llvm::is_contained(
                {StorageClass::CrossWorkgroup, StorageClass::Workgroup},
                *getStorageClass(op.getType())))
          return refuse(op)
                 << "a global must be defined, with no initial value "
                    "and under 2^32 elements, in global or workgroup memory";
        return verifyElement(op.getElementType(),
                             op.getAlignment().value_or(1));
      })
      .Case([&](LoadOp op) { return verifyAccess(op); })
      .Case([&](StoreOp op) -> LogicalResult {
        if (getStorageClass(op.getPtr().getType()) ==
            StorageClass::UniformConstant)
          return refuse(op) << "the storage class is read-only";
        return verifyAccess(op);
      })
      .Case([&](TypeOffsetOp op) { return verifyElement(op.getElementType()); })
      .Default(
          [](Operation *op) { return refuse(op) << "it has no equivalent"; });
}

static LogicalResult verifyOp(Operation *op,
                              const SPIRVTypeConverter &converter) {
  bool isPtrOp = isa_and_present<PtrDialect>(op->getDialect());
  SmallVector<Type> types(op->getResultTypes());
  llvm::append_range(types, op->getOperandTypes());
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    llvm::append_range(types, function.getArgumentTypes());
  if (auto global = dyn_cast<GlobalOp>(op))
    types.push_back(global.getType());
  for (Type type : types) {
    if (isa<VectorType, TensorType>(type) &&
        isa<PtrType>(cast<ShapedType>(type).getElementType()))
      return refuse(op) << "the target has no " << type;
    if (auto pointer = dyn_cast<PtrType>(type))
      if (failed(verifyPointer(op, pointer, converter)))
        return failure();
    if (isa<CastIntOp, PtrAddOp, PtrDiffOp, TypeOffsetOp>(op) &&
        getSize(type, converter) == 0)
      return refuse(op) << "the target has no " << type;
  }
  return isPtrOp ? verifyPtrOp(op, converter) : success();
}

LogicalResult ptr::prepareForSPIRV(Operation *root,
                                   const SPIRVTypeConverter &converter) {
  if (root->walk<WalkOrder::PreOrder>([&](Operation *op) {
            return WalkResult(verifyOp(op, converter));
          })
          .wasInterrupted())
    return failure();

  AttrTypeReplacer replacer;
  replacer.addReplacement([](PtrType type) {
    std::optional<StorageClass> storage = getStorageClass(type);
    MLIRContext *context = type.getContext();
    return storage
               ? PtrType::get(context,
                              spirv::StorageClassAttr::get(context, *storage))
               : type;
  });
  replacer.recursivelyReplaceElementsIn(root, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return success();
}

//===----------------------------------------------------------------------===//
// Patterns
//===----------------------------------------------------------------------===//

namespace {
/// Lowers one op, which `prepareForSPIRV` has accepted.
class Lowering {
public:
  Lowering(Operation *op, const SPIRVTypeConverter &converter,
           OpBuilder &builder)
      : converter(converter), builder(builder), loc(op->getLoc()) {
    if (op->getNumResults() != 0)
      resultType = converter.convertType(op->getResult(0).getType());
  }

  // Each returns the value that replaces the result, if there is one.

  Value lower(AddressOfOp op, AddressOfOp::Adaptor) {
    // The global may have been converted already.
    Operation *symbol =
        SymbolTable::lookupNearestSymbolFrom(op, op.getNameAttr());
    auto global = dyn_cast<GlobalOp>(symbol);
    Type type = global ? getArrayPointer(global.getElementType(),
                                         global.getCount(), global.getType())
                       : cast<spirv::GlobalVariableOp>(symbol).getType();
    return bitcast(create<spirv::AddressOfOp>(type, op.getName()), resultType);
  }

  Value lower(AllocaOp op, AllocaOp::Adaptor) {
    Type type = getArrayPointer(
        op.getElementType(), *getConstantIntValue(op.getCount()), op.getType());
    return bitcast(create<spirv::VariableOp>(type, StorageClass::Function,
                                             /*initializer=*/Value()),
                   resultType);
  }

  Value lower(CastOp op, CastOp::Adaptor operands) {
    if (operands.getSource().getType() == resultType)
      return operands.getSource();
    if (getStorageClass(op.getType()) == StorageClass::Generic)
      return create<spirv::PtrCastToGenericOp>(resultType,
                                               operands.getSource());
    return create<spirv::GenericCastToPtrOp>(resultType, operands.getSource());
  }

  Value lower(CastIntOp op, CastIntOp::Adaptor operands) {
    if (isa<PtrType>(op.getType()))
      return create<spirv::ConvertUToPtrOp>(resultType, operands.getSource());
    return create<spirv::ConvertPtrToUOp>(resultType, operands.getSource());
  }

  Value lower(CmpOp op, CmpOp::Adaptor operands) {
    Type type = converter.getIndexType();
    Value lhs = create<spirv::ConvertPtrToUOp>(type, operands.getLhs());
    Value rhs = create<spirv::ConvertPtrToUOp>(type, operands.getRhs());
    switch (op.getPredicate()) {
    case CmpPredicate::eq:
      return create<spirv::IEqualOp>(lhs, rhs);
    case CmpPredicate::ne:
      return create<spirv::INotEqualOp>(lhs, rhs);
    case CmpPredicate::ult:
      return create<spirv::ULessThanOp>(lhs, rhs);
    case CmpPredicate::ule:
      return create<spirv::ULessThanEqualOp>(lhs, rhs);
    case CmpPredicate::ugt:
      return create<spirv::UGreaterThanOp>(lhs, rhs);
    case CmpPredicate::uge:
      return create<spirv::UGreaterThanEqualOp>(lhs, rhs);
    }
    llvm_unreachable("unknown predicate");
  }

  Value lower(ptr::ConstantOp op, ptr::ConstantOp::Adaptor) {
    Type type = converter.getIndexType();
    uint64_t number = 0;
    if (auto address = dyn_cast<AddressAttr>(op.getValue()))
      number = address.getValue()
                   .zextOrTrunc(converter.getIndexTypeBitwidth())
                   .getZExtValue();
    return create<spirv::ConvertUToPtrOp>(resultType, constant(type, number));
  }

  Value lower(GlobalOp op, GlobalOp::Adaptor) {
    create<spirv::GlobalVariableOp>(
        getArrayPointer(op.getElementType(), op.getCount(), op.getType()),
        op.getSymName(), /*initializer=*/FlatSymbolRefAttr());
    return {};
  }

  Value lower(LoadOp op, LoadOp::Adaptor operands) {
    auto load = create<spirv::LoadOp>(pointTo(resultType, operands.getPtr()));
    copyAccessAttributes(op, load);
    return load;
  }

  Value lower(PtrAddOp, PtrAddOp::Adaptor operands) {
    return create<spirv::PtrAccessChainOp>(operands.getBase(),
                                           operands.getOffset(), ValueRange());
  }

  Value lower(PtrDiffOp, PtrDiffOp::Adaptor operands) {
    Value lhs = create<spirv::ConvertPtrToUOp>(resultType, operands.getLhs());
    Value rhs = create<spirv::ConvertPtrToUOp>(resultType, operands.getRhs());
    return create<spirv::ISubOp>(lhs, rhs);
  }

  Value lower(StoreOp op, StoreOp::Adaptor operands) {
    Value value = operands.getValue();
    copyAccessAttributes(
        op, create<spirv::StoreOp>(pointTo(value.getType(), operands.getPtr()),
                                   value));
    return {};
  }

  Value lower(TypeOffsetOp op, TypeOffsetOp::Adaptor) {
    return constant(resultType, getSize(op.getElementType(), converter));
  }

private:
  template <typename OpTy, typename... Args>
  OpTy create(Args &&...args) {
    return OpTy::create(builder, loc, std::forward<Args>(args)...);
  }

  Value constant(Type type, uint64_t value) {
    return create<spirv::ConstantOp>(type, builder.getIntegerAttr(type, value));
  }

  Value bitcast(Value pointer, Type type) {
    if (pointer.getType() == type)
      return pointer;
    return create<spirv::BitcastOp>(type, pointer);
  }

  Value pointTo(Type type, Value pointer) {
    auto bytes = cast<spirv::PointerType>(pointer.getType());
    return bitcast(pointer,
                   spirv::PointerType::get(type, bytes.getStorageClass()));
  }

  Type getArrayPointer(Type element, uint64_t count, Type pointer) const {
    return spirv::PointerType::get(
        spirv::ArrayType::get(converter.convertType(element),
                              std::max<uint64_t>(count, 1)),
        *getStorageClass(pointer));
  }

  template <typename FromOpTy, typename ToOpTy>
  void copyAccessAttributes(FromOpTy from, ToOpTy to) {
    auto access = spirv::MemoryAccess::None;
    if (from.getVolatile_())
      access = access | spirv::MemoryAccess::Volatile;
    if (from.getNontemporal())
      access = access | spirv::MemoryAccess::Nontemporal;
    if (std::optional<int64_t> alignment = from.getAlignment()) {
      access = access | spirv::MemoryAccess::Aligned;
      to.setAlignment(std::min<int64_t>(*alignment, 1 << 30));
    }
    if (access != spirv::MemoryAccess::None)
      to.setMemoryAccess(access);
  }

  const SPIRVTypeConverter &converter;
  OpBuilder &builder;
  Location loc;
  Type resultType;
};

template <typename OpTy>
struct PtrOpLowering : public OpConversionPattern<OpTy> {
  using OpConversionPattern<OpTy>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(OpTy op, typename OpTy::Adaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    const auto &converter =
        *this->template getTypeConverter<SPIRVTypeConverter>();
    if (Value result = Lowering(op, converter, rewriter).lower(op, operands))
      rewriter.replaceOp(op, result);
    else
      rewriter.eraseOp(op);
    return success();
  }
};

struct ConvertPtrToSPIRVPass
    : public impl::ConvertPtrToSPIRVPassBase<ConvertPtrToSPIRVPass> {
  using Base::Base;

  void runOnOperation() override {
    Operation *root = getOperation();
    spirv::TargetEnvAttr environment = spirv::lookupTargetEnvOrDefault(root);
    SPIRVConversionOptions options;
    options.use64bitIndex = use64bitIndex;
    SPIRVTypeConverter converter(environment, options);
    if (failed(prepareForSPIRV(root, converter)))
      return signalPassFailure();

    std::unique_ptr<ConversionTarget> target =
        SPIRVConversionTarget::get(environment);
    target->addLegalOp<UnrealizedConversionCastOp>();
    target->addIllegalDialect<PtrDialect>();
    RewritePatternSet patterns(&getContext());
    populatePtrToSPIRVPatterns(converter, patterns);
    if (failed(applyPartialConversion(root, *target, std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace

void ptr::populatePtrToSPIRVPatterns(const SPIRVTypeConverter &converter,
                                     RewritePatternSet &patterns) {
  patterns.add<PtrOpLowering<AddressOfOp>, PtrOpLowering<AllocaOp>,
               PtrOpLowering<CastOp>, PtrOpLowering<CastIntOp>,
               PtrOpLowering<CmpOp>, PtrOpLowering<ptr::ConstantOp>,
               PtrOpLowering<GlobalOp>, PtrOpLowering<LoadOp>,
               PtrOpLowering<PtrAddOp>, PtrOpLowering<PtrDiffOp>,
               PtrOpLowering<StoreOp>, PtrOpLowering<TypeOffsetOp>>(
      converter, patterns.getContext());
}
