//===- ConstantBytes.h - A constant in memory -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_DIALECT_MEMREF_ANALYSIS_CONSTANTBYTES_H
#define MLIR_DIALECT_MEMREF_ANALYSIS_CONSTANTBYTES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/bit.h"
#include <optional>

namespace mlir::memref {
class GlobalOp;

/// The unit attribute of a global of bytes that were laid out for a
/// little-endian target, as no byte order was known.
inline constexpr StringLiteral kLittleEndianAttrName = "memref.little_endian";

/// Returns the byte order of the target of `global`, if it is known from a data
/// layout or a target triple around it, or else from `kLittleEndianAttrName`.
std::optional<llvm::endianness> getByteOrder(GlobalOp global);

/// The bytes of an array of constants in memory, in either byte order. It
/// refers to the storage of the attribute, so a splat is not expanded.
class ConstantBytes {
public:
  /// Returns the bytes of the constant `global`. There are none unless it has
  /// the identity layout, its value is dense or a resource with data, and its
  /// elements have the same size on every target.
  static std::optional<ConstantBytes> get(GlobalOp global);

  int64_t size() const { return numBytes; }
  int64_t getElementSize() const { return elementSize; }
  /// Returns true if one stored element stands for several.
  bool isSplat() const { return static_cast<int64_t>(data.size()) < numBytes; }
  bool dependsOnByteOrder() const { return scalarSize > 1; }

  /// Fills `bytes` with those from `offset` on, which must all exist.
  void read(int64_t offset, MutableArrayRef<char> bytes,
            llvm::endianness order) const;

  /// Returns what a load of `type`, an integer or a float of whole bytes, gives
  /// at `offset`. Returns null if that is out of bounds, or depends on a byte
  /// order that is not given.
  TypedAttr load(int64_t offset, Type type,
                 std::optional<llvm::endianness> order) const;

private:
  ConstantBytes() = default;

  /// All elements or one, in the byte order of the host.
  ArrayRef<char> data;
  int64_t numBytes = 0, elementSize = 0, scalarSize = 0;
};

} // namespace mlir::memref

#endif // MLIR_DIALECT_MEMREF_ANALYSIS_CONSTANTBYTES_H
