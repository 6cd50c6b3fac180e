//===- PoolConstants.cpp - Pack constants into one global -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One walk finds the private constants and their uses. Those of one symbol
// table and memory space are turned into bytes, in the order of the target.
//
// The bytes of each constant are the start of some pattern, repeated: a short
// one for a splat, and the whole constant otherwise. Constants with one pattern
// share a run of the pool, which is as long and as aligned as any of them. The
// runs are placed by falling alignment, which keeps the padding small.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/Analysis/ConstantBytes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::memref {
#define GEN_PASS_DEF_POOLMEMREFCONSTANTSPASS
#include "mlir/Dialect/MemRef/Transforms/Passes.h.inc"
} // namespace mlir::memref

using namespace mlir;
using namespace mlir::memref;

/// The size of the widest scalar.
static constexpr size_t kMaxPeriod = 16;

namespace {
/// The bytes of a pool, which are added one constant at a time.
class PoolBuilder {
public:
  /// Returns a handle for `getOffset`.
  unsigned add(StringRef bytes, uint64_t alignment);
  /// Places the constants, and returns the whole pool.
  SmallVector<char> finish();

  uint64_t getOffset(unsigned handle) const { return runs[handle].offset; }
  uint64_t getAlignment() const { return maxAlignment; }

private:
  /// The first `size` bytes of the repetitions of `pattern`.
  struct Run {
    StringRef pattern;
    uint64_t size = 0, alignment = 1, offset = 0;
  };

  llvm::StringMap<unsigned> handles;
  std::vector<Run> runs;
  uint64_t maxAlignment = 1;
};

struct Member {
  GlobalOp global;
  ConstantBytes bytes;
};

class PoolMemRefConstantsPass
    : public memref::impl::PoolMemRefConstantsPassBase<
          PoolMemRefConstantsPass> {
public:
  using Base::Base;
  void runOnOperation() override;

private:
  using UseMap = DenseMap<Operation *, SmallVector<GetGlobalOp, 1>>;

  /// Pools `globals`, which only `uses` name, and are all in `table`.
  void poolAll(ArrayRef<GlobalOp> globals, SymbolTable &table, UseMap &uses);
  void pool(ArrayRef<Member> members, SymbolTable &table, UseMap &uses);
};
} // namespace

unsigned PoolBuilder::add(StringRef bytes, uint64_t alignment) {
  size_t period = 1;
  auto repeats = [&] {
    return bytes.drop_front(period) == bytes.drop_back(period);
  };
  while (period < bytes.size() && !repeats())
    period = period < kMaxPeriod ? 2 * period : bytes.size();

  auto [entry, isNew] =
      handles.try_emplace(bytes.take_front(period), runs.size());
  if (isNew)
    runs.push_back({entry->getKey()});
  Run &run = runs[entry->getValue()];
  run.size = std::max<uint64_t>(run.size, bytes.size());
  run.alignment = std::max(run.alignment, alignment);
  maxAlignment = std::max(maxAlignment, alignment);
  return entry->getValue();
}

SmallVector<char> PoolBuilder::finish() {
  uint64_t size = 0;
  for (uint64_t alignment = maxAlignment; alignment != 0; alignment /= 2) {
    for (Run &run : runs) {
      if (run.alignment != alignment || run.size == 0)
        continue;
      run.offset = llvm::alignTo(size, alignment);
      size = run.offset + run.size;
    }
  }
  SmallVector<char> bytes(size, 0);
  for (const Run &run : runs)
    for (uint64_t done = 0; done < run.size; done += run.pattern.size())
      llvm::copy(run.pattern.take_front(run.size - done),
                 bytes.begin() + run.offset + done);
  return bytes;
}

static void reportLeft(GlobalOp global, StringRef reason) {
  remark::missed(
      global.getLoc(),
      remark::RemarkOpts::name("NotPooled").category("pool-memref-constants"))
      << remark::reason("@{0} {1}", global.getSymName(), reason);
}

void PoolMemRefConstantsPass::pool(ArrayRef<Member> members, SymbolTable &table,
                                   UseMap &uses) {
  GlobalOp first = members.front().global;
  MemRefType firstType = first.getType();
  bool isPoolAlready = members.size() == 1 && firstType.getRank() == 1 &&
                       firstType.getElementType().isSignlessInteger(8);
  if (isPoolAlready || llvm::all_of(members, [](const Member &member) {
        return member.bytes.size() == 0;
      }))
    return;

  std::optional<llvm::endianness> order = getByteOrder(first);
  bool assumesOrder = false;
  PoolBuilder contents;
  SmallVector<unsigned> handles;
  SmallVector<char> bytes;
  for (Member member : members) {
    assumesOrder |= (!order && member.bytes.dependsOnByteOrder()) ||
                    member.global->hasAttr(kLittleEndianAttrName);
    bytes.resize_for_overwrite(member.bytes.size());
    member.bytes.read(0, bytes, order.value_or(llvm::endianness::little));
    handles.push_back(contents.add(
        StringRef(bytes.data(), bytes.size()),
        std::max<uint64_t>(member.global.getAlignment().value_or(1),
                           member.bytes.getElementSize())));
  }
  bytes = contents.finish();
  numPooled += members.size();
  numBytes += bytes.size();

  OpBuilder builder(first);
  int64_t size = bytes.size();
  auto type =
      MemRefType::get(size, builder.getI8Type(), MemRefLayoutAttrInterface(),
                      firstType.getMemorySpace());
  auto poolOp = GlobalOp::create(
      builder, table.getOp()->getLoc(), "constant_pool",
      builder.getStringAttr("private"), type,
      DenseElementsAttr::getFromRawBuffer(
          RankedTensorType::get(size, builder.getI8Type()), bytes),
      /*constant=*/true, builder.getI64IntegerAttr(contents.getAlignment()));
  if (assumesOrder)
    poolOp->setDiscardableAttr(kLittleEndianAttrName, builder.getUnitAttr());
  // An earlier pool gives up its name first.
  for (Member member : members)
    table.remove(member.global);
  StringRef name = table.insert(poolOp).getValue();

  for (size_t i = 0; i < members.size(); ++i) {
    GlobalOp global = members[i].global;
    for (GetGlobalOp use : uses[global]) {
      builder.setInsertionPoint(use);
      Location loc = use.getLoc();
      Value whole = GetGlobalOp::create(builder, loc, type, name);
      Value offset = arith::ConstantIndexOp::create(
          builder, loc, contents.getOffset(handles[i]));
      auto view = ViewOp::create(builder, loc, use.getType(), whole, offset,
                                 ValueRange());
      view->setDiscardableAttrs(use->getDiscardableAttrDictionary());
      use->replaceAllUsesWith(view->getResults());
      use->erase();
    }
    uses.erase(global);
    global->erase();
  }
}

void PoolMemRefConstantsPass::poolAll(ArrayRef<GlobalOp> globals,
                                      SymbolTable &table, UseMap &uses) {
  DataLayout layout = DataLayout::closest(table.getOp());
  DenseMap<std::pair<Type, Attribute>, GlobalOp> firstWithValue;
  llvm::MapVector<Attribute, SmallVector<Member>> pools;
  for (GlobalOp global : globals) {
    SmallVector<GetGlobalOp, 1> ownUses = uses.lookup(global);
    if (ownUses.empty()) {
      table.erase(global);
      continue;
    }

    // Two resources whose data was elided are equal attributes.
    MemRefType type = global.getType();
    Attribute value = global.getInitialValueAttr();
    std::optional<ConstantBytes> bytes = ConstantBytes::get(global);
    GlobalOp first = global;
    if (bytes || isa<DenseElementsAttr>(value))
      first = firstWithValue.try_emplace({type, value}, global).first->second;
    if (first != global) {
      if (global.getAlignment() > first.getAlignment())
        first.setAlignmentAttr(global.getAlignmentAttr());
      for (GetGlobalOp use : ownUses)
        use.setName(first.getSymName());
      uses[first].append(ownUses);
      uses.erase(global);
      table.erase(global);
      continue;
    }

    if (!bytes || layout.getTypeABIAlignment(type.getElementType()) >
                      static_cast<uint64_t>(bytes->getElementSize()))
      reportLeft(global, "has bytes that are not known");
    else if (bytes->isSplat() && bytes->size() > maxSplatSize)
      reportLeft(global, "is a large splat");
    else
      pools[type.getMemorySpace()].push_back({global, *bytes});
  }
  for (auto &entry : pools)
    pool(entry.second, table, uses);
}

void PoolMemRefConstantsPass::runOnOperation() {
  SymbolTableCollection tables;
  SmallVector<GlobalOp> globals;
  UseMap uses;
  // An unknown op may resolve a name in its own way, so only names are kept.
  DenseSet<StringAttr> namedElsewhere;
  AttrTypeWalker nameFinder;
  nameFinder.addWalk([&](SymbolRefAttr name) {
    namedElsewhere.insert(name.getLeafReference());
  });
  getOperation()->walk([&](Operation *op) {
    auto global = dyn_cast<GlobalOp>(op);
    if (global && op != getOperation() && global.isPrivate() &&
        global.getConstantInitValue())
      globals.push_back(global);
    auto use = dyn_cast<GetGlobalOp>(op);
    Operation *symbol =
        use ? tables.lookupNearestSymbolFrom(op, use.getNameAttr()) : nullptr;
    if (symbol)
      uses[symbol].push_back(use);
    nameFinder.walk(symbol ? op->getDiscardableAttrDictionary()
                           : op->getAttrDictionary());
  });

  llvm::MapVector<Operation *, SmallVector<GlobalOp>> globalsByTable;
  for (GlobalOp global : globals) {
    auto isForeign = [](NamedAttribute attr) {
      return attr.getName() != kLittleEndianAttrName;
    };
    if (namedElsewhere.contains(global.getSymNameAttr()) ||
        !global->getParentOp()->hasTrait<OpTrait::SymbolTable>())
      reportLeft(global, "may be named by another op");
    else if (llvm::any_of(global->getDiscardableAttrs(), isForeign))
      reportLeft(global, "has a discardable attribute");
    else
      globalsByTable[global->getParentOp()].push_back(global);
  }
  for (auto &[op, members] : globalsByTable)
    poolAll(members, tables.getSymbolTable(op), uses);
}
