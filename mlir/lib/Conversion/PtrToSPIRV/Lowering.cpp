//===- Lowering.cpp - The types and idioms of SPIR-V memory ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Conversion/MemRefToSPIRV/MemRefToSPIRV.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;
using namespace mlir::ptr_to_spirv;
using spirv::StorageClass;

std::optional<StorageClass> ptr_to_spirv::getStorageClass(Type type) {
  Attribute space = cast<PtrType>(type).getMemorySpace();
  if (auto storage = dyn_cast_if_present<spirv::StorageClassAttr>(space))
    return storage.getValue();
  if (isa_and_present<ptr::GenericSpaceAttr>(space))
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

bool ptr_to_spirv::isReadOnly(Type type) {
  return getStorageClass(type) == StorageClass::UniformConstant;
}

static bool isCastToGeneric(Type from, Type to) {
  return getStorageClass(to) == StorageClass::Generic &&
         llvm::is_contained({StorageClass::CrossWorkgroup,
                             StorageClass::Function, StorageClass::Workgroup},
                            *getStorageClass(from));
}

bool ptr_to_spirv::canCast(Type from, Type to) {
  return getStorageClass(from) == getStorageClass(to) ||
         isCastToGeneric(from, to) || isCastToGeneric(to, from);
}

uint64_t ptr_to_spirv::getSize(Type type, const SPIRVTypeConverter &converter) {
  if (isa<PtrType>(type) && !getStorageClass(type))
    return 0;
  if (isa<IndexType, PtrType>(type))
    return converter.getIndexTypeBitwidth() / 8;
  if (type.isInteger(1))
    return 1;
  if (auto complex = dyn_cast<ComplexType>(type))
    return converter.convertType(type)
               ? 2 * getSize(complex.getElementType(), converter)
               : 0;
  if (auto vector = dyn_cast<VectorType>(type)) {
    int64_t count = vector.getNumElements();
    if (!converter.convertType(type) || vector.isScalable() ||
        vector.getElementType().isInteger(1) ||
        (count > 4 && !converter.allows(spirv::Capability::Vector16)))
      return 0;
    return llvm::PowerOf2Ceil(count) *
           getSize(vector.getElementType(), converter);
  }
  if (!isa<spirv::ScalarType>(type) || converter.convertType(type) != type)
    return 0;
  return type.getIntOrFloatBitWidth() / 8;
}

InFlightDiagnostic ptr_to_spirv::refuse(Operation *op) {
  return op->emitOpError("cannot be converted to SPIR-V: ");
}

LogicalResult
ptr_to_spirv::verifyStorable(Operation *op, Type type,
                             const SPIRVTypeConverter &converter) {
  if (getSize(type, converter) == 0)
    return refuse(op) << "the target cannot store " << type;
  return success();
}

//===----------------------------------------------------------------------===//
// Emitter
//===----------------------------------------------------------------------===//

Value Emitter::constant(Type type, int64_t value) {
  APInt bits = APInt(64, value).trunc(type.getIntOrFloatBitWidth());
  return create<spirv::ConstantOp>(type, builder.getIntegerAttr(type, bits));
}

Value Emitter::select(Value condition, Value ifTrue, Value ifFalse) {
  return create<spirv::SelectOp>(ifTrue.getType(), condition, ifTrue, ifFalse);
}

Value Emitter::bitcast(Value value, Type type) {
  if (value.getType() == type)
    return value;
  if (auto earlier = value.getDefiningOp<spirv::BitcastOp>();
      earlier && earlier.getOperand().getType() == type)
    return earlier.getOperand();
  return create<spirv::BitcastOp>(type, value);
}

Value Emitter::pointTo(Type type, Value pointer) {
  auto old = cast<spirv::PointerType>(pointer.getType());
  return bitcast(pointer, spirv::PointerType::get(type, old.getStorageClass()));
}

Value Emitter::advance(Type type, Value pointer, Value index, bool isInBounds) {
  Value typed = pointTo(type, pointer);
  if (isInBounds)
    return create<spirv::InBoundsPtrAccessChainOp>(typed, index, ValueRange());
  return create<spirv::PtrAccessChainOp>(typed, index, ValueRange());
}

Type Emitter::getStoredType(Type type) const {
  return type.isInteger(1) ? Type(builder.getI8Type())
                           : converter.convertType(type);
}

Value Emitter::variable(Type type) {
  Type pointer = spirv::PointerType::get(type, StorageClass::Function);
  return create<spirv::VariableOp>(pointer, StorageClass::Function,
                                   /*initializer=*/Value());
}

void Emitter::loop(Value initial, function_ref<Value(Value)> test,
                   function_ref<Value(Value)> step) {
  auto op = create<spirv::LoopOp>(spirv::LoopControl::None);
  op.addEntryAndMergeBlock(builder);
  Block *merge = op.getMergeBlock();
  OpBuilder::InsertionGuard guard(builder);
  Block *header = builder.createBlock(merge);
  Value current = header->addArgument(initial.getType(), loc);
  Block *latch = builder.createBlock(merge);

  builder.setInsertionPointToEnd(op.getEntryBlock());
  create<spirv::BranchOp>(header, ValueRange(initial));
  builder.setInsertionPointToEnd(header);
  Value goesOn = test(current);
  create<spirv::BranchConditionalOp>(goesOn, latch, ValueRange(), merge,
                                     ValueRange());
  builder.setInsertionPointToEnd(latch);
  Value next = step(current);
  create<spirv::BranchOp>(header, ValueRange(next));
}
