//===- Copies.cpp - Copies between strided views --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both sides of a copy are views of buffers of bytes. The program fills those
// before the copy and prints a hash of the target's afterwards, so it sees a
// stray write too, and needs no op on the elements themselves.
//
// The sizes favor the numbers at which a lowering may change its method: powers
// of two, in elements or in bytes, and their neighbors.
//
//===----------------------------------------------------------------------===//

#include "Generator.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <cstring>

using namespace mlir;
using namespace mlir::stress;

/// The bytes before and after the elements of a buffer.
static constexpr int64_t kMargin = 64;
static constexpr llvm::StringLiteral kBytes = "memref<?xi8>";

namespace {
struct CopiedElement {
  Element element;
  /// The number of bytes that are not padding, and the bits of each that may be
  /// set.
  int64_t usedBytes, mask;
};
} // namespace

static const CopiedElement &pickElement(Random &random) {
  static const CopiedElement all[] = {{{"i8", "", 1}, 1, 127},
                                      {{"f32", "", 4}, 4, 127},
                                      {{"i16", "", 2}, 2, 127},
                                      {{"i64", "", 8}, 8, 127},
                                      {{"i1", "", 1}, 1, 1},
                                      {{"f16", "", 2}, 2, 127},
                                      {{"f64", "", 8}, 8, 127},
                                      {{"index", "", 8}, 8, 127},
                                      {{"complex<f32>", "", 8}, 8, 127},
                                      {{"vector<3xi32>", "", 16}, 12, 127},
                                      {{"vector<8xf32>", "", 32}, 32, 127},
                                      {{"vector<16xi32>", "", 64}, 64, 127}};
  return all[random.between(0, random.oneIn(2) ? 1 : std::size(all) - 1)];
}

static Numbers pickSizes(Random &random, int64_t elementBytes) {
  const int64_t ranks[] = {0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5};
  Numbers sizes(ranks[random.between(0, std::size(ranks) - 1)]);
  int64_t room = std::max<int64_t>(12'000 / elementBytes, 400);
  for (int64_t &size : sizes) {
    if (random.oneIn(3)) {
      size = random.between(1, 13);
    } else {
      size = int64_t(1) << random.between(1, 8);
      if (random.oneIn(2))
        size /= elementBytes;
      size = std::max<int64_t>(size + random.between(-1, 1), 1);
    }
    if (size > room)
      size = random.between(1, room);
    room /= size;
    if (random.oneIn(40))
      size = 0;
  }
  llvm::shuffle(sizes.begin(), sizes.end(), Random(random()));
  return sizes;
}

/// Chooses the strides and the offset of `view`. Returns the number of elements
/// that its buffer needs.
static int64_t pickLayout(Random &random, View &view, bool mayRepeat) {
  Numbers order = llvm::to_vector<4>(llvm::seq<int64_t>(0, view.rank()));
  int64_t way = random.between(0, 4);
  if (way == 0)
    llvm::shuffle(order.begin(), order.end(), Random(random()));
  else if (way != 1)
    std::reverse(order.begin(), order.end());

  view.strides.assign(view.rank(), 0);
  view.offset = random.oneIn(2) ? 0 : random.between(1, 5);
  int64_t next = random.oneIn(5) ? random.between(2, 5) : 1;
  int64_t length = view.offset + 1;
  for (int64_t dim : order) {
    if (mayRepeat && random.oneIn(12))
      continue;
    int64_t reach = next * std::max<int64_t>(view.sizes[dim] - 1, 0);
    bool isNegative = random.oneIn(9);
    view.strides[dim] = isNegative ? -next : next;
    view.offset += isNegative ? reach : 0;
    length += reach;
    next += reach + (random.oneIn(3) ? random.between(1, 3) : 0);
  }
  return length;
}

/// Returns the functions that fill and hash a buffer.
static std::string getHelpers(StringRef prefix) {
  const char *loop = R"(
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k0 = arith.constant 0 : i32
  %k31 = arith.constant 31 : i32
  %k113 = arith.constant 113 : i32
  %n = memref.dim %m, %c0 : memref<?xi8>
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%old = %k0) -> i32 {
    %scaled = arith.muli %old, %k31 : i32)";
  return cat("func.func private ", prefix,
             "_fill(%m: memref<?xi8>, %step: i32, %mask: i32) {", loop, R"(
    %new = arith.addi %scaled, %step : i32
    %small = arith.remui %new, %k113 : i32
    %bits = arith.andi %small, %mask : i32
    %byte = arith.trunci %bits : i32 to i8
    memref.store %byte, %m[%i] : memref<?xi8>
    scf.yield %new : i32
  }
  return
}
func.func private )",
             prefix,
             "_hash(%m: memref<?xi8>, %size: index, %used: index) -> i32 {",
             loop, R"(
    %byte = memref.load %m[%i] : memref<?xi8>
    %bits = arith.extsi %byte : i8 to i32
    %sum = arith.addi %scaled, %bits : i32
    %place = arith.remui %i, %size : index
    %counts = arith.cmpi ult, %place, %used : index
    %new = arith.select %counts, %sum, %old : i32
    scf.yield %new : i32
  }
  return %last : i32
}
)");
}

void Generator::viewBytes(View &view, StringRef bytes, int64_t length,
                          int64_t oneDynamicIn) {
  std::vector<std::string> sizes, strides, dynamicSizes;
  auto state = [&](int64_t number, int64_t &known) {
    known = random.oneIn(oneDynamicIn) ? kDynamic : number;
    return known == kDynamic ? unknown(number) : cat(number);
  };
  Type &type = view.type;
  for (int64_t size : view.sizes) {
    sizes.push_back(state(size, type.shape.emplace_back()));
    if (type.shape.back() == kDynamic)
      dynamicSizes.push_back(sizes.back());
  }
  bool isRowMajor = view.strides == rowMajorStrides(view.sizes);
  if (isRowMajor && random.oneIn(2)) {
    type.makeIdentity();
    view.name =
        value("memref.view ", bytes, "[",
              constant(view.pointer + view.offset * type.element->bytes), "][",
              list(dynamicSizes), "] : ", kBytes, " to ", type.str());
    return;
  }

  bool isTied =
      isRowMajor && view.rank() > 1 && recipe.useNewOps && random.oneIn(2);
  if (isTied)
    oneDynamicIn = 1;
  for (int64_t stride : view.strides)
    strides.push_back(state(stride, type.strides.emplace_back()));
  std::string offset = state(view.offset, type.offset);
  std::string flatType = cat("memref<", length, "x", type.element->name, ">");
  std::string flat = value("memref.view ", bytes, "[", constant(view.pointer),
                           "][] : ", kBytes, " to ", flatType);
  view.name = value("memref.reinterpret_cast ", flat, " to offset: [", offset,
                    "], sizes: [", list(sizes), "], strides: [", list(strides),
                    "] : ", flatType, " to ", type.str());
  if (!isTied)
    return;
  std::string strided = type.str();
  type.makeTied();
  view.name =
      value("memref.cast ", view.name, " : ", strided, " to ", type.str());
}

/// Returns true if the type of `view` does not prove that it has no gaps. Only
/// then may the sides of a copy overlap.
static bool mayHaveGaps(const View &view) {
  if (view.type.isIdentity || view.type.isTied || view.isEmpty())
    return false;
  int64_t span = 1;
  for (size_t dim = 0; dim < view.rank(); ++dim) {
    if (view.usesStride(dim) && view.type.strides[dim] == kDynamic)
      return true;
    span += std::abs(view.strides[dim]) * (view.sizes[dim] - 1);
  }
  return span > product(view.sizes);
}

void Generator::stridedCopy() {
  std::string prefix = cat("@s", recipe.seed);
  if (program.definitions.empty())
    program.definitions = getHelpers(prefix);

  const CopiedElement &copied = pickElement(random);
  int64_t size = copied.element.bytes;
  View source;
  source.type.element = &copied.element;
  source.sizes = pickSizes(random, size);
  source.pointer = kMargin;
  View target = source;
  int64_t length = pickLayout(random, target, /*mayRepeat=*/false);
  if (random.oneIn(5)) {
    source = target;
    source.offset += random.between(0, 3);
    target.offset += random.between(0, 3);
    length += 3;
  } else {
    length = std::max(length, pickLayout(random, source, /*mayRepeat=*/true));
  }

  // The first buffer has the target, and may have the source after or in it.
  std::string names[2];
  std::vector<uint8_t> contents[2];
  bool isShared = random.oneIn(3);
  const Element &word = elements()[2];
  for (unsigned i = 0; i < (isShared ? 1U : 2U); ++i) {
    contents[i].resize(2 * kMargin + length * size * (isShared ? 2 : 1));
    uint32_t increment = random.between(1, 1'000'000), last = 0;
    for (uint8_t &byte : contents[i]) {
      last = last * 31 + increment;
      byte = last % 113 & copied.mask;
    }
    names[i] = value("memref.alloc(", constant(contents[i].size()),
                     ") {alignment = 64} : ", kBytes);
    std::string first = number(word, increment);
    line("func.call ", prefix, "_fill(", names[i], ", ", first, ", ",
         number(word, copied.mask), ") : (", kBytes, ", i32, i32) -> ()");
  }

  const int64_t rates[] = {1, 1, 2, 4, 1000, 1000};
  int64_t oneDynamicIn = rates[random.between(0, std::size(rates) - 1)];
  viewBytes(target, names[0], length, oneDynamicIn);
  bool overlaps = isShared && mayHaveGaps(target) && !random.oneIn(3);
  if (isShared && !overlaps)
    source.pointer += length * size;
  if (random.oneIn(4))
    oneDynamicIn = rates[random.between(0, std::size(rates) - 1)];
  viewBytes(source, names[isShared ? 0 : 1], length, oneDynamicIn);

  std::string from = source.type.str(), to = target.type.str();
  std::string operands = cat(source.name, ", ", target.name);
  int64_t place = random.between(0, 7);
  if (place < 3) {
    std::string callee = symbol();
    program.definitions +=
        cat("func.func ", callee, "(%from: ", from, ", %to: ", to,
            ") {\n  memref.copy %from, %to : ", from, " to ", to,
            "\n  return\n}\n");
    line("func.call ", callee, "(", operands, ") : (", from, ", ", to,
         ") -> ()");
  } else if (place == 3 && recipe.route == Route::LLVM && !overlaps) {
    std::string unranked = cat("memref<*x", copied.element.name, ">");
    std::string first =
        value("memref.cast ", source.name, " : ", from, " to ", unranked);
    std::string second =
        value("memref.cast ", target.name, " : ", to, " to ", unranked);
    line("memref.copy ", first, ", ", second, " : ", unranked, " to ",
         unranked);
  } else {
    if (place == 4)
      line("affine.for %i", nextName++, " = 0 to 1 {");
    line("memref.copy ", operands, " : ", from, " to ", to);
    if (place == 4)
      line("}");
  }

  // The elements are copied in row-major order.
  for (const Numbers &at : allIndices(target.sizes))
    std::memmove(&contents[0][target.address(at)],
                 &contents[isShared ? 0 : 1][source.address(at)], size);
  uint32_t hash = 0;
  for (int64_t i = 0, end = contents[0].size(); i < end; ++i)
    if (i % size < copied.usedBytes)
      hash = hash * 31 + contents[0][i];
  observe(value("func.call ", prefix, "_hash(", names[0], ", ", constant(size),
                ", ", constant(copied.usedBytes), ") : (", kBytes,
                ", index, index) -> i32"),
          word, word.wrap(hash));
  for (const std::string &name : names)
    if (!name.empty())
      line("memref.dealloc ", name, " : ", kBytes);
}
