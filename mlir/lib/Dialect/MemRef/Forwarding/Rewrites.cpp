//===- Rewrites.cpp - The changes that forwarding makes -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace mlir::memref::forwarding;

bool memref::forwarding::mayRemove(const ForwardingOptions &options,
                                   Operation *op) {
  return !options.onlyAffine ||
         isa<affine::AffineReadOpInterface, affine::AffineWriteOpInterface>(op);
}

std::optional<int64_t> Rewrites::findInRoot(Address address, Type type) const {
  const Root &root = trace.roots[trace.getRoot(address)];
  auto rootType = dyn_cast<MemRefType>(root.value.getType());
  if (address.bucket != root.fixedBucket || !rootType ||
      rootType.getElementType() != type || !rootType.hasStaticShape() ||
      !rootType.getLayout().isIdentity() || address.start < 0 ||
      address.start % address.size != 0 ||
      address.start / address.size >= rootType.getNumElements())
    return std::nullopt;
  return address.start / address.size;
}

Rewrites::Element Rewrites::bypassViews(Element element,
                                        Address address) const {
  // The root of a global is any one of its uses, which need not dominate, and a
  // root that is loaded from memory may be about to be replaced.
  const Root &info = trace.roots[trace.getRoot(address)];
  Value root = info.value;
  if (isa<OpResult>(root) && info.kind != RootKind::Allocation)
    return element;
  // Later passes see an assumption only on the accesses that go through it.
  if (info.hasAssumption)
    return element;
  auto type = cast<MemRefType>(element.memref.getType());
  std::optional<int64_t> position = findInRoot(address, type.getElementType());
  if (!position || cast<MemRefType>(root.getType()).getMemorySpace() !=
                       type.getMemorySpace())
    return element;
  return {root, cast<MemRefType>(root.getType()).getShape(), *position};
}

SmallVector<int64_t> Rewrites::Element::getIndices() const {
  return delinearize(position, computeSuffixProduct(shape));
}

SmallVector<Value> Rewrites::createIndices(Element element, Operation *user) {
  return llvm::map_to_vector(element.getIndices(), [&](int64_t index) {
    Value &constant = constants[{user->getBlock(), index}];
    if (!constant) {
      OpBuilder builder = OpBuilder::atBlockBegin(user->getBlock());
      constant = arith::ConstantIndexOp::create(builder, user->getLoc(), index);
    }
    return constant;
  });
}

Content Rewrites::defer(unsigned event, unsigned element) {
  deferred.push_back({event, element, Value()});
  return {Value(), static_cast<unsigned>(deferred.size() - 1)};
}

Type Rewrites::getType(Content content) const {
  if (content.value)
    return content.value.getType();
  auto op = cast<CopyOp>(trace.events[deferred[content.deferred].event].op);
  return op.getSource().getType().getElementType();
}

Value Rewrites::materialize(Content content) {
  if (content.value)
    return content.value;
  auto &[index, element, value] = deferred[content.deferred];
  if (value)
    return value;

  const Event &event = trace.events[index];
  auto op = cast<CopyOp>(event.op);
  Address source = trace.copies[event.link].elements[element].first;
  value = readConstant(source, op.getSource().getType().getElementType(), op);
  if (value)
    return value;
  ++facts[trace.getRoot(source)].numReaders;
  Element read = bypassViews(
      {op.getSource(), trace.copies[event.link].shape, element}, source);
  OpBuilder builder(op);
  return value = LoadOp::create(builder, op.getLoc(), read.memref,
                                createIndices(read, op));
}

Value Rewrites::readConstant(Address address, Type type, Operation *op) {
  const Root &root = trace.roots[trace.getRoot(address)];
  if (!root.data || !type.isSignlessIntOrIndexOrFloat())
    return {};
  Attribute value;
  if (root.bytes) {
    // The address counts bytes unless the size of `type` depends on the target.
    if (address.bucket == root.fixedBucket &&
        trace.buckets[address.bucket].unit == 1)
      value = root.bytes->load(address.start, type, root.byteOrder);
  } else if (std::optional<int64_t> element = findInRoot(address, type)) {
    if (auto values = root.data.try_value_begin<Attribute>())
      value = *(*values + *element);
  }
  if (!value)
    return {};
  ++statistics.constantLoads;
  OpBuilder builder(op);
  return arith::ConstantOp::create(builder, op->getLoc(),
                                   cast<TypedAttr>(value));
}

SmallVector<Operation *> Rewrites::expandCopy(unsigned event) {
  auto op = cast<CopyOp>(trace.events[event].op);
  OpBuilder builder(op);
  SmallVector<Operation *> stores;
  unsigned link = trace.events[event].link;
  for (auto [element, content, addresses] :
       llvm::enumerate(copiedContents[link], trace.copies[link].elements)) {
    Value value = materialize(content);
    Element written = bypassViews({op.getTarget(), trace.copies[link].shape,
                                   static_cast<int64_t>(element)},
                                  addresses.second);
    stores.push_back(StoreOp::create(builder, op.getLoc(), value,
                                     written.memref,
                                     createIndices(written, op)));
  }
  return stores;
}

void Rewrites::bypassViews() {
  for (auto [index, event] : llvm::enumerate(trace.events)) {
    Operation *op = event.op;
    if ((event.kind != Event::Load && event.kind != Event::Store) ||
        isRemoved(index) ||
        !isa<affine::AffineLoadOp, affine::AffineStoreOp, LoadOp, StoreOp>(op))
      continue;
    // The memref is followed by its indices.
    unsigned first = event.kind == Event::Store;
    Value view = op->getOperand(first);
    Element element =
        bypassViews({view, /*shape=*/{}, /*position=*/0}, event.address);
    if (element.memref == view)
      continue;

    SmallVector<Value> operands = {element.memref};
    if (auto access = dyn_cast<affine::AffineMapAccessInterface>(op))
      op->setAttr(
          access.getAffineMapAttrForMemRef(view).getName(),
          AffineMapAttr::get(AffineMap::get(
              /*dimCount=*/0, /*symbolCount=*/0,
              getAffineConstantExprs(element.getIndices(), op->getContext()),
              op->getContext())));
    else
      operands.append(createIndices(element, op));
    op->setOperands(first, op->getNumOperands() - first, operands);
  }
}

void Rewrites::apply() {
  for (unsigned event : removed.set_bits())
    trace.events[event].op->erase();
}
