//===- PtrToSPIRV.cpp - Ptr to SPIR-V conversion --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer becomes a pointer to i8 in the storage class of its memory space,
// and is cast to another type for an access or for a step by elements. All ops
// are checked first, so that an error can say what the target lacks, and the
// patterns cannot fail.
//
// Workgroup and private memory start at address 0 on many devices, and some
// drivers take that address for null all the same. So null has all bits set in
// these storage classes, as on AMDGPU, and a cast tests for it. No pointer of
// theirs comes from the host as null.
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/PtrToSPIRV/PtrToSPIRV.h"

#include "Lowering.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/Transforms/SPIRVConversion.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir {
#define GEN_PASS_DEF_CONVERTPTRTOSPIRVPASS
#include "mlir/Conversion/Passes.h.inc"
} // namespace mlir

using namespace mlir;
using namespace mlir::ptr;
using namespace mlir::ptr_to_spirv;
using spirv::Capability;
using spirv::StorageClass;

//===----------------------------------------------------------------------===//
// What can be converted
//===----------------------------------------------------------------------===//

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

static LogicalResult verifyPtrOp(Operation *op,
                                 const SPIRVTypeConverter &converter) {
  auto verifyElement = [&](Type type, uint64_t alignment = 1) -> LogicalResult {
    if (!llvm::isInt<32>(alignment))
      return refuse(op) << "the alignment must be under 2^31";
    return verifyStorable(op, type, converter);
  };
  if (isAtomic(op))
    return verifyAtomic(op, converter);
  auto verifyAccess = [&](auto access) -> LogicalResult {
    return verifyElement(access.getValue().getType());
  };
  return llvm::TypeSwitch<Operation *, LogicalResult>(op)
      .Case<AddressOfOp, AssumeAlignmentOp, AssumeDistinctOp, CastIntOp, CmpOp,
            PtrAddOp, PtrDiffOp>([](Operation *) { return success(); })
      .Case<AllocOp, DeallocOp>(
          [](Operation *op) { return refuse(op) << "there is no heap"; })
      .Case<FromMemRefOp, FromPtrOp, GetMetadataOp, ToMemRefOp, ToPtrOp>(
          [](Operation *op) {
            return refuse(op)
                   << "a memref is left. -ptr-calling-convention and "
                      "-convert-memref-to-ptr remove all but those of ops "
                      "that they do not know";
          })
      .Case([&](AllocaOp op) -> LogicalResult {
        if (!llvm::isUInt<32>(getConstantIntValue(op.getCount()).value_or(-1)))
          return refuse(op) << "the count must be a 32-bit constant";
        if (getStorageClass(op.getType()) != StorageClass::Function)
          return refuse(op)
                 << "the stack is in #gpu.address_space<private>. A pointer "
                    "in another space must only be used for accesses";
        return verifyElement(op.getElementType(),
                             op.getAlignment().value_or(1));
      })
      .Case([&](CastOp op) -> LogicalResult {
        if (canCast(op.getSource().getType(), op.getType()))
          return success();
        return refuse(op) << "a cast must be to or from the generic space, "
                             "unless its result is only used for accesses";
      })
      .Case([&](ptr::ConstantOp op) -> LogicalResult {
        if (isa<AddressAttr, NullAttr>(op.getValue()))
          return success();
        return refuse(op) << "its value is neither null nor an address";
      })
      .Case([&](GlobalOp op) -> LogicalResult {
        StorageClass storage = *getStorageClass(op.getType());
        bool isTable = isReadOnly(op.getType()) && op.getInitialValue();
        if (op.getExternal() || !llvm::isUInt<32>(op.getCount()) ||
            (storage != StorageClass::CrossWorkgroup &&
             storage != StorageClass::Workgroup && !isTable))
          return refuse(op)
                 << "a global must be defined, with under 2^32 "
                    "elements, in global, workgroup or constant memory";
        if (op.getInitialValue() && failed(verifyInitialValue(op)))
          return failure();
        return verifyElement(op.getElementType(),
                             op.getAlignment().value_or(1));
      })
      .Case([&](LoadOp op) { return verifyAccess(op); })
      .Case([&](MemcpyOp op) -> LogicalResult {
        if (isReadOnly(op.getTarget().getType()))
          return refuse(op) << "the storage class is read-only";
        return verifyElement(op.getElementType());
      })
      .Case([&](StoreOp op) -> LogicalResult {
        if (isReadOnly(op.getPtr().getType()))
          return refuse(op) << "the storage class is read-only";
        return verifyAccess(op);
      })
      .Case<ElementPtrOp, TypeOffsetOp>(
          [&](auto op) { return verifyElement(op.getElementType()); })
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
  if (hasLanes(op)) {
    for (Type type : types)
      if (auto pointer = dyn_cast<PtrType>(getElementTypeOrSelf(type)))
        if (failed(verifyPointer(op, pointer, converter)))
          return failure();
    return verifyLanes(op, converter);
  }
  for (Type type : types) {
    if (isa<VectorType, TensorType>(type) &&
        isa<PtrType>(cast<ShapedType>(type).getElementType()))
      return refuse(op) << "the target has no " << type;
    if (auto pointer = dyn_cast<PtrType>(type))
      if (failed(verifyPointer(op, pointer, converter)))
        return failure();
    if (isa<CastIntOp, ElementPtrOp, PtrAddOp, PtrDiffOp, TypeOffsetOp>(op) &&
        (type.isInteger(1) || getSize(type, converter) == 0))
      return refuse(op) << "the target has no " << type;
  }
  return isPtrOp ? verifyPtrOp(op, converter) : success();
}

/// Moves each global before the functions beside it, as the serializer needs.
static void hoistGlobals(Operation *root) {
  root->walk([](Block *block) {
    auto functions = block->getOps<FunctionOpInterface>();
    if (functions.empty())
      return;
    Operation *first = *functions.begin();
    for (Operation &op : llvm::make_early_inc_range(
             llvm::make_range(first->getIterator(), block->end())))
      if (isa<GlobalOp>(op))
        op.moveBefore(first);
  });
}

LogicalResult ptr::prepareForSPIRV(Operation *root,
                                   const SPIRVTypeConverter &converter) {
  placeBuffers(root);
  if (root->walk<WalkOrder::PreOrder>([&](Operation *op) {
            return WalkResult(verifyOp(op, converter));
          })
          .wasInterrupted())
    return failure();
  hoistGlobals(root);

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
class Lowering : public Emitter {
public:
  Lowering(Operation *op, const SPIRVTypeConverter &converter,
           OpBuilder &builder)
      : Emitter(op, converter, builder) {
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
    auto array = create<spirv::VariableOp>(type, StorageClass::Function,
                                           /*initializer=*/Value());
    alignArray(op, array);
    return bitcast(array, resultType);
  }

  Value lower(AssumeAlignmentOp op, AssumeAlignmentOp::Adaptor operands) {
    // The decoration needs a result of its own.
    Value same = advance(builder.getI8Type(), operands.getPtr(),
                         constant(converter.getIndexType(), 0));
    setAlignment(same.getDefiningOp(), op.getAlignment());
    return same;
  }

  Value lower(CastOp op, CastOp::Adaptor operands) {
    Value source = operands.getSource(), result;
    if (source.getType() == resultType)
      return source;
    if (getStorageClass(op.getType()) == StorageClass::Generic)
      result = create<spirv::PtrCastToGenericOp>(resultType, source);
    else
      result = create<spirv::GenericCastToPtrOp>(resultType, source);
    if (getNullAddress(source.getType()) == getNullAddress(resultType) ||
        isa_and_present<AddressOfOp, AllocaOp>(op.getSource().getDefiningOp()))
      return result;

    Value address = getAddress(source);
    Value nullAddress = getAddress(
        pointerAt(source.getType(), getNullAddress(source.getType())));
    Value isNull = create<spirv::IEqualOp>(address, nullAddress);
    return select(isNull, pointerAt(resultType, getNullAddress(resultType)),
                  result);
  }

  Value lower(CastIntOp op, CastIntOp::Adaptor operands) {
    if (isa<PtrType>(op.getType()))
      return create<spirv::ConvertUToPtrOp>(resultType, operands.getSource());
    return create<spirv::ConvertPtrToUOp>(resultType, operands.getSource());
  }

  Value lower(CmpOp op, CmpOp::Adaptor operands) {
    Value lhs = getAddress(operands.getLhs());
    Value rhs = getAddress(operands.getRhs());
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
    if (auto address = dyn_cast<AddressAttr>(op.getValue()))
      return pointerAt(resultType,
                       address.getValue().zextOrTrunc(64).getSExtValue());
    return pointerAt(resultType, getNullAddress(resultType));
  }

  Value lower(ElementPtrOp op, ElementPtrOp::Adaptor operands) {
    return bitcast(advance(getStoredType(op.getElementType()),
                           operands.getBase(), operands.getIndex(),
                           op.getFlags() == PtrAddFlags::inbounds),
                   resultType);
  }

  Value lower(GlobalOp op, GlobalOp::Adaptor) {
    Type type =
        getArrayPointer(op.getElementType(), op.getCount(), op.getType());
    FlatSymbolRefAttr initializer;
    if (op.getInitialValue())
      initializer = createInitializer(
          builder, op,
          cast<spirv::ArrayType>(
              cast<spirv::PointerType>(type).getPointeeType()));
    auto array =
        create<spirv::GlobalVariableOp>(type, op.getSymName(), initializer);
    if (op.getConstant() && initializer)
      array->setAttr("constant", builder.getUnitAttr());
    alignArray(op, array);
    return {};
  }

  Value lower(LoadOp op, LoadOp::Adaptor operands) {
    Type type = getStoredType(op.getValue().getType());
    auto load = create<spirv::LoadOp>(pointTo(type, operands.getPtr()));
    copyAccessAttributes(op, load);
    Value value = load;
    if (type == resultType)
      return value;
    return create<spirv::INotEqualOp>(value, constant(type, 0));
  }

  Value lower(MemcpyOp op, MemcpyOp::Adaptor operands) {
    Type type = getStoredType(op.getElementType());
    uint64_t alignment = getOwnAlignment(op.getElementType());
    Value count = operands.getCount();
    Value source = pointTo(type, operands.getSource());
    Value target = pointTo(type, operands.getTarget());
    loop(
        constant(count.getType(), 0),
        [&](Value index) -> Value {
          return create<spirv::SLessThanOp>(index, count);
        },
        [&](Value index) -> Value {
          auto load = create<spirv::LoadOp>(
              advance(type, source, index, /*isInBounds=*/true));
          Value element = load;
          auto store = create<spirv::StoreOp>(
              advance(type, target, index, /*isInBounds=*/true), element);
          setAccess(load, alignment);
          setAccess(store, alignment);
          return apply<spirv::IAddOp>(index, constant(count.getType(), 1));
        });
    return {};
  }

  Value lower(PtrAddOp op, PtrAddOp::Adaptor operands) {
    return advance(builder.getI8Type(), operands.getBase(),
                   operands.getOffset(),
                   op.getFlags() == PtrAddFlags::inbounds);
  }

  Value lower(PtrDiffOp, PtrDiffOp::Adaptor operands) {
    Value lhs = create<spirv::ConvertPtrToUOp>(resultType, operands.getLhs());
    Value rhs = create<spirv::ConvertPtrToUOp>(resultType, operands.getRhs());
    return create<spirv::ISubOp>(lhs, rhs);
  }

  Value lower(StoreOp op, StoreOp::Adaptor operands) {
    Value value = operands.getValue();
    if (value.getType().isInteger(1)) {
      Value one = constant(builder.getI8Type(), 1);
      value = select(value, one, constant(one.getType(), 0));
    }
    copyAccessAttributes(
        op, create<spirv::StoreOp>(pointTo(value.getType(), operands.getPtr()),
                                   value));
    return {};
  }

  Value lower(TypeOffsetOp op, TypeOffsetOp::Adaptor) {
    return constant(resultType, getSize(op.getElementType(), converter));
  }

private:
  static int64_t getNullAddress(Type pointer) {
    StorageClass storage = cast<spirv::PointerType>(pointer).getStorageClass();
    bool startsAtZero =
        storage == StorageClass::Workgroup || storage == StorageClass::Function;
    return startsAtZero ? -1 : 0;
  }

  Value pointerAt(Type type, int64_t address) {
    return create<spirv::ConvertUToPtrOp>(
        type, constant(converter.getIndexType(), address));
  }

  Value getAddress(Value pointer) {
    return create<spirv::ConvertPtrToUOp>(converter.getIndexType(), pointer);
  }

  /// Returns the alignment of `type` if it is less than that of its SPIR-V
  /// type, and otherwise 0. A complex number is a vector there.
  uint64_t getOwnAlignment(Type type) const {
    return isa<ComplexType>(type) ? getSize(type, converter) / 2 : 0;
  }

  void setAlignment(Operation *op, uint64_t bytes) {
    op->setAttr("alignment",
                builder.getI32IntegerAttr(std::min<uint64_t>(bytes, 1 << 30)));
  }

  template <typename OpTy>
  void alignArray(OpTy op, Operation *array) {
    uint64_t alignment = op.getAlignment().value_or(1);
    if (alignment > getSize(op.getElementType(), converter))
      setAlignment(array, alignment);
  }

  Type getArrayPointer(Type element, uint64_t count, Type pointer) const {
    return spirv::PointerType::get(
        spirv::ArrayType::get(getStoredType(element),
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
    uint64_t alignment = from.getAlignment().value_or(
        getOwnAlignment(from.getValue().getType()));
    setAccess(to, alignment, access);
  }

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

/// SPIR-V can only say this of the parameters of a function.
struct AssumeDistinctLowering : public OpConversionPattern<AssumeDistinctOp> {
  using Base::Base;

  LogicalResult
  matchAndRewrite(AssumeDistinctOp op, OpAdaptor operands,
                  ConversionPatternRewriter &rewriter) const override {
    rewriter.replaceOp(op, operands.getPointers());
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
  populateAtomicPatterns(converter, patterns);
  populateLanePatterns(converter, patterns);
  patterns.add<AssumeDistinctLowering, PtrOpLowering<AddressOfOp>,
               PtrOpLowering<AllocaOp>, PtrOpLowering<AssumeAlignmentOp>,
               PtrOpLowering<CastOp>, PtrOpLowering<CastIntOp>,
               PtrOpLowering<CmpOp>, PtrOpLowering<ptr::ConstantOp>,
               PtrOpLowering<ElementPtrOp>, PtrOpLowering<GlobalOp>,
               PtrOpLowering<LoadOp>, PtrOpLowering<MemcpyOp>,
               PtrOpLowering<PtrAddOp>, PtrOpLowering<PtrDiffOp>,
               PtrOpLowering<StoreOp>, PtrOpLowering<TypeOffsetOp>>(
      converter, patterns.getContext());
}
