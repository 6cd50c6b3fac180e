//===- Buffers.cpp - Steps that allocate and free -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::stress;

/// Lets a `memref.view` of any element type start in a buffer.
static constexpr StringRef kAlignment = " {alignment = 16 : i64}";

std::string Generator::defineGlobal(const View &view, bool isConstant) {
  // The data in hexadecimal, which suits every element type.
  std::string data;
  for (const Numbers &indices : allIndices(view.sizes)) {
    uint64_t bits = random.between(1, 99);
    memory.store(view, indices, bits);
    for (int64_t byte = 0; byte < view.type.element->bytes; ++byte)
      data += llvm::toHex(static_cast<uint8_t>(bits >> 8 * byte));
  }
  Type type = view.type;
  type.space = 0;
  type.shape = view.sizes;
  type.makeIdentity();
  std::string name = symbol();
  program.definitions +=
      cat("memref.global \"private\" ", isConstant ? "constant " : "", name,
          " : ", type.str(), " = dense<\"0x", data, "\">", kAlignment, "\n");
  return cat("memref.get_global ", name, " : ", type.str());
}

void Generator::initialize(const View &view) {
  const Element &element = *view.type.element;
  if (view.isEmpty())
    return;
  if (product(view.sizes) <= 4) {
    for (const Numbers &at : allIndices(view.sizes)) {
      int64_t bits = random.between(1, 99);
      store(fromBits(element, number(element, bits)),
            {view, at, Numbers(view.rank())}, Loop());
      memory.store(view, at, bits);
    }
    return;
  }
  if (random.oneIn(2)) {
    std::string op = defineGlobal(view, /*isConstant=*/true);
    std::string source = value(op);
    line("memref.copy ", source, ", ", view.name, " : ",
         StringRef(op).split(" : ").second, " to ", view.type.str());
    return;
  }

  int64_t first = random.between(1, 50);
  std::vector<std::string> variables, dims;
  std::string sum = cat(first);
  for (auto [size, stride] :
       llvm::zip(view.sizes, rowMajorStrides(view.sizes))) {
    variables.push_back(cat("%i", nextName++));
    dims.push_back(cat("d", dims.size()));
    sum += cat(" + ", dims.back(), " * ", stride);
    line("affine.for ", variables.back(), " = 0 to ", size, " {");
  }
  std::string bits = value("affine.apply affine_map<(", list(dims), ") -> (",
                           sum, ")>(", list(variables), ")");
  if (element.bits != "index")
    bits = value("arith.index_cast ", bits, " : index to ", element.bits);
  bits = fromBits(element, bits);
  line("affine.store ", bits, ", ", view.name, "[", list(variables),
       "] : ", view.type.str());
  line(std::string(view.rank(), '}'));
  for (const Numbers &at : allIndices(view.sizes))
    memory.store(view, at, first++);
}

View Generator::newBuffer(const Element &element, const Numbers &sizes) {
  View view;
  view.buffer = memory.allocate(product(sizes) * element.bytes);
  view.sizes = sizes;
  view.strides = rowMajorStrides(sizes);
  view.type.element = &element;
  int64_t kind = random.between(view.isEmpty() ? 1 : 0, 4);
  if (kind == 0) {
    view.type.shape = sizes;
    view.type.makeIdentity();
    return add(view, value(defineGlobal(view, /*isConstant=*/false)));
  }

  bool isOnHeap = kind > 2;
  view.type.space = isOnHeap && random.oneIn(5);
  std::vector<std::string> dynamicSizes;
  view.type = identityType(view, dynamicSizes);
  bool isAligned = element.bytes == 1 || random.oneIn(4);
  // A layout with a symbol. It is 0, so that every byte is initialized.
  std::string symbols;
  if (random.oneIn(6) && recipe.useNewOps && view.rank() > 1) {
    view.type.makeTied();
    symbols = "[" + index(0) + "]";
  }
  view = add(view, value(isOnHeap ? "memref.alloc(" : "memref.alloca(",
                         list(dynamicSizes), ")", symbols,
                         isAligned ? kAlignment : "", " : ", view.type.str()));
  if (isOnHeap)
    heap[view.buffer] = view;
  initialize(view);
  return view;
}

void Generator::allocate() {
  if (random.oneIn(5)) {
    newBuffer(elements().front(), {8 * random.between(2, 6)});
    return;
  }
  Numbers sizes(random.between(0, 3));
  for (int64_t &size : sizes)
    size = random.oneIn(25) ? 0 : random.between(1, sizes.size() == 1 ? 8 : 4);
  newBuffer(anyElement(), sizes);
}

void Generator::forget(size_t buffer) {
  heap.erase(buffer);
  llvm::erase_if(function.views,
                 [&](const View &view) { return view.buffer == buffer; });
}

void Generator::deallocate() {
  std::optional<View> view =
      pick([&](const View &view) { return heap.count(view.buffer); });
  if (!view || recipe.isManaged())
    return;
  const View &allocation = heap[view->buffer];
  line("memref.dealloc ", allocation.name, " : ", allocation.type.str());
  forget(view->buffer);
  allocate();
}

void Generator::reallocate() {
  std::optional<View> old = pick([&](const View &view) {
    return view.rank() == 1 && heap.count(view.buffer) &&
           heap[view.buffer].name == view.name;
  });
  if (!old || recipe.isManaged())
    return;

  View view = *old;
  const Element &element = *view.type.element;
  view.sizes = {std::max<int64_t>(old->sizes[0] + random.between(-2, 2), 1)};
  view.buffer = memory.allocate(view.sizes[0] * element.bytes);
  std::vector<std::string> size;
  view.type = identityType(view, size);
  view = add(view, value("memref.realloc ", old->name,
                         size.empty() ? "" : "(" + size[0] + ")", kAlignment,
                         " : ", old->type.str(), " to ", view.type.str()));
  for (int64_t i = 0; i < view.sizes[0]; ++i) {
    bool isKept = i < old->sizes[0];
    if (!isKept)
      store(fromBits(element, number(element, i)), {view, {i}, {0}}, Loop());
    memory.store(view, i, isKept ? memory.load(*old, i) : i);
  }
  forget(old->buffer);
  heap[view.buffer] = view;
}
