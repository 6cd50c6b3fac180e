//===- Placement.cpp - Where the buffers of a kernel live -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel that was written for NVVM or ROCDL takes the default memory space to
// be generic. It puts its stack there, and casts shared memory to it. In SPIR-V
// that space is global memory. But the storage class of such a pointer is known
// from its origin, so it and the pointers derived from it can be given that
// class, as long as they are only used for accesses.
//
// A kernel also has no way to allocate workgroup memory. An allocation of a
// constant size becomes a global, and dynamic shared memory a last parameter,
// whose size the host sets.
//
// What does not fit these rules stays as it is, and is reported later.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::ptr_to_spirv;
using spirv::StorageClass;

/// Returns true if `use` takes a pointer in any memory space, and does not pass
/// it on.
static bool isAccess(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<ptr::StoreOp>(user))
    return &use == &store.getPtrMutable();
  return isa<ptr::AtomicRMWOp, ptr::CmpXchgOp, ptr::DeallocOp, ptr::GatherOp,
             ptr::LoadOp, ptr::MaskedLoadOp, ptr::MaskedStoreOp, ptr::MemcpyOp,
             ptr::ScatterOp>(user);
}

/// Returns `origin` and the pointers in its memory space that are derived from
/// it. Returns nothing if one of them has a use that depends on that space.
static SmallVector<Value> collectDerived(Value origin) {
  llvm::SetVector<Value> pointers;
  pointers.insert(origin);
  for (size_t next = 0; next != pointers.size(); ++next) {
    for (OpOperand &use : pointers[next].getUses()) {
      Operation *user = use.getOwner();
      if (isa<ptr::AssumeAlignmentOp, ptr::AssumeDistinctOp, ptr::ElementPtrOp,
              ptr::PtrAddOp>(user))
        pointers.insert(user->getResult(use.getOperandNumber()));
      else if (!isAccess(use) && !isa<ptr::CastOp>(user))
        return {};
    }
  }
  return pointers.takeVector();
}

/// Gives `origin` and the pointers derived from it the pointer type `type`, if
/// their uses allow it.
static void moveTo(Value origin, Type type) {
  for (Value pointer : collectDerived(origin)) {
    auto lanes = dyn_cast<ShapedType>(pointer.getType());
    pointer.setType(lanes ? Type(lanes.clone(type)) : type);
  }
}

/// Replaces the allocation `op` in workgroup memory by a global.
template <typename OpTy>
static void makeGlobal(OpTy op, Operation *root,
                       SymbolTableCollection &symbols) {
  std::optional<int64_t> count = getConstantIntValue(op.getCount());
  Operation *table = SymbolTable::getNearestSymbolTable(op);
  if (!count || *count < 0 || !table || !root->isAncestor(table))
    return;
  // Each execution gets the same array, so that of an earlier one must be dead.
  if (!gpu::GPUDialect::isKernel(op->getParentOp()) ||
      !op->getBlock()->isEntryBlock()) {
    SmallVector<Value> pointers = collectDerived(op.getResult());
    if (pointers.empty() || llvm::any_of(pointers, [](Value pointer) {
          return llvm::any_of(pointer.getUsers(), llvm::IsaPred<ptr::CastOp>);
        }))
      return;
  }

  OpBuilder builder(op.getContext());
  auto type = cast<PtrType>(op.getType());
  auto global = ptr::GlobalOp::create(
      builder, op.getLoc(), "__workgroup_mem", builder.getStringAttr("private"),
      type, *count, op.getElementType(), ElementsAttr(), op.getAlignmentAttr(),
      /*constant=*/false, /*external=*/false);
  symbols.getSymbolTable(table).insert(global,
                                       table->getRegion(0).front().begin());
  builder.setInsertionPoint(op);
  Value address =
      ptr::AddressOfOp::create(builder, op.getLoc(), type, global.getSymName());
  op.getResult().replaceAllUsesWith(address);
  op.erase();
}

/// Passes `global`, which is dynamic shared memory, to each kernel that uses
/// it, unless some other function does too.
static void makeParameter(ptr::GlobalOp global) {
  SmallVector<ptr::AddressOfOp> reads;
  std::optional<SymbolTable::UseRange> uses =
      SymbolTable::getSymbolUses(global, global->getParentOp());
  if (!uses)
    return;
  for (const SymbolTable::SymbolUse &use : *uses) {
    auto read = dyn_cast<ptr::AddressOfOp>(use.getUser());
    auto function = use.getUser()->getParentOfType<FunctionOpInterface>();
    if (!read || !function || !gpu::GPUDialect::isKernel(function))
      return;
    reads.push_back(read);
  }

  DenseMap<Operation *, Value> parameters;
  for (ptr::AddressOfOp read : reads) {
    auto kernel = read->getParentOfType<FunctionOpInterface>();
    Value &parameter = parameters[kernel];
    if (!parameter) {
      unsigned index = kernel.getNumArguments();
      if (failed(kernel.insertArgument(index, global.getType(),
                                       DictionaryAttr(), global.getLoc())))
        return;
      parameter = kernel.getArgument(index);
    }
    read.getResult().replaceAllUsesWith(parameter);
    read.erase();
  }
  global.erase();
}

/// A variable lives as long as its function, so a scope has nothing to free.
static void inlineScope(memref::AllocaScopeOp op) {
  if (!op.getBodyRegion().hasOneBlock())
    return;
  Block *body = &op.getBodyRegion().front();
  Operation *terminator = body->getTerminator();
  IRRewriter rewriter(op.getContext());
  rewriter.inlineBlockBefore(body, op);
  rewriter.replaceOp(op, terminator->getOperands());
  rewriter.eraseOp(terminator);
}

static bool isInWorkgroup(Type type) {
  return getStorageClass(type) == StorageClass::Workgroup;
}

void ptr_to_spirv::placeBuffers(Operation *root) {
  root->walk([&](memref::AllocaScopeOp op) {
    if (op.getOperation() != root)
      inlineScope(op);
  });

  SymbolTableCollection symbols;
  SmallVector<ptr::GlobalOp> dynamicArrays;
  MLIRContext *context = root->getContext();
  root->walk([&](Operation *op) {
    if (auto stack = dyn_cast<ptr::AllocaOp>(op)) {
      if (isInWorkgroup(stack.getType()))
        makeGlobal(stack, root, symbols);
      else if (getStorageClass(stack.getType()) != StorageClass::Function)
        moveTo(stack.getResult(),
               PtrType::get(context, spirv::StorageClassAttr::get(
                                         context, StorageClass::Function)));
    } else if (auto alloc = dyn_cast<ptr::AllocOp>(op)) {
      if (isInWorkgroup(alloc.getType()))
        makeGlobal(alloc, root, symbols);
    } else if (auto dealloc = dyn_cast<ptr::DeallocOp>(op)) {
      if (isInWorkgroup(dealloc.getPtr().getType()))
        dealloc.erase();
    } else if (auto move = dyn_cast<ptr::CastOp>(op)) {
      Type from = move.getSource().getType(), to = move.getType();
      if (getStorageClass(from) && getStorageClass(to) && !canCast(from, to))
        moveTo(move.getResult(), from);
    } else if (auto global = dyn_cast<ptr::GlobalOp>(op)) {
      if (op != root && global.getExternal() && global.getCount() == 0 &&
          isInWorkgroup(global.getType()))
        dynamicArrays.push_back(global);
    }
  });
  for (ptr::GlobalOp global : dynamicArrays)
    makeParameter(global);
}
