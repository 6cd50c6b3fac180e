//===- Attributions.cpp - The buffers of GPU kernels to pointers ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An attribution is an argument of the body of a `gpu.func` or a `gpu.launch`
// that stands for a buffer. A workgroup attribution becomes a `ptr.global` in
// workgroup memory, of which each workgroup has its own copy, and a private one
// becomes a `ptr.alloca`. A `ptr.to_memref` of that replaces the argument, and
// the other patterns then remove it.
//
// Dynamic shared memory is an external array of no elements in workgroup
// memory, as in CUDA and HIP. All such arrays are at the same address, so a
// module gets only one.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/IR/StridedExtent.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace mlir::memref_to_ptr;

/// Returns the number of elements that `attribution` has room for, if its type
/// says so.
static std::optional<int64_t> getCount(Value attribution) {
  auto type = cast<MemRefType>(attribution.getType());
  if (!isLowered(attribution) || !type.hasStaticShape() ||
      type.getLayout().getAffineMap().getNumSymbols() != 0)
    return std::nullopt;
  if (type.getLayout().isIdentity())
    return type.getNumElements();
  auto [strides, offset] = type.getStridesAndOffset();
  std::optional<int64_t> last = getStaticExtremePosition(
      Extreme::Highest, offset, type.getShape(), strides);
  if (!last)
    return std::nullopt;
  return std::max<int64_t>(*last + 1, 0);
}

/// Returns the `llvm.align` among the `attributes` of an attribution, if any.
static IntegerAttr getAlignment(Attribute attributes) {
  auto dictionary = dyn_cast_if_present<DictionaryAttr>(attributes);
  auto given =
      dictionary ? dictionary.getAs<IntegerAttr>("llvm.align") : IntegerAttr();
  uint64_t bytes = given ? given.getValue().getLimitedValue(1ull << 32) : 0;
  if (!llvm::isPowerOf2_64(bytes))
    return nullptr;
  return Builder(given.getContext()).getI64IntegerAttr(bytes);
}

/// Returns the type of a pointer to a buffer of `type` that lives in `home`.
/// The generic space does not say where that is.
static PtrType getHomePointer(MemRefType type, gpu::AddressSpace home) {
  Attribute space = type.getMemorySpace();
  if (!space || isa<ptr::GenericSpaceAttr>(space))
    space = gpu::AddressSpaceAttr::get(type.getContext(), home);
  return PtrType::get(type.getContext(), space);
}

namespace {
class AttributionLowering {
public:
  explicit AttributionLowering(Operation *root)
      : root(root), builder(root->getContext()) {}

  /// Lowers the attributions of `op`. The arrays hold their attributes, and may
  /// be null; they keep those of the attributions that stay.
  template <typename OpTy>
  void lowerAll(OpTy op, StringRef name, ArrayAttr &workgroupAttrs,
                ArrayAttr &privateAttrs) {
    Block &entry = op.getBody().front();
    llvm::BitVector lowered(entry.getNumArguments());
    builder.setInsertionPointToStart(&entry);
    unsigned numLeft =
        lowerEach(op.getWorkgroupAttributions(), gpu::AddressSpace::Workgroup,
                  name, workgroupAttrs, lowered);
    lowerEach(op.getPrivateAttributions(), gpu::AddressSpace::Private, name,
              privateAttrs, lowered);
    if (lowered.none())
      return;
    entry.eraseArguments(lowered);
    op->setAttr(OpTy::getNumWorkgroupAttributionsAttrName(),
                builder.getI64IntegerAttr(numLeft));
  }

  void lower(gpu::DynamicSharedMemoryOp op);

private:
  /// Replaces the uses of those `attributions` that can be lowered, and marks
  /// them in `lowered`. Returns the number of the others.
  unsigned lowerEach(ArrayRef<BlockArgument> attributions,
                     gpu::AddressSpace home, StringRef name, ArrayAttr &attrs,
                     llvm::BitVector &lowered);

  /// Returns the symbol table around `op`, or null if the pass may not change
  /// it.
  Operation *getTable(Operation *op) const {
    Operation *table = SymbolTable::getNearestSymbolTable(op);
    return table && root->isAncestor(table) ? table : nullptr;
  }

  /// Adds an array to `table`. Its name gets a suffix if it is taken.
  ptr::GlobalOp createGlobal(Operation *table, Location loc, StringRef name,
                             PtrType type, int64_t count, Type element,
                             IntegerAttr alignment, bool isExternal);

  Operation *root;
  OpBuilder builder;
  SymbolTableCollection symbols;
  /// The array for the dynamic shared memory of each symbol table.
  DenseMap<Operation *, ptr::GlobalOp> dynamicArrays;
};
} // namespace

ptr::GlobalOp AttributionLowering::createGlobal(Operation *table, Location loc,
                                                StringRef name, PtrType type,
                                                int64_t count, Type element,
                                                IntegerAttr alignment,
                                                bool isExternal) {
  OpBuilder detached(builder.getContext());
  auto global = ptr::GlobalOp::create(
      detached, loc, name, builder.getStringAttr("private"), type, count,
      element, ElementsAttr(), alignment, /*constant=*/false, isExternal);
  symbols.getSymbolTable(table).insert(global,
                                       table->getRegion(0).front().begin());
  return global;
}

unsigned AttributionLowering::lowerEach(ArrayRef<BlockArgument> attributions,
                                        gpu::AddressSpace home, StringRef name,
                                        ArrayAttr &attrs,
                                        llvm::BitVector &lowered) {
  bool isShared = home == gpu::AddressSpace::Workgroup;
  Operation *table = getTable(builder.getBlock()->getParentOp());
  SmallVector<Attribute> attrsLeft;
  for (size_t index = 0; index != attributions.size(); ++index) {
    BlockArgument attribution = attributions[index];
    Attribute own = attrs && index < attrs.size()
                        ? attrs[index]
                        : builder.getDictionaryAttr({});
    std::optional<int64_t> count = getCount(attribution);
    if (!count || (isShared && !table)) {
      attrsLeft.push_back(own);
      continue;
    }

    Location loc = attribution.getLoc();
    auto type = cast<MemRefType>(attribution.getType());
    PtrType pointerType = getHomePointer(type, home);
    Value pointer;
    if (isShared) {
      ptr::GlobalOp global = createGlobal(
          table, loc, ("__wg_" + name + "_" + Twine(index)).str(), pointerType,
          *count, type.getElementType(), getAlignment(own),
          /*isExternal=*/false);
      pointer = ptr::AddressOfOp::create(builder, loc, pointerType,
                                         global.getSymName());
    } else {
      Value size = arith::ConstantIndexOp::create(builder, loc, *count);
      pointer = ptr::AllocaOp::create(builder, loc, pointerType, size,
                                      type.getElementType(), getAlignment(own));
    }
    if (pointerType.getMemorySpace() != type.getMemorySpace())
      pointer = ptr::CastOp::create(
          builder, loc, PtrType::get(type.getContext(), type.getMemorySpace()),
          pointer);
    attribution.replaceAllUsesWith(ptr::ToMemRefOp::create(
        builder, loc, type, pointer, ValueRange(), ValueRange(), pointer));
    lowered.set(attribution.getArgNumber());
  }
  attrs = attrs && !attrsLeft.empty() ? builder.getArrayAttr(attrsLeft)
                                      : ArrayAttr();
  return attrsLeft.size();
}

void AttributionLowering::lower(gpu::DynamicSharedMemoryOp op) {
  MemRefType type = op.getResultMemref().getType();
  Operation *table = getTable(op);
  if (!table || !type.getLayout().isIdentity())
    return;

  Location loc = op.getLoc();
  PtrType pointerType = getHomePointer(type, gpu::AddressSpace::Workgroup);
  ptr::GlobalOp &global = dynamicArrays[table];
  if (!global) {
    // The widest access of a GPU has 16 bytes.
    constexpr uint64_t alignment = 16;
    auto globals = table->getRegion(0).getOps<ptr::GlobalOp>();
    auto found = llvm::find_if(globals, [&](ptr::GlobalOp other) {
      return other.getExternal() && other.getCount() == 0 &&
             other.getType() == pointerType &&
             other.getAlignment() >= alignment;
    });
    global = found != globals.end()
                 ? *found
                 : createGlobal(table, loc, "__dynamic_shmem", pointerType,
                                /*count=*/0, type.getElementType(),
                                builder.getI64IntegerAttr(alignment),
                                /*isExternal=*/true);
  }

  // A kernel cannot ask for the size, which is 0 in every other lowering too.
  builder.setInsertionPoint(op);
  Value size = arith::ConstantIndexOp::create(builder, loc, 0);
  Value pointer =
      ptr::AddressOfOp::create(builder, loc, pointerType, global.getSymName());
  op.getResultMemref().replaceAllUsesWith(ptr::ToMemRefOp::create(
      builder, loc, type, pointer, ValueRange(size), ValueRange(), pointer));
  op.erase();
}

void memref_to_ptr::convertAttributions(Operation *root) {
  AttributionLowering lowering(root);
  root->walk([&](Operation *op) {
    if (auto function = dyn_cast<gpu::GPUFuncOp>(op)) {
      ArrayAttr workgroupAttrs = function.getWorkgroupAttribAttrsAttr();
      ArrayAttr privateAttrs = function.getPrivateAttribAttrsAttr();
      lowering.lowerAll(function, function.getName(), workgroupAttrs,
                        privateAttrs);
      function.setWorkgroupAttribAttrsAttr(workgroupAttrs);
      function.setPrivateAttribAttrsAttr(privateAttrs);
    } else if (auto launch = dyn_cast<gpu::LaunchOp>(op)) {
      ArrayAttr none;
      if (!launch.getBody().empty())
        lowering.lowerAll(launch, "launch", none, none);
    } else if (auto memory = dyn_cast<gpu::DynamicSharedMemoryOp>(op)) {
      lowering.lower(memory);
    }
  });
}
