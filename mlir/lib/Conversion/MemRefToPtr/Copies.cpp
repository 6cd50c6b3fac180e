//===- Copies.cpp - Copies of memrefs to pointers -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Creates the code of `memref::emitCopy` in the `scf`, `arith` and `ptr`
// dialects. A few loops take the place of the copy. Longer code goes into
// private functions, which equal copies share. So do the loops in a region that
// could not take the branches that they are lowered to. A pass that runs below
// the symbol table creates everything in place.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/LLVMIR/Utils/ScalarLoops.h"
#include "mlir/Dialect/MemRef/Analysis/BufferAliasAnalysis.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Utils/CopyEmitter.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// In an unreachable block, a chain of casts may have no end.
static constexpr int kMaxFoldedCasts = 16;

namespace {
/// The functions that hold parts of copies, by symbol table, name and type.
struct Helpers {
  DenseMap<std::tuple<Operation *, Attribute, Type>, func::FuncOp> functions;
  SymbolTableCollection symbolTables;
  /// Outlining moves the functions that a kernel calls to the device.
  bool mayBeOutlined = false;
};

class PtrCopyEmitter : public memref::CopyEmitter {
public:
  /// Parts are added to `table`, unless that is null.
  PtrCopyEmitter(memref::CopyOp op, const memref::CopyPlan &plan,
                 Operation *table, Helpers &helpers);

  Value getAlignedPointer(Side side) override {
    return ptr::FromMemRefOp::create(builder, loc, get(side).getSource());
  }
  Value getOffset(Side side) override { return get(side).getOffset(); }
  Value getStride(Side side, unsigned dim) override {
    return get(side).getStrides()[dim];
  }
  Value getSize(unsigned dim) override { return source.getSizes()[dim]; }

  Value createConstant(int64_t value) override {
    return arith::ConstantIndexOp::create(builder, loc, value);
  }
  Value createBinary(BinaryOp op, Value lhs, Value rhs) override;
  Value createSelect(Value condition, Value lhs, Value rhs) override {
    return arith::SelectOp::create(builder, loc, condition, lhs, rhs);
  }
  Value createAdvance(Value pointer, Value distance) override {
    return ptr::ElementPtrOp::create(
        builder, loc, pointer, distance, elementType,
        isPlain ? ptr::PtrAddFlags::none : ptr::PtrAddFlags::inbounds);
  }
  Value createPrecedes(Value lhs, Value rhs) override;
  void createElementCopy(Value to, Value from) override;
  void createArrayCopy(Value to, Value from, Value count) override {
    ptr::MemcpyOp::create(builder, loc, to, from, count, elementType);
  }
  void createLoop(Value begin, Value end, Value step, LoopHint hint,
                  function_ref<void(Value)> body) override;
  void createBranch(Value condition, function_ref<void()> then,
                    function_ref<void()> otherwise) override;
  void createPart(StringRef name, Part part, ValueRange arguments,
                  function_ref<void(ValueRange)> body) override;
  bool hasStack() const override { return table && !helpers.mayBeOutlined; }
  Value createVariable() override {
    return ptr::AllocaOp::create(
        builder, loc, PtrType::get(builder.getContext()), createConstant(1),
        builder.getI8Type(), /*alignment=*/nullptr);
  }
  void createVolatileStore(Value variable) override {
    Value zero = arith::ConstantIntOp::create(builder, loc, 0, /*width=*/8);
    ptr::StoreOp::create(builder, loc, zero, variable, /*alignment=*/0,
                         /*isVolatile=*/true);
  }

private:
  memref::ExtractStridedMetadataOp get(Side side) const {
    return side == Side::Target ? target : source;
  }

  OpBuilder builder;
  Location loc;
  Type elementType;
  bool isPlain;
  memref::ExtractStridedMetadataOp target, source;
  Operation *table;
  Helpers &helpers;
};
} // namespace

PtrCopyEmitter::PtrCopyEmitter(memref::CopyOp op, const memref::CopyPlan &plan,
                               Operation *table, Helpers &helpers)
    : builder(op), loc(op.getLoc()), elementType(plan.elementType),
      isPlain(plan.isPlain), table(table), helpers(helpers) {
  target =
      memref::ExtractStridedMetadataOp::create(builder, loc, op.getTarget());
  source =
      memref::ExtractStridedMetadataOp::create(builder, loc, op.getSource());
}

Value PtrCopyEmitter::createBinary(BinaryOp op, Value lhs, Value rhs) {
  switch (op) {
  case BinaryOp::Add:
    return arith::AddIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::Sub:
    return arith::SubIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::Mul:
    return arith::MulIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::And:
    return arith::AndIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::Or:
    return arith::OrIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::Xor:
    return arith::XOrIOp::create(builder, loc, lhs, rhs);
  case BinaryOp::Equal:
    return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::eq, lhs,
                                 rhs);
  case BinaryOp::Less:
    return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::slt, lhs,
                                 rhs);
  }
  llvm_unreachable("unknown binary op");
}

Value PtrCopyEmitter::createPrecedes(Value lhs, Value rhs) {
  if (lhs.getType() == rhs.getType())
    return ptr::CmpOp::create(builder, loc, ptr::CmpPredicate::ule, lhs, rhs);
  lhs = ptr::CastIntOp::create(builder, loc, builder.getI64Type(), lhs);
  rhs = ptr::CastIntOp::create(builder, loc, builder.getI64Type(), rhs);
  return arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::ule, lhs,
                               rhs);
}

void PtrCopyEmitter::createElementCopy(Value to, Value from) {
  // A load of any other type may drop bits, or take more than one instruction.
  bool isWord = elementType.isIndex() ||
                (elementType.isIntOrFloat() &&
                 llvm::is_contained({8u, 16u, 32u, 64u},
                                    elementType.getIntOrFloatBitWidth()));
  if (!isPlain && !isWord)
    return createArrayCopy(to, from, createConstant(1));
  Value element = ptr::LoadOp::create(builder, loc, elementType, from);
  ptr::StoreOp::create(builder, loc, element, to);
}

void PtrCopyEmitter::createLoop(Value begin, Value end, Value step,
                                LoopHint hint, function_ref<void(Value)> body) {
  auto loop = scf::ForOp::create(builder, loc, begin, end, step);
  if (!isPlain && hint != LoopHint::Vectorize)
    loop->setDiscardableAttr(
        "loop_annotation", LLVM::getScalarLoopAnnotation(
                               builder.getContext(), hint == LoopHint::Unroll));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(loop.getBody());
  body(loop.getInductionVar());
}

void PtrCopyEmitter::createBranch(Value condition, function_ref<void()> then,
                                  function_ref<void()> otherwise) {
  auto branch = scf::IfOp::create(builder, loc, condition,
                                  /*withElseRegion=*/bool(otherwise));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(branch.thenBlock());
  then();
  if (!otherwise)
    return;
  builder.setInsertionPointToStart(branch.elseBlock());
  otherwise();
}

/// Returns true if loops in `op` can be lowered before or together with `op`
/// and all ops around it.
static bool canHoldLoops(Operation *op, bool isPlain) {
  for (; op && !isa<FunctionOpInterface>(op); op = op->getParentOp()) {
    StringRef dialect = op->getName().getDialectNamespace();
    // The lowerings for devices take no affine ops, so these go first.
    if (!isa<memref::AllocaScopeOp>(op) && dialect != "scf" &&
        op->getName().getStringRef() != "gpu.launch" &&
        !(isPlain && dialect == "affine"))
      return false;
  }
  return true;
}

void PtrCopyEmitter::createPart(StringRef name, Part part, ValueRange arguments,
                                function_ref<void(ValueRange)> body) {
  if (!table ||
      (part == Part::Small &&
       canHoldLoops(builder.getInsertionBlock()->getParentOp(), isPlain)))
    return body(arguments);

  FunctionType type = builder.getFunctionType(arguments.getTypes(), {});
  std::tuple<Operation *, Attribute, Type> key(
      table, builder.getStringAttr(name), type);
  func::FuncOp function = helpers.functions.lookup(key);
  if (!function) {
    // The debug scopes in the location belong to the function of the copy.
    auto position = loc->findInstanceOf<FileLineColLoc>();
    llvm::SaveAndRestore<Location> inFunction(
        loc, position ? Location(position) : builder.getUnknownLoc());
    function = func::FuncOp::create(loc, name, type);
    function.setPrivate();
    // A private function would be external in LLVM, and clash when linked.
    function->setDiscardableAttr(
        "llvm.linkage",
        LLVM::LinkageAttr::get(builder.getContext(), LLVM::Linkage::Internal));
    if (part == Part::Separate) {
      function.setNoInline(true);
      function->setDiscardableAttr("passthrough",
                                   builder.getStrArrayAttr({"noinline"}));
    }
    helpers.symbolTables.getSymbolTable(table).insert(
        function, table->getRegion(0).front().begin());
    helpers.functions[key] = function;

    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(function.addEntryBlock());
    body(function.getArguments());
    func::ReturnOp::create(builder, loc);
  }
  func::CallOp::create(builder, loc, function, arguments);
}

/// Returns true if the operands of `op` may be taken to have no element in
/// common, or to be the same array.
static bool areApart(memref::CopyOp op, const memref::CopyPlan &plan,
                     memref::BufferAliasAnalysis &analysis) {
  if (analysis.alias(op.getTarget(), op.getSource()).isNo())
    return true;
  // A copy between whole arrays is a bare memcpy, as it is on descriptors.
  auto isWhole = [](Value value) {
    return cast<MemRefType>(value.getType()).getLayout().isIdentity();
  };
  return plan.isContiguous() && llvm::all_of(op->getOperands(), isWhole) &&
         analysis.getResolver().getRoot(op.getTarget()) !=
             analysis.getResolver().getRoot(op.getSource());
}

void memref_to_ptr::lowerCopies(Operation *root) {
  SmallVector<memref::CopyOp> ops;
  root->walk([&](memref::CopyOp op) {
    // Each fold removes a cast that hides a size or a stride.
    SmallVector<OpFoldResult> results;
    for (int i = 0; i < kMaxFoldedCasts; ++i)
      if (failed(op->fold(results)))
        break;
    if (isLowered(op.getSource()) && isLowered(op.getTarget()) &&
        ptr::isStorable(getElementTypeOrSelf(op.getSource())))
      ops.push_back(op);
  });

  // The analysis runs first, as a call of a helper lets its buffers escape.
  Helpers helpers;
  root->walk([&](CallOpInterface call) {
    helpers.mayBeOutlined |= memref::mayRunOnDevice(call);
  });
  memref::BufferAliasAnalysis analysis;
  SmallVector<std::pair<memref::CopyPlan, bool>, 1> plans;
  plans.reserve(ops.size());
  for (memref::CopyOp op : ops) {
    auto plan =
        memref::CopyPlan::get(cast<MemRefType>(op.getTarget().getType()),
                              cast<MemRefType>(op.getSource().getType()), op);
    plans.emplace_back(plan, areApart(op, plan, analysis));
  }

  for (auto [op, plan] : llvm::zip_equal(ops, plans)) {
    Operation *table = SymbolTable::getNearestSymbolTable(op);
    PtrCopyEmitter emitter(op, plan.first,
                           table && root->isAncestor(table) ? table : nullptr,
                           helpers);
    if (op.getSource() != op.getTarget())
      memref::emitCopy(emitter, plan.first, plan.second);
    op.erase();
  }
}
