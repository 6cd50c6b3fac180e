//===- Trace.h - What a function does to memory -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_DIALECT_MEMREF_FORWARDING_TRACE_H
#define MLIR_LIB_DIALECT_MEMREF_FORWARDING_TRACE_H

#include "mlir/Dialect/MemRef/Analysis/ConstantBytes.h"
#include "mlir/Dialect/MemRef/Analysis/Polynomial.h"
#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/IR/BuiltinAttributeInterfaces.h"
#include "mlir/IR/Operation.h"
#include <vector>

namespace mlir::memref {
struct ForwardingOptions;

namespace forwarding {

/// A value that addresses are computed from: see `MemoryRange`.
struct Root {
  /// Returns the other roots that may refer to the same memory.
  AliasClasses getClasses() const {
    return isPrivate || isConstant ? AliasClasses() : AliasClasses::get(kind);
  }
  /// Returns true if no one sees its contents once the trace has ended.
  bool isTemporary() const { return isPrivate && kind == RootKind::Allocation; }

  Value value;
  RootKind kind;
  /// Whether it is only reached in ways that the trace shows.
  bool isPrivate = false;
  /// Whether it is a global that is never written.
  bool isConstant = false;
  /// Whether another thread may use it, although it is private.
  bool isShared = false;
  /// Whether `memref.assume_alignment` or `memref.distinct_objects` is applied
  /// to it or to a view of it.
  bool hasAssumption = false;
  /// The first of some roots that do not alias each other, whatever their kind.
  unsigned group = 0;
  /// The bucket without a symbolic part, which bounded ones are relative to.
  unsigned fixedBucket = 0;
  /// The data of a constant, if it is known.
  ElementsAttr data = nullptr;
  /// The same in memory, and the byte order there, if these are known.
  std::optional<ConstantBytes> bytes = std::nullopt;
  std::optional<llvm::endianness> byteOrder = std::nullopt;
};

/// The addresses in one root that differ by constants, and so can be compared.
/// Bucket 0 is not used.
struct Bucket {
  unsigned root;
  /// If not, an address stands for some bytes that are not known.
  bool isExact;
  /// What the addresses count: 1 for bytes, or the size of a type that depends
  /// on the target.
  Polynomial unit;
  /// Where the bucket's address 0 can be in the root's fixed bucket.
  PolynomialPool::Bounds bounds;
  /// All its starts and sizes are multiples of this.
  int64_t granule = 0;
};

struct Address {
  int64_t start = 0;
  unsigned size = 0;
  unsigned bucket = 0;
};

struct Event {
  enum Kind : uint8_t {
    /// A load or store op that can be removed.
    Load,
    Store,
    /// `Trace::copies[link]`.
    Copy,
    /// An effect of any other op.
    Read,
    Write,
    /// An effect on all memory that code elsewhere can reach.
    ReadAny,
    WriteAny,
    /// The values of the events up to the matching `Leave` are visible only
    /// there. `EnterOpaque` also hides all earlier ones.
    Enter,
    EnterOpaque,
    Leave,
    /// Only one of the parts between these runs. `Rewind` separates them.
    Fork,
    Rewind,
    Join,
    /// The events from here to before `link` may run again, in any order.
    Repeat
  };

  Kind kind;
  unsigned link = 0;
  Operation *op = nullptr;
  Address address = {};
};

struct Copy {
  Address source, target;
  /// The source and target of each element, in row-major order. Empty if the
  /// copy is not followed element by element.
  std::vector<std::pair<Address, Address>> elements;
  ArrayRef<int64_t> shape = {};
};

/// The memory effects of a function in the order of its text, with all views
/// resolved.
struct Trace {
  Trace(Operation *function, const ForwardingOptions &options);

  unsigned getRoot(Address address) const {
    return buckets[address.bucket].root;
  }

  std::vector<Root> roots;
  std::vector<Bucket> buckets;
  std::vector<Event> events;
  std::vector<Copy> copies;
};

} // namespace forwarding
} // namespace mlir::memref

#endif // MLIR_LIB_DIALECT_MEMREF_FORWARDING_TRACE_H
