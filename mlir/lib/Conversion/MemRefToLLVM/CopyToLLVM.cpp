//===- CopyToLLVM.cpp - Lowering of strided copies ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Creates the code of `memref::emitCopy` in the LLVM dialect. Its loops are
// branches, which a region of one block cannot hold, so each part of it is an
// internal function. Equal copies share these, and LLVM inlines the small ones.
// The parts are created in place in a function of a device, and where the
// conversion must not add to the symbol table.
//
//===----------------------------------------------------------------------===//

#include "CopyToLLVM.h"

#include "mlir/Conversion/LLVMCommon/MemRefBuilder.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/ScalarLoops.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/MemRef/Utils/CopyEmitter.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

/// Limits the search for the buffers behind the operands of one copy.
static constexpr size_t kMaxAnalyzedOps = 64;

namespace {
class LLVMCopyEmitter : public memref::CopyEmitter {
public:
  /// The parts are added to `table`, or created in place if that is null.
  LLVMCopyEmitter(ConversionPatternRewriter &rewriter, Location loc,
                  const LLVMTypeConverter &converter,
                  const memref::CopyPlan &plan, Value target, Value source,
                  Operation *table, SymbolTableCollection *symbolTables)
      : rewriter(rewriter), loc(loc), indexType(converter.getIndexType()),
        elementType(converter.convertType(plan.elementType)),
        isPlain(plan.isPlain), target(target), source(source), table(table),
        symbolTables(symbolTables) {}

  Value getAlignedPointer(Side side) override {
    return get(side).alignedPtr(rewriter, loc);
  }
  Value getOffset(Side side) override {
    return get(side).offset(rewriter, loc);
  }
  Value getStride(Side side, unsigned dim) override {
    return get(side).stride(rewriter, loc, dim);
  }
  Value getSize(unsigned dim) override {
    return get(Side::Source).size(rewriter, loc, dim);
  }

  Value createConstant(int64_t value) override {
    return LLVM::ConstantOp::create(rewriter, loc, indexType,
                                    rewriter.getIndexAttr(value));
  }
  Value createBinary(BinaryOp op, Value lhs, Value rhs) override;
  Value createSelect(Value condition, Value lhs, Value rhs) override {
    return LLVM::SelectOp::create(rewriter, loc, condition, lhs, rhs);
  }
  Value createAdvance(Value pointer, Value distance) override {
    return LLVM::GEPOp::create(rewriter, loc, pointer.getType(), elementType,
                               pointer, distance);
  }
  Value createPrecedes(Value lhs, Value rhs) override;
  void createElementCopy(Value to, Value from) override;
  void createArrayCopy(Value to, Value from, Value count) override;
  void createLoop(Value begin, Value end, Value step, LoopHint hint,
                  function_ref<void(Value)> body) override;
  void createBranch(Value condition, function_ref<void()> then,
                    function_ref<void()> otherwise) override;
  void createPart(StringRef name, Part part, ValueRange arguments,
                  function_ref<void(ValueRange)> body) override;
  bool hasStack() const override { return table != nullptr; }
  Value createVariable() override {
    return LLVM::AllocaOp::create(rewriter, loc,
                                  rewriter.getType<LLVM::LLVMPointerType>(),
                                  rewriter.getI8Type(), createConstant(1));
  }
  void createVolatileStore(Value variable) override {
    Value zero = LLVM::ZeroOp::create(rewriter, loc, rewriter.getI8Type());
    LLVM::StoreOp::create(rewriter, loc, zero, variable, /*alignment=*/0,
                          /*isVolatile=*/true);
  }

private:
  MemRefDescriptor get(Side side) const {
    return MemRefDescriptor(side == Side::Target ? target : source);
  }

  ConversionPatternRewriter &rewriter;
  Location loc;
  Type indexType, elementType;
  bool isPlain;
  Value target, source;
  Operation *table;
  SymbolTableCollection *symbolTables;
};
} // namespace

Value LLVMCopyEmitter::createBinary(BinaryOp op, Value lhs, Value rhs) {
  switch (op) {
  case BinaryOp::Add:
    return LLVM::AddOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::Sub:
    return LLVM::SubOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::Mul:
    return LLVM::MulOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::And:
    return LLVM::AndOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::Or:
    return LLVM::OrOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::Xor:
    return LLVM::XOrOp::create(rewriter, loc, lhs, rhs);
  case BinaryOp::Equal:
    return LLVM::ICmpOp::create(rewriter, loc, LLVM::ICmpPredicate::eq, lhs,
                                rhs);
  case BinaryOp::Less:
    return LLVM::ICmpOp::create(rewriter, loc, LLVM::ICmpPredicate::slt, lhs,
                                rhs);
  }
  llvm_unreachable("unknown binary op");
}

Value LLVMCopyEmitter::createPrecedes(Value lhs, Value rhs) {
  if (lhs.getType() != rhs.getType()) {
    lhs = LLVM::PtrToIntOp::create(rewriter, loc, rewriter.getI64Type(), lhs);
    rhs = LLVM::PtrToIntOp::create(rewriter, loc, rewriter.getI64Type(), rhs);
  }
  return LLVM::ICmpOp::create(rewriter, loc, LLVM::ICmpPredicate::ule, lhs,
                              rhs);
}

void LLVMCopyEmitter::createElementCopy(Value to, Value from) {
  // Unlike a load, a memcpy needs no alignment and keeps all bits of an i1.
  if (!isPlain)
    return createArrayCopy(to, from, createConstant(1));
  Value element = LLVM::LoadOp::create(rewriter, loc, elementType, from);
  LLVM::StoreOp::create(rewriter, loc, element, to);
}

void LLVMCopyEmitter::createArrayCopy(Value to, Value from, Value count) {
  // The number of bytes may not fit into an index.
  auto pointerType = LLVM::LLVMPointerType::get(rewriter.getContext());
  Value null = LLVM::ZeroOp::create(rewriter, loc, pointerType);
  Value bytes = LLVM::PtrToIntOp::create(rewriter, loc, rewriter.getI64Type(),
                                         createAdvance(null, count));
  LLVM::MemcpyOp::create(rewriter, loc, to, from, bytes, /*isVolatile=*/false);
}

void LLVMCopyEmitter::createLoop(Value begin, Value end, Value step,
                                 LoopHint hint,
                                 function_ref<void(Value)> body) {
  Block *before = rewriter.getInsertionBlock();
  Block *after = rewriter.splitBlock(before, rewriter.getInsertionPoint());
  Block *header = rewriter.createBlock(after, indexType, loc);
  Value index = header->getArgument(0);
  Block *first = rewriter.createBlock(after);
  body(index);
  Value next = LLVM::AddOp::create(rewriter, loc, index, step);
  LLVM::BrOp latch = LLVM::BrOp::create(rewriter, loc, next, header);
  if (!isPlain && hint != LoopHint::Vectorize)
    latch.setLoopAnnotationAttr(LLVM::getScalarLoopAnnotation(
        rewriter.getContext(), hint == LoopHint::Unroll));

  rewriter.setInsertionPointToEnd(header);
  LLVM::CondBrOp::create(
      rewriter, loc, createBinary(BinaryOp::Less, index, end), first, after);
  rewriter.setInsertionPointToEnd(before);
  LLVM::BrOp::create(rewriter, loc, begin, header);
  rewriter.setInsertionPointToStart(after);
}

void LLVMCopyEmitter::createBranch(Value condition, function_ref<void()> then,
                                   function_ref<void()> otherwise) {
  Block *before = rewriter.getInsertionBlock();
  Block *after = rewriter.splitBlock(before, rewriter.getInsertionPoint());
  auto createArm = [&](function_ref<void()> body) {
    if (!body)
      return after;
    Block *first = rewriter.createBlock(after);
    body();
    LLVM::BrOp::create(rewriter, loc, ValueRange(), after);
    return first;
  };
  Block *thenBlock = createArm(then);
  Block *elseBlock = createArm(otherwise);
  rewriter.setInsertionPointToEnd(before);
  LLVM::CondBrOp::create(rewriter, loc, condition, thenBlock, elseBlock);
  rewriter.setInsertionPointToStart(after);
}

void LLVMCopyEmitter::createPart(StringRef name, Part part,
                                 ValueRange arguments,
                                 function_ref<void(ValueRange)> body) {
  if (!table)
    return body(arguments);

  auto type = LLVM::LLVMFunctionType::get(
      LLVM::LLVMVoidType::get(rewriter.getContext()),
      llvm::to_vector(arguments.getTypes()));
  // The name says neither the address spaces nor the width of an index.
  StringAttr symbol = rewriter.getStringAttr("__" + name);
  LLVM::LLVMFuncOp function;
  for (unsigned suffix = 1; !function; ++suffix) {
    Operation *found = symbolTables
                           ? symbolTables->lookupSymbolIn(table, symbol)
                           : SymbolTable::lookupSymbolIn(table, symbol);
    if (!found)
      break;
    auto other = dyn_cast<LLVM::LLVMFuncOp>(found);
    if (other && other.getFunctionType() == type &&
        other.getLinkage() == LLVM::Linkage::Internal)
      function = other;
    else
      symbol = rewriter.getStringAttr("__" + name + "_v" + Twine(suffix));
  }

  if (!function) {
    // The debug scopes in the location belong to the function of the copy.
    auto position = loc->findInstanceOf<FileLineColLoc>();
    llvm::SaveAndRestore<Location> inFunction(
        loc, position ? Location(position) : rewriter.getUnknownLoc());
    OpBuilder::InsertionGuard guard(rewriter);
    Block &symbols = table->getRegion(0).front();
    rewriter.setInsertionPointToStart(&symbols);
    function = LLVM::LLVMFuncOp::create(rewriter, loc, symbol.getValue(), type,
                                        LLVM::Linkage::Internal);
    function.setAlwaysInline(isPlain);
    function.setNoInline(part == Part::Separate);
    if (symbolTables)
      symbolTables->getSymbolTable(table).insert(function, symbols.begin());
    rewriter.setInsertionPointToStart(function.addEntryBlock(rewriter));
    body(function.getArguments());
    LLVM::ReturnOp::create(rewriter, loc, ValueRange());
  }
  LLVM::CallOp::create(rewriter, loc, function, arguments);
}

/// Returns true if no element is in both operands of `op`.
static bool areApart(memref::CopyOp op) {
  memref::BufferAliasAnalysis::Options options;
  options.maxOps = kMaxAnalyzedOps;
  memref::BufferAliasAnalysis analysis(options);
  Value target = analysis.getResolver().getRoot(op.getTarget());
  Value source = analysis.getResolver().getRoot(op.getSource());
  // Control flow and uses cannot be followed while they are being converted.
  auto isKnown = [](Value root) {
    return root.getParentBlock()->getParentOp() &&
           memref::classifyRoot(root) != memref::RootKind::Unknown;
  };
  return (target == source || (isKnown(target) && isKnown(source))) &&
         analysis.alias(op.getTarget(), op.getSource()).isNo();
}

/// Returns the type of `memref`. If that is unranked, returns the most general
/// one with the shape of `other`.
static MemRefType getRankedType(Value memref, Value other) {
  if (auto ranked = dyn_cast<MemRefType>(memref.getType()))
    return ranked;
  auto type = cast<UnrankedMemRefType>(memref.getType());
  ArrayRef<int64_t> shape = cast<MemRefType>(other.getType()).getShape();
  SmallVector<int64_t> strides(shape.size(), ShapedType::kDynamic);
  return MemRefType::get(
      shape, type.getElementType(),
      StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic, strides),
      type.getMemorySpace());
}

LogicalResult mlir::lowerStridedCopy(memref::CopyOp op,
                                     memref::CopyOpAdaptor adaptor,
                                     const LLVMTypeConverter &converter,
                                     SymbolTableCollection *symbolTables,
                                     ConversionPatternRewriter &rewriter) {
  MemRefType targetType = getRankedType(op.getTarget(), op.getSource());
  MemRefType sourceType = getRankedType(op.getSource(), op.getTarget());
  if (!converter.convertType(targetType) || !converter.convertType(sourceType))
    return rewriter.notifyMatchFailure(op, "an operand has no descriptor");
  auto plan = memref::CopyPlan::get(targetType, sourceType, op);

  Operation *parent = op->getParentOp();
  Operation *table = SymbolTable::getNearestSymbolTable(op);
  if (!converter.getOptions().useHelperFunctions ||
      (plan.isPlain && isa<FunctionOpInterface>(parent)))
    table = nullptr;
  if (!table && !plan.loops.empty() &&
      parent->mightHaveTrait<OpTrait::SingleBlock>())
    return rewriter.notifyMatchFailure(op, "the parent must be lowered first");

  auto getDescriptor = [&](Value memref, Value converted,
                           MemRefType type) -> Value {
    if (memref.getType() == type)
      return converted;
    Value pointer = UnrankedMemRefDescriptor(converted).memRefDescPtr(
        rewriter, op.getLoc());
    return LLVM::LoadOp::create(rewriter, op.getLoc(),
                                converter.convertType(type), pointer);
  };
  Value target = getDescriptor(op.getTarget(), adaptor.getTarget(), targetType);
  Value source = getDescriptor(op.getSource(), adaptor.getSource(), sourceType);
  LLVMCopyEmitter emitter(rewriter, op.getLoc(), converter, plan, target,
                          source, table, symbolTables);
  memref::emitCopy(emitter, plan, areApart(op));
  rewriter.eraseOp(op);
  return success();
}
