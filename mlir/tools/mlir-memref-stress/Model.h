//===- Model.h - Descriptors and memory -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a program must compute is worked out with this model, which shares no
// code with MLIR.
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_TOOLS_MLIR_MEMREF_STRESS_MODEL_H
#define MLIR_TOOLS_MLIR_MEMREF_STRESS_MODEL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include <limits>
#include <string>
#include <vector>

namespace mlir::stress {
using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

using Numbers = SmallVector<int64_t, 4>;

/// Stands for `?` in a type.
constexpr int64_t kDynamic = std::numeric_limits<int64_t>::min();

/// Returns the concatenation of all that can be streamed.
template <typename... Parts>
std::string cat(const Parts &...parts) {
  std::string text;
  llvm::raw_string_ostream os(text);
  (os << ... << parts);
  return text;
}

/// Returns the results of `print` on each of `items`, with commas between them.
template <typename Range, typename Print>
std::string list(const Range &items, Print print) {
  std::string text;
  for (const auto &item : items)
    text += cat(text.empty() ? "" : ", ", print(item));
  return text;
}

template <typename Range>
std::string list(const Range &items) {
  return list(items, [](const auto &item) { return item; });
}

/// Arithmetic on what a type says. The product of 0 and `kDynamic` is 0.
int64_t staticSum(int64_t lhs, int64_t rhs);
int64_t staticProduct(int64_t lhs, int64_t rhs);

int64_t product(ArrayRef<int64_t> numbers);
Numbers rowMajorStrides(ArrayRef<int64_t> sizes);

/// Returns all indices into `sizes`, in row-major order.
std::vector<Numbers> allIndices(ArrayRef<int64_t> sizes);

struct Element {
  StringRef name;
  /// The integer type that holds the bits.
  StringRef bits;
  int64_t bytes;

  /// Returns `value` cut to the width and sign-extended.
  int64_t wrap(uint64_t value) const;
};

struct Type {
  /// Sets the layout to the identity for the present shape.
  void makeIdentity();
  /// Sets it to the tied one.
  void makeTied();
  /// Returns true for the identity layout, however it is written.
  bool hasIdentityMap() const {
    return isIdentity || (offset == 0 && strides == Numbers{1});
  }
  std::string str() const;

  const Element *element = nullptr;
  unsigned space = 0;
  Numbers shape;
  bool isIdentity = false;
  /// Whether the layout is row-major at a dynamic offset, and tied to the
  /// sizes.
  bool isTied = false;
  int64_t offset = 0;
  Numbers strides;
};

/// An SSA value of memref type, and the descriptor that it holds at run time.
struct View {
  size_t rank() const { return sizes.size(); }
  bool isEmpty() const { return product(sizes) == 0; }
  /// Returns true if an index can reach the stride of `dim`.
  bool usesStride(size_t dim) const { return sizes[dim] > 1 && !isEmpty(); }

  /// Returns the position of an element in the buffer, in bytes.
  int64_t address(ArrayRef<int64_t> indices) const;
  /// Returns the sorted positions of all bytes of all elements.
  std::vector<int64_t> bytes() const;
  bool overlapsItself() const;
  bool overlaps(const View &other) const;

  std::string name;
  /// The step that made the view, and a number that is the same whichever other
  /// steps are left out.
  unsigned step = 0;
  uint64_t id = 0;
  Type type;

  size_t buffer = 0;
  /// The aligned pointer, as a position in the buffer.
  int64_t pointer = 0;
  int64_t offset = 0;
  Numbers sizes, strides;
  /// Whether this is, or is made from, a view that overlaps itself.
  bool mayOverlap = false;
};

/// All buffers, as little-endian bytes.
class Memory {
public:
  size_t allocate(int64_t bytes);
  int64_t size(size_t buffer) const { return buffers[buffer].size(); }
  int64_t load(const View &view, ArrayRef<int64_t> indices) const;
  void store(const View &view, ArrayRef<int64_t> indices, uint64_t value);

private:
  std::vector<std::vector<uint8_t>> buffers;
};

} // namespace mlir::stress

#endif // MLIR_TOOLS_MLIR_MEMREF_STRESS_MODEL_H
