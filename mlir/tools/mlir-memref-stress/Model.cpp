//===- Model.cpp - Descriptors and memory ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::stress;

int64_t stress::staticSum(int64_t lhs, int64_t rhs) {
  return lhs == kDynamic || rhs == kDynamic ? kDynamic : lhs + rhs;
}

int64_t stress::staticProduct(int64_t lhs, int64_t rhs) {
  if (lhs == 0 || rhs == 0)
    return 0;
  return lhs == kDynamic || rhs == kDynamic ? kDynamic : lhs * rhs;
}

int64_t stress::product(ArrayRef<int64_t> numbers) {
  int64_t result = 1;
  for (int64_t number : numbers)
    result = staticProduct(result, number);
  return result;
}

Numbers stress::rowMajorStrides(ArrayRef<int64_t> sizes) {
  Numbers strides;
  for (size_t dim = 0; dim < sizes.size(); ++dim)
    strides.push_back(product(sizes.drop_front(dim + 1)));
  return strides;
}

std::vector<Numbers> stress::allIndices(ArrayRef<int64_t> sizes) {
  Numbers strides = rowMajorStrides(sizes);
  std::vector<Numbers> all(product(sizes));
  for (auto [position, indices] : llvm::enumerate(all))
    for (auto [size, stride] : llvm::zip(sizes, strides))
      indices.push_back(static_cast<int64_t>(position) / stride % size);
  return all;
}

int64_t Element::wrap(uint64_t value) const {
  return llvm::SignExtend64(value, bytes * 8);
}

void Type::makeIdentity() {
  isIdentity = true;
  isTied = false;
  offset = 0;
  strides = rowMajorStrides(shape);
  llvm::replace(strides, int64_t(0), kDynamic);
}

void Type::makeTied() {
  makeIdentity();
  isIdentity = false;
  isTied = true;
  offset = kDynamic;
}

std::string Type::str() const {
  auto number = [](int64_t n) { return n == kDynamic ? "?" : cat(n); };
  std::string text = "memref<";
  for (int64_t size : shape)
    text += number(size) + "x";
  text += element->name;
  if (isTied) {
    std::string dims, sizes, position = "0";
    for (size_t dim = 0; dim < shape.size(); ++dim) {
      dims += cat(dim ? ", d" : "d", dim);
      sizes += cat("s", dim, ", ");
      position = cat("(", position, ") * s", dim, " + d", dim);
    }
    text += cat(", tied<(", dims, ")[", sizes, "start] -> (", position,
                " + start)>");
  } else if (!isIdentity) {
    text += cat(", strided<[", list(strides, number),
                "], offset: ", number(offset), ">");
  }
  return text + (space ? cat(", ", space, ">") : ">");
}

int64_t View::address(ArrayRef<int64_t> indices) const {
  int64_t position = offset;
  for (auto [index, size, stride] : llvm::zip_equal(indices, sizes, strides)) {
    assert(index >= 0 && index < size && "the program would be undefined");
    position += index * stride;
  }
  return pointer + position * type.element->bytes;
}

std::vector<int64_t> View::bytes() const {
  std::vector<int64_t> positions;
  for (const Numbers &indices : allIndices(sizes))
    for (int64_t byte = 0; byte < type.element->bytes; ++byte)
      positions.push_back(address(indices) + byte);
  llvm::sort(positions);
  return positions;
}

bool View::overlapsItself() const {
  std::vector<int64_t> all = bytes();
  return llvm::adjacent_find(all) != all.end();
}

bool View::overlaps(const View &other) const {
  if (buffer != other.buffer)
    return false;
  std::vector<int64_t> own = bytes();
  return llvm::any_of(other.bytes(), [&](int64_t byte) {
    return llvm::binary_search(own, byte);
  });
}

size_t Memory::allocate(int64_t bytes) {
  buffers.emplace_back(bytes);
  return buffers.size() - 1;
}

int64_t Memory::load(const View &view, ArrayRef<int64_t> indices) const {
  const Element &element = *view.type.element;
  uint64_t value = 0;
  for (int64_t byte = element.bytes - 1; byte >= 0; --byte)
    value = value << 8 | buffers[view.buffer][view.address(indices) + byte];
  return element.wrap(value);
}

void Memory::store(const View &view, ArrayRef<int64_t> indices,
                   uint64_t value) {
  for (int64_t byte = 0; byte < view.type.element->bytes; ++byte)
    buffers[view.buffer][view.address(indices) + byte] = value >> 8 * byte;
}
